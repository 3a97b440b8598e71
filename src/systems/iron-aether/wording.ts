import { sameValue } from "../../common/values.ts";
import { counted } from "../../common/words.ts";
import { shown, sole } from "../../engine/card/outline.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type {
  CheckEffect,
  DamageEffect,
  Effect,
  Effects,
  RoundsEffect,
  TargetsEffect,
  WhenEffect,
} from "../../model/effects.ts";
import type { CardWords } from "../../model/terms.ts";
import { CANNOT_LEAVE, GRAZED, halved, SOURCE } from "./blocks.ts";
import { drowningText } from "./drowning.ts";

/** Plainer words for some of the sample traps' effects. Each is read from the effect, and so follows an edit. */

const isHold = (effect: Effect): boolean => effect.kind === "move" && effect.label === CANNOT_LEAVE;

/** The condition that holds a victim already says that they cannot leave. */
function heldText(effects: Effects | undefined, card: CardWords): string {
  const all = shown(effects);
  const said = all.some(({ kind }) => kind === "condition") ? all.filter((effect) => !isHold(effect)) : all;
  const [first, second, third] = said;
  if (!first || !second || third) return card.phrase(said);
  const [one, other] = [card.phrase([first]), card.phrase([second])];
  if (first.kind === "damage" && second.kind === "condition") return `${one}, and ${other}`;
  if (first.kind !== "condition" || second.kind !== "move") return card.phrase(said);
  return `${one}, ${other.startsWith("has ") ? "but" : "and"} ${other}`;
}

function eitherText({ is, label, effects, otherwise }: WhenEffect, card: CardWords): string | undefined {
  const [kinder, whole] = [card.phrase(effects), card.phrase(otherwise)];
  if (is === GRAZED && kinder === `half of ${whole}`) {
    const saveSaysSo = allEffects(card.trap.effects).some(
      (one) => one.kind === "move" && one.label?.endsWith("halved"),
    );
    return saveSaysSo ? whole : `${whole}, with the first blow halved after a Partial Success`;
  }
  const once = sole(effects);
  if (is === "warned" && once?.kind === "damage" && whole.startsWith(`the higher of two rolls of ${once.amount} `))
    return `${kinder}. Unless ${label}, it takes them from behind: roll that damage twice, and use the higher`;
  return undefined;
}

/** A sample's blow of two types has the dice of its second type last. */
function mixedText(blow: DamageEffect, card: CardWords): string | undefined {
  const [, first, last] = /^(\d+d\d+(?:\+\d+d\d+)*)\+(\d+d\d+)$/.exec(String(blow.amount)) ?? [];
  const [one, other] = blow.type?.split(" and ") ?? [];
  if (card.trap.source !== SOURCE || !first || !other || blow.traits || blow.bands) return undefined;
  return `${first} ${one} and ${last} ${other} damage, as one blow`;
}

/** A fall that a liquid halves is halved again by a Partial Success. */
function splashText(save: CheckEffect, card: CardWords): string | undefined {
  const fall = card.phrase(save.failure);
  if (save.skill !== "reflex" || save.partial !== "half" || save.success === "half" || save.dc === undefined)
    return undefined;
  if (!/^half of \S+ falling damage$/.test(fall)) return undefined;
  return `Reflex DR ${card.amount(save.dc)}${card.headed([
    ["failure", `falls in, for ${fall}`],
    ["partial success", "falls in, for a quarter of that roll"],
    ["success", card.phrase(save.success)],
  ])}`;
}

/** No mere dodge takes anyone out of a room or a gallery. */
function escapeText(failure: Effects, won: string): string {
  if (won !== "dodges clear") return won;
  if (failure.some((one) => one.kind === "condition" && one.name === "trapped")) return "gets out of the room in time";
  const isClosing = failure.some((one) => one.kind === "move" && one.to === "area");
  return isClosing ? "has a head start, and gets out safely at either end" : won;
}

/** In a snare, being prone is the end of the drop from it. */
function dropText(effect: Effect, card: CardWords): string | undefined {
  const isDrop = (one: Effect): boolean => sameValue(one, { kind: "condition", name: "prone" });
  if (card.trap.source !== SOURCE || !card.trap.responses?.some(({ success }) => success?.some(isDrop)))
    return undefined;
  const drops = effect.kind === "targets" ? effect.who === "held" && effect.effects.some(isDrop) : isDrop(effect);
  return drops ? "the victim drops free and lands prone" : undefined;
}

/** A save that holds its victim, or whose Partial Success is its failure with the blow halved. */
function gradedText(save: CheckEffect, card: CardWords): string | undefined {
  const { skill, dc, failure = [], partial, success, critical, fumble } = save;
  if (card.trap.source !== SOURCE || dc === undefined || critical || fumble) return undefined;
  if (!partial || partial === "half" || success === "half" || (skill !== "reflex" && skill !== "fortitude"))
    return undefined;
  const [blow, ...rest] = failure;
  const isHalf = blow?.kind === "damage" && sameValue(partial, [halved(blow), ...rest]);
  if (!isHalf && !failure.some((effect) => effect.kind === "move")) return undefined;
  const lost = heldText(failure, card);
  const partly = isHalf ? `${rest.length > 0 ? "the same, with " : ""}half damage` : heldText(partial, card);
  return `${skill === "reflex" ? "Reflex" : "Fortitude"} DR ${card.amount(dc)}${card.headed([
    [lost === partly ? "failure or partial success" : "failure", lost],
    ["partial success", lost === partly ? "" : partly],
    ["success", escapeText(failure, card.phrase(success))],
  ])}`;
}

/** A trap that was not written for this game may have no Partial Success, which then counts as a failure. */
function ungradedText(save: CheckEffect, card: CardWords): string | undefined {
  if (card.trap.source === SOURCE || save.partial || save.dc === undefined) return undefined;
  const holds = shown(save.failure).some((effect) => effect.kind === "move");
  return holds ? card.rest([{ ...save, partial: save.failure }]) : undefined;
}

function crushText({ effects }: TargetsEffect, card: CardWords): string | undefined {
  const [blow, squeeze, end, more] = effects;
  if (!blow || more || squeeze?.kind !== "condition" || squeeze.name !== "squeezed") return undefined;
  if (end?.kind !== "when" || end.label !== "at 0 Health" || card.trap.conditions?.squeezed?.speed !== 0.5)
    return undefined;
  return `everyone still inside takes ${card.phrase([blow])} each round, and moves at half Speed. Anyone brought to 0 Health is crushed to death`;
}

/** Acid or lava, whose dose grows by a die each round. */
function risingText({ effects }: TargetsEffect, card: CardWords): string | undefined {
  const [, sides, kind] = /^1(d\d+) (.+ damage) \(1\1 more each round\)$/.exec(card.phrase(effects)) ?? [];
  if (!sides || card.trap.source !== SOURCE) return undefined;
  return `everyone still in it takes 1${sides} ${kind} in round 1, 2${sides} in round 2, and so on, with no save`;
}

/** A burning floor harms again after its first flare. */
function lingeringText(clock: RoundsEffect, card: CardWords): string | undefined {
  const { count, now, until, each, schedule, after, elements } = clock;
  const left = sole(each);
  if (card.trap.source !== SOURCE || count === undefined || until || schedule || elements) return undefined;
  if (shown(after).length > 0) return undefined;
  if (left?.kind !== "targets" || left.area !== "the area" || left.where || sole(left.effects)?.kind !== "damage")
    return undefined;
  const span = `${counted(card.amount(count), "round")}${now ? ", counting this one" : " after this one"}`;
  return `it lasts ${span}. Whoever starts a turn on it takes another ${card.phrase(left.effects)}, with no save`;
}

function targetsText(targets: TargetsEffect, card: CardWords): string | undefined {
  const { area, effects, who, where, ranks } = targets;
  if (who !== "area" || ranks) return undefined;
  if (where !== undefined) return crushText(targets, card);
  const rising = area === "the area" && risingText(targets, card);
  if (rising) return rising;
  const all = shown(effects);
  const isState = all.length > 0 && all.every((effect) => effect.kind === "condition" || isHold(effect));
  if (area?.endsWith("who did not dodge")) {
    // There is one swarm, and not one for each who falls.
    if (sole(effects)?.kind === "encounter") return `those who did not dodge face ${card.rest(effects)}`;
    return `whoever did not dodge${isState ? ` is also ${heldText(effects, card)}` : `: ${card.rest(effects)}`}`;
  }
  if (area && isState && all[0]?.kind === "condition" && all.some(isHold))
    return `everyone in ${area} is ${heldText(effects, card)}, with no save`;
  const back = sole(effects);
  const swingsBack = card.trap.source === SOURCE && back?.kind === "when" && back.is === "warned";
  return swingsBack
    ? `it swings back at whoever is still in its path, with no save: ${card.phrase(effects)}`
    : undefined;
}

export function effectText(effect: Effect, card: CardWords): string | undefined {
  switch (effect.kind) {
    case "when":
      return eitherText(effect, card);
    case "test":
      return splashText(effect, card) ?? gradedText(effect, card) ?? ungradedText(effect, card);
    case "targets":
      return dropText(effect, card) ?? targetsText(effect, card);
    case "condition":
      return dropText(effect, card) ?? drowningText(effect);
    case "rounds":
      return lingeringText(effect, card) ?? drowningText(effect);
    case "damage":
      return mixedText(effect, card) ?? drowningText(effect);
    case "delay": {
      const frees = shown(effect.effects).map((one) => (one.kind === "move" ? one.to : one.kind));
      if (!sameValue(frees, ["recover", "clear"])) return drowningText(effect);
      return `gets free, but it takes ${counted(card.amount(effect.rounds), "round")}`;
    }
    default:
      return drowningText(effect);
  }
}
