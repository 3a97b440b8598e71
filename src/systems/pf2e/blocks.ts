import { clamp } from "../../common/numbers.ts";
import { atRandom, condition, held, shared, times, when, wounding } from "../../engine/blocks.ts";
import {
  type Affliction,
  type Amount,
  type AttackEffect,
  BASIC,
  type CheckEffect,
  type ConditionEffect,
  type DamageEffect,
  type Duration,
  type Effect,
  type Effects,
  type RoundsEffect,
  type TimeUnit,
} from "../../model/effects.ts";
import type { Disable, Notice, Part, Trap, TrapResponse } from "../../model/trap.ts";
import { MOST_VALUES, type ValuedCondition } from "./conditions.ts";
import { type DamageType, type Rank, type Save, type Skill, TRAITS } from "./words.ts";

/**
 * The builders with which a hazard is written. What they make says no more than a stat block does, and `prepare.ts`
 * writes the rules out when the hazard runs. Aim effects with `everyoneIn`, `within` and `atRandom` from `engine/blocks.ts`.
 */

export const lasting = (amount: Amount, unit: TimeUnit = "round"): Duration => ({ amount, unit });

const withTraits = (traits: readonly (string | false | undefined)[]): { traits?: string[] } => {
  const given = traits.filter((trait) => typeof trait === "string");
  return given.length > 0 ? { traits: given } : {};
};

/** The traits that count are `death`, `nonlethal`, and `halved` or `doubled` for a save that is not basic. */
export function damage(amount: Amount, type?: DamageType, ...traits: string[]): DamageEffect {
  return { kind: "damage", amount, ...(type && { type }), ...withTraits(traits) };
}

/** Damage to an area: one roll for all its targets. */
export const blast = (amount: Amount, type?: DamageType, ...traits: string[]): DamageEffect =>
  shared(damage(amount, type, ...traits));

/** A critical hit doubles it and a basic save grades it, like other damage. The flat check and first aid come with it. */
export const persistent = (amount: Amount, type?: DamageType): DamageEffect => damage(amount, type, TRAITS.persistent);

/** `valued("frightened", 2)`. With no duration, it ends by its own rule. Other conditions are `condition("prone")`. */
export function valued(name: ValuedCondition, value: number, duration?: Duration): ConditionEffect {
  return condition(`${name} ${clamp(value, 1, MOST_VALUES[name])}`, duration?.amount, duration?.unit);
}

export interface StrikeOptions {
  /** The default is `melee`. */
  readonly range?: "melee" | "ranged";
  /** Those that count are `agile`, `deadly d10`, `fatal d12`, `nonlethal` and `incapacitation`. */
  readonly traits?: readonly string[];
  /** What a critical hit brings as well. It is not doubled. */
  readonly critical?: Effects;
  readonly miss?: Effects;
  /** In a routine, a Strike takes the multiple attack penalty unless it has this. */
  readonly noPenalty?: boolean;
}

/** An attack on AC. A critical hit doubles the damage that stands directly in `hit`. */
export function strike(label: string, bonus: number, hit: Effects, options: StrikeOptions = {}): AttackEffect {
  const { range = "melee", traits = [], critical, miss, noPenalty } = options;
  return {
    kind: "attack",
    label,
    bonus,
    against: "ac",
    ...withTraits([range, ...traits, noPenalty && TRAITS.noPenalty]),
    hit,
    ...(critical && { critical }),
    ...(miss && { miss }),
  };
}

/** What each degree of success brings. */
export interface Degrees {
  readonly criticalSuccess?: Effects;
  readonly success?: Effects;
  readonly failure?: Effects;
  /** Left out, it is the same as a failure. */
  readonly criticalFailure?: Effects;
  /** Such as `mental`, `fear`, `poison` or `incapacitation`. For a spell with that last, add its rank: `rank 3`. */
  readonly traits?: readonly string[];
}

/**
 * No damage, half, all or double. `also` has what comes beside the damage. Use it too for a save whose four degrees say
 * just that at length.
 */
export function basicSave(skill: Save, dc: number, blows: readonly DamageEffect[], also: Degrees = {}): CheckEffect {
  const { criticalSuccess, success, failure = [], criticalFailure, traits = [] } = also;
  return {
    kind: "test",
    skill,
    dc,
    traits: [BASIC, ...traits],
    failure: [...blows, ...failure],
    success: success?.length ? success : "half",
    ...(criticalSuccess?.length && { critical: criticalSuccess }),
    ...(criticalFailure && { fumble: criticalFailure }),
  };
}

/** A save, or another roll, that does only what each degree says. A critical success that is left out brings nothing. */
export function save(skill: Save | Skill | "perception" | "flat", dc: Amount, degrees: Degrees): CheckEffect {
  const { criticalSuccess = [], success = [], failure = [], criticalFailure, traits = [] } = degrees;
  return {
    kind: "test",
    skill,
    dc,
    ...withTraits(traits),
    failure,
    ...(success.length > 0 && { success }),
    ...(success.length + criticalSuccess.length > 0 && { critical: criticalSuccess }),
    ...(criticalFailure && { fumble: criticalFailure }),
  };
}

export interface AfflictionSpec extends Affliction {
  /** The default is Fortitude. */
  readonly save?: Save;
  readonly dc: number;
  /** `poison` (the default), `disease` or `curse`, and such others as `virulent` and `inhaled`. */
  readonly traits?: readonly string[];
}

/** Exposure to an affliction, with its first save. Use one name for all the doses of one poison. */
export function affliction({ save = "fortitude", dc, traits = ["poison"], ...course }: AfflictionSpec): CheckEffect {
  return { kind: "test", skill: save, dc, ...withTraits(traits), failure: [], affliction: course };
}

/** One stage of an affliction. */
export const stage = (effects: Effects, duration: Duration = lasting(1)): Affliction["stages"][number] => ({
  effects,
  duration,
});

export interface FallOptions {
  /** The DC to Grab an Edge. Left out, there is nothing to grab. */
  readonly edge?: Amount;
  /** Where they land and cannot simply leave, after their name: `falls into the pit`. Add a `climb` to the responses. */
  readonly into?: string;
  /** The depth of the water or snow that they land in. */
  readonly cushion?: number;
  /** What else meets them at the bottom. */
  readonly landing?: Effects;
}

/** A fall of so many feet: half of that in damage, which leaves them prone. */
export function fall(feet: number, { edge, into, cushion = 0, landing = [] }: FallOptions = {}): Effect {
  const counted = feet - Math.min(20, cushion);
  const blow = damage(Math.min(750, Math.floor(counted / 2)), "bludgeoning", "falling");
  const drop = [
    ...(into ? [held(into)] : []),
    ...(counted > 5 ? [wounding(blow, condition("prone"))] : []),
    ...landing,
  ];
  const grabbing = edge === undefined ? drop : [save("reflex", edge, { failure: drop, traits: [TRAITS.edge] })];
  return when("not victim.flying", "not flying", grabbing);
}

/** They hold their breath and then suffocate, for as long as the hazard holds them. Put `held(...)` before it. */
export const suffocating = (): ConditionEffect => condition("suffocating");

/** The way out of a pit. */
export function climb(dc: Amount, label = "climb out"): TrapResponse {
  return { label, goal: "escape", check: { skill: "athletics", dc } };
}

/** The Escape action, for one who is `held`. It ends the conditions that are named. */
export function breakFree(dc: number, ...conditions: string[]): TrapResponse {
  const success = conditions.map((name): Effect => ({ kind: "recover", name }));
  return {
    label: "break free",
    goal: "escape",
    check: { skill: "escape", dc },
    ...(success.length > 0 && { success }),
  };
}

/** A simple hazard's Stealth. With a rank, only those who search and have that rank in Perception can find it. */
export function stealth(dc: number, rank?: Rank): Notice {
  return { skill: "perception", dc, ...(rank && rank !== "untrained" ? { traits: [rank] } : { passive: true }) };
}

/** A complex hazard's Stealth modifier, to spread into the trap. It gives the DC, and rolls the initiative. */
export function complexStealth(modifier: number, rank?: Rank): Pick<Trap, "notice" | "initiative"> {
  return { notice: stealth(modifier + 10, rank), initiative: modifier };
}

interface DisableOptions extends Omit<Disable, "skill" | "dc" | "label" | "part"> {
  /** Below it, a character can roll but cannot succeed. */
  readonly rank?: Rank;
  /** Its `successes` take out one of this part, in place of the whole hazard. List the part in the trap's `parts`. */
  readonly part?: Part;
}

/** `label` is what the character does: `jam the spear`. A critical success counts twice, and a critical failure sets it off. */
export function disable(
  skill: Skill | Save | "perception",
  dc: number,
  label: string,
  options: DisableOptions = {},
): Disable {
  const { rank, part, traits = [], ...rest } = options;
  return {
    skill,
    dc,
    label,
    ...withTraits([rank !== "untrained" && rank, ...traits]),
    ...(part && { part: part.id }),
    ...rest,
  };
}

/** Dispelling a hazard of this spell rank. With none, it is half the hazard's level. It is a player's choice. */
export function counteract(dc: number, rank: number | undefined, label = "dispel it", part?: Part): Disable {
  const traits = withTraits([rank !== undefined && `rank ${rank}`]);
  return { skill: "counteract", dc, label, ...traits, ...(part && { part: part.id }), byChoice: true };
}

export interface PartSpec extends Pick<Part, "count" | "inessential" | "jointly" | "lastEffect"> {
  readonly ac?: number;
  readonly fortitude?: number;
  readonly reflex?: number;
  readonly will?: number;
  readonly hardness?: number;
  /** Left out, the part can be disabled but not attacked. */
  readonly hp?: number;
  /** The broken threshold. Left out, it works until it is destroyed. */
  readonly bt?: number;
  /** True unless it is said: like most hazards, it is immune to critical hits and to what objects are. */
  readonly object?: boolean;
  readonly immune?: readonly DamageType[];
  readonly weak?: Readonly<Partial<Record<DamageType, number>>>;
  readonly resist?: Readonly<Partial<Record<DamageType | "physical" | "all", number>>>;
}

/**
 * Something to break or to disable. `name` is singular: `blade`. Losing the last of it ends the hazard, unless it is
 * `inessential`, or is one of several that keep it going `jointly`.
 */
export function part(name: string, spec: PartSpec = {}): Part {
  const {
    count,
    inessential,
    jointly,
    lastEffect,
    hp,
    object,
    immune = [],
    weak = {},
    resist = {},
    ...defences
  } = spec;
  const figures = [
    ...Object.entries(defences),
    ...(object === false ? [["living", 1]] : []),
    ...immune.map((type) => [`immune-${type}`, 1]),
    ...Object.entries(weak).map(([type, by]) => [`weak-${type}`, by]),
    ...Object.entries(resist).map(([type, by]) => [`resist-${type}`, by]),
  ].filter(([, value]) => value !== undefined);
  const word = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^_|_$/g, "");
  return {
    id: /^(?![\d_]|d\d|$|(round|dealt|victims?|warned|item|and|or|not|min|max)$)/.test(word) ? word : `part_${word}`,
    name,
    ...(count !== undefined && count > 1 && { count }),
    hp: hp ?? 1,
    figures: hp === undefined ? {} : { hardness: 0, ...Object.fromEntries(figures) },
    ...(inessential && { inessential }),
    ...(jointly && { jointly }),
    ...(lastEffect && { lastEffect }),
  };
}

export interface RoutineStep {
  /** A bare Strike goes to one target at random. Aim anything else, or it falls on whoever set the hazard off. */
  readonly effects: Effects;
  /** How many actions it takes. The default is 1, and 0 is free. */
  readonly actions?: number;
  /** It is done again and again, with all the actions that are left. */
  readonly repeats?: boolean;
  /** It is done once for each of this part that still works, so not at all without it. */
  readonly per?: Part;
}

export interface RoutineSpec {
  /** How many it has when it is whole. Left out, it has enough for its steps. */
  readonly actions?: number;
  /** Each of this part that is disabled or broken takes so many actions away (1 unless it is said), from the last step back. */
  readonly loses?: readonly { readonly part: Part; readonly actions?: number }[];
  readonly steps: readonly RoutineStep[];
  /** It stops by itself after so many rounds. */
  readonly rounds?: Amount;
  /** What happens when it stops. */
  readonly after?: Effects;
}

/** A complex hazard's turn, round after round. It goes last in `effects`, after the reaction. */
export function routine({ actions, loses = [], steps, rounds, after }: RoutineSpec): RoundsEffect {
  const costOf = ({ actions: cost = 1, per }: RoutineStep): number => cost * (per?.count ?? 1);
  const whole = actions ?? steps.reduce((sum, step) => sum + costOf(step), 0);
  const kept = loses.reduce((left, { part, actions: each = 1 }) => left - each * (part.count ?? 1), whole);
  const fromParts = loses.map(({ part, actions: each = 1 }) => (each === 1 ? part.id : `${each} * ${part.id}`));
  const leftAfter = (spent: number): string =>
    `${fromParts.join(" + ")}${kept === spent ? "" : ` ${kept > spent ? "+" : "-"} ${Math.abs(kept - spent)}`}`;
  let spent = 0;
  const each = steps.flatMap((step): Effects => {
    const { actions: cost = 1, repeats, per } = step;
    const effects = step.effects.map((effect) => (effect.kind === "attack" ? atRandom(effect) : effect));
    const before = spent;
    spent += costOf(step);
    if (per) return [times(per.id, ...effects)];
    if (repeats && loses.length > 0)
      return [times(cost > 1 ? `(${leftAfter(before)}) / ${cost}` : leftAfter(before), ...effects)];
    const count = repeats ? Math.floor((whole - before) / Math.max(1, cost)) : 1;
    if (count !== 1) return [times(count, ...effects)];
    return cost === 0 || loses.length === 0 || spent <= kept
      ? effects
      : [times(`min(1, ${leftAfter(spent - 1)})`, ...effects)];
  });
  return { kind: "rounds", ...(rounds !== undefined && { count: rounds }), each, ...(after && { after }) };
}
