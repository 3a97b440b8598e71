import type { Driver } from "../engine/interpreter/driver.ts";
import {
  CLOCK,
  CONDITION,
  conditionFrom,
  GOING,
  memberFact,
  POSITION,
  RUNNING,
  SPRANG,
  TRAP,
} from "../engine/interpreter/facts.ts";
import { BREATHED, CROSSED, LOOKED, STRUCK } from "./facts.ts";

const PER_TRAP: ReadonlySet<string> = new Set([POSITION, SPRANG, RUNNING, GOING, LOOKED, CROSSED, BREATHED, STRUCK]);

export function siteFact<Fact extends string>(site: number, fact: Fact): Fact {
  return `${site}/${fact}` as Fact;
}

interface Scope {
  readonly site: number;
  /** The other traps of its design. */
  readonly twins: readonly number[];
  /** Conditions to keep apart from those of the same name that other traps bring. */
  readonly apart?: readonly string[];
}

/**
 * The field's driver as one trap sees it. The interpreter knows of one trap, so each has its own facts, and its own
 * place and clocks for each creature. Damage and conditions are shared.
 */
export function siteDriver(driver: Driver, { site, twins, apart = [] }: Scope): Driver {
  const names = new Map(apart.map((name) => [CONDITION + name, CONDITION + conditionFrom(name, site)]));
  const isClock = (fact: string): boolean => fact.startsWith(CLOCK);
  const scoped = <Fact extends string>(owner: number, fact: Fact): Fact => {
    if (owner === TRAP || PER_TRAP.has(fact) || isClock(fact)) return siteFact(site, fact);
    return (names.get(fact) ?? fact) as Fact;
  };
  return {
    read: (owner, fact, then, grain) => driver.read(owner, scoped(owner, fact), then, grain),
    write(owner, fact, value) {
      // A creature's clock, such as its bleeding, takes the place of the one that a twin of this trap started.
      if (owner !== TRAP && isClock(fact) && value !== 0)
        for (const twin of twins)
          for (const own of [memberFact(fact), RUNNING]) driver.write<number>(owner, siteFact(twin, own), 0);
      driver.write(owner, scoped(owner, fact), value);
    },
    possible: (owner, fact, grain) => driver.possible(owner, scoped(owner, fact), grain),
    facts: (owner) => driver.facts(owner),
    inquire: (inquiry, then, member) => driver.inquire(inquiry, then, member),
    roll: (ask, then) => driver.roll(ask, then),
    check: (ask, then) => driver.check(ask, then),
    hurt: (ask, then) => driver.hurt(ask, then),
    share: (rolls, body, recurring) => driver.share(rolls, body, recurring),
    focus: (member, footprint, body) => driver.focus(member, footprint, body),
    coarsen: (value, grain) => driver.coarsen(value, grain),
    emit(event) {
      // A field awards no XP, so nobody is credited with a trap.
      if (event.kind !== "credited") driver.emit(event);
    },
    detail: (body) => driver.detail(body),
  };
}
