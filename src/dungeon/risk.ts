import { at, oneOf } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { clamp } from "../common/numbers.ts";
import { eachTotal, mean } from "../dice/distribution.ts";
import { seeded } from "../dice/random.ts";
import { settleRules } from "../engine/assumptions.ts";
import { type Interval, meanInterval, shareInterval } from "../engine/odds/interval.ts";
import { stageFor } from "../engine/odds/odds.ts";
import { planFor } from "../engine/odds/plan.ts";
import { SamplingDriver } from "../engine/odds/sampled.ts";
import { NEVER } from "../engine/odds/tally.ts";
import type { Party } from "../engine/party.ts";
import { arm, playAftermath, playOut } from "../engine/run/approach.ts";
import { getThrough } from "../engine/run/barrier.ts";
import {
  ARMED,
  CONDITION,
  conditionParts,
  DAMAGE,
  DEAD,
  DISABLED,
  FOUND,
  LASTING,
  PASSED,
  RULING,
  SPRUNG,
  STATUS,
  TRAP,
} from "../engine/run/facts.ts";
import { conditionRule, everyone, type Scene } from "../engine/run/scene.ts";
import { conditionFacts } from "../engine/run/shape.ts";
import type { Body, System } from "../engine/system.ts";
import { spanOf } from "../engine/time.ts";
import type { Trap } from "../engine/trap/trap.ts";
import { type Wounds, woundedBody, woundedSheets } from "../engine/wounds.ts";
import { type Dungeon, lockAt, type Placed } from "./dungeon.ts";
import { LEDGER_BODIES, Ledger, type Total } from "./ledger.ts";
import { type Site, shuts } from "./map.ts";
import { routeOf } from "./route.ts";
import { ruleOf } from "./rule.ts";
import { spotOf } from "./stock.ts";
import { roomsPast } from "./warnings.ts";

export const PACES = ["careful", "hasty"] as const;
export type Pace = (typeof PACES)[number];

const WALK_POLICY =
  "A careful party searches every room, corridor, door, stair and container, and works on what it finds. A hasty one never searches. " +
  "Each trap is met once. Wounds carry over and nobody is healed; conditions do not carry over. Whoever is down takes no further part. " +
  "The time is that of searching, locks and traps, without walking or fights.";

export interface RiskOptions {
  readonly pace: Pace;
  /** Rooms by number, or other places by id. Left out, the party goes everywhere and opens everything. */
  readonly route?: readonly string[];
  /** The default is the party that the dungeon was stocked for. */
  readonly party?: Party;
  readonly wounds?: Wounds;
  progress?(share: number): void;
}

/** A sampled figure, with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly interval: Interval;
}

/** What one trap adds: the mean number of members whom it kills or drops, and the mean hit points. */
export interface Toll {
  readonly number: number;
  readonly name: string;
  readonly deaths: number;
  readonly downs: number;
  readonly hpLost: number;
}

export interface Risk
  extends Readonly<Record<"anyDead" | "anyDown" | "allDown" | "hpLost" | "rounds" | "xp", Estimate>> {
  readonly pace: Pace;
  readonly policy: string;
  readonly exact: false;
  readonly runs: number;
  /** All that the party has to lose. */
  readonly hp: number;
  /** The mean of `rounds`, in the system's units. */
  readonly time: string;
  /** The chance that a trap leaves someone helpless or gravely afflicted, with no end to it. */
  readonly afflicted: Estimate;
  /** The chance of reaching a fight or a ruling, whose results are in none of these figures. */
  readonly ruling: Estimate;
  readonly partial: boolean;
  /** The ids of the places on the route, and the numbers of the armed traps there. */
  readonly places: readonly string[];
  readonly traps: readonly number[];
  /** The traps that cost most, worst first. */
  readonly worst: readonly Toll[];
}

/** Runs are fewer on a long route, so that the work stays about the same. */
const [FEWEST_RUNS, MOST_RUNS, MEETINGS] = [200, 10_000, 60_000];
const MOST_NAMED = 5;

/** Facts of the ledger's first owner, which no trap clears. */
const [RULED, AFFLICTED, WAIT] = ["ruled", "afflicted", "wait"];

interface Meeting {
  readonly trap: Trap;
  /** Missing for a door or a chest that has only a lock. */
  readonly placed?: Placed;
}

function meetingsAt(system: System, dungeon: Dungeon, site: Site, armed: readonly Placed[]): Meeting[] {
  const { checks } = ruleOf(system);
  const lock = lockAt(dungeon, site);
  if (armed.length === 0 && checks.kind === "doors" && shuts(site))
    return [{ trap: checks.bare({ spot: spotOf(site), lock }, settleRules(system.assumptions, dungeon.rules)) }];
  return armed.map((placed) => {
    const { trap } = placed;
    // The only door onward must be opened, even by those who know of its trap and could not disarm it.
    const forced = site.kind === "door" && trap.trigger.kind === "touch" && roomsPast(dungeon.map, placed) > 0;
    return { placed, trap: forced ? { ...trap, trigger: { ...trap.trigger, unavoidable: true } } : trap };
  });
}

/** Many parties going through one dungeon side by side. */
class Walk {
  readonly ledger: Ledger;
  readonly sampler: SamplingDriver;
  readonly bodies: readonly Body[];
  readonly all: readonly number[];
  private readonly book: number;

  constructor(bodies: readonly Body[], runs: number, pace: Pace) {
    this.bodies = bodies;
    this.all = bodies.map((_, member) => member);
    this.sampler = new SamplingDriver([...bodies, ...LEDGER_BODIES], runs, seeded("walk", pace));
    this.ledger = new Ledger(this.sampler, bodies.length);
    this.book = this.ledger.owner("rounds");
  }

  /** Sorts the runs by who is still on their feet. A run with nobody left is over. */
  withStanding(then: (standing: readonly number[]) => void, member = 0, standing: readonly number[] = []): void {
    const body = this.bodies[member];
    if (!body) {
      if (standing.length > 0) then(standing);
      return;
    }
    const next = (down: number): void => this.withStanding(then, member + 1, down ? standing : [...standing, member]);
    const fallen = (damage: number): number => Number(damage >= body.hp);
    this.sampler.read(member, DEAD, (dead) => (dead ? next(1) : this.sampler.read(member, DAMAGE, next, fallen)));
  }

  meet(scene: Scene, found: boolean, pace: Pace): void {
    const { driver, trap } = scene;
    arm(scene, everyone(scene));
    driver.write(TRAP, FOUND, Number(found));
    playOut(scene, planFor(scene, { approach: pace === "careful" ? "careful" : "unaware", victim: 0 }));
    playAftermath(scene);
    driver.read(TRAP, STATUS, (status) => {
      if (status === ARMED) return;
      this.ledger.earn(scene, status === DISABLED ? "disabling" : status === SPRUNG ? "enduring" : "triggering");
      if (trap.barrier) driver.read(TRAP, PASSED, (passed) => passed || getThrough(scene, 0, LIMITS.rounds));
    });
    this.recover(scene);
  }

  /** The party waits for the helpless to come round, and all but the wounds is forgotten. */
  private recover(scene: Scene): void {
    const { sampler, book } = this;
    const { driver } = scene;
    for (const member of everyone(scene)) {
      for (const fact of conditionFacts(scene, member)) {
        const { name, item } = conditionParts(fact.slice(CONDITION.length));
        const { cannotAct, grave } = (item === undefined && conditionRule(scene, name)) || {};
        const note = (left: number): void => {
          if (left >= LASTING / 2 || (grave && left > 0)) sampler.write(book, AFFLICTED, 1);
          else if (left > 0) sampler.read(book, WAIT, (wait) => sampler.write(book, WAIT, Math.max(wait, left)));
        };
        if (cannotAct || grave) driver.read(member, DEAD, (dead) => dead || driver.read(member, fact, note));
      }
    }
    sampler.read(book, WAIT, (wait) => wait && this.ledger.add("rounds", wait));
    sampler.write(book, WAIT, 0);
    for (const owner of [TRAP, ...everyone(scene)]) {
      driver.read(owner, RULING, (ruled) => ruled && sampler.write(book, RULED, 1));
      for (const fact of driver.facts(owner)) if (fact !== DAMAGE && fact !== DEAD) driver.write(owner, fact, 0);
    }
  }

  /** The mean numbers of dead and of down, and the mean hit points lost, so far. */
  toll(): Omit<Toll, "number" | "name"> {
    const tally = this.sampler.tally();
    const toll = { deaths: 0, downs: 0, hpLost: 0 };
    for (const [member, { hp }] of this.bodies.entries()) {
      toll.deaths += tally.any([member], (_, own) => (own(DEAD) ? 0 : NEVER));
      toll.downs += tally.any([member], (_, own) => (own(DEAD) ? 0 : hp));
      eachTotal(tally.damage(member), (total, chance) => {
        toll.hpLost += chance * Math.min(hp, total);
      });
    }
    return toll;
  }

  figures(
    runs: number,
  ): Pick<Risk, "anyDead" | "anyDown" | "allDown" | "hpLost" | "rounds" | "xp" | "ruling" | "afflicted"> {
    const { sampler, ledger, all, bodies, book } = this;
    for (const [member, { hp }] of bodies.entries())
      sampler.read(member, DAMAGE, (damage) => ledger.add("lost", Math.min(hp, damage)));
    const tally = sampler.tally();
    const share = (value: number): Estimate => ({ value, interval: shareInterval(value, runs) });
    const marked = (fact: string): Estimate => share(tally.any([book], (_, own) => (own(fact) ? 0 : NEVER)));
    const total = (name: Total): Estimate => {
      const owner = ledger.owner(name);
      const sample = tally.damage(owner);
      return { value: mean(sample), interval: meanInterval(sample, runs) };
    };
    const isDown = (member: number, own: (fact: string) => number): number => (own(DEAD) ? 0 : at(bodies, member).hp);
    return {
      anyDead: share(tally.any(all, (_, own) => (own(DEAD) ? 0 : NEVER))),
      anyDown: share(tally.any(all, isDown)),
      allDown: share(tally.all(all, isDown)),
      hpLost: total("lost"),
      rounds: total("rounds"),
      xp: total("xp"),
      ruling: marked(RULED),
      afflicted: marked(AFFLICTED),
    };
  }
}

/** What a route costs the party, with every trap run by the same policy as its odds. */
export function routeRisk(system: System, dungeon: Dungeon, options: RiskOptions): Risk {
  const { party = dungeon.party, wounds, progress } = options;
  const pace = oneOf("a pace", options.pace, PACES);
  const { sites, visited } = routeOf(dungeon.map, options.route);
  const armed = new Map<string, Placed[]>();
  for (const placed of dungeon.traps)
    if (placed.state === "armed") armed.set(placed.place, [...(armed.get(placed.place) ?? []), placed]);
  const stops = sites.map((site) => {
    const inTheWay = ({ spot }: Placed): boolean =>
      site.kind !== "room" || visited.has(site) || ["room", "secret-room", "corridor"].includes(spot);
    return { site, meetings: meetingsAt(system, dungeon, site, armed.get(site.id)?.filter(inTheWay) ?? []) };
  });
  const met = stops.flatMap(({ meetings }) => meetings);
  const runs = clamp(100 * Math.floor(MEETINGS / (met.length || 1) / 100), FEWEST_RUNS, MOST_RUNS);

  const sheets = woundedSheets(system, party, wounds);
  const bodies = party.members.map((member, index) => woundedBody(system.body(member), at(sheets, index)));
  const walk = new Walk(bodies, runs, pace);
  const rules = settleRules(system.assumptions, dungeon.rules);
  const search = { role: "notice", skill: system.table.searchSkill } as const;
  const tolls: Toll[] = [];
  let before = walk.toll();
  for (const [index, { site, meetings }] of stops.entries()) {
    if (meetings.length > 0) progress?.(index / stops.length);
    const bare = site.kind === "junction" || (site.kind === "door" && (site.type === "gap" || site.type === "arch"));
    if (pace === "careful" && !bare)
      walk.withStanding(([leader = 0]) =>
        walk.ledger.add("rounds", system.table.time(search, at(party.members, leader), rules)),
      );
    for (const { trap, placed } of meetings) {
      walk.withStanding((standing) => {
        const members = standing.map((member) => at(party.members, member));
        const stage = stageFor(system, trap, { party: { ...party, members }, rules: dungeon.rules, wounds });
        const driver = walk.ledger.driverFor(stage, standing);
        walk.meet({ ...stage, driver, horizon: 10, keepsTime: true }, placed?.found === true, pace);
      });
      if (!placed) continue;
      const now = walk.toll();
      const added = (figure: keyof typeof now): number => now[figure] - before[figure];
      tolls.push({
        number: placed.number,
        name: trap.name,
        deaths: added("deaths"),
        downs: added("downs"),
        hpLost: added("hpLost"),
      });
      before = now;
    }
  }
  const figures = walk.figures(runs);
  const hp = bodies.reduce((sum, body) => sum + body.hp, 0);
  const weight = ({ deaths, downs, hpLost }: Toll): number => 2 * deaths + downs + (hpLost * bodies.length) / (hp || 1);
  return {
    pace,
    policy: WALK_POLICY,
    exact: false,
    runs,
    hp,
    ...figures,
    partial: figures.ruling.value > 0,
    time: spanOf(Math.round(figures.rounds.value), system.terms),
    places: sites.map(({ id }) => id),
    traps: tolls.map(({ number }) => number),
    worst: tolls
      .filter((toll) => weight(toll) > 1e-9)
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, MOST_NAMED),
  };
}
