import { condition, held } from "../../engine/blocks.ts";
import type { AttackEffect, CheckSpec, Effect, Effects } from "../../model/effects.ts";
import type { Disable, TrapResponse } from "../../model/trap.ts";
import type { Ability } from "../d20/abilities.ts";
import { type AttackRange, attackOn, blocksFor, releaseAll } from "../d20/blocks.ts";
import type { DamageType } from "./characters.ts";

export { atRandom, condition, everyoneIn, held, times, wounding } from "../../engine/blocks.ts";
export { fall, PRONE } from "../d20/blocks.ts";

/** Short ways to write what 5e traps are made of. */

export const { damage, blast, saveNegates, saveHalves } = blocksFor<Ability, DamageType>();

export function attack(label: string, range: AttackRange, bonus: number, ...hit: Effect[]): AttackEffect {
  return attackOn("ac", label, range, bonus, hit);
}

export const snared = (label: string): Effect[] => [held(label), condition("restrained")];

const LOOSE: Effects = [{ kind: "recover", name: "restrained" }];

export const ALL_LOOSE: Effects = [releaseAll(...LOOSE)];

export function struggles(check: CheckSpec): TrapResponse[] {
  return [
    { label: "break free", goal: "escape", check, success: LOOSE },
    { label: "pull someone free", goal: "rescue", check, success: LOOSE },
  ];
}

export const ROPE: TrapResponse = { label: "haul someone up on a rope", goal: "rescue" };

/** A way to make an armed trap safe that needs no roll. */
export const simply = (label: string): Disable => ({ skill: "none", label, beforehand: true });

/** A way to set it off with nobody near. */
export const fromAfar = (label: string): Disable => ({ ...simply(label), result: "spends" });

export const dispel = (dc: number): Disable => ({ skill: "spellcasting", dc, label: "end its magic", byChoice: true });
