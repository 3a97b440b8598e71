import { cached } from "../../common/memo.ts";
import { chanceToPass } from "../../engine/chances.ts";
import type { Check } from "../../model/check.ts";
import { passes } from "../../model/check.ts";
import type { DyingChange, DyingRules, Patient } from "../../model/dying.ts";
import { NO_ROLL } from "../../model/effects.ts";
import type { IronAetherRules } from "./assumptions.ts";
import type { IronAetherCharacter } from "./characters.ts";
import { check } from "./checks.ts";
import { body } from "./damage.ts";

/** Enduring, at 0 Health: a save each turn, of which the second failure kills. A hit counts as a failure. */

export const FAILURES = "mark:enduring_failures";
/** The damage of the blow that dropped them, which can raise the DR. */
export const BLOW = "mark:enduring_blow";
type Counter = typeof FAILURES | typeof BLOW;

const FATAL_FAILURES = 2;
const LEAST_DR = 20;

function save(character: IronAetherCharacter, dc: number, rules: IronAetherRules): Check | undefined {
  const status = { down: true, wounds: body(character).woundedAt?.length, conditions: [] };
  return check({ role: "task", skill: "fortitude", dc, traits: ["enduring"] }, character, status, rules);
}

type Enduring = Patient<IronAetherCharacter, Counter, IronAetherRules>;

const hopelessDrs = new WeakMap<IronAetherRules, WeakMap<IronAetherCharacter, number>>();

/** The least DR that the character cannot make. */
function hopelessDr(character: IronAetherCharacter, rules: IronAetherRules): number {
  const known = cached(hopelessDrs, rules, () => new WeakMap());
  return cached(known, character, () => {
    let dr = LEAST_DR;
    for (let roll = save(character, dr, rules); roll && chanceToPass(roll) > 0; roll = save(character, dr, rules)) dr++;
    return dr;
  });
}

function leastAlike(dealt: number, character: IronAetherCharacter, rules: IronAetherRules): number {
  const dr = dealt > LEAST_DR ? Math.min(dealt, hopelessDr(character, rules)) : LEAST_DR;
  return dr > LEAST_DR ? dr : 1;
}

function fail(
  { character: { name }, counters }: Patient<IronAetherCharacter, Counter>,
  text: string,
): DyingChange<Counter> {
  const failures = counters[FAILURES] + 1;
  if (failures < FATAL_FAILURES) return { counters: { [FAILURES]: failures }, text };
  return { counters: { [FAILURES]: 0, [BLOW]: 0 }, becomes: "dead", text: `${name} dies: a second Enduring failure.` };
}

export const dying: DyingRules<IronAetherCharacter, Counter> = {
  counters: [FAILURES, BLOW],
  leastAlike,
  dropped: (_patient, { dealt }) => ({ counters: { [BLOW]: dealt > LEAST_DR ? dealt : 0 } }),
  struck: (patient: Enduring) =>
    patient.rules["enduring-hits"] === "yes"
      ? fail(patient, `The hit counts as an Enduring failure for ${patient.character.name}.`)
      : {},
  check: ({ character, counters, rules }: Enduring) => save(character, Math.max(LEAST_DR, counters[BLOW]), rules),
  worsen: (patient, outcome) =>
    passes(outcome)
      ? { text: `${patient.character.name} endures.` }
      : fail(patient, `${patient.character.name} has one Enduring failure. Another is death.`),
  firstAid: (rules: IronAetherRules) =>
    rules["enduring-aid"] === "yes" ? { id: "first-aid", label: "give first aid", skill: NO_ROLL } : undefined,
};
