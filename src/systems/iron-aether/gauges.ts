import { conditionFact, DAMAGE, DEAD, STABLE } from "../../engine/interpreter/facts.ts";
import type { Gauge, MemberFacts } from "../../model/table-rules.ts";
import type { IronAetherCharacter } from "./characters.ts";
import { damageToFallBelow } from "./damage.ts";
import { BLOW, FAILURES } from "./dying.ts";

/** Health at the table. */

/** A member's facts are whole numbers, so this keeps the odd half when the GM sets 13.5 Health to a whole number. */
const HALF_POINT = "half-point";

export function gauges({ hp }: IronAetherCharacter, facts: MemberFacts): Gauge[] {
  const left = hp - (facts[DAMAGE] ?? 0) + (facts[HALF_POINT] ? 0.5 : 0);
  return [{ id: "hp", name: "Health", left: Math.max(0, left), max: hp }];
}

export function setGauge({ hp }: IronAetherCharacter, facts: MemberFacts, _gauge: string, left: number): void {
  const wasDown = (facts[DAMAGE] ?? 0) >= hp;
  facts[DAMAGE] = Math.ceil(hp - left);
  facts[HALF_POINT] = Number(!Number.isInteger(hp - left));
  if (left <= 0) return;
  delete facts[DEAD];
  if (wasDown) for (const fact of [STABLE, FAILURES, BLOW, conditionFact("unconscious")]) delete facts[fact];
}

export function plight(_character: IronAetherCharacter, facts: MemberFacts): string {
  if (facts[STABLE]) return "stable";
  return facts[FAILURES] ? "Enduring with one failure" : "Enduring";
}

const LOW_HEALTH = [
  [30, "disadvantage on skill checks"],
  [20, "half Speed"],
  [10, "disadvantage on saves and attacks"],
] as const;

export function afterBlow(character: IronAetherCharacter, facts: MemberFacts, dealt: number): string[] {
  const damage = facts[DAMAGE] ?? 0;
  if (facts[DEAD] || damage >= character.hp) return [];
  const reached = (total: number): string[] =>
    LOW_HEALTH.filter(([percent]) => total >= damageToFallBelow(character, percent)).map(([, cost]) => cost);
  const costs = reached(damage);
  return costs.length > reached(damage - dealt).length ? [`${character.name} is badly hurt: ${costs.join(", ")}.`] : [];
}
