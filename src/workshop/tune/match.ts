import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { percent } from "../../common/words.ts";
import { type Detection, detection } from "../../engine/odds/detection.ts";
import { type Odds, stageFor } from "../../engine/odds/odds.ts";
import type { Trap } from "../../model/trap.ts";
import { type Adjustments, adjusted, type Candidate, Candidates, type PartyChange, UNADJUSTED } from "./candidates.ts";
import type { HarmFigures, TuningContext } from "./context.ts";
import { harder, nearestBySteps } from "./difficulty.ts";
import { withEffects } from "./trees.ts";

/** Making a trap as dangerous to one party as another trap is to another. */

/** What a trap does to the first member: their mean damage as a share of their hit points, and their chance to drop. */
interface HarmMeasure {
  readonly share: number;
  readonly down: number;
}

/** The share may be out by a fifth of itself, and the chance by 5 points. */
const SHARE_SLACK = 0.2;
const DOWN_SLACK = 0.05;
const BUDGET = 40;

export function harmMeasureOf({ members }: HarmFigures): HarmMeasure {
  const { meanDamage, hp, down } = at(members, 0);
  return { share: meanDamage / Math.max(1, hp), down };
}

/** How far apart two measures are. Up to 1 is a match. */
export function mismatch(wanted: HarmMeasure, found: HarmMeasure): number {
  const share = Math.abs(found.share - wanted.share) / Math.max(1e-9, SHARE_SLACK * wanted.share);
  return Math.max(share, Math.abs(found.down - wanted.down) / DOWN_SLACK);
}

/** Says what did not come out the same, if anything. */
export function shortfalls(before: Odds, after: Odds): string[] {
  const wanted = harmMeasureOf(before);
  const found = harmMeasureOf(after);
  const share = ({ share }: HarmMeasure): string => `${Math.round(share * 100)}%`;
  const chance = (what: string, was: number, is: number, slack: number): string[] =>
    Math.abs(was - is) > slack ? [`The chance ${what} is ${percent(is)}, and was ${percent(was)}.`] : [];
  return [
    ...(mismatch(wanted, { ...found, down: wanted.down }) > 1
      ? [`The first member's mean damage is ${share(found)} of their hit points, and was ${share(wanted)}.`]
      : []),
    ...chance("that the first member goes down", wanted.down, found.down, DOWN_SLACK),
    ...chance("to notice it", before.notice, after.notice, 0.1),
    ...chance("to disarm it", before.disarm, after.disarm, 0.1),
  ];
}

export function withDetection(context: TuningContext, trap: Trap, wanted: Detection): Trap {
  const { system, conversion, situation } = context;
  const measured = (change: Partial<Trap>): Detection => detection(stageFor(system, { ...trap, ...change }, situation));
  const notice = nearestBySteps(
    (steps) => harder(conversion, trap, trap.notice, steps),
    (made) => measured({ notice: made, disable: [] }).notice,
    wanted.notice,
  );
  const disable = nearestBySteps(
    (steps) =>
      trap.disable.map((way) =>
        way.byChoice || (way.result && way.result !== "disables" && way.result !== "spends")
          ? way
          : harder(conversion, trap, way, steps),
      ),
    (made) => measured({ notice, disable: made }).disarm,
    wanted.disarm,
  );
  return { ...trap, notice, disable };
}

/** The trap's rolls must already have the chances that they had before. */
export function withHarmMatched(context: TuningContext, trap: Trap, before: Odds, partyChange: PartyChange): Trap {
  const wanted = harmMeasureOf(before);
  const candidates = new Candidates(context, (adjustments) => adjusted(context, trap, adjustments, partyChange));
  const miss = ({ odds }: Candidate): number => mismatch(wanted, harmMeasureOf(odds));
  const downGap = ({ odds }: Candidate): number => harmMeasureOf(odds).down - wanted.down;
  const done = (near: number): boolean => candidates.solved >= BUDGET || miss(candidates.best(miss)) <= near;

  /** Sizes the dice for the mean, and then spends the mean's slack on the chance of going down. */
  const sized = (adjustments: Adjustments): Candidate => {
    let candidate = candidates.try(adjustments);
    const scaled = (by: number): Candidate =>
      candidates.try({ ...adjustments, scale: clamp(candidate.adjustments.scale * by, 0.01, 100) });
    const short = (): number =>
      wanted.share > 0 ? wanted.share / Math.max(harmMeasureOf(candidate.odds).share, 1e-3) : 1;
    for (let lap = 0; lap < 4 && Math.abs(short() - 1) > 0.06 && miss(candidate) > 0.5; lap++) {
      candidate = scaled(clamp(short(), 1 / 3, 3) ** (lap < 2 ? 1 : 0.6));
    }
    const fitted = candidate;
    for (let stride = 0.08; stride > 0.015 && Math.abs(downGap(candidate)) > DOWN_SLACK / 2; stride /= 1.6) {
      const next = scaled(1 - Math.sign(downGap(candidate)) * stride);
      if (next.odds !== candidate.odds && Math.abs(downGap(next) - downGap(candidate)) < 1e-4) break;
      candidate = next;
    }
    return fitted;
  };

  // Bigger blows take bigger dice, which keeps both their number and their spread near what they were.
  const die = clamp(Math.round(1.7 * Math.log2(partyChange.ratio)), -3, 3);
  const first = sized({ ...UNADJUSTED, die });
  const { scale } = first.adjustments;
  const stepped = (steps: number): Adjustments => ({ scale, die, saves: steps, aim: steps });
  if (!done(0.8)) sized({ ...first.adjustments, die: die + 2 });
  for (const direction of [-1, 1].map((sign) => sign * (Math.sign(downGap(first)) || 1))) {
    let last = first;
    for (const steps of [1, 2, 3, 5, 8]) {
      if (done(0.8)) break;
      const next = sized({ ...stepped(steps * direction), scale: last.adjustments.scale });
      if (miss(next) > miss(last) + 0.3) break;
      last = next;
    }
  }
  for (const other of [die - 2, die + 1, 7])
    if (!done(0.95)) sized({ ...candidates.best(miss).adjustments, die: other });
  const best = candidates.best(miss);
  const plain = candidates.try({ ...best.adjustments, round: true });
  const chosen = miss(plain) <= Math.max(0.5, miss(best)) ? plain : best;
  return wanted.share === 0 && wanted.down === 0 ? withHarmChance(context, first.trap, before) : chosen.trap;
}

/** A trap that only hinders is matched by the chance that it does. */
function withHarmChance(context: TuningContext, trap: Trap, before: Odds): Trap {
  const candidates = new Candidates(context, ({ saves }) =>
    withEffects(trap, (effect) => (effect.kind === "test" ? harder(context.conversion, trap, effect, saves) : effect)),
  );
  const gap = ({ odds }: Candidate): number => at(odds.members, 0).harmed - at(before.members, 0).harmed;
  let candidate = candidates.try(UNADJUSTED);
  const direction = -Math.sign(gap(candidate));
  for (let steps = 1; steps <= 6 && gap(candidate) * direction < -0.04; steps++) {
    candidate = candidates.try({ ...UNADJUSTED, saves: steps * direction });
  }
  return candidates.best((one) => Math.abs(gap(one))).trap;
}
