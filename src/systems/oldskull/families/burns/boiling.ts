import type { CheckEffect, WhenEffect } from "../../../../model/effects.ts";
import { damage, everyoneIn, save, saveForHalf, when } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Design } from "../../design.ts";
import { afterburn } from "./flames.ts";
import { pool } from "./pool.ts";

const halved = (dice: string): CheckEffect => saveForHalf(damage(dice, "heat"));

/** A save against a spray brings fewer dice, and not half of the roll. */
const dodged = (failed: string, saved: string): CheckEffect =>
  save("spells", [damage(failed, "heat")], { traits: ["dodge"], success: [damage(saved, "heat")] });

/** Metal armor holds the heat in, so its wearer takes the failure with no save. */
const scald = (test: CheckEffect): WhenEffect => when("victim.metal", "in metal armor", test.failure, [test]);

const NO_SAVE = "Anyone in metal armor gets no save.";

const BOILED = "Bones lie at the brink, boiled white.";

function mudPool(depth: string, ref: number, dice: string, clinging: string): CompendiumEntry {
  return pool(`Boiling Mud Pool, ${depth}`, ref, 1, () => ({
    clue: "The air is hot and smells of sulfur. Something ahead goes plop.",
    reveal: `That stretch of gray floor is a ${depth.toLowerCase()} pool of mud, and it is boiling.`,
    description: "The gray crust gives way to scalding mud, which clings until it is scraped off.",
    warning: BOILED,
    gist: [
      `Whoever falls in takes ${dice} heat damage each round (save vs. spells for half).`,
      `Once they are out, clinging mud deals ${clinging} more, with the same save unless they are in metal armor.`,
    ],
    each: [halved(dice)],
    out: [scald(halved(clinging))],
  }));
}

function waterPool(depth: string, ref: number, dice: string): CompendiumEntry {
  return pool(`Boiling Water Pool, ${depth}`, ref, 1, () => ({
    clue: "The walls drip, and the drops are warm.",
    reveal: `Under the mist lies a ${depth.toLowerCase()} pool at a rolling boil.`,
    description: "There is a splash, and a scream, and a great deal of steam.",
    warning: BOILED,
    gist: [`Whoever falls in takes ${dice} heat damage each round (save vs. spells for half). ${NO_SAVE}`],
    each: [scald(halved(dice))],
  }));
}

const GEOTHERMAL = {
  workarounds: ["Wait out of range until it erupts, and cross right after."],
  warning: BOILED,
  sites: ["room", "corridor", "secret-room"],
  tags: ["wide"],
  inert: true,
  trigger: { kind: "proximity", label: "being near when it erupts" },
  reset: { kind: "timed", rounds: "interval" },
} as const satisfies Partial<Design>;

const ERUPTING = { interval: { value: 10, min: 1, max: 1_000, about: "rounds between eruptions" } };

const mudSpray: CompendiumEntry = {
  name: "Boiling Mud Spray",
  ref: 28,
  parameters: ERUPTING,
  build: () => ({
    ...GEOTHERMAL,
    clue: "Gray splashes have dried on the walls, in many layers. The floor is warm.",
    reveal: "The hollow in the floor is a mud pot, and its skin is swelling.",
    description: "The floor belches, and flings boiling mud all around.",
    gist: [
      "Everyone in the mud pot's 10' square, or one next to it, takes 4d6 heat damage, or 2d6 with a save vs. spells.",
      "In the next round the clinging mud deals 2d6 more. A save halves that, unless they are in metal armor.",
    ],
    effects: [
      everyoneIn("the mud pot's 10' square and the eight around it", dodged("4d6", "2d6")),
      everyoneIn("the same area", afterburn(scald(halved("2d6")))),
    ],
  }),
};

const waterSpray: CompendiumEntry = {
  name: "Boiling Water Spray",
  ref: 31,
  parameters: ERUPTING,
  build: () => ({
    ...GEOTHERMAL,
    clue: "A white crust rings a hole in the floor. Far below, something gurgles.",
    reveal: "The hole is the throat of a geyser, and the water in it is rising.",
    description: "A column of boiling water roars up and comes down everywhere.",
    gist: [`Everyone within 20' of the geyser takes 4d6 heat damage, or 2d6 with a save vs. spells. ${NO_SAVE}`],
    effects: [everyoneIn("the geyser's squares and 20' around", scald(dodged("4d6", "2d6")))],
  }),
};

const steamVent: CompendiumEntry = {
  name: "Steam Vent",
  ref: 32,
  build: () => ({
    clue: "A bronze face puffs out its cheeks at the far end. The paint has peeled from both walls.",
    reveal: "The face is hot. Behind its lips are a valve and a boiler that needs no fire.",
    description: "The bronze face shrieks, and everything goes white with steam.",
    workarounds: ["Hammer a wedge between its lips, or take off metal armor before you pass."],
    warning: "A suit of mail lies here, with its owner cooked inside.",
    gist: [`Everyone in a jet 10' wide and 40' long takes 6d6 heat damage, or 3d6 with a save vs. spells. ${NO_SAVE}`],
    sites: ANYWHERE,
    tags: ["wide"],
    magical: true,
    effects: [everyoneIn("a jet 10' wide and 40' long", scald(dodged("6d6", "3d6")))],
  }),
};

export const SCALDS: readonly CompendiumEntry[] = [
  mudPool("Deep", 26, "5d10", "2d10"),
  mudPool("Shallow", 27, "3d10", "1d10"),
  mudSpray,
  waterPool("Deep", 29, "5d10"),
  waterPool("Shallow", 30, "3d10"),
  waterSpray,
  steamVent,
];
