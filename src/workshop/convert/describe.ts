import { at, quote } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { listed } from "../../common/words.ts";
import { parseExpression } from "../../dice/parse.ts";
import { allEffects, mapEffects, namesOf, namesReadBy } from "../../engine/effect-tree.ts";
import { conditionRule } from "../../engine/interpreter/scene.ts";
import { type Conversion, HARMS, type Harm, type RollPurpose } from "../../model/capabilities/conversion.ts";
import {
  type Amount,
  type CheckEffect,
  type CheckSpec,
  type DamageEffect,
  type Duration,
  type Effect,
  type Effects,
  type ItemsEffect,
  NO_ROLL,
} from "../../model/effects.ts";
import type { ConditionRule, Trap } from "../../model/trap.ts";
import { soakOf } from "../tune/candidates.ts";
import { oddsOn, type TuningContext } from "../tune/context.ts";
import { resized, times } from "../tune/dice.ts";
import { chanceOf, chanceToHit } from "../tune/difficulty.ts";
import { estimate } from "../tune/expressions.ts";
import { isMagical } from "../tune/profile.ts";
import { firstHp } from "../tune/rescale.ts";
import { type Occasion, spliced, withChecks } from "../tune/trees.ts";
import { outlinedFight } from "./fights.ts";
import { fold, inflictedBy, withConditionNames } from "./fold.ts";
import { forbiddenDeeds } from "./forbids.ts";
import { LONG, type Losses, type Outline, RANK_FEET, TICKS } from "./outline.ts";
import { inPlainWords, inUnits } from "./prose.ts";

/** From a system's trap to the shared outline. */

export function multiplied(amount: Amount, by: number): Amount {
  if (by === 1) return amount;
  return typeof amount === "number" ? Math.ceil(amount * by - 1e-9) : times(parseExpression(amount), by);
}

function harmOf({ harms, synonyms }: Conversion, { type, traits = [] }: DamageEffect): Harm {
  const fitting = Object.entries(harms)
    .filter(([, way]) => (way.type ?? type) === type && (way.traits ?? []).every((trait) => traits.includes(trait)))
    .sort(([, a], [, b]) => (b.traits?.length ?? 0) - (a.traits?.length ?? 0));
  const word = fitting[0]?.[0] ?? own(synonyms, type ?? "");
  return HARMS.find((harm) => harm === word) ?? "untyped";
}

function purposeOf(
  { conversion }: TuningContext,
  trap: Trap,
  check: CheckSpec & Partial<CheckEffect>,
  { role }: Occasion,
): RollPurpose {
  if (role === "notice") return "notice";
  const deed = conversion.purposeOf(check);
  if (deed === "dodge" && check.success === "half") return "shelter";
  const byLore =
    role === "disable" && isMagical(trap) && !trap.disable.some((way) => conversion.purposeOf(way) === "arcane-disarm");
  if (deed === "notice" && role === "disable") return "disarm";
  return deed === "disarm" && byLore ? "arcane-disarm" : deed;
}

function withDeeds(context: TuningContext, trap: Trap): Trap {
  return withChecks(trap, (check, occasion) => {
    const bare = { ...check, dc: undefined, bonus: undefined, traits: undefined, figures: undefined };
    if (check.skill === NO_ROLL) return bare;
    return { ...bare, skill: purposeOf(context, trap, check, occasion), dc: chanceOf(context, trap, check, occasion) };
  });
}

/** No two systems list gear alike, so what befalls each item befalls the victim's gear once. */
function withoutItems(trap: Trap, losses: Losses): Trap {
  const onGear = new Set<string>();
  const once = ({ sort, effects }: ItemsEffect): Effects => {
    losses.add(`What it did to each ${sort} item is now rolled once, for gear that you pick.`);
    for (const effect of allEffects(effects)) if (effect.kind === "condition") onGear.add(effect.name);
    return mapEffects(effects, (effect) =>
      effect.kind === "when" && namesOf(effect.is).some((name) => name.startsWith("item."))
        ? { ...effect, is: 1, effects: effect.effects.length > 0 ? effect.effects : (effect.otherwise ?? []) }
        : effect,
    );
  };
  const plain = spliced(trap, (effect) => (effect.kind === "items" ? once(effect) : effect));
  const read = namesReadBy(plain);
  return withConditionNames(plain, (name) => (onGear.has(name) && !read.has(`victim.${name}`) ? `gear ${name}` : name));
}

/** Open numbers, and the figures that only this system's characters have, become those of this trap and party. */
function settled({ system, party }: TuningContext, trap: Trap, losses: Losses): Trap {
  const first = at(party.members, 0);
  const figures = new Set<string>();
  const result = fold(trap, (name) => {
    if (name.startsWith("item.")) return 0;
    if (!name.startsWith("victim.") || name === "victim.flying") return own(trap.parameters, name)?.value;
    const figure = system.victims.figure(first, name.slice(7));
    if (figure !== undefined) figures.add(quote(name.slice(7)));
    return figure;
  });
  if (figures.size > 0) {
    losses.add(
      `It depended on each victim's ${listed([...figures])}. Everyone now counts as the default ${first.class}.`,
    );
  }
  return result;
}

function inMinutes({ system }: TuningContext, { amount, unit }: Duration): Duration {
  const { turn, minute } = system.terms.roundsIn;
  if (unit !== "turn") return { amount, unit };
  return turn === 1 ? { amount, unit: "round" } : { amount: multiplied(amount, turn / minute), unit: "minute" };
}

function outlined(context: TuningContext, trap: Trap, effect: Effect, losses: Losses): Effect {
  switch (effect.kind) {
    case "damage": {
      const amount = resized(trap, effect.amount, { scale: 1, die: 0 }, -soakOf(context, effect));
      return { ...effect, amount, type: harmOf(context.conversion, effect), traits: undefined };
    }
    case "attack": {
      const against = effect.traits?.includes("melee") ? "melee" : "ranged";
      const hit = effect.hit.map((one) =>
        one.kind === "damage" && one.type === "untyped" && against === "ranged" ? { ...one, type: "piercing" } : one,
      );
      return { ...effect, bonus: chanceToHit(context, trap, effect), against, hit, traits: undefined };
    }
    case "test":
      if (effect.partial ?? effect.critical ?? effect.fumble) {
        losses.add("A roll's partial, critical or fumbled results now count as plain successes and failures.");
      }
      return { ...effect, partial: undefined, critical: undefined, fumble: undefined };
    case "condition":
      return { ...effect, duration: effect.duration && inMinutes(context, effect.duration) };
    case "targets": {
      const spacing = context.rules["rank-spacing"];
      return { ...effect, reach: effect.reach && multiplied(effect.reach, RANK_FEET / spacing) };
    }
    case "encounter":
      return outlinedFight(context, trap, effect, losses);
    default:
      return effect;
  }
}

/** The course of one condition can bring another. */
function withEveryCondition(context: TuningContext, trap: Trap): Trap {
  const names = [...inflictedBy(trap)];
  const rules = names.map((name) => [name, conditionRule({ system: context.system, trap }, name) ?? { about: "" }]);
  const defined: Trap = { ...trap, conditions: Object.fromEntries(rules) };
  const whole = [...inflictedBy(defined)].every((name) => names.includes(name));
  return whole ? defined : withEveryCondition(context, defined);
}

function outlinedRule(context: TuningContext, rule: ConditionRule, losses: Losses): ConditionRule {
  const { course, forbids } = rule;
  const every = course?.every && inMinutes(context, course.every);
  return {
    ...rule,
    forbids: forbiddenDeeds(context, forbids, losses),
    course: course && { ...course, every: every && { amount: Number(every.amount), unit: every.unit } },
  };
}

function withOutlinedRules(context: TuningContext, trap: Trap, losses: Losses): Trap {
  const rules = Object.entries(trap.conditions ?? {}).map(([name, rule]) => [
    name,
    outlinedRule(context, rule, losses),
  ]);
  return { ...trap, conditions: Object.fromEntries(rules) };
}

export function describe(context: TuningContext, original: Trap, losses: Losses): Outline {
  const { system, conversion } = context;
  const ways = original.disable.filter(({ result }) => result !== "learns");
  if (ways.length < original.disable.length) losses.add("The check to study it is left out.");
  if (original.options?.length || original.parameters)
    losses.add("Its options and open numbers are fixed as they stood.");
  const shared = (word: string): string => own(conversion.synonyms, word) ?? word;

  const defined = withOutlinedRules(context, withEveryCondition(context, { ...original, disable: ways }), losses);
  const rolled = withDeeds(context, defined);
  const neutral = spliced(rolled, (effect) => outlined(context, original, effect, losses));
  const fixed = settled(context, withoutItems(neutral, losses), losses);
  const read = namesReadBy(fixed);
  const named = withConditionNames(fixed, (name) =>
    read.has(`victim.${name}`) && /\W/.test(shared(name)) ? name : shared(name),
  );
  const trap = inUnits(inPlainWords(named, conversion, losses), conversion.feet, 1, (feet) => `${feet} ft`);

  const ticks = (rounds: number): number => (rounds < LONG ? rounds : (rounds * TICKS) / system.terms.roundsIn.minute);
  const { trigger, reset } = trap;
  const inflicted = inflictedBy(trap);
  const responses = trap.responses
    ?.filter(({ condition }) => condition === undefined || inflicted.has(condition))
    .map((response) => ({ ...response, rounds: response.rounds && ticks(response.rounds) }));
  return {
    trap: {
      ...spliced({ ...trap, responses }, (effect) =>
        effect.kind === "recover" && !inflicted.has(effect.name) ? [] : effect,
      ),
      tags: [...new Set([...(trap.tags ?? []), ...(isMagical(trap) ? ["magical"] : [])])],
      trigger: {
        ...trigger,
        sense: trigger.sense && shared(trigger.sense),
        range: trigger.range && trigger.range * conversion.feet,
      },
      reset:
        reset.kind === "timed" && estimate(trap, reset.rounds).mean >= LONG
          ? { ...reset, rounds: multiplied(reset.rounds, TICKS / system.terms.roundsIn.minute) }
          : reset,
      exit: trap.exit && trap.exit * conversion.feet,
      type: undefined,
      ref: undefined,
      assumes: undefined,
      initiative: undefined,
      options: undefined,
      parameters: undefined,
    },
    hp: firstHp(context),
    odds: oddsOn(context, original),
  };
}
