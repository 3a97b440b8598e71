import type { SettledRules } from "../assumptions.ts";
import type { Character } from "../characters.ts";
import type { Trap } from "../trap.ts";

/** How characters make traps of their own, in a system that has rules for it. */

/** How characters make traps, in a system where they do. */
export interface CraftRules<C extends Character> {
  /** What traps are made of, in the singular. */
  readonly material: string;
  /** Refuses a trap that this crafter may not make. */
  recipe(trap: Trap, crafter: C | undefined, rules: SettledRules): Recipe;
  /** How many traps a day they make without materials. */
  freeTraps(crafter: C): number;
  price(materials: number): Price;
  /** The sort of character who crafts, at a level. */
  usualCrafter(level: number): C;
}

/** What it takes to make one trap. */
export interface Recipe {
  /** The id that an inventory keeps it under. */
  readonly id: string;
  readonly name: string;
  readonly materials: number;
  readonly minutes: number;
  /** It can only be one of the day's free traps. */
  readonly freeOnly?: boolean;
}

/** A sum of money, in a system's own coin. */
export interface Price {
  readonly amount: number;
  readonly unit: string;
}
