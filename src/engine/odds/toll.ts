import { at } from "../../common/errors.ts";
import { CacheTree, cached } from "../../common/memo.ts";
import { sumOf } from "../../common/numbers.ts";
import { aidKey, type Queue, shareOut } from "../interpreter/first-aid.ts";
import type { Dying, Plight } from "../interpreter/plight.ts";
import type { Stage } from "../interpreter/scene.ts";
import { chainOf } from "./chain.ts";

/** The deaths among the dying. A queue of patients is their chains, one after another. */

/** The chance of each number of deaths, from 0 up. */
export type Counts = readonly number[];

interface QueueResult {
  /** The chance that each patient dies, in the queue's order. */
  readonly each: readonly number[];
  readonly deaths: Counts;
}

function addTo(sums: number[], counts: Counts, shift: number, scale: number): void {
  while (sums.length < counts.length + shift) sums.push(0);
  for (let count = 0; count < counts.length; count++)
    sums[count + shift] = (sums[count + shift] as number) + (counts[count] as number) * scale;
}

function solveQueue(stage: Stage, queue: Queue, plights: readonly Plight[]): QueueResult {
  const aids = queue.helpers.map(({ aid }) => aid);
  const each: number[] = [];
  // The deaths so far, by the round from which the helpers are free for the next patient.
  let cases = new Map<number, number[]>([[queue.wait, [1]]]);
  for (const { member, delay } of queue.patients) {
    const next = new Map<number, number[]>();
    let dies = 0;
    for (const [free, deaths] of cases) {
      const mass = sumOf(deaths);
      for (const { rounds, dead, chance } of chainOf(stage, member, at(plights, member) as Dying, aids, free + delay)) {
        addTo(
          cached(next, Math.max(free, rounds), () => []),
          deaths,
          Number(dead),
          chance,
        );
        if (dead) dies += chance * mass;
      }
    }
    each.push(dies);
    cases = next;
  }
  const deaths: number[] = [];
  for (const counts of cases.values()) addTo(deaths, counts, 0, 1);
  return { each, deaths };
}

/** A queue, with what has come of it for each set of its patients' plights. */
interface Shift {
  readonly queue: Queue;
  readonly results: CacheTree<QueueResult>;
}

/** Where a patient comes when the worst hurt go first. */
function placeAmongDying(plights: readonly Plight[], member: number, { depth }: Dying): number {
  let place = 0;
  for (let other = 0; other < plights.length; other++) {
    const plight = plights[other] as Plight;
    if (plight.kind === "dying" && (plight.depth > depth || (plight.depth === depth && other < member))) place++;
  }
  return place;
}

/** Adds up the deaths over the cases of a solution. There can be thousands, but few ways to share out the dying. */
export class Toll {
  readonly finallyDead: Float64Array;
  readonly deaths: Float64Array;
  anyGone = 0;
  private readonly stage: Stage;
  private readonly known: readonly Plight[];
  /** Each member's, in the case in hand. */
  private readonly plights: Plight[];
  /** By all that `shareOut` reads of each member's plight. */
  private readonly shifts = new CacheTree<readonly Shift[]>();
  /** By a queue's first aid and its patients. */
  private readonly results = new CacheTree<QueueResult>();
  /** The chance of each number of further deaths, in the case in hand. */
  private readonly counts: Float64Array;

  /** `known` has the plights by their numbers. */
  constructor(stage: Stage, known: readonly Plight[]) {
    this.known = known;
    this.plights = [];
    const size = stage.members.length;
    this.stage = stage;
    this.finallyDead = new Float64Array(size);
    this.deaths = new Float64Array(size + 1);
    this.counts = new Float64Array(size + 1);
  }

  add(numbers: readonly number[], chance: number): void {
    const { counts, deaths, plights } = this;
    let dead = 0;
    let lost = false;
    for (let member = 0; member < numbers.length; member++) {
      plights[member] = this.known[numbers[member] as number] as Plight;
      const { kind, loss } = plights[member] as Plight;
      lost ||= loss !== undefined;
      if (kind !== "dead") continue;
      this.dies(member, chance);
      dead++;
    }
    let most = 0;
    counts[0] = 1;
    for (const { queue, results } of this.shiftsFor(plights)) {
      let known = results;
      for (const { member } of queue.patients) known = known.at(plights[member]);
      known.value ??= solveQueue(this.stage, queue, plights);
      const { each, deaths: more } = known.value;
      for (let place = 0; place < each.length; place++)
        this.dies((queue.patients[place] as Queue["patients"][number]).member, chance * (each[place] as number));
      most = this.countIn(more, most);
    }
    for (let count = 0; count <= most; count++) {
      const share = chance * (counts[count] as number);
      deaths[dead + count] = (deaths[dead + count] as number) + share;
      if (!lost && dead + count > 0) this.anyGone += share;
    }
    if (lost) this.anyGone += chance;
  }

  /** Adds a queue's deaths to `counts`, which go up to `most`, and says how far they go then. */
  private countIn(more: Counts, most: number): number {
    const { counts } = this;
    for (let total = most + more.length - 1; total >= 0; total--) {
      let sum = 0;
      for (let count = Math.max(0, total - most); count <= total && count < more.length; count++)
        sum += (more[count] as number) * (counts[total - count] as number);
      counts[total] = sum;
    }
    return most + more.length - 1;
  }

  private dies(member: number, chance: number): void {
    this.finallyDead[member] = (this.finallyDead[member] as number) + chance;
  }

  private shiftsFor(plights: readonly Plight[]): readonly Shift[] {
    let known = this.shifts;
    for (let member = 0; member < plights.length; member++) {
      const plight = plights[member] as Plight;
      if (plight.kind !== "dying") known = known.at(plight.kind === "helper" ? plight : -1);
      else
        known = known.at(4 * placeAmongDying(plights, member, plight) + (plight.held ? 2 : 0) + (plight.away ? 1 : 0));
    }
    known.value ??= shareOut(this.stage, plights).map((queue) => {
      let results = this.results.at(queue.wait).at(queue.helpers.length);
      for (const { aid } of queue.helpers) results = results.at(aidKey(this.stage, aid));
      results = results.at(queue.patients.length);
      for (const { member, delay } of queue.patients) results = results.at(member).at(delay);
      return { queue, results };
    });
    return known.value;
  }
}
