import { own } from "../../common/records.ts";
import { when } from "../../engine/blocks.ts";
import type { Conversion, Drowning, Profile, RollPurpose } from "../../model/capabilities/conversion.ts";
import { BESTIARY } from "./bestiary.ts";
import { isSave } from "./checks.ts";
import { figuresFor, gapFrom, ROWS, SEVERITIES, type Severity, tierAt } from "./statistics.ts";

const SKILLS: Readonly<Record<RollPurpose, string>> = {
  dodge: "dex",
  shelter: "dex",
  endure: "con",
  poison: "con",
  will: "wis",
  notice: "perception",
  disarm: "thieves-tools",
  "arcane-disarm": "arcana",
  dispel: "spellcasting",
  unlock: "thieves-tools",
  force: "athletics",
  climb: "athletics",
  wriggle: "acrobatics",
  heal: "medicine",
  strike: "str-check",
};

const PURPOSES: Readonly<Record<string, RollPurpose>> = {
  dex: "dodge",
  str: "endure",
  con: "endure",
  int: "will",
  wis: "will",
  cha: "will",
  perception: "notice",
  investigation: "notice",
  arcana: "arcane-disarm",
  religion: "arcane-disarm",
  spellcasting: "dispel",
  athletics: "force",
  "str-check": "force",
  acrobatics: "wriggle",
  "dex-check": "wriggle",
  medicine: "heal",
};

const BY_DANGER = { harmless: "setback", nuisance: "setback", hurts: "dangerous", deadly: "deadly" } as const;

/** SRD 5.1, "Suffocating". */
const drowning: Drowning = {
  about:
    "breath lasts 1 + Con modifier minutes (at least 30 seconds) and then Con modifier rounds (at least 1), before they drop to 0 hit points",
  effects: () => [
    {
      kind: "delay",
      rounds: "victim.breath",
      effects: [when("victim.inside and not victim.down", "still under", [{ kind: "damage", amount: "victim.hp" }])],
    },
  ],
};

/** By what it does to the party. Where that is not known, the row of the table that its damage or its save is nearest to. */
function severityOf({ level, meanDamage, saveDc = 0, kills, danger }: Profile): Severity {
  if (danger) return BY_DANGER[danger];
  if (kills) return "deadly";
  if (!(meanDamage > 0)) return SEVERITIES.find((one) => saveDc <= ROWS[one].dc[1]) ?? "deadly";
  const gap = (severity: Severity): number => gapFrom(severity, tierAt(level), meanDamage);
  return SEVERITIES.reduce((best, one) => (gap(one) < gap(best) ? one : best));
}

export const conversion: Conversion = {
  purposeOf: ({ skill }) => own(PURPOSES, skill) ?? "disarm",
  roll(deed, level) {
    const skill = SKILLS[deed];
    const { dc, task } = figuresFor("dangerous", tierAt(level));
    // Tries are unlimited, so disarming would be certain or hopeless if a bad one cost nothing.
    const risky = deed === "disarm" || deed === "arcane-disarm";
    return { skill, dc: isSave(skill) || deed === "dispel" ? dc : task, ...(risky && { traits: ["delicate"] }) };
  },
  dial: () => ({ field: "dc", easiest: 2, hardest: 35, step: 1 }),
  span(skill, level) {
    const { dc, task } = figuresFor("deadly", tierAt(level));
    return [ROWS.setback.dc[0], isSave(skill) ? dc : task];
  },
  attack: {
    bonus: [0, 20],
    span: (level) => [ROWS.setback.attack[0], figuresFor("deadly", tierAt(level)).attack],
    how: (_harm, melee) => ({ against: "ac", traits: [melee ? "melee" : "ranged"] }),
  },
  harms: {
    ...Object.fromEntries(
      ["bludgeoning", "piercing", "slashing", "fire", "cold", "acid", "poison"].map((type) => [type, { type }]),
    ),
    electricity: { type: "lightning" },
    sonic: { type: "thunder" },
    // Its traps deal no nonlethal damage.
    nonlethal: { type: "bludgeoning" },
    falling: { type: "bludgeoning", traits: ["falling"] },
  },
  synonyms: { force: "untyped", necrotic: "untyped", psychic: "untyped", radiant: "fire" },
  feet: 1,
  noSaveOrDie: true,
  jargon:
    /\b(DC|AC|Perception|Investigation|Arcana|Athletics|(dis)?advantage|[Aa]rcane lock|mage hand|[Dd]etect magic|Climb Speed|Huge)\b/,
  paraphrases: [
    [/ The rubble is difficult terrain\./, ""],
    [/, or a knock spell/, ""],
  ],
  rulesNotes: ["Scaling", "Cutting", "Lure"],
  glosses: { incapacitated: { like: "stunned" } },
  spells: {
    disease: "lesser restoration",
    poison: "lesser restoration",
    curse: "remove curse",
    stone: "greater restoration",
    death: "raise dead",
    dispel: "dispel magic",
    unlock: "knock",
  },
  bestiary: BESTIARY,
  drowning,
  defences: () => ({ ac: 15 }),
  rate: ({ level }) => tierAt(level),
  finish: (trap, profile) => ({
    ...trap,
    type: severityOf(profile),
    tags: [...new Set([profile.magical ? "magical" : "mechanical", ...(trap.tags ?? [])])],
    ...(profile.lasting && !trap.zones && { initiative: trap.initiative ?? 3 }),
  }),
};
