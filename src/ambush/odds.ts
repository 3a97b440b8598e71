import { at, oneOf, wholeNumber } from "../common/errors.ts";
import { mean } from "../dice/distribution.ts";
import { seeded } from "../dice/random.ts";
import { featuresOf } from "../engine/effect-tree.ts";
import type { Driver } from "../engine/interpreter/driver.ts";
import type { MemberFact, TrapFact } from "../engine/interpreter/facts.ts";
import { DEAD, FIRED, FOUND, STATUS, SUFFERED } from "../engine/interpreter/facts.ts";
import { everyone, type Stage } from "../engine/interpreter/scene.ts";
import { OverBudget } from "../engine/odds/cases.ts";
import { ExactDriver } from "../engine/odds/exact.ts";
import { type Interval, meanInterval, shareInterval } from "../engine/odds/interval.ts";
import { SamplingDriver } from "../engine/odds/sampled.ts";
import { NEVER, type Question, type Tally } from "../engine/odds/tally.ts";
import type { Rules } from "../model/assumptions.ts";
import { FIELD_APPROACHES, type FieldApproach } from "../model/capabilities/field.ts";
import type { System } from "../model/system.ts";
import type { CraftingCost } from "./crafting.ts";
import { LEFT, PINNED, WASTED } from "./facts.ts";
import type { Layout } from "./field.ts";
import { FIELD_LIMITS, type Field } from "./field.ts";
import { stagesFor } from "./ground.ts";
import { USUAL_SEED } from "./live-ground.ts";
import { siteFact } from "./site-driver.ts";
import { AMBUSH_WALKS, type AmbushWalk, type Story, storyOf, walksOf } from "./stories.ts";
import { recipeFor } from "./supplies.ts";

/** How the odds of an ambush are worked out. */
export interface AmbushOptions {
  /** The default is `plan` until a step is taken, and then `made` after a move or a march, and otherwise `ahead`. */
  readonly walk?: AmbushWalk;
  /** The default is the field's own. */
  readonly approach?: FieldApproach;
  readonly seed?: string;
  /** The default is 10. */
  readonly rounds?: number;
  /** Samples this many runs, even where an exact answer is in reach. */
  readonly runs?: number;
}

/** A figure, with its 95% interval when it is sampled. */
export interface AmbushEstimate {
  readonly value: number;
  readonly interval?: Interval;
}

/** `caught` is any damage or condition. `held` is pinned in place, at some time, while still standing. */
export const AMBUSH_RESULTS = ["caught", "held", "down"] as const;
/** One figure for each thing that can befall a creature: caught, held or down. */
export type ByResult<T> = Readonly<Record<(typeof AMBUSH_RESULTS)[number], T>>;

/** What a field of traps is likely to do to the creatures that cross it. */
export interface AmbushOdds {
  /** Which walk these odds are for, and a sentence that says so. */
  readonly walk: AmbushWalk;
  readonly subject: string;
  /** Nobody walks, so the figures are only for those who stand where they are. */
  readonly noPath: boolean;
  readonly exact: boolean;
  /** What the sampled figures rest on. */
  readonly runs?: number;
  readonly seed?: string;
  readonly rounds: number;
  readonly approach: FieldApproach;
  readonly policy: string;
  /** How many of the enemies on average, and the chances of at least one and of all. */
  readonly enemies: { readonly count: number } & ByResult<Readonly<Record<"mean" | "any" | "all", AmbushEstimate>>>;
  /** Those on the field, allies too. */
  readonly creatures: readonly (ByResult<AmbushEstimate> & {
    readonly name: string;
    readonly ally: boolean;
    readonly walks: boolean;
    readonly hp: number;
    readonly meanDamage: AmbushEstimate;
    readonly conditions: Readonly<Record<string, AmbushEstimate>>;
  })[];
  readonly traps: readonly ({ readonly name: string } & Readonly<
    Record<"wasted" | "found" | "goesOff", AmbushEstimate>
  >)[];
  /** The chance that someone is still on their way after `rounds`. */
  readonly unfinished: AmbushEstimate;
  /** All that was crafted on this field. */
  readonly cost: CraftingCost;
  /** What the traps on it would cost with no free ones and none in the inventory. */
  readonly fullCost: CraftingCost;
  readonly assumptions: Rules;
}

/** Work, not time, so that a field has the same answer on every machine. */
const BUDGETS = { exact: 400_000, sampling: 120_000_000 } as const;
export const RUNS = { fewest: 200, usual: 10_000, most: 100_000 } as const;

function tallied({ bodies }: Stage, story: (driver: Driver) => void, seed: string, runs: number | undefined): Tally {
  const played = <D extends Driver>(driver: D): D => {
    story(driver);
    return driver;
  };
  const sample = (count: number): SamplingDriver => played(new SamplingDriver(bodies, count, seeded(seed, "ambush")));
  try {
    if (runs === undefined) return played(new ExactDriver(bodies, bodies.keys(), { left: BUDGETS.exact })).tally();
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
  }
  const affordable = Math.max(1, Math.floor(BUDGETS.sampling / Math.max(1, sample(RUNS.fewest).work))) * RUNS.fewest;
  // Those who ask for more runs may wait a few times as long.
  const most = Math.min(RUNS.most, 5 * affordable);
  const wanted = runs ?? Math.min(RUNS.usual, affordable);
  return sample(wholeNumber("For this field, the number of runs", wanted, RUNS.fewest, most)).tally();
}

/** One creature's fate is tied to another's, so the spread of a count comes from every pair. */
function meanCount(tally: Tally, members: readonly number[], question: Question): AmbushEstimate {
  const sum = (of: (member: number) => number): number => members.reduce((total, member) => total + of(member), 0);
  const value = sum((member) => tally.any([member], question));
  if (tally.runs === undefined) return { value };
  const square = value + 2 * sum((one) => sum((other) => (other < one ? tally.all([one, other], question) : 0)));
  const variance = Math.max(0, square - value * value);
  // A count that never varied in the sample may still do so, as rarely as a share that was never seen.
  const margin = Math.max(1.959964 * Math.sqrt(variance / tally.runs), shareInterval(0, tally.runs)[1]);
  return { value, interval: [Math.max(0, value - margin), Math.min(members.length, value + margin)] };
}

function shareIn({ runs }: Tally, value: number): AmbushEstimate {
  return { value, ...(runs && { interval: shareInterval(value, runs) }) };
}

function sufferedBy(tally: Tally, member: number): MemberFact[] {
  return [...tally.facts(member)].filter((fact) => fact.startsWith(SUFFERED));
}

/** A figure for each thing that can befall a creature, from the question that asks about it. */
function byResult<T>(stage: Stage, { wounds }: Story, tally: Tally, figure: (question: Question) => T): ByResult<T> {
  const suffered = everyone(stage).map((member) => sufferedBy(tally, member));
  return {
    caught: figure((member, own) => (at(suffered, member).some(own) ? 0 : at(wounds, member) + 1)),
    held: figure(having(PINNED)),
    down: figure((member, own) => (own(DEAD) ? 0 : at(stage.bodies, member).hp)),
  };
}

function creatureOdds(
  stage: Stage,
  layout: Layout,
  story: Story,
  tally: Tally,
  member: number,
): AmbushOdds["creatures"][number] {
  const { character, ally } = at(layout.creatures, member);
  const { runs } = tally;
  const damage = tally.damage(member);
  const added = (total: number): number => Math.max(0, total - at(story.wounds, member));
  const [low, high] = runs ? meanInterval(damage, runs) : [0, 0];
  const chanceOf = (question: Question): AmbushEstimate => shareIn(tally, tally.any([member], question));
  const conditions = sufferedBy(tally, member).map((fact) => [fact.slice(SUFFERED.length), chanceOf(having(fact))]);
  return {
    name: character.name,
    ally,
    walks: story.walkers.includes(member),
    hp: at(stage.bodies, member).hp,
    ...byResult(stage, story, tally, chanceOf),
    meanDamage: { value: added(mean(damage)), ...(runs && { interval: [added(low), added(high)] }) },
    conditions: Object.fromEntries(conditions),
  };
}

/**
 * The odds of a walk across the field. For a field with no steps, that is the whole ambush, with each trap placed afresh
 * unless its roll is given. In play it is the walk just made or the paths ahead, with the traps as they were placed.
 * It is exact where that is within a budget, and otherwise sampled.
 */
export function ambushOdds(system: System, field: Field, options: AmbushOptions = {}): AmbushOdds {
  const { plan, now } = field;
  const { layout } = now;
  const rounds = wholeNumber("The number of rounds", options.rounds ?? 10, 1, FIELD_LIMITS.rounds);
  const approach = oneOf("an approach for a field", options.approach ?? plan.approach ?? "careful", FIELD_APPROACHES);
  const seed = options.seed ?? plan.seed ?? USUAL_SEED;
  const stage = stagesFor(system, layout, plan.rules).whole;
  const usual = field.steps.length === 0 ? "plan" : walksOf(system, field)[0];
  const walk = oneOf("a walk", options.walk ?? usual, AMBUSH_WALKS);
  const story = storyOf(system, field, walk, approach, rounds);
  const tally = tallied(stage, story.tell, seed, options.runs);
  const { runs } = tally;
  const share = (value: number): AmbushEstimate => shareIn(tally, value);
  const present = everyone(stage).filter((member) => at(layout.creatures, member).route.length > 0);
  const enemies = present.filter((member) => !at(layout.creatures, member).ally);
  const ofTrap = (site: number, fact: TrapFact, value = 1): AmbushEstimate =>
    share(tally.any([0], (_member, _own, trap) => (trap(siteFact(site, fact)) === value ? 0 : NEVER)));
  return {
    walk,
    subject: story.subject,
    noPath: story.walkers.length === 0,
    exact: runs === undefined,
    ...(runs && { runs, seed }),
    rounds: story.rounds,
    approach,
    policy: story.policy,
    enemies: {
      count: enemies.length,
      ...byResult(stage, story, tally, (question) => ({
        mean: meanCount(tally, enemies, question),
        any: share(tally.any(enemies, question)),
        all: share(enemies.length > 0 ? tally.all(enemies, question) : 0),
      })),
    },
    creatures: present.map((member) => creatureOdds(stage, layout, story, tally, member)),
    traps: layout.traps.flatMap(({ name, removed }, site) =>
      removed
        ? []
        : {
            name,
            wasted: ofTrap(site, STATUS, WASTED),
            found: ofTrap(site, FOUND),
            goesOff: ofTrap(site, FIRED),
          },
    ),
    unfinished: share(tally.any(present, having(LEFT))),
    cost: now.spent,
    fullCost: fullCostOf(system, field),
    assumptions: assumptionsOf(stage, field),
  };
}

function having(fact: MemberFact): Question {
  return (_, own) => (own(fact) ? 0 : NEVER);
}

function fullCostOf(system: System, { plan, now: { layout } }: Field): CraftingCost {
  const recipes = layout.traps.flatMap(({ trap, removed }) => (removed ? [] : recipeFor(system, trap, plan.rules)));
  const full = (figure: "materials" | "minutes"): number => recipes.reduce((sum, recipe) => sum + recipe[figure], 0);
  return { materials: full("materials"), minutes: full("minutes"), free: 0 };
}

/** The assumptions that bear on this field, and any that its plan sets. */
function assumptionsOf({ system, rules }: Stage, { plan, now: { layout } }: Field): Rules {
  const assumed = [
    ...layout.traps.flatMap(({ trap }) => [
      ...(trap.assumes ?? []),
      ...system.terms.assumedFor(featuresOf(trap).add("field")),
    ]),
    ...(layout.walls.length > 0 ? system.terms.assumedFor(new Set(["walls"])) : []),
    ...Object.keys(plan.rules ?? {}),
  ];
  return Object.fromEntries(Object.entries(rules).filter(([id]) => assumed.includes(id)));
}
