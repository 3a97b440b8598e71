import { sameValue } from "../../common/values.ts";
import { NEEDED_NOTES } from "../../engine/card/folding.ts";
import { allEffects, limbsOf, namesOf } from "../../engine/effect-tree.ts";
import { type DamageEffect, type Effect, type Effects, NO_ROLL } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { estimate } from "../tune/expressions.ts";
import { everyEffect } from "../tune/trees.ts";
import { withoutDrowning } from "./drowning.ts";
import { isFall, isTumble } from "./falls.ts";
import { ANTIQUE, POWDER } from "./props.ts";
import { isCutShort, textsOf } from "./prose.ts";
import { genreOf } from "./setting.ts";
import { retold, twinsOf } from "./twin.ts";

/** What shows a reader that a trap came from another game, even though it can be run as it stands. */

/** Its scenery is of another age than the new game's, or it drowns its victims, which takes a paragraph to translate. */
export function travelsBadly(source: TuningContext, original: Trap, target: TuningContext): boolean {
  const foreign = genreOf(target) === "fantasy" ? POWDER : ANTIQUE;
  const jars =
    textsOf(retold(source, original)).some((text) => foreign.test(text) || target.conversion.foreign?.test(text)) ||
    withoutDrowning(source, original) !== original;
  return jars && twinsOf(source, original, target).length === 0;
}

/** Its trigger, or a note that it cannot be run without, would lose words on the way. */
export function losesWords({ conversion }: TuningContext, { trigger, notes = {} }: Trap): boolean {
  return [trigger.label, ...NEEDED_NOTES.map((label) => notes[label])].some(
    (text) => text !== undefined && isCutShort(text, conversion),
  );
}

/** It has all that makes a scene of a trap: a purpose, a closer look, a click, a way round and something that follows. */
export const hasBeats = ({ purpose, closerLook, click, workarounds, afterwards }: Trap): boolean =>
  Boolean(purpose && closerLook && click && workarounds?.length && afterwards);

/** More rolls than this do not make one line that can be read at a glance. */
const MOST_ROLLS = 2;
/** The marks of an entry in a book's index: `Floor, Collapsing, Stone`. */
const INDEXED = /[/+(]|,.*,/;

const PLAIN_FACTS = ["victim.flying", "victim.held", "victim.inside", "victim.down", "victim.dead", "round"];

const isRoll = ({ kind }: Effect): boolean => kind === "test" || kind === "attack";

/**
 * It is built as the traps of every game are: it strikes once, or has a turn of its own, and there is a roll against it or
 * a fight. No lock comes with it, and there is something to find or to stop. This can be told before it is converted.
 */
export function isPlainlyBuilt({ effects, barrier, notice, disable }: Trap): boolean {
  if (notice.skill === NO_ROLL && disable.every(({ result }) => result === "learns")) return false;
  const all = allEffects(effects);
  const isClock = (effect: Effect): boolean => effect.kind === "rounds" && !effect.elements && !!effect.each?.length;
  return !barrier && !all.some(isClock) && all.some((effect) => isRoll(effect) || effect.kind === "encounter");
}

/** It asks something of a victim that only the old game kept track of, or gives each victim a fight or a neighbour a save. */
function isRoundabout(effect: Effect): boolean {
  if (effect.kind === "when") return namesOf(effect.is).some((name) => !PLAIN_FACTS.includes(name));
  if (effect.kind === "test") return Array.isArray(effect.success) && allEffects(effect.success).some(isRoll);
  return effect.kind === "targets" && allEffects(effect.effects).some(({ kind }) => kind === "encounter");
}

/** A blow that is no fall lands with no roll against it. */
function strikesUnrolled(effects: Effects): boolean {
  return effects.some((effect) =>
    effect.kind === "damage"
      ? !isFall(effect)
      : !isRoll(effect) && effect.kind !== "rounds" && limbsOf(effect).some((limb) => strikesUnrolled(limb.effects)),
  );
}

/** A failed save leads to the same save again. */
function savesTwice(trap: Trap): boolean {
  return everyEffect(trap).some((effect) => {
    return effect.kind === "test" && effect.failure.some((next) => next.kind === "test" && next.skill === effect.skill);
  });
}

/** It matches only by a device that the game's own traps seldom use: a blow that ignores armor or may not land, or a fall with no dice. */
export function isForced(context: TuningContext, trap: Trap): boolean {
  return everyEffect(trap).some((effect) =>
    effect.kind === "when"
      ? effect.effects.some((one) => one.kind === "damage" && one.amount === 1)
      : effect.kind === "damage" &&
        (isTumble(context, effect) || effect.traits?.some((trait) => trait === context.conversion.pastArmor)),
  );
}

/** Its translation shows: in its name, in its rolls, in an illness whose stages each need defining, or in a fall that no depth could match. */
export function isLaboured({ conversion }: TuningContext, original: Trap, trap: Trap): boolean {
  const stages = Object.values(trap.conditions ?? {}).filter(({ course }) => course);
  const effects = allEffects(trap.effects);
  return (
    INDEXED.test(trap.name) ||
    effects.filter(isRoll).length > MOST_ROLLS ||
    effects.some(isRoundabout) ||
    savesTwice(trap) ||
    !isPlainlyBuilt(trap) ||
    effects.find((effect) => isRoll(effect) || effect.kind === "damage")?.kind === "damage" ||
    strikesUnrolled(trap.effects) ||
    (conversion.noSaveOrDie === true && effects.some(({ kind }) => kind === "death")) ||
    stages.length > 1 ||
    (blowsOf(trap).some(isFall) && blowsOf(trap).length > blowsOf(original).length)
  );
}

const blowsOf = (trap: Trap): DamageEffect[] => everyEffect(trap).filter((effect) => effect.kind === "damage");

/** It freezes, and the new game would have to call that a plain blow. */
export const losesItsFrost = ({ conversion: { harms } }: TuningContext, original: Trap): boolean =>
  !harms.cold && !!harms.untyped && blowsOf(original).some(({ type }) => type === "cold");

const creaturesIn = (trap: Trap): string[] =>
  everyEffect(trap).flatMap((effect) => (effect.kind === "encounter" ? effect.creatures.toLowerCase() : []));

/** Enough of a creature's noun to find it in the singular or the plural. */
const stemOf = (creatures: string): string => (creatures.split(" ").at(-1) ?? "").replace(/(us|i|e?s)$/, "");

const isLone = (trap: Trap): boolean =>
  everyEffect(trap).some((effect) => effect.kind === "encounter" && estimate(trap, effect.count).max === 1);

/** Its words tell of one creature, and its fight is with another, or with several or a swarm of them. */
export function hasWrongCreature(original: Trap, trap: Trap): boolean {
  const [was, now] = [creaturesIn(original), creaturesIn(trap)];
  const words = textsOf(trap).join(" ").toLowerCase().split(/\W+/);
  const isTold = (old: string): boolean => words.some((word) => stemOf(word) === stemOf(old));
  if (isLone(original) !== isLone(trap) && was.some(isTold)) return true;
  const dead = /\b(?:corpse|skeleton)(s?)$/i.exec(trap.name);
  if (dead && isLone(trap) === (dead[1] === "s")) return true;
  if (/\bcage\b/i.test(trap.name) && now.some((one) => /\bguards?$/.test(one))) return true;
  if (sameValue(was, now)) return false;
  return was.some((old) => {
    const stem = stemOf(old);
    return isTold(old) && !now.some((one) => one.includes(stem) && one.includes("swarm") === old.includes("swarm"));
  });
}
