import type { EttesRules } from "./assumptions.ts";

/** What Field Crafting adds to Survival when a Hunter places a trap. */
export const HUNTER_BONUS = 5;
export const GRENADE = { ap: 3, range: 5 } as const;

/** A Trapper's Kit holds 20 Trap Materials and costs 2 gold, which is 200 silver. */
export function silverFor(materials: number): number {
  return materials * 10;
}

export function minutesFor(tier: number, rules: EttesRules): number {
  return tier * rules["tier-minutes"];
}
