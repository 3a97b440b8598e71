import { own } from "../../common/records.ts";
import type { Conversion, RollPurpose } from "../../model/capabilities/conversion.ts";
import type { Trigger } from "../../model/trap.ts";
import { tierAt } from "./tiers.ts";

const SKILLS: Readonly<Record<RollPurpose, string>> = {
  dodge: "agility",
  shelter: "agility",
  endure: "endurance",
  poison: "endurance",
  will: "endurance",
  notice: "perception",
  disarm: "survival",
  "arcane-disarm": "crafting",
  dispel: "crafting",
  unlock: "thievery",
  force: "endurance",
  climb: "agility",
  wriggle: "agility",
  heal: "survival",
  strike: "endurance",
};

const PURPOSES: Readonly<Record<string, RollPurpose>> = { agility: "dodge", endurance: "endure", perception: "notice" };

export const TYPES: Readonly<Record<Trigger["kind"], string>> = {
  location: "contact",
  touch: "contact",
  proximity: "magical",
  timed: "timed",
  manual: "manual",
};

export const conversion: Conversion = {
  purposeOf: ({ skill }) => own(PURPOSES, skill) ?? "disarm",
  // A trap from elsewhere has no setter to oppose, so its checks are plain ones with a modifier.
  roll: (deed) => ({ skill: SKILLS[deed] }),
  dial: () => ({ field: "bonus", easiest: 60, hardest: -70, step: 5 }),
  span: () => [20, -20],
  harms: { poison: { type: "poison" } },
  synonyms: { blind: "blinded" },
  feet: 5,
  noSaveOrDie: true,
  jargon:
    /\b(AP|RP|TN|Flow|Trap Materials?|Survival|Agility|Endurance|Perception|Ranged|Ambusher|Persistent|Step|Blast|opposed|success level|placement)\b/,
  paraphrases: [
    [/\bBlast (\d+)(?! \()/g, "a radius of $1 hexes"],
    [/^spend \d+ AP to /i, ""],
    [/^the setter spends \d+ AP$/, "its setter lets it off"],
  ],
  rulesNotes: ["Craft", "Place", "Covers", "Stopping", "Pulls"],
  glosses: {
    bleeding: { about: "losing blood from an open wound" },
    poisoned: { name: "envenomed", about: "the poison is still at work" },
    invisible: { about: "cannot be seen" },
  },
  defences: () => ({}),
  rate: ({ level }) => tierAt(level),
  finish: (trap) => ({ ...trap, type: TYPES[trap.trigger.kind] }),
};
