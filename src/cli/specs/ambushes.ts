import { DO, FORCE, RULE, SEED, type Spec, SYSTEM } from "../spec.ts";

export const ambushes: readonly Spec[] = [
  {
    usage: "craft <traps...>",
    about: "what traps cost to make, in materials and minutes",
    flags: [
      ["--materials <n>", "how many are in the kit (default: bought as needed)"],
      ["--party <file>", "the crafter's party"],
      ["--by <name>", "who crafts (default: whoever has the most free traps)"],
      ["--level <n>", "use the system's usual crafter, of this level"],
      ["--free <n>", "free traps left today (default: all of the crafter's)"],
      ["--with <options>", "make each of them with these options, with commas between", "list"],
      SYSTEM,
      RULE,
    ],
    examples: ['snare x2 "spike strip" --materials 5', "caltrops --level 5 --with grenade"],
    run: async (_traps, flags, words) => (await import("../commands/craft.ts")).craftCommand(words, flags),
  },
  {
    usage: "field [file]",
    about: "an ambush on hexes: draw it and give its odds, or play it",
    flags: [
      ["--example", "use the bundled field"],
      ["--out <file>", "write the field here, to edit, as .yaml or .json; - prints it"],
      ["--play", 'play it, with commands from standard input ("help" lists them)'],
      DO,
      ["--auto", "play it to the end, by the same policy as its odds"],
      ["--approach <approach>", "careful (the default: enemies may notice traps) or unaware"],
      ["--rounds <n>", "how long it runs (default: 10)"],
      ["--runs <n>", "sample the odds from this many runs"],
      ["--save <file>", "keep the game in this file"],
      ["--resume <file>", "go on with a saved game, and keep it in its file"],
      FORCE,
      SEED,
      RULE,
    ],
    examples: [
      "--example --out ambush.yaml",
      "ambush.yaml",
      'ambush.yaml --do "move captain H5; next" --save fight.yaml',
    ],
    run: async (file, flags) => (await import("../commands/field.ts")).fieldCommand(file, flags),
  },
];
