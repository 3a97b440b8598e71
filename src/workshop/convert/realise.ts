import { at } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { listed } from "../../common/words.ts";
import { parseExpression } from "../../dice/parse.ts";
import { namesReadBy } from "../../engine/effect-tree.ts";
import type { Harm, RollPurpose } from "../../model/capabilities/conversion.ts";
import { type AttackEffect, type CheckEffect, type DamageEffect, type Effect, NO_ROLL } from "../../model/effects.ts";
import type { ConditionRule, Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { times } from "../tune/dice.ts";
import { attackWithChance, checkWithChance } from "../tune/difficulty.ts";
import { estimate } from "../tune/expressions.ts";
import { withDetection, withHarmMatched } from "../tune/match.ts";
import { profileOf } from "../tune/profile.ts";
import { firstHp } from "../tune/rescale.ts";
import { everyEffect, spliced, tidied, withChecks } from "../tune/trees.ts";
import { multiplied } from "./describe.ts";
import { realisedFight } from "./fights.ts";
import { fold, inflictedBy, withConditionNames } from "./fold.ts";
import { forbiddenSkills } from "./forbids.ts";
import { LONG, type Losses, type Outline, RANK_FEET, TICKS } from "./outline.ts";
import { inUnits, rounded } from "./prose.ts";

/** From the shared outline to a system's trap. */

/** Of the words that the system knows, the one for a shared word. */
function ownWord({ conversion }: TuningContext, shared: string, known: readonly string[]): string | undefined {
  return known.includes(shared) ? shared : known.find((word) => own(conversion.synonyms, word) === shared);
}

function asDodge({ bonus, hit, miss }: AttackEffect): CheckEffect {
  return { kind: "test", skill: "dodge" satisfies RollPurpose, dc: 1 - Number(bonus), failure: hit, success: miss };
}

/** In a system with partial saves, a full success avoids a blow, and a partial one halves it. */
function withPartial(test: CheckEffect): CheckEffect {
  const { failure, success, dc } = test;
  const hurts = failure.some(({ kind }) => kind === "damage");
  if (!hurts || (success !== "half" && (success !== undefined || failure.some(({ kind }) => kind !== "damage"))))
    return test;
  return {
    ...test,
    success: undefined,
    partial: "half",
    dc: success === "half" && dc !== undefined ? Number(dc) / 2 : dc,
  };
}

/** Puts the outline's rolls into the shapes that the system has, while they are still chances. */
function reshaped({ conversion, system }: TuningContext, trap: Trap, losses: Losses): Trap {
  return spliced(trap, (effect) => {
    const dodged = effect.kind === "attack" && !conversion.attack;
    if (dodged) losses.add(`Traps in ${system.name} make no attack rolls, so the victim dodges instead.`);
    const roll = dodged ? asDodge(effect) : effect;
    return roll.kind === "test" && conversion.partialSaves ? withPartial(roll) : roll;
  });
}

function withRolls(context: TuningContext, trap: Trap, losses: Losses): Trap {
  const { conversion, system, level } = context;
  return withChecks(trap, (check, occasion) => {
    if (check.skill === NO_ROLL) return check;
    const roll = conversion.roll(check.skill as RollPurpose, level) ?? { skill: NO_ROLL };
    const native = { ...check, dc: undefined, ...roll };
    if (roll.skill === NO_ROLL) losses.add(`${system.name} has no roll to ${check.skill}, so that now needs none.`);
    else if (!conversion.dial(roll.skill)) {
      const name = system.terms.check(roll.skill, undefined);
      losses.add(`A trap cannot set how hard this roll is, so it is at the character's own chance: ${name}.`);
    }
    return check.dc === undefined ? native : checkWithChance(context, trap, native, occasion, Number(check.dc));
  });
}

function withAttacks(context: TuningContext, trap: Trap): Trap {
  return spliced(trap, (effect) => {
    const { attack } = context.conversion;
    if (effect.kind !== "attack" || !attack) return effect;
    const harm = effect.hit.find((one) => one.kind === "damage")?.type ?? "untyped";
    const native = { ...effect, ...attack.how(harm as Harm, effect.against === "melee"), bonus: attack.bonus[0] };
    return attackWithChance(context, trap, native, Number(effect.bonus));
  });
}

/** So many ranks are the whole of any usual party. */
const MOST_RANKS = 3;
const PLAIN_HARMS = ["untyped", "bludgeoning", "piercing", "slashing"];

function inOwnTerms(context: TuningContext, trap: Trap, effect: Effect, losses: Losses): Effect {
  const { conversion, system, rules } = context;
  if (effect.kind === "encounter") return realisedFight(context, trap, effect, losses);
  if (effect.kind === "targets" && effect.reach) {
    const spacing = rules["rank-spacing"];
    if (spacing * conversion.feet <= 2 * RANK_FEET)
      return { ...effect, reach: multiplied(effect.reach, spacing / RANK_FEET) };
    // The system does not measure its marching order in the unit on its cards, so a reach becomes ranks.
    const feet = estimate(trap, effect.reach).mean;
    if (typeof effect.reach === "string") losses.add("Its reach is no longer rolled, but is the average.");
    const count = Math.floor(feet / RANK_FEET) + 1;
    const ranks =
      effect.ranks ?? (count < MOST_RANKS ? Array.from({ length: count }, (_, rank) => rank + 1) : undefined);
    return { ...effect, reach: undefined, ranks };
  }
  if (effect.kind !== "damage") return effect;
  const harm = effect.type as Harm;
  const native: Pick<DamageEffect, "type" | "traits"> | undefined = conversion.harms[harm];
  if (!native && !PLAIN_HARMS.includes(harm))
    losses.add(`${system.name} has no ${harm} damage, so it is plain damage.`);
  return { ...effect, type: undefined, ...native };
}

/** The system's own rule, where the old one adds a lasting harm to it. Undefined where it adds none. */
function withLastingHarm(
  native: ConditionRule,
  { about, loss, course, away }: ConditionRule,
): ConditionRule | undefined {
  const adds = (loss && !native.loss) || (course && !native.course) || (away && !native.away);
  if (!adds) return undefined;
  return {
    ...native,
    about: native.about || about,
    loss: native.loss ?? loss,
    course: native.course ?? course,
    away: native.away ?? away,
    noEffect: undefined,
  };
}

/** The system's own conditions take the place of those that it has too. The trap goes on defining the rest. */
function withConditions(context: TuningContext, trap: Trap, losses: Losses): Trap {
  const { system } = context;
  const known = Object.keys(system.conditions);
  const inflicted = inflictedBy(trap);
  const nameFor = (name: string): string => {
    const word = ownWord(context, name, known) ?? name;
    return inflicted.has(word) ? name : word;
  };
  const renamed = withConditionNames(trap, nameFor);
  const used = inflictedBy(renamed);
  const foreign = Object.entries(renamed.conditions ?? {}).filter(([name]) => used.has(name) && !known.includes(name));
  const extended = Object.entries(renamed.conditions ?? {}).flatMap(([name, rule]) => {
    const native = used.has(name) ? own(system.conditions, name) : undefined;
    const merged = native && withLastingHarm(native, rule);
    return merged ? [[name, merged]] : [];
  });
  const names = (some: typeof foreign): string => listed(some.map(([name]) => `"${name}"`));
  const modifying = foreign.filter(([, { modifiers }]) => modifiers);
  if (foreign.length > 0) losses.add(`${system.name} has no ${names(foreign)}, so the card says what is meant.`);
  if (modifying.length > 0) losses.add(`The modifiers to rolls of ${names(modifying)} are left out.`);
  const carried = foreign.map(([name, { suspends, per: _per, ...rule }]) => [
    name,
    {
      ...rule,
      modifiers: undefined,
      forbids: forbiddenSkills(context, rule.forbids, losses),
      suspends: suspends && used.has(suspends) ? suspends : undefined,
    },
  ]);
  const rules = [...carried, ...extended];
  return { ...renamed, conditions: rules.length > 0 ? Object.fromEntries(rules) : undefined };
}

/** A mark must not be taken for one of the new system's figures or conditions, and damage is now of another size. */
function withNames({ system, party }: TuningContext, trap: Trap, ratio: number, losses: Losses): Trap {
  const isFigure = (name: string): boolean => system.victims.figure(at(party.members, 0), name) !== undefined;
  const marks = new Set(everyEffect(trap).flatMap((effect) => (effect.kind === "set" ? effect.name : [])));
  const grounded = !isFigure("flying") && namesReadBy(trap).has("victim.flying");
  if (grounded) losses.add("It spared those who fly. That is now for you to rule.");
  return fold(trap, (name) => {
    if (name === "dealt") return times(parseExpression(name), 1 / ratio);
    if (name === "victim.flying") return grounded ? 0 : undefined;
    const word = name.slice("victim.".length);
    const clashes = name.startsWith("victim.") && marks.has(name) && (isFigure(word) || own(system.conditions, word));
    return clashes ? `${name}_mark` : undefined;
  });
}

function withFittings(context: TuningContext, trap: Trap, ratio: number, losses: Losses): Trap {
  const { system, conversion, level } = context;
  const { trigger, reset, responses, parts, notes = {}, setup, workarounds } = trap;
  const rounds = (ticks: number): number =>
    ticks < LONG ? ticks : Math.max(1, Math.round((ticks / TICKS) * system.terms.roundsIn.minute));
  const length = (feet: number): number => Math.ceil(rounded(feet / conversion.feet, conversion.feet === 1));
  const sense = trigger.sense && ownWord(context, trigger.sense, system.terms.features.triggers);
  if (trigger.sense && !sense && !trigger.label) losses.add(`Its trigger no longer responds only to ${trigger.sense}.`);
  if (parts) losses.add("What can be broken has the usual defences for the level, and hit points in proportion.");
  return {
    ...trap,
    exit: trap.exit && length(trap.exit),
    trigger: { ...trigger, sense, range: trigger.range && length(trigger.range) },
    reset:
      reset.kind === "timed" && estimate(trap, reset.rounds).mean >= LONG
        ? { ...reset, rounds: multiplied(reset.rounds, system.terms.roundsIn.minute / TICKS) }
        : reset,
    responses: responses?.map((response) => ({ ...response, rounds: response.rounds && rounds(response.rounds) })),
    parts: parts?.map((part) => ({
      ...part,
      hp: Math.max(1, Math.round(part.hp * ratio)),
      figures: conversion.defences(level),
    })),
    notes: Object.keys(notes).length > 0 ? notes : undefined,
    setup: setup?.length ? setup : undefined,
    workarounds: workarounds?.length ? workarounds : undefined,
  };
}

function finished({ conversion, level }: TuningContext, trap: Trap): Trap {
  const profile = profileOf(trap, level);
  const rated = { ...trap, level: conversion.rate?.(profile) ?? null };
  return tidied(conversion.finish?.(rated, profile) ?? rated);
}

export function realise(context: TuningContext, outline: Outline, losses: Losses): Trap {
  const { system, conversion } = context;
  const ratio = firstHp(context) / outline.hp;
  const named = withNames(
    context,
    withConditions(context, { ...outline.trap, system: system.id, level: null }, losses),
    ratio,
    losses,
  );
  const rolled = withAttacks(context, withRolls(context, reshaped(context, named, losses), losses));
  const worded = spliced(withFittings(context, rolled, ratio, losses), (effect) =>
    inOwnTerms(context, rolled, effect, losses),
  );
  const native = tidied(inUnits(worded, 1, conversion.feet, system.terms.distance));
  // A trap that wins initiative strikes again before its victims can run, so it has its own before the harm is matched.
  const timed = { ...native, initiative: finished(context, native).initiative };
  const matched = withHarmMatched(context, withDetection(context, timed, outline.odds), outline.odds, {
    ratio,
    soakBefore: () => 0,
  });
  return finished(context, matched);
}
