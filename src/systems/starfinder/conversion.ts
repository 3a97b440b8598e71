import { own } from "../../common/records.ts";
import { death, when } from "../../engine/blocks.ts";
import type { Conversion, Drowning, Profile, RollPurpose } from "../../model/capabilities/conversion.ts";
import { type CheckSpec, type Effect, NO_ROLL } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { BESTIARY } from "./bestiary.ts";
import { armorAgainst, ENERGY_TYPES, KINETIC_TYPES } from "./blocks.ts";
import { DISABLING_SKILLS, isSave } from "./classes.ts";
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
  strike: "athletics",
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

/** The table has no column for a trap that deals no damage, so that is rated by how much it matters to the party. */
const STEPS_BY_DANGER = { nuisance: -3, hurts: 0, deadly: 2 } as const;

/** The rows of Table 11–14 that its figures are nearest to, averaged, with damage counting as much as the rest. */
function rate({ level, meanDamage: damage, saveDc, attackBonus, kills, danger, fight }: Profile): number {
  if (danger === "harmless") return statistics(0).cr;
  // A fight's XP doubles with every two steps of CR.
  if (fight && !damage) return statistics(level, Math.round(2 * Math.log2(fight))).cr;
  if (danger && !damage && !kills) return statistics(level, STEPS_BY_DANGER[danger]).cr;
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

const UNDER = "victim.inside and not victim.dead";

/** By then the DC is past the best roll of the highest score. */
const MOST_CHECKS = 25;

const suffocating: Effect = {
  kind: "test",
  skill: "con",
  dc: "9 + round",
  failure: [
    { kind: "damage", amount: "victim.hp" },
    { kind: "delay", rounds: 2, effects: [when(UNDER, "still under", [death("drowned")])] },
  ],
};

/** The Core Rulebook's "Suffocation and Drowning". */
const drowning: Drowning = {
  about: "breath lasts 2 rounds for each point of their Constitution score; sealed armor needs none",
  effects: () => [
    {
      kind: "delay",
      rounds: "victim.breath",
      effects: [
        {
          kind: "rounds",
          count: MOST_CHECKS,
          until: "victim.down or not victim.inside",
          untilLabel: "they are out",
          each: [suffocating],
        },
      ],
    },
  ],
};

/** How far above the party's level a trap's DCs follow its CR. */
const MOST_STEPS_UP = 3;

/** The DCs to notice and to disable a trap go by its CR, and its type by the skills that disable it. */
function finish(trap: Trap, { level, magical, lasting }: Profile): Trap {
  const row = statistics(Math.min(trap.level ?? level, level + MOST_STEPS_UP));
  const moved = <C extends CheckSpec>(check: C, column: "perception" | "disable"): C =>
    typeof check.dc === "number" ? { ...check, dc: check.dc + row[column] - statistics(level)[column] } : check;
  // Only three skills disarm a trap, though others may help against one that is running.
  const byHand = ({ skill }: CheckSpec): boolean =>
    !lasting && ![...DISABLING_SKILLS, "caster-level", NO_ROLL].includes(skill);
  const ways = trap.disable.map((way) => (byHand(way) ? { ...way, skill: "engineering" } : way));
  const skills = ways.map(({ skill }) => skill).filter((skill) => DISABLING_SKILLS.includes(skill));
  const mundane = skills.includes("computers") ? "technological" : "analog";
  const uncanny = skills.some((skill) => skill !== "mysticism") ? "hybrid" : "magical";
  return {
    ...trap,
    type: trap.type ?? (magical ? uncanny : mundane),
    notice: moved(trap.notice, "perception"),
    // Work on a trap that is running is part of its danger, which has been matched.
    disable: ways.map((way) => (!lasting && DISABLING_SKILLS.includes(way.skill) ? moved(way, "disable") : way)),
    ...(lasting && !trap.zones && { initiative: trap.initiative ?? row.initiative }),
  };
}

export const conversion: Conversion = {
  purposeOf: ({ skill, traits }) => (traits?.includes("poison") ? "poison" : (own(PURPOSES, skill) ?? "disarm")),
  roll(deed, level) {
    return {
      skill: SKILLS[deed],
      // Only a caster's level is added to the roll to dispel.
      dc: deed === "dispel" ? 11 + level : dcFor(deed, statistics(level)),
      ...(deed === "poison" && { traits: ["poison"] }),
    };
  },
  dial: () => ({ field: "dc", easiest: 5, hardest: 70, step: 1 }),
  span(skill, level) {
    const [low, high] = [statistics(level, -3), statistics(level, MOST_STEPS_UP)];
    if (isSave(skill)) return [low.saveDc - 1, high.saveDc + 1];
    return skill === "perception" ? [low.perception, high.perception] : [low.disable - 3, high.disable];
  },
  attack: {
    bonus: [0, 50],
    span: (level) => [statistics(level, -3).attack - 2, statistics(level, MOST_STEPS_UP).attack],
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
  noSaveOrDie: true,
  jargon:
    /\b([EK]?AC|DC|CR|Stamina|Resolve|Fortitude|Reflex|Perception|Engineering|Mysticism|Computers|Athletics|Acrobatics|Medicine|Stealth|Will|initiative|flat-footed|(standard|move|full) action|encumbered)\b/,
  glosses: {
    staggered: { like: "slowed" },
    unconscious: { like: "asleep" },
    addled: { like: "sickened", about: "their thoughts swim" },
    cursehacked: { about: "the item fails whenever it matters most" },
    "in pitted armor": { about: "their armor is one point worse until it is patched" },
  },
  ordinary: { amorphous: 0 },
  spells: {
    curse: "remove affliction",
    disease: "remove affliction",
    poison: "remove affliction",
    stone: "break enchantment",
    death: "raise dead",
    dispel: "dispel magic",
    unlock: "knock",
  },
  bestiary: BESTIARY,
  drowning,
  defences(level) {
    const { eac, kac, goodSave, poorSave } = statistics(level);
    return { eac, kac, fort: goodSave, reflex: poorSave };
  },
  rate,
  finish,
};
