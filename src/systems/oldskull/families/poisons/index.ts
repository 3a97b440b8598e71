import { choice, number } from "../../../../model/assumptions.ts";
import type { Family } from "../../design.ts";
import { CORPSES } from "./corpses.ts";
import { DOSES } from "./doses.ts";

// biome-ignore format: one to a line
export const poisons: Family = {
  type: "poison",
  assumptions: [
    number("infested-chance", 50, [0, 100], "The percent chance of catching parasites from a corpse. They spread only by touch, so we use the figure for touching a diseased one."),
    choice("affliction-course", ["slow", "fatal", "ruling"], "The book leaves diseases and parasites to another guide. We give them the usual course of days or weeks, and a terminal case kills in 1d12 days unless it is cured. With fatal it kills at once, and ruling leaves every case to you."),
    number("affliction-onset", 1, [1, 365], "Days from catching a disease or parasites to falling ill, which the book does not give."),
    number("affliction-relapse", 28, [1, 365], "Days of health between the bouts of a chronic affliction, which the book does not give."),
  ],
  entries: () => [...DOSES, ...CORPSES],
};
