import { condition, damage } from "../../blocks.ts";
import type { Grade } from "../../checks.ts";
import { type CompendiumEntry, UNDERFOOT } from "../../design.ts";
import { dodge, dodgeText } from "./dodge.ts";

const inContainer: CompendiumEntry = {
  name: "Scything Blade in Container",
  ref: 241,
  build: () => ({
    clue: "The chest's rim is oddly thick, and something brown has dried in its seam.",
    reveal: "A sprung blade lies inside the rim, set to sweep across the opening.",
    description: "Steel snicks across the opening, right where your hand is.",
    workarounds: ["Lift the lid with a crowbar, feed it a stick first, or cut in through the bottom."],
    warning: "A few small bones lie beside it. One still wears a ring.",
    notes: { Mending: "Only Regeneration, Limited Wish, Wish or Alter Reality restores what it takes." },
    sites: ["container"],
    tags: ["lasting"],
    conditions: {
      maimed: {
        about: "fingers lost; -2 DEX for handiwork, and -2 to hit using that hand",
        grave: true,
        modifiers: { handiwork: -2, hit: -2 },
      },
      "one-handed": {
        about: "-4 DEX for handiwork, and no two-handed weapons",
        grave: true,
        loss: "maimed for good",
        modifiers: { handiwork: -4 },
      },
    },
    effects: [
      damage("2d6", undefined, {
        bands: [
          { atLeast: 10, effects: [condition("maimed")] },
          { atLeast: 12, effects: [condition("one-handed")] },
        ],
      }),
    ],
  }),
};

function inAperture(surface: string, ref: number, grade: Grade, dice: string): CompendiumEntry {
  const where = surface.toLowerCase();
  return {
    name: `Scything Blade in Aperture, Emerges from ${surface}`,
    ref,
    build: () => ({
      clue: `One joint in the ${where} runs dead straight, and has no mortar in it.`,
      reveal: "The joint is a slot, with a long curved blade coiled back inside.",
      description: `A long blade hisses out of the ${where}.`,
      workarounds: ["Hammer spikes into the slot, or push a thick beam ahead to catch the blade."],
      warning: "Half of a ten-foot pole lies here, cut as clean as cheese. So does half of its owner.",
      sites: [...UNDERFOOT, "door"],
      gist: [dodgeText("Whoever set it off", grade, dice)],
      effects: [dodge(grade, dice)],
    }),
  };
}

export const blades: readonly CompendiumEntry[] = [
  inContainer,
  inAperture("Wall", 242, "average", "3d8"),
  inAperture("Ceiling", 243, "hard", "3d8"),
  inAperture("Floor", 244, "hard", "4d8"),
];
