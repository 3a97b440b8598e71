import type { Outcome } from "../../model/check.ts";
import { FRESH, passes } from "../../model/check.ts";
import type { DyingChange, DyingRules, Patient } from "../../model/dying.ts";
import type { EttesRules } from "./assumptions.ts";
import type { EttesCharacter } from "./characters.ts";
import { isPlayer } from "./characters.ts";
import { check } from "./checks.ts";

/** At 0 HP a player's character makes four Endurance checks. `gasps` counts them, and `rallies` their successes. */

type Counter = "gasps" | "rallies";

const CHECKS = 4;
export const SUCCESSES = 3;

function worsen(
  { character: { name }, counters }: Patient<EttesCharacter, Counter>,
  outcome: Outcome,
): DyingChange<Counter> {
  const gasps = counters.gasps + 1;
  const rallies = counters.rallies + (outcome === "critical" ? 2 : Number(passes(outcome)));
  const now = { gasps, rallies };
  if (rallies >= SUCCESSES) return { counters: now, text: `${name} is stable.` };
  if (gasps === CHECKS) return { counters: now, becomes: "dead", text: `${name} dies.` };
  return { counters: now, text: `${name} has ${rallies} of ${SUCCESSES} successes after check ${gasps} of ${CHECKS}.` };
}

export const dying: DyingRules<EttesCharacter, Counter> = {
  counters: ["gasps", "rallies"],
  isDying: ({ character, counters }) => isPlayer(character) && counters.rallies < SUCCESSES,
  check: ({ character, rules }: Patient<EttesCharacter, Counter, EttesRules>) =>
    check({ role: "task", skill: "endurance" }, character, FRESH, rules),
  worsen,
  endsConditions: true,
};
