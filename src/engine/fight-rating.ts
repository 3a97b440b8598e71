import type { Settled, SettledRules } from "../model/assumptions.ts";
import type { Character } from "../model/characters.ts";
import type { Danger } from "../model/danger.ts";
import type { Fight, FightRating } from "../model/fight.ts";
import type { FightThresholds, LEVEL_SCALE } from "./fight-scale.ts";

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
