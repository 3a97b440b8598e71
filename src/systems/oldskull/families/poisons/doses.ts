import { condition, death, everyoneIn, poison, poisonText, save, when } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, ON_A_THING } from "../../design.ts";
import { POISON_TYPES, type PoisonType } from "../../poison-types.ts";

function contactPoison(type: PoisonType, index: number): CompendiumEntry {
  return {
    name: `Contact Poison (Type ${type})`,
    ref: 63 + index,
    build: () => ({
      clue: "The one spot where a hand would take hold is free of dust, and a dead fly is stuck to it.",
      reveal: "The clean patch is coated with a clear, tacky film.",
      description: "It is faintly sticky to the touch.",
      workarounds: ["Gauntlets or stout gloves are proof against it. So are tongs, or a good scrub with wine."],
      warning: "A corpse sits nearby, staring at its blackened palm.",
      gist: [
        `Whoever touches it barehanded must ${poisonText(type)}. In thin gloves, the save is at +${poison(type, 4).bonus}.`,
      ],
      sites: ON_A_THING,
      tags: ["contact"],
      removal: "clean it off",
      plain: true,
      remote: false,
      effects: [
        when("victim.gloves == 0", "bare-handed", [poison(type)]),
        when("victim.gloves == 1", "in thin gloves", [poison(type, 4)]),
      ],
    }),
  };
}

/** A decayed needle must look the same as a fresh one. */
export const NEEDLE = {
  clue: "The metalwork is finely chased, and one of its tiny holes is not part of the pattern.",
  reveal: "A needle waits in the hole on a hair spring. Its point is stained.",
  description: "Something clicks, and a bead of blood stands on a fingertip.",
  workarounds: ["Hold a cork or a coin over the hole, or work with tongs."],
  warning: "A thief lies here with picks in hand, and one finger swollen black.",
  sites: ["container", "door", "treasure", "feature", "corpse"],
} as const;

function needle(type: PoisonType, index: number): CompendiumEntry {
  return {
    name: `Poisoned Needle (Type ${type})`,
    ref: 227 + index,
    build: () => ({ ...NEEDLE, tags: ["contact"], effects: [poison(type)] }),
  };
}

const chokingDust: CompendiumEntry = {
  name: "Dust of Sneezing and Choking",
  ref: 105,
  build: () => ({
    clue: "The dust here is very fine, and it glitters. Your nose itches.",
    reveal: "A paper packet of glittering powder is rigged to burst.",
    description: "There is a soft pop, and the air is full of glittering dust.",
    workarounds: ["Soak the packet, or lower a wet sack over it."],
    warning: "Several bodies lie here, all with their hands at their throats.",
    sites: ["container", ...ANYWHERE.filter((site) => site !== "container")],
    tags: ["wide"],
    magical: true,
    reset: { kind: "none" },
    conditions: { choking: { about: "can do nothing but cough and sneeze", cannotAct: true } },
    effects: [everyoneIn("a 20' cloud", save("poison", [death("choked")], { success: [condition("choking", "5d4")] }))],
  }),
};

export const DOSES: readonly CompendiumEntry[] = [
  ...POISON_TYPES.map(contactPoison),
  ...POISON_TYPES.map(needle),
  chokingDust,
];
