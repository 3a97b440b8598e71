import { condition, held, shared, wounding } from "../../engine/blocks.ts";
import type {
  Amount,
  Attack,
  CheckEffect,
  CheckSpec,
  Condition,
  Damage,
  Effect,
  Effects,
} from "../../model/effects.ts";
import type { Disable, Response } from "../../model/trap.ts";
import type { Ability, DamageType } from "./characters.ts";

export { atRandom, condition, everyoneIn, held, times, wounding } from "../../engine/blocks.ts";

/** Short ways to write what 5e traps are made of. */

export const damage = (amount: Amount, type?: DamageType): Damage => ({
  kind: "damage",
  amount,
  ...(type && { type }),
});

/** Damage to an area: one roll for all its targets. */
export const blast = (amount: Amount, type?: DamageType): Damage => shared(damage(amount, type));

export const PRONE: Condition = condition("prone");

export const fall = (amount: Amount): Damage =>
  wounding({ ...damage(amount, "bludgeoning"), traits: ["falling"] }, PRONE);

export const negates = (skill: Ability, dc: number, ...failure: Effect[]): CheckEffect => ({
  kind: "test",
  skill,
  dc,
  failure,
});

export const halves = (skill: Ability, dc: number, ...failure: Effect[]): CheckEffect => ({
  ...negates(skill, dc, ...failure),
  success: "half",
});

export function attack(label: string, range: "melee" | "ranged", bonus: number, ...hit: Effect[]): Attack {
  return { kind: "attack", label, bonus, against: "ac", traits: [range], hit };
}

export const snared = (label: string): Effect[] => [held(label), condition("restrained")];

const LOOSE: Effects = [{ kind: "recover", name: "restrained" }];

export const ALL_LOOSE: Effects = [{ kind: "targets", who: "held", effects: [...LOOSE, { kind: "move", to: "area" }] }];

export function struggles(check: CheckSpec): Response[] {
  return [
    { label: "break free", goal: "escape", check, success: LOOSE },
    { label: "pull someone free", goal: "rescue", check, success: LOOSE },
  ];
}

export const ROPE: Response = { label: "haul someone up on a rope", goal: "rescue" };

/** A way to make an armed trap safe that needs no roll. */
export const simply = (label: string): Disable => ({ skill: "none", label, beforehand: true });

/** A way to set it off with nobody near. */
export const fromAfar = (label: string): Disable => ({ ...simply(label), result: "spends" });

export const dispel = (dc: number): Disable => ({ skill: "spellcasting", dc, label: "end its magic", byChoice: true });
