import { clamp } from "../../common/numbers.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Trap } from "../../model/trap.ts";
import { type Adjustments, adjusted, type Candidate, Candidates, guardsHarm, UNADJUSTED } from "./candidates.ts";
import type { HarmFigures, TuningContext } from "./context.ts";

/** The search for the least change that brings one figure of the odds to a target. */

export const TOLERANCE = 0.02;

/** Changes are counted in notches. One is a point on the d20, or this much more damage. */
const NOTCH = 1.1;
const MOST_NOTCHES = 48;
const MOST_STEPS = 24;
/** How many candidates may be solved. */
const BUDGET = 30;

const notchesOf = ({ scale }: Adjustments): number => Math.log(scale) / Math.log(NOTCH);

function change(adjustments: Adjustments): number {
  const { saves, aim, die, round } = adjustments;
  return (
    Math.abs(notchesOf(adjustments)) + Math.max(Math.abs(saves), Math.abs(aim)) + 2 * Math.abs(die) - Number(round ?? 0)
  );
}

/** Chances follow an S-shaped curve as a trap grows deadlier, and their log odds a line that is nearly straight. */
function logOdds(chance: number): number {
  const within = clamp(chance, 0.005, 0.995);
  return Math.log(within / (1 - within));
}

/** How far the target is likely to lie from one figure to another. It keeps off both ends, so that each try closes in. */
function shareOfWay(from: number, to: number, target: number): number {
  const share = (logOdds(target) - logOdds(from)) / (logOdds(to) - logOdds(from));
  return Number.isFinite(share) ? clamp(share, 0.15, 0.85) : 0.5;
}

/** One figure of the odds, and the value that it should have. */
interface Target {
  readonly value: number;
  figure(odds: HarmFigures): number;
  gap(candidate: Candidate): number;
  lands(candidate: Candidate): boolean;
}

function targetOf(figure: (odds: HarmFigures) => number, value: number): Target {
  const gap = ({ odds }: Candidate): number => figure(odds) - value;
  return { value, figure, gap, lands: (candidate) => Math.abs(gap(candidate)) <= TOLERANCE };
}

/** Candidates that differ by one number, `x`, which stays within `most` of 0. */
interface SearchLine {
  line(x: number): Adjustments;
  readonly from: number;
  readonly stride: number;
  readonly most: number;
  /** The search stops once it has the target between two values of `x` that are this close. */
  readonly finest: number;
}

/** Strides towards the target along a line, and closes in once it has passed it. */
function searchLine(
  candidates: Candidates,
  { value, figure, gap, lands }: Target,
  { line, from, stride, most, finest }: SearchLine,
): Candidate {
  const at = (x: number): { x: number; candidate: Candidate } => ({ x, candidate: candidates.try(line(x)) });
  let near = at(from);
  let far: typeof near | undefined;
  const direction = -Math.sign(gap(near.candidate));
  for (let lap = 0; !lands(near.candidate) && candidates.solved < BUDGET; lap++) {
    if (far ? Math.abs(far.x - near.x) <= finest : near.x * direction >= most) break;
    const share = far ? shareOfWay(figure(near.candidate.odds), figure(far.candidate.odds), value) : 0;
    const x = far ? near.x + share * (far.x - near.x) : near.x + direction * stride * 1.5 ** lap;
    const next = at(clamp(x, -most, most));
    if (lands(next.candidate) || gap(next.candidate) * direction < 0) near = next;
    else far = next;
  }
  return far && Math.abs(gap(far.candidate)) < Math.abs(gap(near.candidate)) ? far.candidate : near.candidate;
}

/** Other dice, and other mixes of rolls. `mixed` is for a trap that has both attacks and saves. */
function neighboursOf(adjustments: Adjustments, toward: number, blows: boolean, mixed: boolean): Adjustments[] {
  return [
    ...(blows ? [adjustments, { ...adjustments, die: 1 }, { ...adjustments, die: -1 }] : []),
    ...(mixed ? [{ ...adjustments, aim: adjustments.aim + toward }] : []),
    ...(mixed ? [{ ...adjustments, aim: adjustments.aim - toward, saves: adjustments.saves + toward }] : []),
    ...[-1, 1, -2, 2, -3, 3].map((by) => ({
      ...adjustments,
      saves: adjustments.saves + by * toward,
      aim: adjustments.aim + by * toward,
    })),
    ...(blows ? [2, -2, 3].map((die) => ({ ...adjustments, die })) : []),
  ];
}

export function search(
  context: TuningContext,
  trap: Trap,
  before: HarmFigures,
  figure: (odds: HarmFigures) => number,
  target: number,
): Candidate {
  const candidates = new Candidates(context, (adjustments) => adjusted(context, trap, adjustments));
  const wanted = targetOf(figure, target);
  const { gap, lands } = wanted;
  // Among those that miss, a much larger change must buy a real gain.
  const best = (): Candidate =>
    candidates.best(
      (candidate) => change(candidate.adjustments) + (lands(candidate) ? 0 : 1_000 + 5_000 * Math.abs(gap(candidate))),
    );
  const start = candidates.try(UNADJUSTED, before);
  if (lands(start)) return start;

  const along = (
    line: (x: number) => Adjustments,
    from: number,
    stride: number,
    most: number,
    finest: number,
  ): Candidate => searchLine(candidates, wanted, { line, from, stride, most, finest });
  const byDice = (adjustments: Adjustments, stride: number, most = MOST_NOTCHES): Candidate =>
    along((x) => ({ ...adjustments, scale: NOTCH ** x }), notchesOf(adjustments), stride, most, 0.05);
  const byRolls = (adjustments: Adjustments, stride: number, most = MOST_STEPS): Candidate => {
    const line = (x: number): Adjustments => ({ ...adjustments, saves: Math.round(x), aim: Math.round(x) });
    return along(line, adjustments.saves, stride, most, 0.5);
  };

  // Dice and rolls first move together, as they do from one rating to the next.
  const together = (x: number): Adjustments => {
    const steps = clamp(Math.trunc(x / 3), -MOST_STEPS, MOST_STEPS);
    return { scale: NOTCH ** x, die: 0, saves: steps, aim: steps };
  };
  const rough = along(together, 0, 4, MOST_NOTCHES, 0.1);
  const effects = allEffects(trap.effects);
  const blows = effects.some(({ kind }) => kind === "damage");
  const attacks = effects.some(({ kind }) => kind === "attack");
  const saves = effects.some((effect) => effect.kind === "test" && guardsHarm(effect));

  // Where one step jumps past the target, other dice or another mix of rolls may fall between.
  if (!lands(best()) && (attacks || saves)) byRolls(rough.adjustments, 1);
  // If the figure is flat up to the jump, the best so far is the trap as it was, which is nowhere near that step.
  const edge = Math.abs(gap(best())) < Math.abs(gap(rough)) ? best() : rough;
  const { adjustments } = edge;
  const toward = -Math.sign(gap(edge));
  const others = neighboursOf(adjustments, toward, blows, attacks && saves);
  const jumps = candidates.all.some((candidate) => gap(candidate) * gap(start) < 0);
  for (const other of jumps ? others : [])
    if (!lands(best()) && candidates.solved < BUDGET) byDice(other, 0.7, Math.abs(notchesOf(adjustments)) + 4);
  if (!lands(best())) return best();

  // The rolls alone or the dice alone may do it with less.
  if (candidates.solved > BUDGET / 4) return best();
  const room = (): number => change(best().adjustments) - 0.01;
  if ((attacks || saves) && room() >= 1) byRolls(UNADJUSTED, room(), Math.min(MOST_STEPS, Math.floor(room())));
  if (blows && (best().adjustments.saves !== 0 || best().adjustments.aim !== 0)) byDice(UNADJUSTED, room(), room());
  if (blows) candidates.try({ ...best().adjustments, round: true });
  return best();
}
