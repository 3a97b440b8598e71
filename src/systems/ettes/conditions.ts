import type { ConditionRule } from "../../model/trap.ts";

/** Hexes in one Move, and the Moves that a turn allows. */
export const STRIDE = 6;
export const MOVES = 2;

const ONE_HEX = 1 / (MOVES * STRIDE);

/** A condition's `modifiers` may name a skill, or `sight` for every check that needs it. */
export const CONDITIONS: Readonly<Record<string, ConditionRule>> = {
  stunned: { about: "no RP or Flow Points, and 1 hex of movement a turn; other actions are kept", speed: ONE_HEX },
  restrained: { about: "no RP or Flow Points, and 1 hex of movement a turn, until an escape check", speed: ONE_HEX },
  // Two Moves still fit in a turn, so it costs AP on a field and no distance in flight.
  slowed: { about: "each Move costs 2 AP, and there is no Step" },
  blind: {
    about: "no Perception by sight, and -50 on other checks that need it",
    forbids: ["notice"],
    modifiers: { sight: -50 },
  },
  invisible: {
    about: "no target until located by a Hard Perception success, though areas still hit",
    noEffect: "Traps do not pick targets, and their areas still hit.",
  },
  bleeding: { about: "Persistent Bleed, taken at the end of their turn; it does not stack" },
  poisoned: { about: "Persistent Poison, taken at the end of their turn; it does not stack" },
  soundproofed: {
    about: "no sound passes between them and anyone outside the area",
    noEffect: "No check against a trap needs a sound to cross the boundary.",
  },
};

/** Those with diminishing returns. */
export const FADING: readonly string[] = ["stunned", "restrained", "slowed", "blind"];
