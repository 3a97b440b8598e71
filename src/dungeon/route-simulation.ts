import { LIMITS } from "../common/limits.ts";
import { eachTotal, mean } from "../dice/distribution.ts";
import { seeded } from "../dice/random.ts";
import type { Approach } from "../engine/interpreter/approach.ts";
import { arm, playOut } from "../engine/interpreter/approach.ts";
import { getThrough } from "../engine/interpreter/barrier.ts";
import {
  ABANDONED,
  ARMED,
  CONDITION,
  commonFact,
  conditionParts,
  DAMAGE,
  DEAD,
  DISABLED,
  FOUND,
  LASTING,
  type MemberFact,
  memberFact,
  PASSED,
  REVIVED,
  RULING,
  SPRUNG,
  STATUS,
  TRAP,
  USED,
} from "../engine/interpreter/facts.ts";
import { withPlight } from "../engine/interpreter/plight.ts";
import type { Scene } from "../engine/interpreter/scene.ts";
import { conditionRule, everyone } from "../engine/interpreter/scene.ts";
import { canHelp, conditionFacts, withStatus } from "../engine/interpreter/status.ts";
import { playAftermath } from "../engine/interpreter/tending.ts";
import type { Interval } from "../engine/odds/interval.ts";
import { meanInterval, shareInterval } from "../engine/odds/interval.ts";
import { planFor } from "../engine/odds/plan.ts";
import { SamplingDriver } from "../engine/odds/sampled.ts";
import { isDead, isDown, NEVER } from "../engine/odds/tally.ts";
import type { Body } from "../model/damage.ts";
import type { Feat } from "../model/table-rules.ts";
import { RunningTotals, TOTAL_BODIES, type Total } from "./running-totals.ts";

/** A sampled figure, with its 95% interval. */
export interface SampledFigure {
  readonly value: number;
  readonly interval: Interval;
}

/** The sampled chances and means for a walk along one route. */
export interface RouteFigures
  extends Readonly<Record<"anyDown" | "allDown" | "hpLost" | "rounds" | "xp", SampledFigure>> {
  /** The dying are tended after each trap, so along a route these two are the same. */
  readonly anyDead: SampledFigure;
  readonly anyFinallyDead: SampledFigure;
  /** The chance that a trap leaves someone lost, helpless or gravely afflicted, with no end to it. */
  readonly afflicted: SampledFigure;
  /** The chance of reaching a fight or a ruling, whose results are in none of these figures. */
  readonly ruling: SampledFigure;
  /** The chance that they leave at least one chest shut, or turn back. */
  readonly givesUp: SampledFigure;
  /** The chance that they turn back from the only way to some rooms. */
  readonly turnsBack: SampledFigure;
}

/** Facts of the whole route. They are kept with the total of rounds, where no trap clears them. */
const RULED = memberFact("ruled");
const AFFLICTED = memberFact("afflicted");
const WAIT = memberFact("wait");
const GAVE_UP = memberFact("gave-up");
const TURNED_BACK = memberFact("turned-back:");
const turnedBackAt = (place: string): MemberFact => memberFact(TURNED_BACK + place);

/** A member's fact: they are alive, but cannot go on. */
const LEFT_BEHIND = memberFact("left-behind");

/** How the party comes upon one trap. */
interface Arrival {
  readonly found: boolean;
  readonly guards: boolean;
  /** Those who are in its area. Left out, all are. */
  readonly caught?: readonly number[];
  /** The id of its place, if that is the only way to some rooms. */
  readonly onlyWay?: string;
}

function featOf(status: number): Feat {
  if (status === DISABLED) return "disabling";
  return status === SPRUNG ? "enduring" : "triggering";
}

/** Many parties going through one dungeon side by side. */
export class RouteSimulation {
  readonly totals: RunningTotals;
  readonly sampler: SamplingDriver;
  readonly bodies: readonly Body[];
  readonly all: readonly number[];
  private readonly routeOwner: number;
  private readonly approach: Approach;

  constructor(bodies: readonly Body[], runs: number, approach: Approach, seed = "walk") {
    this.bodies = bodies;
    this.approach = approach;
    this.all = bodies.map((_, member) => member);
    this.sampler = new SamplingDriver([...bodies, ...TOTAL_BODIES], runs, seeded(seed, approach));
    this.totals = new RunningTotals(this.sampler, bodies.length);
    this.routeOwner = this.totals.owner("rounds");
  }

  /** Sorts the runs by who is still on their feet, but for those that have turned back at one of these places. */
  withStanding([place, ...others]: readonly string[], then: (standing: readonly number[]) => void): void {
    if (place === undefined) this.sortByStanding(then);
    else
      this.sampler.read(this.routeOwner, turnedBackAt(place), (turned) => !turned && this.withStanding(others, then));
  }

  /** A run with nobody left is over. */
  private sortByStanding(
    then: (standing: readonly number[]) => void,
    member = 0,
    standing: readonly number[] = [],
  ): void {
    const body = this.bodies[member];
    if (!body) {
      if (standing.length > 0) then(standing);
      return;
    }
    const { sampler } = this;
    const fallen = (damage: number): number => Number(damage >= body.hp);
    const whetherOut = (answer: (out: number) => void): void => {
      const unless = (fact: MemberFact, otherwise: () => void): void =>
        sampler.read(member, fact, (is) => (is ? answer(1) : otherwise()));
      unless(DEAD, () => unless(LEFT_BEHIND, () => sampler.read(member, DAMAGE, answer, fallen)));
    };
    sampler.inquire(whetherOut, (out) => this.sortByStanding(then, member + 1, out ? standing : [...standing, member]));
  }

  meet(scene: Scene, { found, guards, onlyWay, caught = everyone(scene) }: Arrival): void {
    const { driver, trap } = scene;
    arm(scene, caught);
    driver.write(TRAP, FOUND, Number(found));
    playOut(scene, planFor(scene, { approach: this.approach, victim: 0, guards }));
    playAftermath(scene);
    driver.read(TRAP, ABANDONED, (abandoned) => {
      const facts = onlyWay === undefined ? [GAVE_UP] : [GAVE_UP, TURNED_BACK, turnedBackAt(onlyWay)];
      for (const fact of abandoned ? facts : []) this.sampler.write(this.routeOwner, fact, 1);
    });
    driver.read(TRAP, STATUS, (status) => {
      if (status === ARMED) return;
      this.totals.earn(scene, featOf(status));
      if (trap.barrier) driver.read(TRAP, PASSED, (passed) => passed || getThrough(scene, 0, LIMITS.rounds));
    });
    this.recover(scene);
  }

  /** The party waits for the helpless to come round, and all but the wounds is forgotten. */
  private recover(scene: Scene): void {
    const { sampler, routeOwner } = this;
    const { driver } = scene;
    const kept = [DAMAGE, DEAD, REVIVED, LEFT_BEHIND, ...(scene.system.injury.dying?.counters ?? [])];
    for (const member of everyone(scene)) {
      withPlight(scene, member, ({ loss }) => {
        if (!loss) return;
        sampler.write(routeOwner, AFFLICTED, 1);
        withStatus(scene, member, (memberStatus) =>
          driver.write(member, LEFT_BEHIND, Number(!memberStatus.down && !canHelp(memberStatus))),
        );
      });
      for (const fact of conditionFacts(scene, member)) {
        const { name, item } = conditionParts(fact.slice(CONDITION.length));
        const { cannotAct, grave } = (item === undefined && conditionRule(scene, name)) || {};
        const note = (left: number): void => {
          if (left >= LASTING / 2 || (grave && left > 0)) sampler.write(routeOwner, AFFLICTED, 1);
          else if (left > 0)
            sampler.read(routeOwner, WAIT, (wait) => sampler.write(routeOwner, WAIT, Math.max(wait, left)));
        };
        if ((cannotAct || grave) && !scene.carried?.[member]?.[fact])
          driver.read(member, DEAD, (dead) => dead || driver.read(member, fact, note));
      }
    }
    sampler.read(routeOwner, WAIT, (wait) => wait && this.totals.add("rounds", wait));
    sampler.write(routeOwner, WAIT, 0);
    for (const owner of [TRAP, ...everyone(scene)]) {
      driver.read(owner, RULING, (ruled) => ruled && sampler.write(routeOwner, RULED, 1));
      for (const fact of driver.facts(owner))
        if (owner === TRAP || !(kept.includes(fact) || fact.startsWith(USED))) driver.write(owner, commonFact(fact), 0);
    }
  }

  /** The mean numbers of dead and of down, and the mean hit points lost, so far. */
  cost(): Record<"deaths" | "downs" | "hpLost", number> {
    const tally = this.sampler.tally();
    const cost = { deaths: 0, downs: 0, hpLost: 0 };
    for (const [member, { hp }] of this.bodies.entries()) {
      cost.deaths += tally.any([member], isDead);
      cost.downs += tally.any([member], isDown(this.bodies));
      eachTotal(tally.damage(member), (total, chance) => {
        cost.hpLost += chance * Math.min(hp, total);
      });
    }
    return cost;
  }

  figures(runs: number): RouteFigures {
    const { sampler, totals, all, bodies, routeOwner } = this;
    for (const [member, { hp }] of bodies.entries())
      sampler.read(member, DAMAGE, (damage) => totals.add("lost", Math.min(hp, damage)));
    const tally = sampler.tally();
    const share = (value: number): SampledFigure => ({ value, interval: shareInterval(value, runs) });
    const marked = (fact: MemberFact): SampledFigure =>
      share(tally.any([routeOwner], (_, own) => (own(fact) ? 0 : NEVER)));
    const total = (name: Total): SampledFigure => {
      const owner = totals.owner(name);
      const sample = tally.damage(owner);
      return { value: mean(sample), interval: meanInterval(sample, runs) };
    };
    const anyDead = share(tally.any(all, isDead));
    return {
      anyDead,
      anyFinallyDead: anyDead,
      givesUp: marked(GAVE_UP),
      turnsBack: marked(TURNED_BACK),
      anyDown: share(tally.any(all, isDown(bodies))),
      allDown: share(tally.all(all, isDown(bodies))),
      hpLost: total("lost"),
      rounds: total("rounds"),
      xp: total("xp"),
      ruling: marked(RULED),
      afflicted: marked(AFFLICTED),
    };
  }
}
