import { at } from "../common/errors.ts";
import { clamp } from "../common/numbers.ts";
import type { Rules } from "../model/assumptions.ts";
import type { Conversion, Harm } from "../model/capabilities/conversion.ts";
import {
  type Affliction,
  afflictionIn,
  type Deed,
  type KitFigures,
  type KitRules,
  type Make,
  type Resistance,
  UNCANNY_HARMS,
  type UncannyHarm,
} from "../model/capabilities/kit.ts";
import type { Amount, CheckSpec, ConditionEffect, DamageEffect, Effect, Effects, TimeUnit } from "../model/effects.ts";
import type { Terms } from "../model/terms.ts";
import type { Part, Trap } from "../model/trap.ts";
import { condition, wounding } from "./blocks.ts";
import { allEffects, rootsOf } from "./effect-tree.ts";

/**
 * What a design in neutral terms is built with. The design says what happens, and the kit gives it one game's words and
 * figures. A `share` is a part of one full blow: 1 for a single strike, and less for each of many.
 */
export interface Kit {
  /** Of two ways to put it, the one for this game. */
  dress<T>(fantasy: T, scienceFiction: T): T;
  /** A distance in the game's own unit: `10 ft.` */
  feet(distance: number): string;
  /** An area, for the card: `a 10-ft. square`. */
  area(distance: number, shape: "square" | "radius" | "cone"): string;
  /** Everyone within so many feet of whoever set it off. */
  within(distance: number, ...effects: Effects): Effect;
  damage(share: number, harm: Harm | UncannyHarm): DamageEffect;
  /** A fall with about that share of damage, which leaves whoever it hurts prone. */
  fall(share: number): { readonly depth: string; readonly damage: DamageEffect };
  /** A number from 1 up that grows with the damage, for how long a drug lasts. */
  readonly potency: number;
  /** The roll to break out of a grip. */
  readonly struggle: CheckSpec;
  /** Something to attack. Its id is its name. */
  part(name: string, make: Make): Part;
  /** Damage that is that share in round `from`, and more in each round after it. */
  growing(share: number, harm: Harm, from?: number): DamageEffect;
  /** With no length, it lasts until something ends it. */
  condition(name: Affliction, length?: Amount, unit?: TimeUnit): ConditionEffect;
  recover(name: Affliction): Effect;
  /** A success avoids it all. */
  save(against: Resistance, ...failure: Effects): Effect;
  /** A success halves the damage, and avoids the rest. */
  saveHalves(against: Resistance, ...failure: Effects): Effect;
  /** `label` is what strikes: `blade`. In a game whose traps make no attack rolls, the victim dodges. */
  attack(label: string, range: "melee" | "ranged", ...hit: Effects): Effect;
  task(deed: Deed): CheckSpec;
}

/** The parts of a system that a kit is made from. */
export interface KitSource {
  readonly kit: KitRules;
  readonly conversion: Conversion;
  readonly terms: Terms;
}

/** The system, with the kit of the genre that these assumptions or these tags ask for. */
export function dressedFor<S extends { readonly kit?: KitRules }>(
  system: S,
  rules: Rules = {},
  tags: readonly string[] = [],
): S {
  const other = system.kit?.otherDress;
  if (!other) return system;
  const isAsked = tags.includes(other.tag) || Object.entries(other.rules).every(([id, value]) => rules[id] === value);
  return isAsked ? { ...system, kit: other.kit } : system;
}

/** The handfuls of dice that a rule book would print, as counts by sides. The commonest come first. */
const HANDFULS = [
  [6, [1, 2, 3, 4, 5, 6, 8, 10, 12]],
  [8, [1, 2, 3, 4, 5, 6, 8, 10]],
  [10, [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24]],
  [4, [1, 2, 3]],
  [12, [1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 40]],
] as const;
const POOLS = HANDFULS.flatMap(([sides, counts]) => counts.map((count) => ({ count, sides })));

function poolNear(mean: number, leastDice = 1): { count: number; sides: number } {
  const off = ({ count, sides }: (typeof POOLS)[number]): number =>
    Math.max(0.04 * mean, Math.abs((count * (sides + 1)) / 2 - mean));
  return POOLS.filter(({ count }) => count >= leastDice).reduce((best, pool) => (off(pool) < off(best) ? pool : best));
}

const D10 = 5.5;
/** A fall deals a die for each 10 feet, up to this many. */
const MOST_FALL_DICE = 20;

/** The fall that comes nearest to this mean damage, by a game's own rule. */
export function fallWithMean({ fallDie = 6, fixedFall }: Conversion, mean: number): { amount: Amount; feet: number } {
  if (fixedFall) {
    const feet = clamp(5 * Math.round(mean / fixedFall.perFoot / 5), 10, fixedFall.deepest);
    return { amount: Math.floor(feet * fixedFall.perFoot), feet };
  }
  const dice = clamp(Math.round(mean / ((fallDie + 1) / 2)), 1, MOST_FALL_DICE);
  return { amount: `${dice}d${fallDie}`, feet: 10 * dice };
}

const isUncanny = (harm: string): harm is UncannyHarm => UNCANNY_HARMS.some((one) => one === harm);

/** The plainest dice with about this mean. */
export function diceWithMean(mean: number): Amount {
  if (mean < 2.25) return at([1, "1d2", "1d3"], clamp(Math.round(2 * mean) - 2, 0, 2));
  const { count, sides } = poolNear(mean);
  return `${count}d${sides}`;
}

/** A blow that is too small to gain dice gains a point in each round. The smallest soon stop, or gain only one. */
function growingPoints(mean: number, from: number): Amount {
  const points = from === 1 ? "round" : `round - ${from - 1}`;
  if (mean < 0.9) return "min(1 + round / 4, 2)";
  if (mean < 1.75) return `min(${points}, 3)`;
  return mean < 2.4 ? points : `1d3 + round - ${from}`;
}

/** It gains about a third of its first dice in each round. Below this mean, one more die would be far too much. */
const LEAST_GROWING = 3.25;

function growingDice(mean: number, from: number): Amount {
  if (mean < LEAST_GROWING) return growingPoints(mean, from);
  const { count, sides } = mean < 6 ? { count: 1, sides: mean < 5 ? 4 : 6 } : poolNear(mean, 2);
  const more = Math.max(1, Math.round(count / 3));
  const rest = count - more * from;
  return `(${more === 1 ? "" : `${more} * `}round${rest === 0 ? "" : ` ${rest < 0 ? "-" : "+"} ${Math.abs(rest)}`})d${sides}`;
}

/** The same roll, so many steps of about 5 points easier. Below zero, it is harder. */
export function eased({ conversion }: Pick<KitSource, "conversion">, check: CheckSpec, steps: number): CheckSpec {
  const dial = conversion.dial(check.skill);
  if (!dial || steps === 0) return check;
  const { field, easiest, hardest, step } = dial;
  const value = Number(check[field] ?? 0) + Math.sign(easiest - hardest) * step * steps;
  return { ...check, [field]: clamp(value, Math.min(easiest, hardest), Math.max(easiest, hardest)) };
}

/** `ease` makes its saves and attacks so many steps kinder. */
export function kitOf(source: KitSource, figures: KitFigures, ease = 0): Kit {
  const { kit: rules, conversion, terms } = source;
  const { ownSave = (save) => save } = conversion;
  const inUnits = (feet: number): number => Math.max(1, Math.round(feet / conversion.feet));
  const harmOf = new WeakMap<Effect, Harm>();
  const blow = (amount: Amount, wanted: Harm | UncannyHarm): DamageEffect => {
    const harm = isUncanny(wanted) ? "untyped" : wanted;
    const type = isUncanny(wanted) && rules.uncanny?.[wanted];
    const words = type ? { type } : (conversion.harms[harm] ?? conversion.harms.untyped);
    const damage: DamageEffect = { kind: "damage", amount, ...words };
    harmOf.set(damage, harm);
    return damage;
  };
  const save = (against: Resistance, failure: Effects, halves: boolean): Effect =>
    ownSave({
      kind: "test",
      ...eased(source, figures.save(against), ease),
      failure,
      ...(conversion.partialSaves && failure.some(({ kind }) => kind === "damage")
        ? { partial: "half" }
        : halves && { success: "half" }),
    });
  return {
    dress: (fantasy, scienceFiction) => (rules.genre === "fantasy" ? fantasy : scienceFiction),
    feet: (distance) => terms.distance(inUnits(distance)),
    area(distance, shape) {
      const size = terms.distance(inUnits(distance));
      return conversion.feet === 1 ? `a ${size.replace(" ", "-")} ${shape}` : `a ${shape} of ${size}`;
    },
    within: (distance, ...effects) => ({ kind: "targets", who: "area", reach: inUnits(distance), effects }),
    damage(share, harm) {
      const mean = share * figures.damage;
      if (harm === "falling" && conversion.fixedFall) return blow(fallWithMean(conversion, mean).amount, harm);
      return blow(figures.dice?.(share) ?? diceWithMean(mean), harm);
    },
    fall(share) {
      const { amount, feet } = fallWithMean(conversion, share * figures.damage);
      const damage = wounding(blow(amount, "falling"), condition(afflictionIn(rules, "prone")));
      return { depth: terms.distance(inUnits(feet)), damage };
    },
    potency: Math.max(1, Math.round(figures.damage / D10)),
    struggle: figures.struggle ?? figures.task("force"),
    part: (name, make) => ({
      id: name,
      name,
      ...(figures.part?.(make) ?? {
        hp: Math.ceil(figures.damage),
        figures: conversion.defences(figures.envelope.level ?? 1),
      }),
    }),
    growing: (share, harm, from = 1) =>
      blow(figures.growing?.(share, from) ?? growingDice(share * figures.damage, from), harm),
    condition: (name, length, unit) => condition(afflictionIn(rules, name), length, unit),
    recover: (name) => ({ kind: "recover", name: afflictionIn(rules, name) }),
    save: (against, ...failure) => save(against, failure, false),
    saveHalves: (against, ...failure) => save(against, failure, true),
    attack(label, range, ...hit) {
      if (!conversion.attack || figures.attack === undefined) return save("dodge", hit, false);
      const [harm = "untyped"] = hit.flatMap((effect) => harmOf.get(effect) ?? []);
      const bonus = clamp(figures.attack - ease, ...conversion.attack.bonus);
      return { kind: "attack", label, bonus, ...conversion.attack.how(harm, range === "melee"), hit };
    },
    task: figures.task,
  };
}

/** The trap, with the rule of each condition that it inflicts and its game does not have. */
export function withBorrowedConditions({ conditions = {} }: KitRules, trap: Trap): Trap {
  const inflicted = rootsOf(trap)
    .flatMap(({ effects }) => allEffects(effects))
    .flatMap((effect) => (effect.kind === "condition" ? effect.name : []));
  const borrowed = Object.entries(conditions).filter(([name]) => inflicted.includes(name));
  return borrowed.length === 0
    ? trap
    : { ...trap, conditions: { ...Object.fromEntries(borrowed), ...trap.conditions } };
}
