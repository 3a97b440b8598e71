import { sole } from "../../engine/card/outline.ts";
import type { CheckEffect, Effect, TargetsEffect, WhenEffect } from "../../model/effects.ts";
import type { CardWords } from "../../model/terms.ts";
import { GRAZED } from "./blocks.ts";
import { drowningText } from "./drowning.ts";

/** Plainer words for some of the sample traps' effects. Each is read from the effect, and so follows an edit. */

function eitherText({ is, label, effects, otherwise }: WhenEffect, card: CardWords): string | undefined {
  const [kinder, whole] = [card.phrase(effects), card.phrase(otherwise)];
  if (is === GRAZED && kinder === `half of ${whole}`)
    return `${whole}, with the first blow halved after a Partial Success`;
  if (is === "warned" && whole === `the higher of two rolls of ${kinder}`)
    return `${kinder}. Roll it twice and take the higher, unless ${label}`;
  return undefined;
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

/** There is one swarm, and not one for each who falls. */
function meetingText({ area, effects }: TargetsEffect, card: CardWords): string | undefined {
  const isMeeting = area?.endsWith("who did not dodge") && sole(effects)?.kind === "encounter";
  return isMeeting ? `those who did not dodge face ${card.rest(effects)}` : undefined;
}

export function effectText(effect: Effect, card: CardWords): string | undefined {
  if (effect.kind === "when") return eitherText(effect, card);
  if (effect.kind === "test") return splashText(effect, card);
  return effect.kind === "targets" ? meetingText(effect, card) : drowningText(effect);
}
