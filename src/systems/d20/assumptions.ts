import { bearingOn, choice, type Settled, yes } from "../../model/assumptions.ts";

/** What every d20 game leaves open. Each lists these among its own assumptions. */

export const TRAP_CRITS = yes("trap-crits", "A trap's attack can be a critical hit.");

export const initiativeTies = (reason: string) => choice("initiative-ties", ["characters", "trap"], reason);

export type D20Rules = Settled<[typeof TRAP_CRITS, ReturnType<typeof initiativeTies>]>;

const BEARS_ON_REACTING = { delay: ["onset-known"], rounds: ["initiative-ties", "running-check-rounds"] };

/** The assumptions that bear on the odds only when the party gets to act. */
export function assumedForReacting(features: ReadonlySet<string>): string[] {
  return features.has("sprung") ? [] : bearingOn(features, BEARS_ON_REACTING);
}
