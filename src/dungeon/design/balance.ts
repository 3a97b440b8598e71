import { clamp } from "../../common/numbers.ts";
import type { System } from "../../model/system.ts";
import type { Dungeon } from "../dungeon.ts";
import { type RiskSample, sampleRisk } from "../risk.ts";
import { type Budget, isSafe } from "./budget.ts";

/** Finds how hard a dungeon's traps must hit to meet a budget, by walking it. */

export interface Trial {
  readonly dungeon: Dungeon;
  readonly level: number;
  readonly sample: RiskSample;
  /** A harder hit was tried, and killed too often. */
  readonly heldBack?: boolean;
}

export const WALKS = 2_000;
const MOST_TRIALS = 8;
/** The search stops at a cost that is this near, less so once it has overshot, or when two levels this close enclose it. */
const CLOSE = { cost: 0.02, atLast: 0.03, levels: 1.06 };

/** The nearer to the budget the less, and any that is safe is less than any that is not. */
export const missOf = ({ sample }: Trial, budget: Budget): number =>
  Math.abs(sample.cost - budget.cost) + (isSafe(sample, budget) ? 0 : 1 + 10 * sample.dead);

export interface Dial {
  /** The dungeon with its damage multiplied. */
  at(level: number): Dungeon;
  readonly first: number;
  readonly range: readonly [least: number, most: number];
  /** The share of the party's hit points that is lost at any level. */
  readonly fixed: number;
}

/** The limit on deaths comes first: where the cost cannot be had within it, this gives the most that can. */
export function balance(system: System, budget: Budget, dial: Dial, tick: () => void): Trial {
  const trials: Trial[] = [];
  let [low, high] = [0, Infinity];
  for (let level = dial.first; trials.length < MOST_TRIALS; ) {
    const dungeon = dial.at(level);
    const sample = sampleRisk(system, dungeon, "hasty", WALKS);
    trials.push({ dungeon, level, sample });
    tick();
    const safe = isSafe(sample, budget);
    if (safe && Math.abs(sample.cost - budget.cost) <= (high < Infinity ? CLOSE.atLast : CLOSE.cost)) break;
    if (safe && sample.cost < budget.cost) low = level;
    else high = level;
    // Losses level off as members go down, which taking logs of what is left undoes.
    const loss = (cost: number): number => Math.max(1e-3, Math.log((1 - dial.fixed) / Math.max(0.01, 1 - cost)));
    const byCost = loss(budget.cost) / loss(sample.cost);
    const byDeaths = safe ? Infinity : clamp(((0.6 * budget.dead) / sample.dead) ** 0.3, 0.4, 0.92);
    const wanted = level * clamp(Math.min(byCost, byDeaths), 0.2, 3);
    const next = clamp(wanted > low && wanted < high ? wanted : Math.sqrt(low * high), ...dial.range);
    if (next === level || high / low < CLOSE.levels) break;
    level = next;
  }
  const best = trials.reduce((one, other) => (missOf(other, budget) < missOf(one, budget) ? other : one));
  return { ...best, heldBack: trials.some(({ sample }) => !isSafe(sample, budget)) };
}
