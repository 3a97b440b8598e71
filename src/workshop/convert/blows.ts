import type { CheckEffect, Effect, Effects } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { spliced } from "../tune/trees.ts";
import type { Losses } from "./outline.ts";

/** One blow takes one roll, though the old game may have rolled to hit and then to duck. These work on the outline. */

const isDodge = (effect?: Effect): effect is CheckEffect =>
  effect?.kind === "test" && ["dodge", "shelter"].includes(effect.skill) && effect.dc !== undefined;

/** The dodge that is all that follows a first roll, with the share of the blow that it lets through. */
function secondRoll([next, ...rest]: Effects): { blow: Effects; through: number } | undefined {
  if (rest.length > 0 || !isDodge(next)) return undefined;
  return { blow: next.failure, through: 1 - Number(next.dc) * (next.success ? 0.5 : 1) };
}

function merged(effect: Effect): Effect | undefined {
  if (effect.kind === "attack") {
    const second = secondRoll(effect.hit);
    return second && { ...effect, hit: second.blow, bonus: Number(effect.bonus) * second.through };
  }
  if (!isDodge(effect)) return undefined;
  const second = secondRoll(effect.failure);
  return second && { ...effect, failure: second.blow, dc: 1 - (1 - Number(effect.dc)) * second.through };
}

/** A success that only says that it is one, as `dodges clear` does, is left unsaid. */
function terse(effect: Effect): Effect {
  if (effect.kind !== "test" || !Array.isArray(effect.success)) return effect;
  return effect.success.every(({ kind }) => kind === "say") ? { ...effect, success: undefined } : effect;
}

export function withOneRollEach(trap: Trap, losses: Losses): Trap {
  return spliced(trap, (effect) => {
    const one = merged(effect);
    if (one) losses.add("Two rolls against one blow are now one.");
    return terse(one ?? effect);
  });
}
