import { own } from "../../common/records.ts";
import { allEffects, mapEffects, namesOf } from "../../engine/effect-tree.ts";
import type { Conversion, RollPurpose } from "../../model/capabilities/conversion.ts";
import type { Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { STUDY } from "./checks.ts";
import { DROWNING } from "./damage.ts";
import { drowning } from "./drowning.ts";

const SKILLS: Readonly<Record<RollPurpose, string>> = {
  dodge: "reflex",
  shelter: "reflex",
  endure: "fortitude",
  poison: "fortitude",
  will: "willpower",
  notice: "perception",
  disarm: "thieving-tools",
  "arcane-disarm": "arcana",
  dispel: "arcana",
  unlock: "thieving-tools",
  force: "str",
  climb: "agi",
  wriggle: "agi",
  heal: "wis",
  strike: "str",
};

const PURPOSES: Readonly<Record<string, RollPurpose>> = {
  reflex: "dodge",
  fortitude: "endure",
  con: "endure",
  willpower: "will",
  perception: "notice",
  arcana: "arcane-disarm",
  str: "force",
  agi: "wriggle",
};

/** Every trap of the game can be studied. One from elsewhere is as hard to understand as it is to spot. */
export function studied(trap: Trap, magical: boolean): Trap["disable"] {
  if (trap.disable.some(({ result }) => result === "learns")) return trap.disable;
  const study = { skill: magical ? "arcana" : "mechanics", dc: trap.notice.dc ?? 10, traits: [STUDY] };
  return [...trap.disable, { ...study, label: "learn how it works (this disables nothing)", result: "learns" }];
}

/** Where one dodge is all that there is to a trap, other games do not say that a success gets clear. */
function retold(trap: Trap): Trap {
  const all = allEffects(trap.effects);
  const isBrief = trap.effects.length === 1 && !all.some(({ kind }) => kind === "rounds" || kind === "delay");
  const unsaid = (effect: Effect): Effect =>
    effect.kind === "test" && Array.isArray(effect.success) && effect.success.every(({ kind }) => kind === "move")
      ? { ...effect, success: undefined }
      : effect;
  return isBrief ? { ...trap, effects: mapEffects(trap.effects, unsaid) } : trap;
}

export const conversion: Conversion = {
  purposeOf: ({ skill }) => own(PURPOSES, skill) ?? "disarm",
  roll: (deed) => ({ skill: SKILLS[deed], dc: 15 }),
  dial: () => ({ field: "dc", easiest: 2, hardest: 80, step: 1 }),
  // Its samples keep near 15, but the dice of a skill grow with the level.
  span: (_skill, level) => [10, 20 + level],
  partialSaves: true,
  fallDie: 4,
  harms: {
    ...Object.fromEntries(["bludgeoning", "piercing", "slashing", "untyped"].map((one) => [one, { type: "physical" }])),
    falling: { type: "physical", traits: ["falling"] },
    fire: { type: "burn" },
    acid: { type: "caustic" },
    electricity: { type: "electric" },
    sonic: { type: "sonic" },
    poison: { type: "poison" },
  },
  mixtures: { "burn and physical": ["fire", "untyped"], "physical and burn": ["untyped", "fire"] },
  noSaveOrDie: true,
  pastArmor: "final",
  feet: 10 / 3,
  jargon:
    /\b(DR|R-DEF|Armor|Health|Enduring|Mechanics|Partial Success|Jammed|Reflex|Fortitude|Willpower|STR|DEX|AGI|(dis)?advantage)\b/,
  foreign: /\b(unseen servant|mushrooms?|fungus|goblin|cleric)\b/i,
  retold,
  paraphrases: [
    [/^Run (?:them|the beasts) as wolves or war dogs\. /, ""],
    [/ \+ Spiked Object\(s\)/, ", Spiked"],
    [/ \+ Seal-in$/, ""],
    [/^Spiked Boulder\/Log/, "Spiked Log"],
    [/\bBoulder\/Log\b/, "Boulder"],
    [/^Rising Floor\/Lowering Ceiling/, "Crushing Ceiling"],
    [/\(s\)/g, "s"],
  ],
  rulesNotes: ["Disarm", "Defence", "Fitted", "Fall", "Size", "Timing"],
  glosses: {
    advantaged: { name: "forewarned", about: "they know what is coming" },
    grappled: { like: "restrained" },
    disadvantaged: { like: "sickened" },
  },
  drowning: {
    about: "breath lasts 10 rounds for each point of CON (our ruling)",
    effects: () => drowning({ number: (_name, usual) => usual }),
    isClock: (effect) =>
      effect.kind === "delay" &&
      namesOf(effect.rounds).includes("victim.con") &&
      allEffects(effect.effects).some((one) => one.kind === "damage" && one.traits?.includes(DROWNING)),
  },
  defences: (level) => ({ armor: 2 + Math.floor(level / 3) }),
  finish: (trap, { lasting, magical }) => ({
    ...trap,
    type: lasting ? "complex" : "simple",
    disable: studied(trap, magical),
  }),
};
