import { own } from "../../common/records.ts";
import type { Conversion, RollPurpose } from "../../model/capabilities/conversion.ts";
import { type CheckEffect, type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import { ABILITIES, SAVES } from "./classes.ts";
import { retold } from "./retelling.ts";

/** Its own pits and blades are dodged with the Ray/Poison save, so those of other systems are too. */
const SKILLS: Readonly<Record<RollPurpose, string>> = {
  dodge: "poison",
  shelter: "breath",
  endure: "poison",
  poison: "poison",
  will: "spell",
  notice: "search",
  disarm: "remove-trap",
  "arcane-disarm": "remove-trap",
  dispel: "dispel",
  unlock: "open-lock",
  force: "str",
  climb: "dex",
  wriggle: "dex",
  heal: NO_ROLL,
  strike: "break",
};

const PURPOSES: Readonly<Record<string, RollPurpose>> = {
  breath: "dodge",
  wand: "dodge",
  dex: "dodge",
  con: "endure",
  gaze: "will",
  spell: "will",
  wis: "will",
  search: "notice",
  "detect-poison": "notice",
  stonework: "notice",
  knock: "dispel",
  dispel: "dispel",
  "open-lock": "unlock",
  "lift-bar": "unlock",
  acid: "unlock",
  force: "force",
  pry: "force",
  str: "force",
  break: "strike",
};

function purposeOf(check: CheckSpec & Partial<CheckEffect>): RollPurpose {
  if (check.skill !== "poison") return own(PURPOSES, check.skill) ?? "disarm";
  return check.failure?.some(({ kind }) => kind === "damage") ? "dodge" : "poison";
}

export const conversion: Conversion = {
  purposeOf,
  retold,
  roll: (deed) => ({ skill: SKILLS[deed] }),
  // Searching and removal are rolled on several kinds of die, so no one modifier means the same to everyone.
  dial: (skill) =>
    [...SAVES, ...ABILITIES].some((one) => one === skill)
      ? { field: "bonus", easiest: 12, hardest: -12, step: 1 }
      : undefined,
  span: () => [4, -4],
  attack: { bonus: [-5, 20], span: (level) => [0, level + 4], how: () => ({ against: "ac" }) },
  harms: {
    ...Object.fromEntries(["falling", "fire", "cold", "acid"].map((type) => [type, { type }])),
    electricity: { type: "lightning" },
  },
  feet: 1,
  jargon: /\b(AC|STR|INT|WIS|DEX|CON|CHA|Remove Trap|Open Lock|skill die)\b/,
  glosses: { destroyed: { about: "one thing that they carry, of your choice, is ruined" } },
  ordinary: { weapons: 1 },
  spells: { dispel: "Dispel Magic", unlock: "Knock" },
  defences: () => ({ ac: 5 }),
};
