import { ruling, set } from "../../../engine/blocks.ts";
import type { Effects, RoundsEffect } from "../../../model/effects.ts";
import type { Parameter, Trap } from "../../../model/trap.ts";

/** What the published hazards have in common. */

type Beat = "purpose" | "closerLook" | "reveal" | "description" | "workarounds" | "afterwards" | "places" | "tags";

interface Entry extends Omit<Trap, "system" | "source" | "type" | Beat>, Required<Pick<Trap, Beat>> {
  /** As the book lists them. `haunt` or `environmental` makes it that type of hazard, and any other is a trap. */
  readonly traits: readonly string[];
  /** How we fill what the book leaves open. */
  readonly assumed?: string;
}

export function hazard({ traits, assumed, notes, tags, ...rest }: Entry): Trap {
  return {
    ...rest,
    system: "pf2e",
    source: "GM Core",
    type: traits.find((trait) => trait === "haunt" || trait === "environmental") ?? "trap",
    tags: [...new Set([...traits.filter((trait) => trait === "mechanical" || trait === "magical"), ...tags])],
    notes: { Traits: traits.join(", "), ...notes, ...(assumed && { Assumed: assumed }) },
  };
}

/** A number that the book does not give. */
export function assumedNumber(about: string, value: number, min: number, max: number): Parameter {
  return { value, about: `${about} (our assumption)`, min, max };
}

export const WALL_DC = { wall_dc: assumedNumber("the DC to Grab an Edge or to Climb", 15, 0, 60) };

export const MINUTE = 10;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const CONFUSED_ATTACKS = ruling("Run their attacks on those nearby.");

/** The routine goes on until the area has been empty for a minute. Spread it into the hazard, after its reaction. */
export function untilLeftAlone(reaction: Effects, turn: RoundsEffect): Pick<Trap, "counters" | "effects"> {
  const clock: RoundsEffect = {
    ...turn,
    each: [...(turn.each ?? []), set("empty", "(empty + 1) * (victims < 1)")],
    until: `empty >= ${MINUTE}`,
    untilLabel: "its area has been empty for a minute",
  };
  return { counters: { empty: 0 }, effects: [...reaction, clock] };
}
