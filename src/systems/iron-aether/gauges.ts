import { conditionFact, DAMAGE, DEAD, STABLE } from "../../engine/interpreter/facts.ts";
import type { Gauge, MemberFacts } from "../../model/table-rules.ts";
import type { Adventurer } from "./characters.ts";
import { damageToFallBelow } from "./damage.ts";
import { BLOW, FAILURES } from "./dying.ts";

/** Health at the table. */

/** A member's facts are whole numbers, so this keeps the odd half when the GM sets 13.5 Health to a whole number. */
const HALF_POINT = "half-point";

export function gauges({ hp }: Adventurer, sheet: MemberFacts): Gauge[] {
  const left = hp - (sheet[DAMAGE] ?? 0) + (sheet[HALF_POINT] ? 0.5 : 0);
  return [{ id: "hp", name: "Health", left: Math.max(0, left), max: hp }];
}

export function setGauge({ hp }: Adventurer, sheet: MemberFacts, _gauge: string, left: number): void {
  const wasDown = (sheet[DAMAGE] ?? 0) >= hp;
  sheet[DAMAGE] = Math.ceil(hp - left);
  sheet[HALF_POINT] = Number(!Number.isInteger(hp - left));
  if (left <= 0) return;
  delete sheet[DEAD];
  if (wasDown) for (const fact of [STABLE, FAILURES, BLOW, conditionFact("unconscious")]) delete sheet[fact];
}

export function plight(_character: Adventurer, sheet: MemberFacts): string {
  if (sheet[STABLE]) return "stable";
  return sheet[FAILURES] ? "Enduring with one failure" : "Enduring";
}

const LOW_HEALTH = [
  [30, "disadvantage on skill checks"],
  [20, "half Speed"],
  [10, "disadvantage on saves and attacks"],
] as const;

export function afterBlow(character: Adventurer, sheet: MemberFacts, dealt: number): string[] {
  const damage = sheet[DAMAGE] ?? 0;
  if (sheet[DEAD] || damage >= character.hp) return [];
  const reached = (total: number): string[] =>
    LOW_HEALTH.filter(([percent]) => total >= damageToFallBelow(character, percent)).map(([, cost]) => cost);
  const costs = reached(damage);
  return costs.length > reached(damage - dealt).length ? [`${character.name} is badly hurt: ${costs.join(", ")}.`] : [];
}
