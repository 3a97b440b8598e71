import type { StatBlock, Unread } from "../../../model/capabilities/reader.ts";
import type { Effect, TimeUnit } from "../../../model/effects.ts";
import type { Trap } from "../../../model/trap.ts";
import { condition } from "../blocks.ts";
import { DAMAGE_TYPES, type DamageType } from "../characters.ts";
import { CONDITIONS } from "../conditions.ts";

export const DICE = String.raw`\b[1-9]\d?d[1-9]\d?\b(?: ?[+-] ?\d{1,3}\b)?`;
export const TYPES = DAMAGE_TYPES.join("|");
export const STATES = Object.keys(CONDITIONS).join("|");
export const SPAN = String.raw`(?: for (${DICE}|[1-9]\d?) (round|minute|hour|day)s?)?`;
export const NUMBERS = ["one", "two", "three", "four", "five", "six"];

export const typeOf = (word?: string): DamageType | undefined =>
  DAMAGE_TYPES.find((type) => type === word?.toLowerCase());

export function stateOf(name: string, amount?: string, unit?: string): Effect {
  return condition(name.toLowerCase(), amount && (Number(amount) || amount), unit?.toLowerCase() as TimeUnit);
}

export const cut = (text: string): string => text.slice(0, 1_900);

/** What a stat block leaves out, and a trap must have. */
export function blockOf(
  name: string,
  fields: Partial<Trap> & Pick<Trap, "notice" | "effects">,
  unread: Unread[],
): StatBlock {
  const plain = { level: null, clue: "Something here is not quite as it should be.", disable: [] };
  return { trap: { name, ...plain, trigger: { kind: "location" }, reset: { kind: "none" }, ...fields }, unread };
}
