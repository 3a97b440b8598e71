import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import { mapEffects } from "../../engine/effect-tree.ts";
import type { Blow, Body, Hit } from "../../model/damage.ts";
import type { Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { Hero } from "./characters.ts";

/** The trait of damage that a Dexterity save would have halved. Evasion halves it on a failure too. */
const EVADABLE = "evadable";

export function prepare(trap: Trap, members: readonly Hero[]): Trap {
  const marked = (effect: Effect): Effect =>
    effect.kind === "damage" ? { ...effect, traits: [...(effect.traits ?? []), EVADABLE] } : effect;
  const evadable = (effect: Effect): Effect =>
    effect.kind === "test" &&
    effect.skill === "dex" &&
    (effect.success === "half" || effect.success?.some(({ kind }) => kind === "damage"))
      ? { ...effect, failure: effect.failure.map(marked) }
      : effect;
  return members.some(({ evasion }) => evasion) ? { ...trap, effects: mapEffects(trap.effects, evadable) } : trap;
}

/** A critical hit rolls the dice twice, and adds what is not dice once. */
function doubled(dice: string): string {
  return dice.replace(/(\d+)(d\d+)(k[hl]\d+)?/g, (pool, count, die, keep) =>
    keep ? `(${pool}+${pool})` : `${2 * Number(count)}${die}`,
  );
}

/** Resistance and then vulnerability come last, and each halving rounds down. */
export function blow({ dice, type, traits, half, critical }: Hit, hero: Hero): Blow {
  const has = (defence: Hero["resist"]): boolean => own(defence, type ?? "") === true;
  const all: readonly (readonly [applies: boolean, step: string, factor: number])[] = [
    [half, "halved", 0.5],
    [!half && hero.evasion && traits.includes(EVADABLE), "halved by Evasion", 0.5],
    [has(hero.immune), "stopped by immunity", 0],
    [has(hero.resist), "halved by resistance", 0.5],
    [has(hero.vulnerable), "doubled by vulnerability", 2],
  ];
  const steps = all.filter(([applies]) => applies);
  return {
    dice: critical ? parseDice(doubled(dice.text)) : dice,
    type,
    critical,
    nonlethal: traits.includes("nonlethal"),
    steps: steps.map(([, step]) => step),
    land: (rolled) => steps.reduce((left, [, , factor]) => Math.floor(left * factor), Math.max(0, rolled)),
  };
}

/** Massive damage: a blow kills if what is left of it at 0 hit points is at least the maximum. */
export function body({ hp }: Hero): Body {
  return { hp, killingBlow: (damage) => Math.max(0, hp - damage) + hp };
}
