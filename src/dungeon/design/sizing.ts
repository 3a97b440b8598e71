import { clamp, sumOf } from "../../common/numbers.ts";
import type { DungeonTrap, TrapRole } from "../dungeon.ts";
import type { RiskSample } from "../risk.ts";

/** Shares a budget out among chosen traps by what each was last seen to cost, which needs no walk. */

export interface Sized {
  /** With its own dice. */
  readonly placed: DungeonTrap;
  /** What its damage is multiplied by, and the limits on that. */
  readonly scale: number;
  readonly scales: readonly [least: number, most: number];
  /** Its share of the party's hit points at that scale. */
  readonly cost: number;
  /** For each member, the share of their own hit points that they lose, over `cost`. */
  readonly spread: readonly number[];
}

/** The most that a trap may cost, against the guard and for a lesson against its return. */
const MOST = { ofGuard: 0.95, ofReturn: 0.7 };
/** Dice come in steps, so a trap is sized to keep this far under those. */
const MARGIN = 0.8;
/** A trap that caused every death has its damage cut by this share. */
const EASING = 0.3;
/** Members begin to die once they lose more than this share of their hit points on average. */
const MOST_LOAD = 0.46;
/** How much one pass shifts away from such a member. */
const TILT = 0.06;
const PASSES = 8;
/** A trap is left out if the rest cannot make up for so much too many hit points. */
const EXCESS = 0.02;

export function scaled(one: Sized, times: number): Sized {
  const scale = clamp(one.scale * times, ...one.scales);
  return { ...one, scale, cost: (one.cost * scale) / one.scale };
}

const totalOf = (traps: readonly Sized[]): number => sumOf(traps.map(({ cost }) => cost));

function mostFor(traps: readonly Sized[], { placed: { role } }: Sized): number {
  const costOf = (wanted: TrapRole): number => traps.find(({ placed }) => placed.role === wanted)?.cost ?? Infinity;
  if (role === "guard") return Infinity;
  return role === "lesson" ? MOST.ofReturn * costOf("return") : MOST.ofGuard * costOf("guard");
}

/** Whether no trap outdoes the guard, and the lesson is mild. */
export const isPaced = (traps: readonly Sized[]): boolean => traps.every((one) => one.cost <= mostFor(traps, one));

/** Where one member bears too much, the traps that fall mostly on them give way a little to the others. */
function tilted(traps: readonly Sized[]): readonly Sized[] {
  const loads: number[] = [];
  for (const { cost, spread } of traps)
    for (const [member, share] of spread.entries()) loads[member] = (loads[member] ?? 0) + cost * share;
  const most = Math.max(...loads);
  if (most <= MOST_LOAD) return traps;
  const member = loads.indexOf(most);
  const usual = most / totalOf(traps);
  return traps.map((one) => scaled(one, 1 + TILT * clamp(1 - (one.spread[member] ?? 0) / usual, -1, 1)));
}

/** The traps at sizes that cost this much in all. Where even the least dice cost more, there are fewer of them. */
export function sizedTo(given: readonly Sized[], cost: number): Sized[] {
  let traps = [...given];
  for (let pass = 0; pass < PASSES && totalOf(traps) > 0; pass++) {
    const even = tilted(traps);
    const level = even.map((one) => scaled(one, cost / totalOf(even)));
    traps = level.map((one) => scaled(one, Math.min(1, (MARGIN * mostFor(level, one)) / one.cost || 1)));
  }
  const wounding = traps.filter((one) => one.cost > 0);
  const [spare] = wounding.filter(({ placed }) => !placed.role).sort((a, b) => a.cost - b.cost);
  if (!spare || wounding.length < 2 || totalOf(traps) <= cost + EXCESS) return traps;
  return sizedTo(
    given.filter(({ placed }) => placed !== spare.placed),
    cost,
  );
}

/** The traps with what a walk found each to cost. `hp` is all that the party has to lose. */
export function asWalked(traps: readonly Sized[], sample: RiskSample, hp: number): Sized[] {
  const lost = new Map(sample.traps.map(({ number, hpLost }) => [number, hpLost]));
  return traps.map((one) => ({ ...one, cost: (lost.get(one.placed.number) ?? 0) / hp }));
}

/** The traps with those that killed in a walk made milder, and never to be made harder again. */
export function eased(traps: readonly Sized[], sample: RiskSample): Sized[] {
  const deaths = new Map(sample.traps.map((one) => [one.number, one.deaths]));
  const all = sumOf([...deaths.values()]);
  return traps.map((one) => {
    const blame = (deaths.get(one.placed.number) ?? 0) / all;
    if (!(blame > 0.2)) return one;
    const milder = scaled(one, 1 - EASING * blame);
    return { ...milder, scales: [one.scales[0], milder.scale] };
  });
}
