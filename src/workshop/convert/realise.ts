import { at } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { plainCopy } from "../../common/values.ts";
import { parseExpression } from "../../dice/parse.ts";
import { namesReadBy } from "../../engine/effect-tree.ts";
import type { Harm } from "../../model/capabilities/conversion.ts";
import type { DamageEffect, Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { times } from "../tune/dice.ts";
import { estimate } from "../tune/expressions.ts";
import { isMagical, profileOf } from "../tune/profile.ts";
import { everyEffect, spliced } from "../tune/trees.ts";
import { ownWord, withOwnConditions } from "./conditions.ts";
import type { Toll } from "./danger.ts";
import { meanHp, multiplied } from "./describe.ts";
import { withDrowning } from "./drowning.ts";
import { withFallsTold } from "./falls.ts";
import { realisedFight } from "./fights.ts";
import { fold } from "./fold.ts";
import { withDangerMatched } from "./matching.ts";
import { LONG, type Losses, type Outline, RANK_FEET, TICKS } from "./outline.ts";
import { inUnits, rounded, withOwnSpells } from "./prose.ts";
import { ratedBy } from "./rating.ts";
import { withOwnRolls, withoutRefusals } from "./rolls.ts";

/** From the shared outline to a system's trap. */

/** So many ranks are the whole of any usual party. */
const MOST_RANKS = 3;
/** Something to break grows to no more than this many times a member's hit points. */
const STOUTEST = 1.5;
const PLAIN_HARMS = ["untyped", "bludgeoning", "piercing", "slashing", "nonlethal", "falling"];

function inOwnTerms(context: TuningContext, trap: Trap, effect: Effect, losses: Losses): Effect {
  const { conversion, system, rules } = context;
  if (effect.kind === "encounter") return realisedFight(context, trap, effect, losses);
  if (conversion.noSaveOrDie && effect.kind === "test" && effect.failure.some(({ kind }) => kind === "death"))
    losses.unfit(`One failed save kills, which is not how traps work in ${system.name}, so give it damage instead.`);
  if (effect.kind === "rounds" && effect.elements && system.movement.initiativeDice === undefined)
    return { ...effect, elements: effect.elements.map((element) => ({ ...element, count: undefined })) };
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
  const uncanny = harm === "untyped" && isMagical(trap) ? system.kit?.uncanny?.force : undefined;
  const native: Pick<DamageEffect, "type" | "traits"> | undefined = uncanny
    ? { type: uncanny }
    : conversion.harms[harm];
  if (native || PLAIN_HARMS.includes(harm))
    return { ...effect, type: undefined, ...(native ?? conversion.harms.untyped) };
  const plain = `${system.name} has no ${harm} damage, so it is plain damage.`;
  // Where even a plain blow has a type, frost that is dealt as one reads as a mistake.
  if (conversion.harms.untyped) losses.unfit(plain);
  else losses.add(plain);
  return { ...effect, type: undefined, ...conversion.harms.untyped };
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
    parts: parts?.map((part) => {
      const hp = Math.max(1, Math.round(Math.min(part.hp * ratio, Math.max(part.hp, STOUTEST * meanHp(context)))));
      return { ...part, hp, figures: conversion.defences(level, hp) };
    }),
    notes: Object.keys(notes).length > 0 ? notes : undefined,
    setup: setup?.length ? setup : undefined,
    workarounds: workarounds?.length ? workarounds : undefined,
  };
}

/** The trap is as yet unrated. `wanted` is what it is to cost the party, before any drowning. */
export function realise(context: TuningContext, outline: Outline, wanted: Toll, losses: Losses): Trap {
  const { system, conversion } = context;
  const ratio = meanHp(context) / outline.hp;
  const spelt = withOwnSpells({ ...outline.trap, system: system.id, level: null }, conversion);
  const measured = inUnits(spelt, 1, conversion.feet, system.terms.distance);
  const named = withNames(context, withOwnConditions(context, measured, losses), ratio, losses);
  const rolled = withOwnRolls(context, named, losses);
  const worded = spliced(withFittings(context, rolled, ratio, losses), (effect) =>
    inOwnTerms(context, rolled, effect, losses),
  );
  const native = plainCopy(withoutRefusals(context, worded, losses));
  // A trap that wins initiative strikes again before its victims can run, so it has its own before the harm is matched.
  const timed = { ...native, initiative: ratedBy(context, native, profileOf(native, context.level)).initiative };
  const matched = withDangerMatched(context, timed, wanted, { ratio, soakBefore: () => 0 });
  return withDrowning(context, withFallsTold(context, timed, matched, losses), losses);
}
