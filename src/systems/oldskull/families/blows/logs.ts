import type { CheckEffect } from "../../../../model/effects.ts";
import { abilityCheck, condition, damage, everyoneIn, save } from "../../blocks.ts";
import { type CompendiumEntry, UNDERFOOT } from "../../design.ts";
import { dodge } from "./dodge.ts";

function stunning(dice: string): CheckEffect {
  const saved = [damage(`${dice}/2`), condition("stunned", 1)];
  return abilityCheck("dex", "average", [save("spells", [damage(dice), condition("stunned", 2)], { success: saved })]);
}

function ram(kind: string, ref: number, head: string, dice: string, spiked = false): CompendiumEntry {
  return {
    name: `Log Trap, Battering Ram, ${kind}`,
    ref,
    build: ({ rules }) => ({
      clue: "The air smells of pine resin, and one wall has a round dent in it at chest height.",
      reveal: `A tree trunk with ${head} is drawn back on chains, end on.`,
      description: `Chains rattle, and a log with ${head} drives out of the dark.`,
      workarounds: ["Go through on your belly, or spike the chain to the wall."],
      warning: "A breastplate lies here, stove in as far as its backplate.",
      sites: ["door", ...UNDERFOOT],
      gist: spiked
        ? undefined
        : [
            `Whoever set it off makes a DEX check (average), or takes ${dice} damage and is stunned for 2 rounds. A save vs. spells halves both.`,
          ],
      noticed: "in-passing",
      assumes: spiked ? ["spiked-ram-stuns"] : undefined,
      effects: [spiked && rules["spiked-ram-stuns"] === "no" ? dodge("average", dice) : stunning(dice)],
    }),
  };
}

function sweep(name: string, ref: number, log: string, dice: string): CompendiumEntry {
  return {
    name,
    ref,
    build: ({ site }) => ({
      clue: "Flakes of bark litter the floor, and long curved scrapes mark the walls.",
      reveal: `Under the ceiling, ${log} is slung crosswise on two ropes.`,
      description: `Ropes groan, and ${log} swings down broadside.`,
      workarounds: ["Crawl under its arc, or cut one rope so that it drops askew."],
      warning: "Three skeletons lie in a row at the foot of the wall, their ribs broken at the same height.",
      noticed: "in-passing",
      sites: [...UNDERFOOT, "door"],
      // A doorway has room for only one.
      effects: [site === "door" ? dodge("average", dice) : everyoneIn("the 10' square", dodge("average", dice))],
    }),
  };
}

export const logs: readonly CompendiumEntry[] = [
  ram("Crushing", 186, "an iron cap", "5d6"),
  ram("Impaling", 187, "an iron spike", "7d6", true),
  sweep("Log Trap, Sweeping", 188, "a great log", "4d6"),
  sweep("Log Trap, Sweeping, Spiked", 189, "a log bristling with spikes", "6d6"),
];
