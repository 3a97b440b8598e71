import { sumOf } from "../../common/numbers.ts";
import type { Amount } from "../../model/effects.ts";

/** A room's dice. They are rolled round after round, so they are few, and a large blow has the rest added. */

interface Pool {
  readonly count: number;
  readonly sides: number;
}

const MOST_DICE = 6;
/** The commonest come first. */
const SIDES = [6, 8, 10, 4, 12];
const POOLS: readonly Pool[] = SIDES.flatMap((sides) =>
  Array.from({ length: sides === 4 ? 3 : MOST_DICE }, (_, less) => ({ count: less + 1, sides })),
);
/** Plain dice may be this far from the mean that is wanted. */
const CLOSE = 0.04;

const meanOf = ({ count, sides }: Pool): number => (count * (sides + 1)) / 2;
const plus = (points: number): string => (points === 0 ? "" : `${points > 0 ? "+" : ""}${points}`);

const best = (pools: readonly Pool[], ...faults: readonly ((pool: Pool) => number)[]): Pool => {
  const cost = (pool: Pool): number => sumOf(faults.map((fault) => fault(pool)));
  return pools.reduce((one, other) => (cost(other) < cost(one) ? other : one));
};

/** The dice of those that come nearest to a mean without passing it by much, and the points that make up the rest. */
function nearest(pools: readonly Pool[], mean: number): Pool & { readonly added: number } {
  const off = (pool: Pool): number => {
    const short = (mean - meanOf(pool)) / mean;
    return Math.abs(short) <= CLOSE ? 0 : short > 0 ? short : 1 - short;
  };
  // One large die swings too widely.
  const pool = best(pools, off, ({ count, sides }) => (count === 1 && sides > 8 ? 0.5 : 0));
  return { ...pool, added: off(pool) === 0 ? 0 : Math.max(0, Math.round(mean - meanOf(pool))) };
}

function poolFor(mean: number): ReturnType<typeof nearest> {
  return mean < 2.25 ? { count: 1, sides: mean < 1.75 ? 2 : 3, added: 0 } : nearest(POOLS, Math.max(mean, 2.5));
}

/** `3d6+2`. `armour` is added to the mean as plain points, so that what gets through swings no more than it must. */
export function fewDice(mean: number, armour = 0): Amount {
  if (mean < 1.25) return 1 + armour;
  const { count, sides, added } = poolFor(mean);
  return `${count}d${sides}${plus(added + armour)}`;
}

/** A blow grows so many times, by about a third of what it was at first, and then holds. */
const RISES = 3;
/** Between these means it gains a die each time. Outside them a die would be too much or too little, so it gains points. */
const GAINS_A_DIE = { least: 7, most: 24 };

const RISING = [
  /^\(min\(round, (\d)\)[+-]\d\)d\d+(?:\+\d+)?$/,
  /^\d+d\d+\+\((?:\d+\*)?min\(round, (\d)\)(?:[+-]\d+)?\)$/,
];

/** The round in which an amount from `risingDice` starts. Undefined for one of the smallest, or for any other amount. */
export function risingFrom(amount: Amount): number | undefined {
  const [, last] = RISING.flatMap((form) => form.exec(String(amount)) ?? []);
  return Number(last) > RISES ? Number(last) - RISES : undefined;
}

/** Damage that has this mean in round `from`, and `armour` more. */
export function risingDice(mean: number, from: number, armour = 0): Amount {
  if (mean < 0.9 && armour === 0) return "min(1 + round / 4, 2)";
  if (mean < 1.5 && armour === 0) return `min(round${plus(1 - from)}, 3)`;
  const round = `min(round, ${from + RISES})`;
  if (mean >= GAINS_A_DIE.least && mean < GAINS_A_DIE.most) {
    const threes = POOLS.filter(({ count }) => count === 3);
    const { count, sides, added } = nearest(threes, mean);
    return `(${round}${plus(count - from)})d${sides}${plus(added + armour)}`;
  }
  const { count, sides, added } = poolFor(mean);
  const gain = Math.max(1, Math.round(mean / 3));
  return `${count}d${sides}+(${gain > 1 ? `${gain}*` : ""}${round}${plus(added + armour - gain * from)})`;
}
