import type { CheckEffect } from "../../../../model/effects.ts";
import { abilityCheck, damage, saveForHalf } from "../../blocks.ts";
import type { Grade } from "../../checks.ts";

export const dodgeText = (who: string, grade: Grade, dice: string): string =>
  `${who} makes a DEX check (${grade}), or takes ${dice} damage (save vs. spells for half).`;

/** How most blows land: a DEX check avoids it, and failing that a save halves it. */
export function dodge(grade: Grade, dice: string, bonus?: number): CheckEffect {
  return abilityCheck("dex", grade, [saveForHalf(damage(dice), { bonus })]);
}
