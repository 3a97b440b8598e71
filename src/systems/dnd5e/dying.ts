import type { Check, Outcome } from "../../model/check.ts";
import { passes } from "../../model/check.ts";
import type { DyingChange, DyingRules, Patient } from "../../model/dying.ts";
import { againstDc, d20Check } from "../d20/checks.ts";
import { firstAidAt } from "../d20/dying.ts";
import type { Dnd5eCharacter } from "./characters.ts";
import { SAME_BLOW } from "./prepare.ts";

/** Death saves. The counters are those that have been `passed` and `failed`. */

type Counter = "passed" | "failed";

const NEEDED = 3;
const NONE = { passed: 0, failed: 0 } as const;

const DEATH_SAVE: Check = d20Check({ label: "death save", modifiers: [], target: againstDc(10) }, (margin, natural) => {
  if (natural === 20) return "critical";
  if (natural === 1) return "fumble";
  return margin >= 0 ? "success" : "failure";
});

function fail(
  { character: { name }, counters }: Patient<Dnd5eCharacter, Counter>,
  times: number,
): DyingChange<Counter> {
  const failed = counters.failed + times;
  if (failed < NEEDED) return { counters: { failed }, text: `${name} has failed ${failed} of 3 death saves.` };
  return { counters: NONE, becomes: "dead", text: `${name} has failed 3 death saves, and dies.` };
}

function worsen(patient: Patient<Dnd5eCharacter, Counter>, outcome: Outcome): DyingChange<Counter> {
  const { name } = patient.character;
  if (!passes(outcome)) return fail(patient, outcome === "fumble" ? 2 : 1);
  if (outcome === "critical") return { counters: NONE, becomes: "revived", text: `${name} comes round with 1 HP.` };
  const passed = patient.counters.passed + 1;
  if (passed < NEEDED) return { counters: { passed }, text: `${name} has passed ${passed} of 3 death saves.` };
  return { becomes: "stable", text: `${name} is stable.` };
}

export const dying: DyingRules<Dnd5eCharacter, Counter> = {
  counters: ["passed", "failed"],
  struck: (patient, { critical, traits }) => (traits?.includes(SAME_BLOW) ? {} : fail(patient, critical ? 2 : 1)),
  check: () => DEATH_SAVE,
  worsen,
  onceStable: NONE,
  firstAid: () => firstAidAt(10),
};
