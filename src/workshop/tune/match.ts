import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { percent } from "../../common/words.ts";
import { type Detection, detection } from "../../engine/odds/detection.ts";
import { type Odds, stageFor } from "../../engine/odds/odds.ts";
import type { Trap } from "../../model/trap.ts";
import { dialled, harder } from "./dials.ts";
import { AS_IT_IS, adjusted, type Draft, Drafts, type Knobs, type Transplant } from "./drafts.ts";
import type { Harm, Testbed } from "./testbed.ts";
import { withEffects } from "./trees.ts";

/** Making a trap as dangerous to one party as another trap is to another. */

/** What a trap does to the first member: their mean damage as a share of their hit points, and their chance to drop. */
interface Toll {
  readonly share: number;
  readonly down: number;
}

/** The share may be out by a fifth of itself, and the chance by 5 points. */
const SHARE_SLACK = 0.2;
const DOWN_SLACK = 0.05;
const BUDGET = 40;

export function tollOf({ members }: Harm): Toll {
  const { meanDamage, hp, down } = at(members, 0);
  return { share: meanDamage / Math.max(1, hp), down };
}

/** How far apart two tolls are. Up to 1 is a match. */
export function mismatch(wanted: Toll, found: Toll): number {
  const share = Math.abs(found.share - wanted.share) / Math.max(1e-9, SHARE_SLACK * wanted.share);
  return Math.max(share, Math.abs(found.down - wanted.down) / DOWN_SLACK);
}

/** Says what did not come out the same, if anything. */
export function shortfalls(before: Odds, after: Odds): string[] {
  const wanted = tollOf(before);
  const found = tollOf(after);
  const share = ({ share }: Toll): string => `${Math.round(share * 100)}%`;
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

export function withDetection(bed: Testbed, trap: Trap, wanted: Detection): Trap {
  const { system, conversion, situation } = bed;
  const measured = (change: Partial<Trap>): Detection => detection(stageFor(system, { ...trap, ...change }, situation));
  const notice = dialled(
    (steps) => harder(conversion, trap, trap.notice, steps),
    (made) => measured({ notice: made, disable: [] }).notice,
    wanted.notice,
  );
  const disable = dialled(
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
export function withToll(bed: Testbed, trap: Trap, before: Odds, transplant: Transplant): Trap {
  const wanted = tollOf(before);
  const drafts = new Drafts(bed, (knobs) => adjusted(bed, trap, knobs, transplant));
  const miss = ({ odds }: Draft): number => mismatch(wanted, tollOf(odds));
  const downGap = ({ odds }: Draft): number => tollOf(odds).down - wanted.down;
  const done = (near: number): boolean => drafts.solved >= BUDGET || miss(drafts.best(miss)) <= near;

  /** Sizes the dice for the mean, and then spends the mean's slack on the chance of going down. */
  const sized = (knobs: Knobs): Draft => {
    let draft = drafts.try(knobs);
    const scaled = (by: number): Draft => drafts.try({ ...knobs, scale: clamp(draft.knobs.scale * by, 0.01, 100) });
    const short = (): number => (wanted.share > 0 ? wanted.share / Math.max(tollOf(draft.odds).share, 1e-3) : 1);
    for (let lap = 0; lap < 4 && Math.abs(short() - 1) > 0.06 && miss(draft) > 0.5; lap++) {
      draft = scaled(clamp(short(), 1 / 3, 3) ** (lap < 2 ? 1 : 0.6));
    }
    const fitted = draft;
    for (let stride = 0.08; stride > 0.015 && Math.abs(downGap(draft)) > DOWN_SLACK / 2; stride /= 1.6) {
      const next = scaled(1 - Math.sign(downGap(draft)) * stride);
      if (next.odds !== draft.odds && Math.abs(downGap(next) - downGap(draft)) < 1e-4) break;
      draft = next;
    }
    return fitted;
  };

  // Bigger blows take bigger dice, which keeps both their number and their spread near what they were.
  const die = clamp(Math.round(1.7 * Math.log2(transplant.ratio)), -3, 3);
  const first = sized({ ...AS_IT_IS, die });
  const { scale } = first.knobs;
  const stepped = (steps: number): Knobs => ({ scale, die, saves: steps, aim: steps });
  if (!done(0.8)) sized({ ...first.knobs, die: die + 2 });
  for (const direction of [-1, 1].map((sign) => sign * (Math.sign(downGap(first)) || 1))) {
    let last = first;
    for (const steps of [1, 2, 3, 5, 8]) {
      if (done(0.8)) break;
      const next = sized({ ...stepped(steps * direction), scale: last.knobs.scale });
      if (miss(next) > miss(last) + 0.3) break;
      last = next;
    }
  }
  for (const other of [die - 2, die + 1, 7]) if (!done(0.95)) sized({ ...drafts.best(miss).knobs, die: other });
  const best = drafts.best(miss);
  const plain = drafts.try({ ...best.knobs, round: true });
  const chosen = miss(plain) <= Math.max(0.5, miss(best)) ? plain : best;
  return wanted.share === 0 && wanted.down === 0 ? withHarmChance(bed, first.trap, before) : chosen.trap;
}

/** A trap that only hinders is matched by the chance that it does. */
function withHarmChance(bed: Testbed, trap: Trap, before: Odds): Trap {
  const drafts = new Drafts(bed, ({ saves }) =>
    withEffects(trap, (effect) => (effect.kind === "test" ? harder(bed.conversion, trap, effect, saves) : effect)),
  );
  const gap = ({ odds }: Draft): number => at(odds.members, 0).harmed - at(before.members, 0).harmed;
  let draft = drafts.try(AS_IT_IS);
  const direction = -Math.sign(gap(draft));
  for (let steps = 1; steps <= 6 && gap(draft) * direction < -0.04; steps++) {
    draft = drafts.try({ ...AS_IT_IS, saves: steps * direction });
  }
  return drafts.best((one) => Math.abs(gap(one))).trap;
}
