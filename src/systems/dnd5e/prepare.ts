import { limbsOf, replaced } from "../../engine/effect-tree.ts";
import type { Effect, Effects } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";

/** Damage of several types that stands together is one blow, as a needle's prick and its poison are. */

/** The trait of each type after the first. */
export const SAME_BLOW = "same-blow";

function tied(effect: Effect, before?: Effect): Effect {
  if (effect.kind !== "damage")
    return limbsOf(effect).reduce((whole, { path, effects }) => {
      const inner = withBlowsTied(effects);
      return inner === effects ? whole : replaced(whole, path, inner);
    }, effect as Effect);
  const { type, traits = [] } = effect;
  const follows = before?.kind === "damage" && before.type !== type && !traits.includes(SAME_BLOW);
  return follows ? { ...effect, traits: [...traits, SAME_BLOW] } : effect;
}

function withBlowsTied(effects: Effects): Effects {
  const all = effects.map((effect, index) => tied(effect, effects[index - 1]));
  return all.every((effect, index) => effect === effects[index]) ? effects : all;
}

export function prepare(trap: Trap): Trap {
  const effects = withBlowsTied(trap.effects);
  return effects === trap.effects ? trap : { ...trap, effects };
}
