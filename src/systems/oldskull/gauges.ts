import { sumOf } from "../../common/numbers.ts";
import { CONDITION, markFact } from "../../engine/interpreter/facts.ts";
import type { Gauge, MemberFacts } from "../../model/table-rules.ts";
import type { OldskullCharacter } from "./characters.ts";
import { lostHpMark } from "./conditions.ts";

/** Hit points at the table. */

/** A condition that lowers the greatest hit points has also dealt that much damage, which no healing can undo. */
export function gauges({ hp }: OldskullCharacter, facts: MemberFacts): Gauge[] {
  const conditions = Object.keys(facts).filter((fact) => fact.startsWith(CONDITION) && facts[fact]);
  const lost = conditions.map((fact) => facts[markFact(lostHpMark(fact.slice(CONDITION.length)))] ?? 0);
  const max = Math.max(0, hp - sumOf(lost));
  return [{ id: "hp", name: "hp", left: Math.min(max, hp - (facts.damage ?? 0)), max }];
}

export function setGauge({ hp }: OldskullCharacter, facts: MemberFacts, _gauge: string, left: number): void {
  facts.damage = hp - left;
  if (left > 0) Object.assign(facts, { dead: 0, stable: 0, fallen: 0 });
}

export function plight(_character: OldskullCharacter, { stable }: MemberFacts): string {
  return stable ? "unconscious" : "dying";
}

export function newDanger({ hp }: OldskullCharacter, facts: MemberFacts): void {
  if ((facts.damage ?? 0) >= hp) facts.fallen = 1;
}
