import { own } from "../../common/records.ts";
import type { Conversion, Dial, Profile, RollPurpose } from "../../model/capabilities/conversion.ts";
import { type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import { lethalityOf } from "./blocks.ts";
import { isSave } from "./checks.ts";
import { ABILITIES } from "./classes.ts";
import { traps } from "./traps.ts";

const ability = (skill: string): CheckSpec => ({ skill, traits: ["average"] });

const ROLLS: Readonly<Record<Exclude<RollPurpose, "dispel">, CheckSpec>> = {
  dodge: ability("dex"),
  shelter: { skill: "breath", traits: ["dodge"] },
  endure: ability("con"),
  poison: { skill: "poison" },
  will: { skill: "spells", traits: ["magic", "mental"] },
  notice: { skill: "traps" },
  disarm: { skill: "traps" },
  "arcane-disarm": { skill: "traps" },
  unlock: { skill: "locks" },
  force: ability("str"),
  climb: { skill: "climb" },
  wriggle: ability("dex"),
  heal: { skill: NO_ROLL },
  strike: { skill: "hit" },
};

const PURPOSES: Readonly<Record<string, RollPurpose>> = {
  con: "endure",
  shock: "endure",
  petrify: "endure",
  poison: "poison",
  int: "will",
  wis: "will",
  cha: "will",
  traps: "disarm",
  locks: "unlock",
  dispel: "dispel",
  climb: "climb",
  hit: "strike",
  str: "force",
  bars: "force",
  doors: "force",
};

/** The book saves against spells for most mishaps, so only the traits tell a spell from a falling stone. */
function purposeOf({ skill, traits = [] }: CheckSpec): RollPurpose {
  if (traits.includes("dodge")) return "dodge";
  return own(PURPOSES, skill) ?? (traits.includes("mental") || traits.includes("magic") ? "will" : "dodge");
}

function dial(skill: string): Dial | undefined {
  if (skill === "traps") return { field: "bonus", easiest: 80, hardest: -80, step: 5 };
  const onD20 = isSave(skill) || ABILITIES.some((one) => one === skill);
  return onD20 ? { field: "bonus", easiest: 12, hardest: -12, step: 1 } : undefined;
}

/** By maximum damage. What harms in another way is at least of the level that the book recommends for the party. */
function rate({ level, maxDamage, kills, hinders }: Profile): number {
  let suited = 10;
  while (traps.levelFor({ level: suited }) > level) suited--;
  return Math.max(lethalityOf(maxDamage), kills || (hinders && maxDamage === 0) ? suited : 0);
}

export const conversion: Conversion = {
  purposeOf,
  dial,
  rate,
  roll: (deed, level) => (deed === "dispel" ? { skill: "dispel", dc: level } : ROLLS[deed]),
  attack: { bonus: [0, 30], how: (_harm, melee) => ({ against: "ac", ...(!melee && { traits: ["missile"] }) }) },
  harms: {
    ...Object.fromEntries(["falling", "fire", "cold", "acid", "poison"].map((type) => [type, { type }])),
    electricity: { type: "lightning" },
    nonlethal: { traits: ["subdual"] },
  },
  synonyms: { heat: "fire", fleeing: "panicked", light: "sight" },
  feet: 1,
  jargon:
    /\b(AC|STR|INT|WIS|DEX|CON|CHA|hp|Hit Di(c)?e|Lethality|Monster Level|saves?|to hit|cast at level|option|in 6|[Mm]orale|System Shock|Bend Bars|Open Doors)\b/,
  paraphrases: [
    [/ of Monster Level [IVX]+/g, " that suit the party"],
    [/,? \(?Monster Level [IVX]+\)?/g, ""],
  ],
  defences: () => ({ ac: 5 }),
};
