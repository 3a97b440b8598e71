import { sameValue } from "../../common/values.ts";
import { allEffects, limbsOf } from "../../engine/effect-tree.ts";
import type { DamageEffect, Effect, Effects } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { everyEffect } from "../tune/trees.ts";
import { withoutDrowning } from "./drowning.ts";
import { isFall } from "./falls.ts";
import { ANTIQUE, POWDER } from "./props.ts";
import { textsOf } from "./prose.ts";
import { genreOf } from "./setting.ts";
import { retold, twinsOf } from "./twin.ts";

/** What shows a reader that a trap came from another game, even though it can be run as it stands. */

/** Its scenery is of another age than the new game's, or it drowns its victims, which takes a paragraph to translate. */
export function travelsBadly(source: TuningContext, original: Trap, target: TuningContext): boolean {
  const foreign = genreOf(target) === "fantasy" ? POWDER : ANTIQUE;
  const jars =
    textsOf(retold(source, original)).some((text) => foreign.test(text)) ||
    withoutDrowning(source, original) !== original;
  return jars && twinsOf(source, original, target).length === 0;
}

/** It has all that makes a scene of a trap: a purpose, a closer look, a click, a way round and something that follows. */
export const hasBeats = ({ purpose, closerLook, click, workarounds, afterwards }: Trap): boolean =>
  Boolean(purpose && closerLook && click && workarounds?.length && afterwards);

/** More rolls than this do not make one line that can be read at a glance. */
const MOST_ROLLS = 2;
/** The marks of an entry in a book's index: `Floor, Collapsing, Stone`. */
const INDEXED = /[/+(]|,.*,/;

const isRoll = ({ kind }: Effect): boolean => kind === "test" || kind === "attack";

/** A blow that is no fall lands with no roll against it. */
function strikesUnrolled(effects: Effects): boolean {
  return effects.some((effect) =>
    effect.kind === "damage"
      ? !isFall(effect)
      : !isRoll(effect) && effect.kind !== "rounds" && limbsOf(effect).some((limb) => strikesUnrolled(limb.effects)),
  );
}

/** A failed save leads only to the same save again. */
function savesTwice(trap: Trap): boolean {
  return everyEffect(trap).some((effect) => {
    if (effect.kind !== "test" || effect.failure.length !== 1) return false;
    const [next] = effect.failure;
    return next?.kind === "test" && next.skill === effect.skill;
  });
}

/** It matches only by a device that the game's own traps seldom use: a blow that ignores armor, or that may not land. */
export function isForced({ conversion }: TuningContext, trap: Trap): boolean {
  return everyEffect(trap).some((effect) =>
    effect.kind === "when"
      ? effect.effects.some((one) => one.kind === "damage" && one.amount === 1)
      : effect.kind === "damage" && effect.traits?.some((trait) => trait === conversion.pastArmor),
  );
}

/** Its translation shows: in its name, in its rolls, in an illness whose stages each need defining, or in a fall that no depth could match. */
export function isLaboured({ conversion }: TuningContext, original: Trap, trap: Trap): boolean {
  const stages = Object.values(trap.conditions ?? {}).filter(({ course }) => course);
  const effects = allEffects(trap.effects);
  return (
    INDEXED.test(trap.name) ||
    effects.filter(isRoll).length > MOST_ROLLS ||
    savesTwice(trap) ||
    strikesUnrolled(trap.effects) ||
    (conversion.noSaveOrDie === true && effects.some(({ kind }) => kind === "death")) ||
    stages.length > 1 ||
    (blowsOf(trap).some(isFall) && blowsOf(trap).length > blowsOf(original).length)
  );
}

const blowsOf = (trap: Trap): DamageEffect[] => everyEffect(trap).filter((effect) => effect.kind === "damage");

const creaturesIn = (trap: Trap): string[] =>
  everyEffect(trap).flatMap((effect) => (effect.kind === "encounter" ? effect.creatures.toLowerCase() : []));

/** Enough of a creature's noun to find it in the singular or the plural. */
const stemOf = (creatures: string): string => (creatures.split(" ").at(-1) ?? "").replace(/(us|i|e?s)$/, "");

/** Its words tell of one creature, and its fight is with another, or with a swarm of them. */
export function hasWrongCreature(original: Trap, trap: Trap): boolean {
  const [was, now] = [creaturesIn(original), creaturesIn(trap)];
  if (sameValue(was, now)) return false;
  const words = textsOf(trap).join(" ").toLowerCase();
  return was.some((old) => {
    const stem = stemOf(old);
    const isTold = words.split(/\W+/).some((word) => stemOf(word) === stem);
    return isTold && !now.some((one) => one.includes(stem) && one.includes("swarm") === old.includes("swarm"));
  });
}
