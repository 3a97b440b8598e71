import type { Random } from "../../dice/random.ts";
import type { Rehearsal } from "../../engine/odds/rehearsal.ts";
import type { Trap } from "../../model/trap.ts";
import { aimedInARound, type Variant } from "./assemble.ts";
import { balanceFinely, balanceRoughly, type Settled, type Tuning } from "./balance.ts";
import { type Misfit, unbalanced } from "./misfits.ts";
import { type Order, type Plan, planFor } from "./plan.ts";

/** Fits one room to one party. */

/** A party that ignores the hazards should have at least so many times the odds of someone going down. */
const WORTH_WORKING = 1.5;
/** After so many rooms in a row that could not be balanced, a dull one will do. */
const FUSSY = 3;
/** After so many, a save or an attack may be a point off its game's tables. */
const STRICT = 2;
/** After so many with no job for someone, a countermeasure may be easier than those tables allow. */
const JOBLESS = 16;
/** In a room that is only one of a dungeon's traps, a blow is this share of the usual one. */
const ROUGH_BLOW = 0.7;
/** Where a game's tables bind a room, the log of its damage is sought this near to theirs, and may be so far. */
const OFF_THE_TABLE = { best: 0.15, most: Math.log(1.25) };
/** A rating is worth about this much of the log of the damage through its saves and attacks alone. */
const RATING_WORTH = 0.2;
/** Blows of so many times the heaviest that is best are worth another try. */
const TOO_HEAVY = 1.15;
const GLANCE_RUNS = 200;

const oddsOf = (chance: number): number => chance / (1 - chance);

/** The log of how many times the damage of its game's tables a room deals, if it were of this rating. */
function offTheTable({ system, situation }: Order, trap: Trap, rating = trap.level ?? 1): number {
  const table = system.kit.roomTable?.(rating);
  return table ? Math.log(aimedInARound(trap, situation.party.members.length) / table.damage) : 0;
}

/** The plan at the rating whose tables give about the same risk as this tuning. */
function rerated(order: Order, plan: Plan, tuning: Tuning): Plan | "jobs" {
  const trap = plan.built(tuning);
  const rating = trap.level ?? 1;
  const off = (steps: number): number => Math.abs(offTheTable(order, trap, rating + steps) - RATING_WORTH * steps);
  const steps = [0, -1, 1, -2, 2, -3, 3, -4].reduce((best, one) => (off(one) < off(best) ? one : best));
  const next = steps === 0 ? plan : plan.withFigures(order.system.kit.figures(rating + steps, 1));
  const damage = tuning.damage * Math.exp(-RATING_WORTH * steps);
  return next === "jobs" ? next : { ...next, first: { ...tuning, damage } };
}

interface Roughed {
  readonly plan: Plan;
  readonly rough: Settled<Rehearsal>;
}

/** `mayRerate` lets a room that strays from its game's tables start again at another rating. */
function roughed(order: Order, plan: Plan | "jobs", mayRerate = true): Roughed | Misfit {
  if (plan === "jobs") return plan;
  const rough = balanceRoughly(order.down, plan.first, plan.gauges);
  if (typeof rough === "string") return rough;
  const strays = mayRerate && Math.abs(offTheTable(order, plan.built(rough.tuning))) > OFF_THE_TABLE.best;
  return strays ? roughed(order, rerated(order, plan, rough.tuning), false) : { plan, rough };
}

/** Where the tables bind, one short rehearsal finds about the right rating to start from. */
function atLikelyRating(order: Order, plan: Plan): Plan | "jobs" {
  if (!order.system.kit.roomTable) return plan;
  const { first, gauges } = plan;
  const damage = first.damage * gauges.rehearse(first, GLANCE_RUNS).growthFor(order.down);
  return rerated(order, plan, { ...first, damage });
}

function workPays({ plan, rough: { tuning, measure } }: Roughed): boolean {
  return oddsOf(plan.riskIfIgnored(tuning) ?? 1) >= WORTH_WORKING * oddsOf(measure.risk);
}

/**
 * Hazards that are too slow to stop are not worth the work, and ones that are too quick must hit too hard. Undefined if
 * the work does not pay either way.
 */
function withTheRightWork(order: Order, room: Roughed): Roughed | undefined {
  const { plan, rough } = room;
  const withMore = (more: number): Roughed | undefined => {
    const other = roughed(order, { ...plan.withMoreWork(more), first: rough.tuning });
    return typeof other !== "string" && workPays(other) ? other : undefined;
  };
  if (!workPays(room)) return withMore(-1);
  return (rough.tuning.damage > TOO_HEAVY * plan.gauges.heavy && withMore(1)) || room;
}

/** `misfits` are the rooms that have just failed. One is dull if its hazards can be ignored, or it needs huge blows. */
export function buildRoom(order: Order, variant: Variant, random: Random, misfits: readonly Misfit[]): Trap | Misfit {
  const mayEase = misfits.length - unbalanced(misfits) >= JOBLESS;
  const usual = planFor({ ...order, mayEase, mayStray: unbalanced(misfits) >= STRICT }, variant, random);
  if (usual === "jobs") return usual;
  if (order.isRough) return usual.built({ ...usual.first, damage: ROUGH_BLOW * usual.first.damage });

  const isFussy = unbalanced(misfits) < FUSSY;
  const first = roughed(order, atLikelyRating(order, usual));
  if (typeof first === "string") return first;
  const room = withTheRightWork(order, first) ?? (isFussy ? undefined : first);
  if (!room) return "dull";
  const { plan, rough } = room;
  if (isFussy && plan.isSudden(rough.tuning)) return "dull";
  const tuning = balanceFinely(order.down, rough, plan.gauges, misfits.includes("risk"));
  if (typeof tuning === "string") return tuning;
  const trap = plan.built(tuning);
  return isFussy && Math.abs(offTheTable(order, trap)) > OFF_THE_TABLE.most ? "risk" : trap;
}
