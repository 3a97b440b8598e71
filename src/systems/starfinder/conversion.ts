import { own } from "../../common/records.ts";
import type { Conversion, Profile, RollPurpose } from "../../model/capabilities/conversion.ts";
import { armorAgainst, ENERGY_TYPES, KINETIC_TYPES } from "./blocks.ts";
import { isSave } from "./classes.ts";
import { meanDamage, STATISTICS, type Statistics, statistics } from "./statistics.ts";

const SKILLS: Readonly<Record<RollPurpose, string>> = {
  dodge: "reflex",
  shelter: "reflex",
  endure: "fort",
  poison: "fort",
  will: "will",
  notice: "perception",
  disarm: "engineering",
  "arcane-disarm": "mysticism",
  dispel: "caster-level",
  unlock: "engineering",
  force: "athletics",
  climb: "athletics",
  wriggle: "acrobatics",
  heal: "medicine",
  strike: "str",
};

const PURPOSES: Readonly<Record<string, RollPurpose>> = {
  reflex: "dodge",
  fort: "endure",
  con: "endure",
  will: "will",
  perception: "notice",
  mysticism: "arcane-disarm",
  "caster-level": "dispel",
  athletics: "force",
  str: "force",
  acrobatics: "wriggle",
  dex: "wriggle",
  medicine: "heal",
};

function dcFor(deed: RollPurpose, row: Statistics): number {
  if (isSave(SKILLS[deed])) return row.saveDc;
  return deed === "notice" ? row.perception : row.disable;
}

/** The rows of Table 11–14 that its figures are nearest to, averaged, with damage counting as much as the rest. */
function rate({ level, meanDamage: damage, saveDc, attackBonus, kills }: Profile): number {
  const rowOf = (value: number | undefined, column: (row: Statistics) => number): number[] => {
    const gaps = STATISTICS.map((row) => Math.abs(column(row) - (value ?? 0)));
    return value ? [gaps.indexOf(Math.min(...gaps))] : [];
  };
  const average = (rows: number[]): number[] =>
    rows.length > 0 ? [rows.reduce((sum, row) => sum + row) / rows.length] : [];
  const rolls = average([...rowOf(saveDc, (row) => row.saveDc), ...rowOf(attackBonus, (row) => row.attack)]);
  const [row = level] = average([...rolls, ...rowOf(damage, meanDamage)]);
  // The table has no column for death, which is never a small matter for the party that it is meant for.
  return statistics(Math.max(Math.round(row), kills ? level : 0)).cr;
}

export const conversion: Conversion = {
  purposeOf: ({ skill, traits }) => (traits?.includes("poison") ? "poison" : (own(PURPOSES, skill) ?? "disarm")),
  roll(deed, level) {
    return {
      skill: SKILLS[deed],
      dc: dcFor(deed, statistics(level)),
      ...(deed === "poison" && { traits: ["poison"] }),
    };
  },
  dial: () => ({ field: "dc", easiest: 5, hardest: 70, step: 1 }),
  attack: {
    bonus: [0, 50],
    how: (harm, melee) => ({
      against: armorAgainst(harm),
      traits: [melee ? "melee" : "ranged"],
    }),
  },
  harms: {
    ...Object.fromEntries([...KINETIC_TYPES, ...ENERGY_TYPES].map((type) => [type, { type }])),
    falling: { type: "bludgeoning", traits: ["falling"] },
    poison: { traits: ["poison"] },
    nonlethal: { traits: ["nonlethal"] },
  },
  synonyms: { entangled: "restrained", staggered: "slowed", visual: "sight", auditory: "sound", thermal: "heat" },
  feet: 1,
  jargon:
    /\b([EK]?AC|DC|CR|Stamina|Resolve|Fortitude|Reflex|Perception|Engineering|Mysticism|Computers|Athletics|Acrobatics|Medicine|Stealth|Will|initiative|flat-footed|(standard|move|full) action|encumbered)\b/,
  defences(level) {
    const { eac, kac, goodSave, poorSave } = statistics(level);
    return { eac, kac, fort: goodSave, reflex: poorSave };
  },
  rate,
  finish: (trap, { magical, lasting }) => ({
    ...trap,
    type: magical ? "magical" : "analog",
    ...(lasting && { initiative: statistics(trap.level ?? 1).initiative }),
  }),
};
