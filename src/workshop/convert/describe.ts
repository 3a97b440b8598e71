import { own } from "../../common/records.ts";
import { parseExpression } from "../../dice/parse.ts";
import { allEffects, mapEffects, namesOf, namesReadBy } from "../../engine/effect-tree.ts";
import { type Conversion, HARMS, type Harm } from "../../model/capabilities/conversion.ts";
import type { Amount, DamageEffect, Duration, Effect, Effects, ItemsEffect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { soakOf } from "../tune/candidates.ts";
import type { TuningContext } from "../tune/context.ts";
import { resized, times } from "../tune/dice.ts";
import { estimate } from "../tune/expressions.ts";
import { isMagical, isSpell } from "../tune/profile.ts";
import { spliced } from "../tune/trees.ts";
import { withOneRollEach } from "./blows.ts";
import { withOutlinedConditions } from "./conditions.ts";
import { outlinedFight } from "./fights.ts";
import { inflictedBy, withConditionNames } from "./fold.ts";
import { LONG, type Losses, type Outline, RANK_FEET, TICKS } from "./outline.ts";
import { inPlainWords, inUnits, withoutTurns } from "./prose.ts";
import { meanChanceToHit, withDeeds } from "./rolls.ts";
import { settled } from "./victims.ts";

/** From a system's trap to the shared outline. */

export function multiplied(amount: Amount, by: number): Amount {
  if (by === 1) return amount;
  return typeof amount === "number" ? Math.ceil(amount * by - 1e-9) : times(parseExpression(amount), by);
}

/** A blow whose game does not tell cutting from crushing. */
const VAGUE = "vague";

function harmOf({ harms, synonyms }: Conversion, { type, traits = [] }: DamageEffect): Harm | typeof VAGUE {
  const fitting = Object.entries(harms)
    .filter(([, way]) => (way.type ?? type) === type && (way.traits ?? []).every((trait) => traits.includes(trait)))
    .sort(([, a], [, b]) => Number(!a.type) - Number(!b.type) || (b.traits?.length ?? 0) - (a.traits?.length ?? 0));
  const word = fitting[0]?.[0] ?? own(synonyms, type ?? "");
  const harm = HARMS.find((one) => one === word) ?? "untyped";
  const tellsApart = harms.piercing?.type !== harms.slashing?.type;
  return !tellsApart && (harm === "untyped" || harm === "bludgeoning") ? VAGUE : harm;
}

/** The words that tell what a blow is, in a game that does not type its blows. */
const BLOWS: readonly (readonly [RegExp, Harm])[] = [
  [/\b(blade|scythe|axe|saw|guillotine|razor|knife|knives|sword|shear)/i, "slashing"],
  [
    /\b(spike|spear|dart|arrow|bolt|needle|caltrop|barb|hook|javelin|fang|teeth|jaw|thorn|stake|shard|bullet|shots?\b|projectile)/i,
    "piercing",
  ],
  [/\b(poison|venom|gas|fume|spore)/i, "poison"],
];

function blowOf(trap: Trap, ...words: readonly (string | undefined)[]): Harm {
  const [harm] = [...words, trap.name, trap.description].flatMap((text) =>
    BLOWS.filter(([sign]) => sign.test(text ?? "")),
  );
  return harm?.[1] ?? (isSpell(trap) ? "untyped" : "bludgeoning");
}

/** Each untyped blow gets the type that its attack, its element or its trap suggests. */
function withTypedBlows(trap: Trap): Trap {
  const typed = (effects: Effects, ...words: readonly (string | undefined)[]): Effects =>
    mapEffects(effects, (one) =>
      one.kind === "damage" && one.type === VAGUE
        ? { ...one, type: namesOf(one.amount).some((name) => name.endsWith("hp")) ? "untyped" : blowOf(trap, ...words) }
        : one,
    );
  const named = spliced(trap, (effect) => {
    if (effect.kind === "attack") return { ...effect, hit: typed(effect.hit, effect.label) };
    if (effect.kind !== "rounds" || !effect.elements) return effect;
    const elements = effect.elements.map((one) => ({
      ...one,
      effects: one.effects && typed(one.effects, one.name),
    }));
    return { ...effect, elements };
  });
  return spliced(named, (effect) => (effect.kind === "damage" ? typed([effect]) : effect));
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

/** A blow of two types becomes a blow of each, with half of the dice. */
function unmixed(context: TuningContext, trap: Trap, effect: DamageEffect, harms: readonly Harm[]): Effects {
  const amount = resized(trap, effect.amount, { scale: 0.5, die: 0 }, -soakOf(context, effect) / 2);
  const [first, second] = harms.map((harm) => (harm === "untyped" ? VAGUE : harm));
  const half = { ...effect, amount, traits: undefined };
  return [
    { ...half, type: first, bands: undefined },
    { ...half, type: second },
  ];
}

function inMinutes({ system }: TuningContext, { amount, unit }: Duration): Duration {
  const { turn, minute } = system.terms.roundsIn;
  if (unit !== "turn") return { amount, unit };
  return turn === 1 ? { amount, unit: "round" } : { amount: multiplied(amount, turn / minute), unit: "minute" };
}

/** A spell's 70 minutes came of its caster's level, and in another game they are an hour. */
function inRoundFigures({ amount, unit }: Duration): Duration {
  return unit === "minute" && typeof amount === "number" && amount > 45
    ? { amount: Math.round(amount / 60), unit: "hour" }
    : { amount, unit };
}

function outlined(context: TuningContext, trap: Trap, effect: Effect, losses: Losses): Effect | Effects {
  switch (effect.kind) {
    case "damage": {
      const mixture = own(context.conversion.mixtures, effect.type ?? "");
      if (mixture) return unmixed(context, trap, effect, mixture);
      const amount = resized(trap, effect.amount, { scale: 1, die: 0 }, -soakOf(context, effect));
      return { ...effect, amount, type: harmOf(context.conversion, effect), traits: undefined };
    }
    case "attack": {
      const against = effect.traits?.includes("melee") ? "melee" : "ranged";
      return { ...effect, bonus: meanChanceToHit(context, trap, effect), against, traits: undefined };
    }
    case "test":
      if (effect.partial ?? effect.critical ?? effect.fumble) {
        losses.add("A roll's partial, critical or fumbled results now count as plain successes and failures.");
      }
      return { ...effect, partial: undefined, critical: undefined, fumble: undefined };
    case "condition":
      return { ...effect, duration: effect.duration && inRoundFigures(inMinutes(context, effect.duration)) };
    case "targets": {
      const spacing = context.rules["rank-spacing"];
      return { ...effect, reach: effect.reach && multiplied(effect.reach, RANK_FEET / spacing) };
    }
    case "encounter":
      return outlinedFight(context, trap, effect);
    case "delay": {
      const [only, ...rest] = effect.effects;
      const first = estimate(trap, effect.rounds);
      if (only?.kind !== "delay" || rest.length > 0 || typeof only.rounds !== "number") return effect;
      return first.mean > 0 && first.mean === first.max ? { ...only, rounds: first.mean + only.rounds } : effect;
    }
    default:
      return effect;
  }
}

function withCoursesInMinutes(context: TuningContext, trap: Trap): Trap {
  const rules = Object.entries(trap.conditions ?? {}).map(([name, rule]) => {
    const every = rule.course?.every && inMinutes(context, rule.course.every);
    const course = every && { ...rule.course, every: { amount: Number(every.amount), unit: every.unit } };
    return [name, course ? { ...rule, course } : rule];
  });
  return { ...trap, conditions: Object.fromEntries(rules) };
}

export function meanHp({ system, party }: TuningContext): number {
  return party.members.reduce((sum, member) => sum + system.injury.body(member).hp, 0) / party.members.length;
}

/** Without what only its own game can run. A part that could only be disabled can be broken too, as in other games. */
function inPlainEffects(context: TuningContext, trap: Trap, losses: Losses): Trap {
  const { system, conversion } = context;
  const parts = trap.parts?.map((part) =>
    system.table.canStrike?.(part) === false ? { ...part, hp: Math.round(meanHp(context) / 2) } : part,
  );
  const tags = trap.tags?.filter((tag) => tag !== system.kit?.otherDress?.tag);
  return spliced({ ...trap, parts, tags }, (effect) => {
    const { effects = [effect], lost } = conversion.plain?.(effect) ?? {};
    if (lost) losses.add(lost);
    return effects;
  });
}

export function describe(context: TuningContext, given: Trap, losses: Losses): Outline {
  const { system, conversion } = context;
  const original = inPlainEffects(context, given, losses);
  const ways = original.disable.filter(({ result }) => result !== "learns");
  if (ways.length < original.disable.length) losses.add("The check to study it is left out.");
  if (original.options?.length || original.parameters)
    losses.add("Its options and open numbers are fixed as they stood.");
  const shared = (word: string): string => own(conversion.synonyms, word) ?? word;

  const defined = withCoursesInMinutes(
    context,
    withOutlinedConditions(context, { ...original, disable: ways }, losses),
  );
  const neutral = spliced(withDeeds(context, defined), (effect) => outlined(context, original, effect, losses));
  const fixed = settled(context, withoutItems(withTypedBlows(neutral), losses), losses);
  const single = withOneRollEach(fixed, losses);
  const { turn, minute } = system.terms.roundsIn;
  const plain = inPlainWords(turn > 1 ? withoutTurns(single, turn / minute) : single, conversion, losses);
  const trap = inUnits(plain, conversion.feet, 1, (feet) => `${feet} ft`);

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
    hp: meanHp(context),
  };
}
