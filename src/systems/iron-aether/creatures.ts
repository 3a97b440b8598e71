import type { EncounterEffect } from "../../model/effects.ts";
import type { SampleContext } from "./sample.ts";

/** Ruling: the rules give no figures for what a trap lets loose, so its level is a number that the GM can set. */
export function creatures(context: SampleContext, count: number, name: string): EncounterEffect {
  const level = context.number(
    "strength",
    2,
    [1, 20],
    "the level of character that each creature or swarm is a match for",
  );
  return { kind: "encounter", count, creatures: name, level };
}
