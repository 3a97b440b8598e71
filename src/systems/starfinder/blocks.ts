import { say } from "../../engine/blocks.ts";
import type { AttackEffect, DamageEffect, Effect, Effects } from "../../model/effects.ts";
import { type AttackRange, attackOn, blocksFor, releaseAll } from "../d20/blocks.ts";
import type { Save } from "./classes.ts";

export { condition, everyoneIn, held, say, wounding } from "../../engine/blocks.ts";
export { fall } from "../d20/blocks.ts";

/** Short ways to write the effects that Starfinder stat blocks are made of. */

export const ENERGY_TYPES = ["acid", "cold", "electricity", "fire", "sonic"] as const;
export const KINETIC_TYPES = ["bludgeoning", "piercing", "slashing"] as const;
/** A type of damage in Starfinder. */
export type DamageType = (typeof ENERGY_TYPES)[number] | (typeof KINETIC_TYPES)[number];

export const { damage, blast, saveNegates, saveHalves } = blocksFor<Save, DamageType>();

/** Words that tell the GM what damage of no type is. No defence reduces it. */
export const DESCRIPTORS = ["bleed", "disintegration", "force", "life-draining", "mental", "suffocation"] as const;

export const untyped = (amount: DamageEffect["amount"], descriptor: (typeof DESCRIPTORS)[number]): DamageEffect => ({
  ...damage(amount),
  traits: [descriptor],
});

export const isEnergy = (type: string | undefined): boolean => ENERGY_TYPES.some((energy) => energy === type);

/** Purely energy damage targets EAC, and anything else KAC. */
export const armorAgainst = (type: string | undefined): "eac" | "kac" => (isEnergy(type) ? "eac" : "kac");

export function attack(
  label: string,
  range: AttackRange,
  bonus: number,
  blow: DamageEffect,
  ...more: Effect[]
): AttackEffect {
  return attackOn(armorAgainst(blow.type), label, range, bonus, [blow, ...more]);
}

/** Everyone whom the trap holds is free to walk out. */
export function unseal(text: string): Effects {
  return [say(text), releaseAll()];
}

export function unlessFlying(...effects: Effect[]): Effect {
  return { kind: "when", is: "not victim.flying", label: "not flying", effects };
}
