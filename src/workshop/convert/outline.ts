import type { Odds } from "../../engine/odds/odds.ts";
import type { Trap } from "../../model/trap.ts";

/** The one description that every system maps to and from. */
export interface Outline {
  /**
   * The trap's story and structure, in no system's words:
   * - a roll's `skill` is a deed, and its `dc` is the chance of making it, where anyone could try;
   * - an attack is `melee` or `ranged` in `against`, and its `bonus` is the chance that it hits;
   * - a damage `type` is a harm, and the amount is what gets through armor;
   * - conditions have their shared names, and the trap defines every one that it uses;
   * - a condition `forbids` deeds, beside `notice` and `disable`;
   * - an encounter's `level` is the strength of the whole fight against the party, where 1 suits them;
   * - distances are in feet, with ranks `RANK_FEET` apart, and waits that are `LONG` or more are in `TICKS`.
   */
  readonly trap: Trap;
  /** The first member's hit points, which its damage is to be read against. */
  readonly hp: number;
  /** What it did to the party that it was described against. */
  readonly odds: Odds;
}

export const RANK_FEET = 5;

/**
 * A short wait is a number of rounds, since what counts is how often the party can act. One of `LONG` rounds or
 * more is time on the clock, and goes into the outline at `TICKS` to the minute.
 */
export const LONG = 10;
export const TICKS = 600;

/** What a conversion lost or approximated, each said once. */
export type Losses = Set<string>;
