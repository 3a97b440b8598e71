import type { Care, Gauge, MemberFacts } from "../../model/table-rules.ts";
import type { Starfarer } from "./characters.ts";

/**
 * Stamina, Hit Points and Resolve at the table. The engine counts `damage`, and a sheet's `wounds` say how much of it
 * is Hit Points.
 */

function left(
  character: Starfarer,
  { damage = 0, wounds = 0, spent = 0 }: MemberFacts,
): Record<"stamina" | "hp" | "resolve", number> {
  const { stamina, hp, resolve } = character;
  return { stamina: stamina - (Math.min(damage, stamina + hp) - wounds), hp: hp - wounds, resolve: resolve - spent };
}

export function gauges(character: Starfarer, sheet: MemberFacts): Gauge[] {
  const now = left(character, sheet);
  const names = [
    ["stamina", "Stamina"],
    ["hp", "HP"],
    ["resolve", "Resolve"],
  ] as const;
  return names.map(([id, name]) => ({
    id,
    name,
    left: now[id],
    max: character[id],
    ...(id === "resolve" && { reserve: true }),
  }));
}

export function setGauge(character: Starfarer, sheet: MemberFacts, gauge: string, value: number): void {
  const { stamina, hp, resolve } = Object.assign(left(character, sheet), { [gauge]: value });
  sheet.spent = character.resolve - resolve;
  if (gauge === "resolve") return;
  sheet.wounds = character.hp - hp;
  // Nobody at 0 Hit Points has Stamina left to shield them.
  sheet.damage = sheet.wounds + character.stamina - (hp === 0 ? 0 : stamina);
  if (gauge === "hp" && hp > 0) Object.assign(sheet, { dead: 0, stable: 0 });
}

export function plight(_character: Starfarer, sheet: MemberFacts): string {
  return sheet.stable ? "stable" : "dying";
}

export function afterBlow(character: Starfarer, sheet: MemberFacts, dealt: number): string[] {
  const before = left(character, { ...sheet, damage: (sheet.damage ?? 0) - dealt });
  sheet.wounds = (sheet.wounds ?? 0) + Math.min(before.hp, Math.max(0, dealt - before.stamina));
  return [];
}

export function care(character: Starfarer, sheet: MemberFacts): Care[] {
  if (sheet.dead) return [];
  const { name } = character;
  const now = left(character, sheet);
  const spending = (cost: number, id: string, label: string, rounds: number, apply: Care["apply"]): Care[] => {
    const paid: Care["apply"] = (changed) => {
      setGauge(character, changed, "resolve", now.resolve - cost);
      return apply(changed);
    };
    return now.resolve < cost ? [] : [{ id, label: `spend ${cost} Resolve to ${label}`, rounds, apply: paid }];
  };
  const restore =
    (gauge: string, value: number, news: string): Care["apply"] =>
    (changed) => {
      setGauge(character, changed, gauge, value);
      return news;
    };
  if (now.hp === 0 && (sheet.steadied || !sheet.stable)) return [];
  if (now.hp === 0)
    return spending(1, "rally", "get up", 1, restore("hp", 1, `${name} is back in the fight with 1 HP.`));
  if (now.stamina === character.stamina) return [];
  return spending(
    1,
    "rest",
    "rest 10 minutes",
    100,
    restore("stamina", character.stamina, `${name} rests, and has full Stamina.`),
  );
}
