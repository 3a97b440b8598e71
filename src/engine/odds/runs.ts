import { cached } from "../../common/memo.ts";
import type { Grain } from "../interpreter/driver.ts";

/** The sampler's inner loops. `order` lists the runs by number, and a column holds one value for each run. */

/** Moves the runs that have this value to the front of `order[from..to)`, and says where they end. */
export function bringForward(order: Int32Array, from: number, to: number, column: Float64Array, value: number): number {
  let end = from;
  while (end < to && column[order[end] as number] === value) end++;
  // It swaps every time, because a branch on a random value costs more than the swap.
  for (let index = end; index < to; index++) {
    const run = order[index] as number;
    order[index] = order[end] as number;
    order[end] = run;
    end += +(column[run] === value);
  }
  return end;
}

/** Puts runs with equal values side by side, and says where each group ends. It suits a column of many values. */
export function bringTogether(order: Int32Array, from: number, to: number, column: Float64Array): number[] {
  const groups = new Map<number, number[]>();
  for (const run of order.subarray(from, to)) cached(groups, column[run] as number, () => []).push(run);
  let end = from;
  return Array.from(groups.values(), (runs) => {
    order.set(runs, end);
    end += runs.length;
    return end;
  });
}

const SMALL = 1_024;
const grains = new Float64Array(SMALL);
/** The call of `coarsen` that each of `grains` belongs to. */
const calls = new Float64Array(SMALL);
let lastCall = 0;

/** Writes the grain of each run's value into `answers`. That of a small whole number is worked out only once. */
export function coarsen(
  order: Int32Array,
  from: number,
  to: number,
  column: Float64Array,
  grain: Grain,
  answers: Float64Array,
): void {
  const call = ++lastCall;
  for (let index = from; index < to; index++) {
    const run = order[index] as number;
    const value = column[run] as number;
    const small = value & (SMALL - 1);
    if (small === value && calls[small] !== call) {
      calls[small] = call;
      grains[small] = grain(small);
    }
    answers[run] = small === value ? (grains[small] as number) : grain(value);
  }
}

export function agree(columns: readonly Float64Array[], run: number, other: number): boolean {
  for (const column of columns) if (column[run] !== column[other]) return false;
  return true;
}
