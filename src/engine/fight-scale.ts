import { number, type Settled, type SettledRules } from "../model/assumptions.ts";
import type { Character } from "../model/characters.ts";
import type { Danger } from "../model/danger.ts";
import type { Fight, FightRating } from "../model/fight.ts";

/** What the systems share in rating a fight. */

/** Where a system says what suits a party, but not how much more is deadly. */
export const FIGHT_THRESHOLDS = [
  number("easy-fight", 50, [0, 1_000], "A fight under this percentage of what suits the party is only a nuisance."),
  number("deadly-fight", 200, [1, 10_000], "A fight of this percentage of what suits the party, or more, is deadly."),
] as const;

/** Where a system has no scale for fights at all. */
export const LEVEL_SCALE = [
  number(
    "fair-fight",
    50,
    [1, 1_000],
    "The rules that we have do not rate fights. Creatures suit a party when their levels add up to this percentage of its members' levels.",
  ),
  ...FIGHT_THRESHOLDS,
] as const;

export type FightThresholds = Settled<typeof FIGHT_THRESHOLDS>;

const WORDS: Readonly<Record<Danger, string>> = { nuisance: "an easy", hurts: "a real", deadly: "a deadly" };

function dangerOf(strength: number, rules: FightThresholds): Danger {
  // A fight that stands exactly on a threshold must not fall below it by a rounding error.
  const percent = 100 * strength + 1e-9;
  if (percent >= rules["deadly-fight"]) return "deadly";
  return percent < rules["easy-fight"] ? "nuisance" : "hurts";
}

function comparison(strength: number): string {
  if (strength < 0.1) return "under a tenth of what suits them";
  if (strength < 0.95) return `about ${5 * Math.round(20 * strength)}% of what suits them`;
  if (strength < 1.05) return "about what suits them";
  return `about ${strength < 3 ? Number(strength.toFixed(1)) : Math.round(strength)} times what suits them`;
}

/** The rating of a fight that is `strength` times what suits a party of this level. */
export function ratedByStrength(strength: number, partyLevel: number, rules: FightThresholds): FightRating {
  const danger = dangerOf(strength, rules);
  return { danger, strength, text: `${WORDS[danger]} fight for level ${partyLevel} (${comparison(strength)})` };
}

/** Ruling: a creature of some level is a match for one character of that level. */
export function ratedByLevels(
  { count, level }: Fight,
  members: readonly Character[],
  rules: SettledRules & Settled<typeof LEVEL_SCALE>,
): FightRating | undefined {
  if (level === undefined || level <= 0 || members.length === 0) return undefined;
  const levels = members.reduce((sum, member) => sum + Math.max(1, member.level), 0);
  const suits = (levels * rules["fair-fight"]) / 100;
  return ratedByStrength((count * level) / suits, Math.round(levels / members.length), rules);
}

/** A level below 1 is written as a fraction: `1/3` for 0.33. */
export function levelText(level: number): string {
  const parts = Math.round(1 / level);
  return level > 0 && parts > 1 && Math.abs(level * parts - 1) < 0.05 ? `1/${parts}` : String(level);
}
