import { CONDITION, markFact } from "../../engine/interpreter/facts.ts";
import type { Gauge, MemberFacts } from "../../model/table-rules.ts";
import type { Delver } from "./characters.ts";
import { lostHpMark } from "./conditions.ts";

/** Hit points at the table. */

/** A condition that lowers the greatest hit points has also dealt that much damage, which no healing can undo. */
export function gauges({ hp }: Delver, sheet: MemberFacts): Gauge[] {
  const conditions = Object.keys(sheet).filter((fact) => fact.startsWith(CONDITION) && sheet[fact]);
  const lost = conditions.map((fact) => sheet[markFact(lostHpMark(fact.slice(CONDITION.length)))] ?? 0);
  const max = Math.max(0, hp - lost.reduce((sum, one) => sum + one, 0));
  return [{ id: "hp", name: "hp", left: Math.min(max, hp - (sheet.damage ?? 0)), max }];
}

export function setGauge({ hp }: Delver, sheet: MemberFacts, _gauge: string, left: number): void {
  sheet.damage = hp - left;
  if (left > 0) Object.assign(sheet, { dead: 0, stable: 0, fallen: 0 });
}

export function plight(_character: Delver, { stable }: MemberFacts): string {
  return stable ? "unconscious" : "dying";
}

export function newDanger({ hp }: Delver, sheet: MemberFacts): void {
  if ((sheet.damage ?? 0) >= hp) sheet.fallen = 1;
}
