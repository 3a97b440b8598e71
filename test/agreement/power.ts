/**
 * How play is compared with the odds, and how many plays that takes.
 *
 * One comparison fails by luck 1 time in 100,000. The folder makes about 1,000 that luck can sway, so a change that
 * deals the seeded dice afresh raises a false alarm about 1 time in 100. An error of 5 points in one chance is caught
 * at least 9 times in 10 by that comparison alone, and more often as the chance is further from a half.
 */

export const ERROR = 0.05;
/** A normal variable is this many standard deviations from its mean, on either side, 1 time in 100,000. */
const ALARM = 4.42;
/** It is less than this many below its mean 9 times in 10. */
const POWER = 1.29;

/** The error must be ALARM + POWER standard deviations wide. A run's deviation is at most a half, so this is 3,261. */
const RUNS_AGAINST_EXACT = Math.ceil((((ALARM + POWER) * 0.5) / ERROR) ** 2);

/** With fewer runs than this behind sampled odds, it would take too many plays to make up for their own error. */
const FEWEST_SAMPLED = 5_000;

/** The plays that it takes, against odds that rest on so many runs. The variances of the two samples add. */
export function playsNeeded(oddsRuns: number | undefined): number {
  if (oddsRuns === undefined) return RUNS_AGAINST_EXACT;
  if (oddsRuns < FEWEST_SAMPLED)
    throw new Error(`Odds from ${oddsRuns} runs are too rough to check. Choose a smaller party or a shorter trap.`);
  return Math.ceil(1 / (1 / RUNS_AGAINST_EXACT - 1 / oddsRuns));
}

/** A mean over so many runs. An exact figure has no `runs`. */
export interface Figure {
  readonly value: number;
  readonly runs?: number;
}

/** The relative entropy of a share that was seen from a chance. */
function surprise(seen: number, chance: number): number {
  const part = (share: number, expected: number): number =>
    share <= 0 ? 0 : share * Math.log(share / Math.max(0, expected));
  return part(seen, chance) + part(1 - seen, 1 - chance);
}

/** The likelihood-ratio test. It holds for rare events too, and one case of what is exactly impossible fails it. */
export function chancesAgree(played: Required<Figure>, solved: Figure): boolean {
  if (Math.abs(played.value - solved.value) < 1e-9) return true;
  if (solved.runs === undefined) return 2 * played.runs * surprise(played.value, solved.value) <= ALARM ** 2;
  const pooled = (played.value * played.runs + solved.value * solved.runs) / (played.runs + solved.runs);
  const evidence = played.runs * surprise(played.value, pooled) + solved.runs * surprise(solved.value, pooled);
  return 2 * evidence <= ALARM ** 2;
}

/** `range` is how far one value can be from the mean. As in Bernstein's bound, it allows for rare large blows. */
export function meansAgree(played: Required<Figure>, solved: Figure, variance: number, range: number): boolean {
  const weight = 1 / played.runs + (solved.runs === undefined ? 0 : 1 / solved.runs);
  const skew = (range * ALARM ** 2 * weight) / 6;
  return Math.abs(played.value - solved.value) <= skew + Math.sqrt(skew ** 2 + ALARM ** 2 * variance * weight) + 1e-9;
}
