import { condition, shared, wounding } from "../../engine/blocks.ts";
import type {
  Amount,
  AttackEffect,
  CheckEffect,
  ConditionEffect,
  DamageEffect,
  Effect,
  Effects,
} from "../../model/effects.ts";

/** Short ways to write the saves, attacks and damage that d20 traps are made of. */

export type AttackRange = "melee" | "ranged";

export const PRONE: ConditionEffect = condition("prone");

/** A fall leaves its victim prone if it hurts. */
export function fall(amount: Amount): DamageEffect {
  return wounding({ kind: "damage", amount, type: "bludgeoning", traits: ["falling"] }, PRONE);
}

export const isFall = (effect: Effect): boolean => effect.kind === "damage" && !!effect.traits?.includes("falling");

export function attackOn(
  against: string,
  label: string,
  range: AttackRange,
  bonus: number,
  hit: Effects,
): AttackEffect {
  return { kind: "attack", label, bonus, against, traits: [range], hit };
}

/** Everyone whom the trap holds is free to walk out, after these effects. */
export function releaseAll(...first: Effects): Effect {
  return { kind: "targets", who: "held", effects: [...first, { kind: "move", to: "area" }] };
}

interface GameBlocks<Save extends string, DamageType extends string> {
  damage(amount: Amount, type?: DamageType): DamageEffect;
  /** Damage to an area: one roll for all its targets. */
  blast(amount: Amount, type?: DamageType): DamageEffect;
  /** A save that avoids or negates the effects. */
  saveNegates(save: Save, dc: number, ...failure: Effect[]): CheckEffect;
  /** A save that halves the damage and negates the other effects. */
  saveHalves(save: Save, dc: number, ...failure: Effect[]): CheckEffect;
}

const damage = (amount: Amount, type?: string): DamageEffect => ({ kind: "damage", amount, ...(type && { type }) });

function saveNegates(save: string, dc: number, ...failure: Effect[]): CheckEffect {
  return { kind: "test", skill: save, dc, failure };
}

/** The blocks that name a save or a damage type, typed so that they take only one game's own. */
export function blocksFor<Save extends string, DamageType extends string>(): GameBlocks<Save, DamageType> {
  return {
    damage,
    blast: (amount, type) => shared(damage(amount, type)),
    saveNegates,
    saveHalves: (save, dc, ...failure) => ({ ...saveNegates(save, dc, ...failure), success: "half" }),
  };
}
