import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import type { Outlook, Rehearsal } from "../../engine/odds/rehearsal.ts";

/** Finds how hard a room must hit to be as risky as is wanted, and how much work makes it last long enough. */

export interface Tuning {
  /** The mean damage of one full blow. */
  readonly damage: number;
  /** How many steps kinder than usual its saves and attacks are. */
  readonly ease: number;
  /** A place in `PACES`. */
  readonly pace: number;
}

/** The successes that the goal takes, and the most that a hazard does, from the shortest room to the longest. No goal rests on one roll. */
export const PACES = [
  { goal: 2, steady: 1, growing: 2 },
  { goal: 2, steady: 2, growing: 2 },
  { goal: 2, steady: 2, growing: 3 },
  { goal: 3, steady: 2, growing: 3 },
  { goal: 4, steady: 2, growing: 3 },
  { goal: 5, steady: 3, growing: 3 },
] as const;

/** How a room can be measured. */
export interface Gauges {
  /** The damage that its dice really come to, when they are picked for this much. */
  dealt(damage: number): number;
  rehearse(tuning: Tuning, runs: number): Rehearsal;
  play(tuning: Tuning, runs: number): Outlook;
  /** The eases that it may have, with the best first. */
  readonly eases: readonly number[];
  /** Past this damage its blows are too heavy, and surer ones are better. */
  readonly heavy: number;
}

/** Why a room could not be balanced. */
export type Imbalance = "length" | "risk" | "dull";

interface Search {
  readonly runs: number;
  readonly tries: number;
  /** It stops at a risk so near to what is wanted. */
  readonly near: number;
  /** Failing that, it takes its best try if that is this near. */
  readonly nearEnough: number;
  readonly rounds: readonly [least: number, most: number];
  /** A shorter room than this is slowed, short of the slowest pace, since more rounds need lighter blows. */
  readonly enough: number;
  /** The game's usual DCs are best, but dice are coarse. A step of ease is as bad as so much error in the log of the damage. */
  readonly easeCost: number;
}

const ROUGH: Search = {
  runs: 500,
  tries: 9,
  near: 0.035,
  nearEnough: 0.08,
  rounds: [3.3, 5.5],
  enough: 4.2,
  easeCost: 0.025,
};
/** So many runs have a standard error of 1 point at most, which leaves the true risk within 5. */
const FINE: Search = {
  runs: 2_400,
  tries: 5,
  near: 0.018,
  nearEnough: 0.022,
  rounds: [3.05, 5.95],
  enough: 0,
  easeCost: 0.015,
};
/** For a party whose risk leaps with each die, so that a room has failed to fit them already. */
const LENIENT: Search = { ...FINE, near: 0.022, nearEnough: 0.03 };

const LONGEST_STEP = 1.2;
/** A room that is so much too risky is drawn out by its blows, so its length says nothing about its pace. */
const OVERSHOT = 0.3;
/** Where armour takes a fixed amount off each blow, wounds grow faster than the dice do. Two tries this far apart show how much. */
const LEVERAGE = { least: 0.7, most: 4, apart: 0.12 };
/** A step of ease is worth about this much of the log of the damage. */
const EASE_WORTH = 0.06;
/** A slower pace is worth about this much. */
const PACE_WORTH = 0.08;
/** Damage that is too heavy is as bad as this share of as much error. */
const HEAVY_COST = 0.8;
/** Damage is tried in steps of about 4%, up to so many from where it is expected. */
const RUNG = 0.04;
const REACH = 8;

interface Try<Measure> {
  readonly tuning: Tuning;
  readonly measure: Measure;
}

const threatOf = ({ dealt }: Gauges, { damage, ease }: Tuning): number => Math.log(dealt(damage)) - EASE_WORTH * ease;
const keyOf = (gauges: Gauges, tuning: Tuning): string => `${threatOf(gauges, tuning)} ${tuning.pace}`;

/** Of those that have not been tried, the one that is nearest to this threat. */
function nearest(
  gauges: Gauges,
  threat: number,
  pace: number,
  easeCost: number,
  tried: ReadonlySet<string>,
): Tuning | undefined {
  const { eases, heavy } = gauges;
  const cost = (one: Tuning): number =>
    Math.abs(threatOf(gauges, one) - threat) +
    easeCost * Math.abs(one.ease - at(eases, 0)) +
    HEAVY_COST * Math.max(0, Math.log(one.damage / heavy));
  return eases
    .flatMap((ease) => {
      const middle = Math.round((threat + EASE_WORTH * ease) / RUNG);
      const rungs = Array.from({ length: 2 * REACH + 1 }, (_, rung) => middle + rung - REACH);
      return rungs.map((rung) => ({ damage: Math.exp(RUNG * rung), ease, pace }));
    })
    .filter((one) => !tried.has(keyOf(gauges, one)))
    .map((one) => ({ one, cost: cost(one) }))
    .sort((a, b) => a.cost - b.cost)[0]?.one;
}

/** A tuning that is near enough, and how fast the wounds were seen to grow with the threat. */
export interface Settled<Measure> extends Try<Measure> {
  readonly leverage: number;
}

/** `growth` is how many times as much damage the party should take, going by a measure. */
function settle<Measure extends Outlook>(
  wanted: number,
  from: Omit<Settled<unknown>, "measure">,
  gauges: Gauges,
  { runs, tries, near, nearEnough, rounds: [least, most], enough, easeCost }: Search,
  gauge: (tuning: Tuning, runs: number) => Measure,
  growth: (measure: Measure) => number,
): Settled<Measure> | Imbalance {
  const error = ({ measure }: Try<Measure>): number => Math.abs(measure.risk - wanted);
  const tried = new Set<string>();
  const paces = new Set<number>();
  let { leverage } = from;
  let best: Try<Measure> | undefined;
  let last: { readonly threat: number; readonly short: number; readonly pace: number } | undefined;
  for (let tuning: Tuning | undefined = from.tuning; tuning && tried.size < tries; ) {
    const latest: Try<Measure> = { tuning, measure: gauge(tuning, runs) };
    const { lasts } = latest.measure;
    const isOpen = (pace: number): boolean => PACES[pace] !== undefined && !paces.has(pace);
    const isDrawnOut = lasts > most && latest.measure.risk > wanted + OVERSHOT;
    const slower: number =
      lasts < least || (lasts < enough && isOpen(tuning.pace + 1) && tuning.pace + 2 < PACES.length)
        ? 1
        : lasts > most && !isDrawnOut
          ? -1
          : 0;
    if (slower === 0 && !isDrawnOut && (!best || error(latest) < error(best))) best = latest;
    tried.add(keyOf(gauges, tuning));
    // A room that only might have been longer can be gone back to.
    if (slower < 0 || lasts < least) paces.add(tuning.pace);
    const pace: number = tuning.pace + slower;
    if ((best && error(best) <= near) || (slower !== 0 && !isOpen(pace))) break;
    const threat = threatOf(gauges, tuning);
    const short = Math.log(growth(latest.measure));
    if (last?.pace === tuning.pace && Math.abs(threat - last.threat) >= LEVERAGE.apart)
      leverage = clamp((last.short - short) / (threat - last.threat), LEVERAGE.least, LEVERAGE.most);
    last = { threat, short, pace: tuning.pace };
    const step = clamp(short / leverage, -LONGEST_STEP, LONGEST_STEP);
    tuning = nearest(gauges, threat + step - PACE_WORTH * slower, pace, easeCost, tried);
  }
  return best ? (error(best) <= nearEnough ? { ...best, leverage } : "risk") : "length";
}

/** Quick rehearsals bring the tuning near. */
export function balanceRoughly(wanted: number, first: Tuning, gauges: Gauges): Settled<Rehearsal> | Imbalance {
  const from = { tuning: first, leverage: 1 };
  return settle(wanted, from, gauges, ROUGH, gauges.rehearse, ({ growthFor }) => growthFor(wanted));
}

/** Whole games settle it. */
export function balanceFinely(
  wanted: number,
  rough: Settled<Rehearsal>,
  gauges: Gauges,
  lenient: boolean,
): Tuning | Imbalance {
  const { growthFor } = rough.measure;
  const growth = ({ risk }: Outlook): number => growthFor(wanted) / growthFor(risk);
  const fine = settle(wanted, rough, gauges, lenient ? LENIENT : FINE, gauges.play, growth);
  return typeof fine === "string" ? fine : fine.tuning;
}
