import { clamp } from "../../api/values.ts";
import { percent } from "../../api/wording.ts";
import { style, width } from "../terminal.ts";

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A tail with less chance than this is folded into the bar beside it. */
const SLIGHT = 0.0005;

interface Chances {
  readonly min: number;
  readonly chances: ArrayLike<number>;
}

interface Total {
  readonly total: number;
  readonly chance: number;
}

interface Bar {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

export function possibleTotals({ min, chances }: Chances): Total[] {
  return Array.from(chances, (chance, index) => ({ total: min + index, chance })).filter(({ chance }) => chance > 0);
}

/** No damage gets a bar of its own, and no bar straddles `downAt`. */
function barsOf(totals: readonly Total[], mostBars: number, downAt?: number): Bar[] {
  const apart = (total: number): boolean => downAt !== undefined && total === 0;
  const edge = (from: readonly Total[]): number => {
    let sum = 0;
    const reached = from.find(({ total, chance }) => {
      sum += apart(total) ? 0 : chance;
      return sum > SLIGHT || (!apart(total) && totals.length <= mostBars);
    });
    return reached?.total ?? 0;
  };
  const low = edge(totals);
  const high = edge(totals.toReversed());
  const size = Math.max(1, Math.ceil((high - low + 1) / mostBars));
  const origin = downAt !== undefined && downAt > low && downAt <= high ? downAt : low;
  const bars = new Map<string, Bar>();
  for (const { total, chance } of totals) {
    const key = apart(total)
      ? "none"
      : `${Math.floor((clamp(total, low, high) - origin) / size)} ${total >= (downAt ?? 0)}`;
    const bar = bars.get(key);
    bars.set(key, { from: bar?.from ?? total, to: total, chance: (bar?.chance ?? 0) + chance });
  }
  return [...bars.values()];
}

export function histogram(chances: Chances, mostBars: number, downAt?: number): string[] {
  const rows = barsOf(possibleTotals(chances), mostBars, downAt).map((bar) => ({
    ...bar,
    label: bar.from === bar.to ? `${bar.from}` : `${bar.from}${bar.from < 0 ? " to " : "-"}${bar.to}`,
  }));
  const margin = Math.max(...rows.map(({ label }) => label.length));
  const scale = (8 * Math.min(40, width() - margin - 15)) / Math.max(...rows.map(({ chance }) => chance));
  return rows.map(({ label, from, chance }) => {
    const eighths = Math.round(chance * scale);
    const bar = "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
    const down = downAt !== undefined && from >= downAt;
    return `${label.padStart(margin)} ${percent(chance).padStart(6)} ${down ? `${style.red(bar)} down` : bar}`.trimEnd();
  });
}
