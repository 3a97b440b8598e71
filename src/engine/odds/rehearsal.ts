import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { everyone, type Stage } from "../interpreter/scene.ts";
import { type Setting, sample } from "./set-piece.ts";

/** Quick trials of a set piece, for whoever is tuning one. */

/** The chance that anyone goes down, and the mean number of rounds, from one set of runs. */
export interface Outlook {
  readonly risk: number;
  readonly lasts: number;
}

export function outlookOf(stage: Stage, setting: Setting, runs: number): Outlook {
  const { byRound, lasts } = sample(stage, setting, "reacting", runs);
  return { risk: byRound.at(-1)?.anyDown ?? 0, lasts };
}

export interface Rehearsal extends Outlook {
  /** About how many times as much damage the party would have to take, for this chance that anyone goes down. */
  growthFor(risk: number): number;
}

/** Growth is looked for between so many times as hard and as soft, by halving the range so many times. */
const GROWTH = { most: 64, halvings: 10 };
/** More damage than any room deals. */
const UNENDING = 1e9;

/**
 * Plays a room in which nobody can fall, which is quicker. Until the first would have fallen it is the same game, so the
 * damage that they end with tells the risk, and what the risk would be if the room hit harder or softer.
 */
export function rehearse(stage: Stage, setting: Setting, runs: number): Rehearsal {
  const bodies = stage.bodies.map((body) => ({ ...body, hp: UNENDING, killingBlow: () => UNENDING }));
  const { lasts, tally } = sample({ ...stage, bodies, notes: new Map() }, setting, "reacting", runs);
  const riskAt = (growth: number): number => tally.any(everyone(stage), (one) => at(stage.bodies, one).hp / growth);
  const growthFor = (risk: number): number => {
    const wanted = clamp(risk, 1 / runs, 1 - 1 / runs);
    let growth = 1;
    for (let halved = 1; halved <= GROWTH.halvings; halved++)
      growth *= GROWTH.most ** ((riskAt(growth) < wanted ? 1 : -1) / 2 ** halved);
    return growth;
  };
  return { risk: riskAt(1), lasts, growthFor };
}
