import { counted } from "../common/words.ts";
import type { Terms } from "../model/terms.ts";

/** So many rounds, in the units that a GM would say them in: `1 minute`, `2 hours 3 rounds`. */
export function spanOf(rounds: number, { roundsIn }: Pick<Terms, "roundsIn">): string {
  const parts: string[] = [];
  let left = rounds;
  for (const unit of ["day", "hour", roundsIn.turn > 1 ? "turn" : "minute", "round"] as const) {
    const count = Math.floor(left / roundsIn[unit]);
    left -= count * roundsIn[unit];
    if (count > 0) parts.push(counted(count, unit));
  }
  return parts.join(" ") || "0 rounds";
}

/** The heading of a moment in a log. From an hour on, a count of rounds means little, so the time goes with it. */
export function momentOf(round: number, terms: Pick<Terms, "roundsIn" | "countsTurns">): string {
  const { roundsIn, countsTurns } = terms;
  if (countsTurns) return `Turn ${Math.floor(round / roundsIn.turn) + 1}`;
  return round < roundsIn.hour ? `Round ${round}` : `Round ${round} (${spanOf(round, terms)})`;
}
