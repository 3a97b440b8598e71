import { clamp } from "../../common/numbers.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Trap } from "../../model/trap.ts";
import { AS_IT_IS, adjusted, type Draft, Drafts, guardsHarm, type Knobs } from "./drafts.ts";
import type { Harm, Testbed } from "./testbed.ts";

/** The search for the least change that brings one figure of the odds to a target. */

export const TOLERANCE = 0.02;

/** Changes are counted in notches. One is a point on the d20, or this much more damage. */
const NOTCH = 1.1;
const MOST_NOTCHES = 48;
const MOST_STEPS = 24;
/** How many drafts may be solved. */
const BUDGET = 30;

const notchesOf = ({ scale }: Knobs): number => Math.log(scale) / Math.log(NOTCH);

function change(knobs: Knobs): number {
  const { saves, aim, die, round } = knobs;
  return Math.abs(notchesOf(knobs)) + Math.max(Math.abs(saves), Math.abs(aim)) + 2 * Math.abs(die) - Number(round ?? 0);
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
  figure(odds: Harm): number;
  gap(draft: Draft): number;
  lands(draft: Draft): boolean;
}

function targetOf(figure: (odds: Harm) => number, value: number): Target {
  const gap = ({ odds }: Draft): number => figure(odds) - value;
  return { value, figure, gap, lands: (draft) => Math.abs(gap(draft)) <= TOLERANCE };
}

/** Drafts that differ by one number, `x`, which stays within `most` of 0. */
interface SearchLine {
  line(x: number): Knobs;
  readonly from: number;
  readonly stride: number;
  readonly most: number;
  /** The search stops once it has the target between two values of `x` that are this close. */
  readonly finest: number;
}

/** Strides towards the target along a line, and closes in once it has passed it. */
function searchLine(
  drafts: Drafts,
  { value, figure, gap, lands }: Target,
  { line, from, stride, most, finest }: SearchLine,
): Draft {
  const at = (x: number): { x: number; draft: Draft } => ({ x, draft: drafts.try(line(x)) });
  let near = at(from);
  let far: typeof near | undefined;
  const direction = -Math.sign(gap(near.draft));
  for (let lap = 0; !lands(near.draft) && drafts.solved < BUDGET; lap++) {
    if (far ? Math.abs(far.x - near.x) <= finest : near.x * direction >= most) break;
    const share = far ? shareOfWay(figure(near.draft.odds), figure(far.draft.odds), value) : 0;
    const x = far ? near.x + share * (far.x - near.x) : near.x + direction * stride * 1.5 ** lap;
    const next = at(clamp(x, -most, most));
    if (lands(next.draft) || gap(next.draft) * direction < 0) near = next;
    else far = next;
  }
  return far && Math.abs(gap(far.draft)) < Math.abs(gap(near.draft)) ? far.draft : near.draft;
}

/** Other dice, and other mixes of rolls. `mixed` is for a trap that has both attacks and saves. */
function neighboursOf(knobs: Knobs, toward: number, blows: boolean, mixed: boolean): Knobs[] {
  return [
    ...(blows ? [knobs, { ...knobs, die: 1 }, { ...knobs, die: -1 }] : []),
    ...(mixed ? [{ ...knobs, aim: knobs.aim + toward }] : []),
    ...(mixed ? [{ ...knobs, aim: knobs.aim - toward, saves: knobs.saves + toward }] : []),
    ...[-1, 1, -2, 2, -3, 3].map((by) => ({
      ...knobs,
      saves: knobs.saves + by * toward,
      aim: knobs.aim + by * toward,
    })),
    ...(blows ? [2, -2, 3].map((die) => ({ ...knobs, die })) : []),
  ];
}

export function search(bed: Testbed, trap: Trap, before: Harm, figure: (odds: Harm) => number, target: number): Draft {
  const drafts = new Drafts(bed, (knobs) => adjusted(bed, trap, knobs));
  const wanted = targetOf(figure, target);
  const { gap, lands } = wanted;
  // Among those that miss, a much larger change must buy a real gain.
  const best = (): Draft =>
    drafts.best((draft) => change(draft.knobs) + (lands(draft) ? 0 : 1_000 + 5_000 * Math.abs(gap(draft))));
  const start = drafts.try(AS_IT_IS, before);
  if (lands(start)) return start;

  const along = (line: (x: number) => Knobs, from: number, stride: number, most: number, finest: number): Draft =>
    searchLine(drafts, wanted, { line, from, stride, most, finest });
  const byDice = (knobs: Knobs, stride: number, most = MOST_NOTCHES): Draft =>
    along((x) => ({ ...knobs, scale: NOTCH ** x }), notchesOf(knobs), stride, most, 0.05);
  const byRolls = (knobs: Knobs, stride: number, most = MOST_STEPS): Draft => {
    const line = (x: number): Knobs => ({ ...knobs, saves: Math.round(x), aim: Math.round(x) });
    return along(line, knobs.saves, stride, most, 0.5);
  };

  // Dice and rolls first move together, as they do from one rating to the next.
  const together = (x: number): Knobs => {
    const steps = clamp(Math.trunc(x / 3), -MOST_STEPS, MOST_STEPS);
    return { scale: NOTCH ** x, die: 0, saves: steps, aim: steps };
  };
  const rough = along(together, 0, 4, MOST_NOTCHES, 0.1);
  const effects = allEffects(trap.effects);
  const blows = effects.some(({ kind }) => kind === "damage");
  const attacks = effects.some(({ kind }) => kind === "attack");
  const saves = effects.some((effect) => effect.kind === "test" && guardsHarm(effect));

  // Where one step jumps past the target, other dice or another mix of rolls may fall between.
  if (!lands(best()) && (attacks || saves)) byRolls(rough.knobs, 1);
  // If the figure is flat up to the jump, the best so far is the trap as it was, which is nowhere near that step.
  const edge = Math.abs(gap(best())) < Math.abs(gap(rough)) ? best() : rough;
  const { knobs } = edge;
  const toward = -Math.sign(gap(edge));
  const others = neighboursOf(knobs, toward, blows, attacks && saves);
  const jumps = drafts.all.some((draft) => gap(draft) * gap(start) < 0);
  for (const other of jumps ? others : [])
    if (!lands(best()) && drafts.solved < BUDGET) byDice(other, 0.7, Math.abs(notchesOf(knobs)) + 4);
  if (!lands(best())) return best();

  // The rolls alone or the dice alone may do it with less.
  if (drafts.solved > BUDGET / 4) return best();
  const room = (): number => change(best().knobs) - 0.01;
  if ((attacks || saves) && room() >= 1) byRolls(AS_IT_IS, room(), Math.min(MOST_STEPS, Math.floor(room())));
  if (blows && (best().knobs.saves !== 0 || best().knobs.aim !== 0)) byDice(AS_IT_IS, room(), room());
  if (blows) drafts.try({ ...best().knobs, round: true });
  return best();
}
