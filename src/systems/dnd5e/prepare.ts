import { sumOf } from "../../common/numbers.ts";
import { parseDice } from "../../dice/dice.ts";
import { limbsOf, replaced } from "../../engine/effect-tree.ts";
import type { Effect, Effects } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";

/** Damage of several types that stands together is one blow, as a needle's prick and its poison are. */

/** The trait of each type after the first. */
export const SAME_BLOW = "same-blow";

/** The trait of each type before the last. The most that the dice from there on can come to follows it. */
const GOES_ON = "goes-on ";

/** The most that a blow can still deal, if another type follows the one with these traits. */
export function mostToCome(traits: readonly string[]): number | undefined {
  const trait = traits.find((one) => one.startsWith(GOES_ON));
  return trait === undefined ? undefined : Number(trait.slice(GOES_ON.length));
}

const areOneBlow = (one?: Effect, next?: Effect): boolean =>
  one?.kind === "damage" && next?.kind === "damage" && one.type !== next.type;

function mostOf(effect: Effect): number {
  const amount = effect.kind === "damage" ? String(effect.amount) : "0";
  return /^[\dd+ -]+$/.test(amount) ? parseDice(amount).max : Number.POSITIVE_INFINITY;
}

function tied(effect: Effect, index: number, all: Effects): Effect {
  if (effect.kind !== "damage")
    return limbsOf(effect).reduce((whole, { path, effects }) => {
      const inner = withBlowsTied(effects);
      return inner === effects ? whole : replaced(whole, path, inner);
    }, effect as Effect);
  const { traits = [] } = effect;
  const ties = [
    ...(areOneBlow(all[index - 1], effect) ? [SAME_BLOW] : []),
    ...(areOneBlow(effect, all[index + 1]) ? [GOES_ON + sumOf(all.slice(index).map(mostOf))] : []),
  ].filter((tie) => !traits.includes(tie));
  return ties.length > 0 ? { ...effect, traits: [...traits, ...ties] } : effect;
}

function withBlowsTied(effects: Effects): Effects {
  const all = effects.map(tied);
  return all.every((effect, index) => effect === effects[index]) ? effects : all;
}

export function prepare(trap: Trap): Trap {
  const effects = withBlowsTied(trap.effects);
  return effects === trap.effects ? trap : { ...trap, effects };
}
