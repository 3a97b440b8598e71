import { at, quote, refuse } from "../../common/errors.ts";
import { signed } from "../../common/words.ts";

/** SRD 5.1's tables of trap severity. A trap's rating is its tier: the band of levels that it is for, from 1 to 4. */

export const TIERS = [1, 2, 3, 4] as const;
const BANDS = ["1–4", "5–10", "11–16", "17–20"] as const;
const FIRST_LEVELS = [1, 5, 11, 17];

export const tierAt = (level: number): number => Math.max(1, FIRST_LEVELS.filter((first) => level >= first).length);
export const bandOf = (tier: number): string => `levels ${BANDS[tier - 1] ?? tier}`;

export function parseTier(typed: string | number): number {
  const text = String(typed)
    .trim()
    .toLowerCase()
    .replace(/^levels\s*/, "")
    .replace("-", "–");
  return (
    TIERS.find((tier) => text === String(tier) || text === BANDS[tier - 1]) ??
    refuse("bad-rating", `${quote(typed)} is not a tier.`, "Give 1 to 4, or its levels: 1-4, 5-10, 11-16 or 17-20.")
  );
}

export const SEVERITIES = ["setback", "dangerous", "deadly"] as const;
export type Severity = (typeof SEVERITIES)[number];

type Range = readonly [least: number, most: number];

/** `dice` is the number of d10s at each tier. */
export const ROWS: Readonly<Record<Severity, { dc: Range; attack: Range; dice: readonly number[] }>> = {
  setback: { dc: [10, 11], attack: [3, 5], dice: [1, 2, 4, 10] },
  dangerous: { dc: [12, 15], attack: [6, 8], dice: [2, 4, 10, 18] },
  deadly: { dc: [16, 20], attack: [9, 12], dice: [4, 10, 18, 24] },
};

export interface SeverityFigures {
  readonly dc: number;
  readonly attack: number;
  readonly dice: number;
  /** To find it and to disarm it. The tables give neither, so this is ours. */
  readonly task: number;
}

/** We climb each of the table's ranges with the tier. */
export function figuresFor(severity: Severity, tier: number): SeverityFigures {
  const { dc, attack, dice } = ROWS[severity];
  const along = ([least, most]: Range): number => Math.round(least + ((most - least) * (tier - 1)) / 3);
  const task = 11 + 2 * SEVERITIES.indexOf(severity) + 2 * tier;
  return { dc: along(dc), attack: along(attack), dice: at(dice, tier - 1), task };
}

export function describeRow(severity: Severity, tier?: number): string {
  const { dc, attack, dice } = ROWS[severity];
  const damage = TIERS.filter((one) => (tier ?? one) === one).map((one) => `${dice[one - 1]}d10 at ${bandOf(one)}`);
  return `${severity}: save DC ${dc.join("–")}, attack ${attack.map(signed).join(" to ")}, ${damage.join(", ")}`;
}

export const D10 = 5.5;

/** How far a mean of damage is from a cell of the table, as a ratio. */
export const gapFrom = (severity: Severity, tier: number, mean: number): number =>
  Math.abs(Math.log(mean / (D10 * at(ROWS[severity].dice, tier - 1))));

export function nearestTier(severity: Severity, mean: number): number {
  return TIERS.reduce((best, tier) => (gapFrom(severity, tier, mean) < gapFrom(severity, best, mean) ? tier : best));
}
