import { when } from "../../blocks.ts";
import { type CompendiumEntry, UNDERFOOT } from "../../design.ts";
import { dodge } from "./dodge.ts";

function springBar(kind: string, ref: number, bar: string, dice: string): CompendiumEntry {
  return {
    name: `Spring Bar, ${kind}`,
    ref,
    build: () => ({
      clue: "One beam overhead is green wood, and it creaks when nothing else does.",
      reveal: `The beam is ${bar}, bent far back and held by a peg.`,
      description: `A peg pops, and ${bar} whips round at head height.`,
      workarounds: ["Go under it on hands and knees, lash it where it is, or saw it half through."],
      warning: "Teeth are scattered over the floor, a long way from the jaw.",
      gist: [
        `Whoever set it off makes a DEX check (hard), or takes ${dice} damage (save vs. spells for half). For someone as short as a dwarf, the check is average and the save is at +2.`,
      ],
      sites: ["door", ...UNDERFOOT],
      effects: [when("victim.height <= 4", "as short as a dwarf", [dodge("average", dice, 2)], [dodge("hard", dice)])],
    }),
  };
}

export const springBars: readonly CompendiumEntry[] = [
  springBar("Crushing", 329, "a thick ash pole", "3d6"),
  springBar("Spiked", 330, "a pole studded with nails", "4d6"),
];
