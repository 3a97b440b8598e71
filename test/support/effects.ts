import type { Amount, CheckEffect, DamageEffect, Effect } from "../../src/model/effects.ts";

/** Short ways to write the commonest effects. */

export const DEATH: Effect = { kind: "death" };

export function damage(amount: Amount, more: Partial<DamageEffect> = {}): DamageEffect {
  return { kind: "damage", amount, ...more };
}

export function condition(name: string, rounds?: Amount): Effect {
  return { kind: "condition", name, ...(rounds !== undefined && { duration: { amount: rounds, unit: "round" } }) };
}

export function saveNegates(dc: Amount, ...failure: Effect[]): CheckEffect {
  return { kind: "test", skill: "save", dc, failure };
}

export function saveHalves(dc: Amount, ...failure: Effect[]): CheckEffect {
  return { ...saveNegates(dc, ...failure), success: "half" };
}

export function attack(bonus: Amount, hit: Effect[], miss?: Effect[]): Effect {
  return { kind: "attack", label: "shot", bonus, against: "ac", hit, miss };
}

export function area(...effects: Effect[]): Effect {
  return { kind: "targets", who: "area", effects };
}

export function repeat(times: Amount, ...effects: Effect[]): Effect {
  return { kind: "repeat", times, effects };
}

export function when(is: Amount, effects: Effect[], otherwise?: Effect[]): Effect {
  return { kind: "when", is, effects, otherwise };
}

export function set(name: string, to: Amount): Effect {
  return { kind: "set", name, to };
}
