import { CERTAIN } from "../../common/words.ts";

/** "about 1 time in 5" */
export function howOften(chance: number): string {
  if (chance >= CERTAIN) return "every time";
  if (chance > 0.97) return "almost every time";
  if (chance < 0.001) return "less than 1 time in 1,000";
  if (chance < 0.13) {
    const times = 1 / chance;
    const step = times < 12 ? 1 : times < 50 ? 5 : times < 200 ? 10 : 100;
    return `about 1 time in ${Math.round(times / step) * step}`;
  }
  const fractions = [
    [1, 7],
    [1, 6],
    [1, 5],
    [1, 4],
    [3, 10],
    [1, 3],
    [2, 5],
    [1, 2],
    [3, 5],
    [2, 3],
    [7, 10],
    [3, 4],
    [4, 5],
    [5, 6],
    [9, 10],
    [19, 20],
  ] as const;
  const [times, of] = fractions.reduce((best, next) =>
    Math.abs(next[0] / next[1] - chance) < Math.abs(best[0] / best[1] - chance) ? next : best,
  );
  return of === 2 ? "about half the time" : `about ${times} time${times > 1 ? "s" : ""} in ${of}`;
}
