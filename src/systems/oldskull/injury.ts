import { CONDITION, markFact } from "../../engine/interpreter/facts.ts";
import type { Blow, Body, Hit } from "../../model/damage.ts";
import type { Gauge, MemberFacts } from "../../model/table-rules.ts";
import type { Delver } from "./characters.ts";
import { lostHpMark } from "./conditions.ts";

/** Down at 0 hit points, and dead at -10. */

const DEATHS_DOOR = 10;

export function body({ hp }: Delver): Body {
  return { hp, killingBlow: (damage) => Math.max(1, hp + DEATHS_DOOR - damage) };
}

export function blow({ dice, type, traits, half }: Hit): Blow {
  const land = (rolled: number): number => Math.max(0, half ? Math.floor(rolled / 2) : rolled);
  return { dice, type, steps: half ? ["halved"] : [], nonlethal: traits.includes("subdual"), land };
}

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
