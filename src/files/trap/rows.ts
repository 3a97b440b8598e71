import type { Path } from "../../common/errors.ts";
import { quote } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";
import { distribution } from "../../dice/distribution.ts";
import { namesOf } from "../../engine/effect-tree.ts";
import type { Amount } from "../../model/effects.ts";
import type { ProblemList } from "../reading/plain.ts";
import type { Span } from "./span.ts";

interface Ranges {
  readonly dice: Amount;
  readonly rows: readonly { readonly low: number; readonly high: number }[];
}

/** Each total that the dice can make must be in one row, and in one only. */
export function checkRows(findings: ProblemList, path: Path, { dice, rows }: Ranges, totals: Span | undefined): void {
  const numbered = rows.map(({ low, high }, index) => ({ low, high, path: [...path, "rows", index] }));
  const backwards = numbered.filter(({ low, high }) => low > high);
  for (const row of backwards) {
    findings.add(row.path, "table-row", `This row runs from ${row.low} down to ${row.high}.`, "Swap low and high.");
  }
  if (backwards.length > 0) return;

  const empty = rows.some((row) => "effects" in row) ? ' with "effects: []"' : "";
  const gap = (where: Path, from: number, to: number, fix: string): void => {
    const low = Math.max(from, Math.floor(totals?.min ?? from));
    const high = Math.min(to, totals?.max ?? to);
    if (!totals || low > high || !Number.isFinite(high - low)) return;
    if (!findings.attempt([...path, "dice"], () => canMake(dice, low, high))) return;
    const missed = range(low, high);
    const cause = `This table rolls ${quote(dice)}, but has no result for ${missed}.`;
    findings.add(where, "table-gap", cause, `${fix}, or add a row for ${missed}${empty}.`);
  };
  let reached = Number.NEGATIVE_INFINITY;
  let last = path;
  for (const row of numbered.toSorted((a, b) => a.low - b.low)) {
    if (row.low <= reached) {
      const cause = `Two rows of this table cover ${range(row.low, Math.min(reached, row.high))}.`;
      findings.add([...row.path, "low"], "table-overlap", cause, "Give each total to one row.");
    } else gap([...row.path, "low"], reached + 1, row.low - 1, "Start this row lower");
    if (row.high > reached) {
      reached = row.high;
      last = row.path;
    }
  }
  gap([...last, "high"], reached + 1, Number.POSITIVE_INFINITY, "End this row higher");
}

function range(low: number, high: number): string {
  return low === high ? String(low) : `${low} to ${high}`;
}

/** Only multiplying skips totals: 1d6x5 cannot make 7. */
function canMake(dice: Amount, low: number, high: number): boolean {
  if (typeof dice === "number" || !/[*x×]/i.test(dice) || namesOf(dice).length > 0) return true;
  const { min, chances } = distribution(parseDice(dice));
  return chances.subarray(Math.max(0, low - min), Math.max(0, high - min + 1)).some((chance) => chance > 0);
}
