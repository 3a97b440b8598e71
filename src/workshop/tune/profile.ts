import { allEffects, limbsOf, namesOf } from "../../engine/effect-tree.ts";
import { hasZones } from "../../engine/interpreter/zones.ts";
import { eachRoundOf, openingRounds } from "../../engine/rounds.ts";
import type { Profile } from "../../model/capabilities/conversion.ts";
import type { Amount, Effect, Effects } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { estimate } from "./expressions.ts";

export function isMagical({ type, tags = [] }: Trap): boolean {
  return [type, ...tags].includes("magical");
}

/** Magic is what it does, and not only what sets a mechanism off. */
export const isSpell = (trap: Trap): boolean => isMagical(trap) && !trap.tags?.includes("mechanical");

/** The damage down the worst path. A clock with no end counts once. */
function worstDamage(trap: Trap, effects: Effects, end: "mean" | "max"): number {
  const size = (amount: Amount = 1): number => Math.max(0, estimate(trap, amount, 1)[end]);
  const below = (effect: Effect): number[] => limbsOf(effect).map((limb) => worstDamage(trap, limb.effects, end));
  const of = (effect: Effect): number => {
    const worst = Math.max(0, ...below(effect));
    // Drowning and the like take a share of the victim, and have no size of their own.
    if (effect.kind === "damage")
      return worst + (namesOf(effect.amount).includes("victim.maxhp") ? 0 : size(effect.amount));
    if (effect.kind === "repeat") return worst * size(effect.times);
    if (effect.kind !== "rounds") return worst;
    return below(effect).reduce(
      (sum, one) => sum + one,
      worstDamage(trap, eachRoundOf(effect), end) * (size(effect.count) - 1),
    );
  };
  return effects.reduce((sum, effect) => sum + of(effect), 0);
}

/** A room with zones is rated by one round in the worst of them. */
function ratedDamage(trap: Trap, end: "mean" | "max"): number {
  const rounds = hasZones(trap) ? openingRounds(trap) : [{ trap, effects: trap.effects }];
  return Math.max(0, ...rounds.map((round) => worstDamage(round.trap, round.effects, end)));
}

export function profileOf(trap: Trap, level: number): Profile {
  const effects = allEffects(trap.effects);
  const highest = (amountOf: (effect: Effect) => Amount | undefined): number | undefined => {
    const amounts = effects.flatMap((effect) => amountOf(effect) ?? []);
    return amounts.length > 0 ? Math.max(...amounts.map((amount) => estimate(trap, amount, 1).mean)) : undefined;
  };
  const runs = (some: Effects): boolean =>
    some.some((effect) => effect.kind === "rounds" || (effect.kind === "delay" && runs(effect.effects)));
  return {
    level,
    meanDamage: ratedDamage(trap, "mean"),
    maxDamage: ratedDamage(trap, "max"),
    saveDc: highest((effect) => (effect.kind === "test" ? effect.dc : undefined)),
    attackBonus: highest((effect) => (effect.kind === "attack" ? effect.bonus : undefined)),
    kills: effects.some((effect) => effect.kind === "death" || (effect.kind === "worsen" && effect.fatal === true)),
    hinders: effects.some(({ kind }) => ["condition", "worsen", "move", "encounter", "ruling"].includes(kind)),
    lasting: runs(trap.effects),
    magical: isMagical(trap),
  };
}
