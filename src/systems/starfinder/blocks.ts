import { condition, say, shared, wounding } from "../../engine/blocks.ts";
import type { Amount, Attack, CheckEffect, Damage, Effect, Effects } from "../../model/effects.ts";
import type { Save } from "./classes.ts";

export { condition, everyoneIn, held, say, wounding } from "../../engine/blocks.ts";

/** Short ways to write the effects that Starfinder stat blocks are made of. */

export const ENERGY_TYPES = ["acid", "cold", "electricity", "fire", "sonic"] as const;
export const KINETIC_TYPES = ["bludgeoning", "piercing", "slashing"] as const;
export type DamageType = (typeof ENERGY_TYPES)[number] | (typeof KINETIC_TYPES)[number];

export function damage(amount: Amount, type?: DamageType): Damage {
  return type ? { kind: "damage", amount, type } : { kind: "damage", amount };
}

/** Damage to an area: one roll for all its targets. */
export function blast(amount: Amount, type?: DamageType): Damage {
  return shared(damage(amount, type));
}

/** A fall leaves its victim prone if it hurts. */
export function fall(amount: Amount): Damage {
  return wounding({ ...damage(amount, "bludgeoning"), traits: ["falling"] }, condition("prone"));
}

/** A save that avoids or negates the effects. */
export function saveNegates(save: Save, dc: number, ...failure: Effect[]): CheckEffect {
  return { kind: "test", skill: save, dc, failure };
}

/** A save that halves the damage and negates the other effects. */
export function saveHalves(save: Save, dc: number, ...failure: Effect[]): CheckEffect {
  return { ...saveNegates(save, dc, ...failure), success: "half" };
}

/** Purely energy damage targets EAC, and anything else KAC. */
export function attack(
  label: string,
  range: "ranged" | "melee",
  bonus: number,
  blow: Damage,
  ...more: Effect[]
): Attack {
  const energy = ENERGY_TYPES.some((type) => type === blow.type);
  return { kind: "attack", label, bonus, against: energy ? "eac" : "kac", traits: [range], hit: [blow, ...more] };
}

/** Everyone whom the trap holds is free to walk out. */
export function unseal(text: string): Effects {
  return [say(text), { kind: "targets", who: "held", effects: [{ kind: "move", to: "area" }] }];
}

export function unlessFlying(...effects: Effect[]): Effect {
  return { kind: "when", is: "not victim.flying", label: "not flying", effects };
}
