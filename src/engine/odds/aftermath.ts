import { at } from "../../common/errors.ts";
import { CacheTree } from "../../common/memo.ts";
import { sumOf } from "../../common/numbers.ts";
import { OWN } from "../interpreter/driver.ts";
import { memberFact } from "../interpreter/facts.ts";
import { aidKey } from "../interpreter/first-aid.ts";
import type { Plight } from "../interpreter/plight.ts";
import { withPlight } from "../interpreter/plight.ts";
import type { Scene, Stage } from "../interpreter/scene.ts";
import { everyone, noted } from "../interpreter/scene.ts";
import type { Solution } from "./solve.ts";
import type { Joint } from "./tally.ts";
import { type Counts, Toll } from "./toll.ts";

/**
 * What becomes of the dying once the trap has run its course. The fate of one patient is a small chain, which is solved
 * once by the rules that play uses and then reused.
 */

/** A member's fact: the number of their plight. */
const PLIGHT = memberFact("plight");

/** The plights that a stage has come to so far. */
class Plights {
  readonly all: Plight[] = [];
  private readonly numbers = new CacheTree<number>();

  numberOf(stage: Stage, plight: Plight): number {
    let known = this.numbers.at(plight.kind).at(plight.loss);
    if (plight.kind === "helper") known = known.at(plight.held).at(plight.wait).at(aidKey(stage, plight.aid));
    if (plight.kind === "dying") {
      const { held, away, counters, depth, loans } = plight;
      known = known
        .at(held)
        .at(away)
        .at(counters)
        .at(depth)
        .at(loans && JSON.stringify(loans));
    }
    known.value ??= this.all.push(plight) - 1;
    return known.value;
  }
}

const plightsOf = (stage: Stage): Plights => noted(stage, stage.trap, PLIGHT, () => new Plights());

/** The last step of a story that is to be solved: each member's plight is noted as one number. */
export function notePlights(scene: Scene): void {
  const { driver } = scene;
  const plights = plightsOf(scene);
  for (const member of everyone(scene)) {
    driver.focus(member, OWN, () =>
      driver.inquire<number>(
        (answer) => withPlight(scene, member, (plight) => answer(plights.numberOf(scene, plight))),
        (number) => driver.write(member, PLIGHT, number),
      ),
    );
  }
}

/** A way in which the party loses members without their dying. */
export interface Loss {
  /** `turned to stone` */
  readonly what: string;
  readonly any: number;
  readonly all: number;
  /** The chance for each member, in marching order. */
  readonly members: readonly number[];
}

export interface Aftermath {
  /** How many sampled runs it rests on. Undefined when it is exact. */
  readonly runs?: number;
  readonly finallyDead: readonly number[];
  /** The chance of each number of deaths, from none to the whole party. */
  readonly deaths: Counts;
  readonly losses: readonly Loss[];
  /** The chance that anyone is finally dead or lost. */
  readonly anyGone: number;
}

/** The members' plights together. Where only one member's can vary, their own exact figures are enough. */
function jointPlights(stage: Stage, solution: Solution): { cases: readonly Joint[]; runs?: number } {
  const all = everyone(stage);
  if (!solution.whole && solution.members.every(({ runs }) => runs === undefined)) {
    const own = all.map((member) => at(solution.members, member).joint([member], PLIGHT) ?? []);
    const untroubled = own.flat().every(({ values: [number = 0] }) => isUntroubled(at(plightsOf(stage).all, number)));
    if (untroubled) return { cases: [] };
    const varying = own.filter((cases) => cases.length > 1);
    if (varying.length < 2) {
      const cases = (varying[0] ?? at(own, 0)).map((one) => ({
        values: own.flatMap((cases) => (cases.length > 1 ? one : at(cases, 0)).values),
        chance: one.chance,
      }));
      return { cases };
    }
  }
  const party = solution.party();
  const cases = party.joint(all, PLIGHT);
  if (cases) return { cases, runs: party.runs };
  const sample = solution.sampled();
  return { cases: sample.joint(all, PLIGHT) ?? [], runs: sample.runs };
}

const isUntroubled = ({ kind, loss }: Plight): boolean => (kind === "helper" || kind === "idle") && loss === undefined;

/** One way for the whole party to stand. */
interface Case {
  readonly plights: readonly Plight[];
  readonly chance: number;
}

function lossesIn(cases: readonly Case[], size: number): Loss[] {
  const kinds = new Set<string>();
  for (const { plights } of cases) for (const { loss } of plights) if (loss !== undefined) kinds.add(loss);
  return [...kinds].map((what) => {
    const chanceThat = (holds: (lost: readonly boolean[]) => boolean): number =>
      Math.min(
        1,
        sumOf(cases.map(({ plights, chance }) => (holds(plights.map(({ loss }) => loss === what)) ? chance : 0))),
      );
    return {
      what,
      any: chanceThat((lost) => lost.includes(true)),
      all: chanceThat((lost) => !lost.includes(false)),
      members: Array.from({ length: size }, (_, member) => chanceThat((lost) => at(lost, member))),
    };
  });
}

export function aftermathOf(stage: Stage, solution: Solution): Aftermath {
  const known = plightsOf(stage).all;
  const joint: ReturnType<typeof jointPlights> = known.every(isUntroubled)
    ? { cases: [] }
    : jointPlights(stage, solution);
  const cases = joint.cases.map(({ values, chance }) => ({
    chance,
    plights: values.map((one) => known[one] as Plight),
  }));
  const toll = new Toll(stage);
  for (const { plights, chance } of cases) toll.add(plights, chance);
  const { finallyDead, anyGone } = toll;
  const deaths = Array.from(toll.deaths);
  deaths[0] = Math.max(0, 1 - sumOf(deaths.slice(1)));
  return {
    runs: joint.runs,
    finallyDead: Array.from(finallyDead),
    deaths,
    losses: known.some(({ loss }) => loss !== undefined) ? lossesIn(cases, stage.members.length) : [],
    anyGone: Math.min(1, anyGone),
  };
}
