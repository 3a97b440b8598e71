import type { Gauge, MemberFacts } from "../../model/table-rules.ts";
import type { Dnd5eCharacter } from "./characters.ts";

/** Hit points at the table. */

export function gauges({ hp }: Dnd5eCharacter, { damage = 0 }: MemberFacts): Gauge[] {
  return [{ id: "hp", name: "HP", left: Math.max(0, hp - damage), max: hp }];
}

export function setGauge({ hp }: Dnd5eCharacter, facts: MemberFacts, _gauge: string, left: number): void {
  facts.damage = hp - left;
  if (left > 0) Object.assign(facts, { dead: 0, stable: 0, passed: 0, failed: 0 });
}
