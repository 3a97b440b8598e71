import type { Effect, TimeUnit } from "../../../model/effects.ts";
import { NUMBER_WORDS } from "../../d20/phrases.ts";
import { condition, snared } from "../blocks.ts";
import { DAMAGE_TYPES, type DamageType } from "../characters.ts";
import { CONDITIONS } from "../conditions.ts";

/** The small pieces that every form of stat block is made of. */

export const DICE = String.raw`\b[1-9]\d?d[1-9]\d?\b(?: ?[+-] ?\d{1,3}\b)?`;
export const TYPE = DAMAGE_TYPES.join("|");
export const CONDITION = Object.keys(CONDITIONS).join("|");
export const DURATION = String.raw`(?: for (${DICE}|[1-9]\d?) (round|minute|hour|day)s?)?`;
/** How many shots or targets a trap may have. */
export const COUNT_WORDS = NUMBER_WORDS.slice(0, 6);

export const typeOf = (word?: string): DamageType | undefined =>
  DAMAGE_TYPES.find((type) => type === word?.toLowerCase());

/** Someone who is restrained for no set time is held until they get free. */
export const isCapture = (name?: string, amount?: string): boolean => name?.toLowerCase() === "restrained" && !amount;

/** The effects of a condition, from what `CONDITION` and `DURATION` matched. */
export function conditionOf(name: string, amount?: string, unit?: string): Effect[] {
  if (isCapture(name, amount)) return snared("is caught");
  return [condition(name.toLowerCase(), amount && (Number(amount) || amount), unit?.toLowerCase() as TimeUnit)];
}
