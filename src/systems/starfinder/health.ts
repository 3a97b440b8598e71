import type { Care, Gauge, MemberFacts } from "../../model/table-rules.ts";
import type { StarfinderCharacter } from "./characters.ts";

/**
 * Stamina, Hit Points and Resolve at the table. The engine counts `damage`, and the fact `wounds` says how much of it
 * is Hit Points.
 */

function left(
  character: StarfinderCharacter,
  { damage = 0, wounds = 0, spent = 0 }: MemberFacts,
): Record<"stamina" | "hp" | "resolve", number> {
  const { stamina, hp, resolve } = character;
  return { stamina: stamina - (Math.min(damage, stamina + hp) - wounds), hp: hp - wounds, resolve: resolve - spent };
}

export function gauges(character: StarfinderCharacter, facts: MemberFacts): Gauge[] {
  const now = left(character, facts);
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

export function setGauge(character: StarfinderCharacter, facts: MemberFacts, gauge: string, value: number): void {
  const { stamina, hp, resolve } = Object.assign(left(character, facts), { [gauge]: value });
  facts.spent = character.resolve - resolve;
  if (gauge === "resolve") return;
  facts.wounds = character.hp - hp;
  // Nobody at 0 Hit Points has Stamina left to shield them.
  facts.damage = facts.wounds + character.stamina - (hp === 0 ? 0 : stamina);
  if (gauge === "hp" && hp > 0) Object.assign(facts, { dead: 0, stable: 0 });
}

export function afterBlow(character: StarfinderCharacter, facts: MemberFacts, dealt: number): string[] {
  const before = left(character, { ...facts, damage: (facts.damage ?? 0) - dealt });
  facts.wounds = (facts.wounds ?? 0) + Math.min(before.hp, Math.max(0, dealt - before.stamina));
  return [];
}

/** Ten minutes. */
const REST_ROUNDS = 100;

/** For 1 Resolve, someone who is stable gets up with 1 Hit Point, and someone who is up rests to regain their Stamina. */
export function care(character: StarfinderCharacter, facts: MemberFacts): Care[] {
  const { name, stamina } = character;
  const now = left(character, facts);
  if (facts.dead || now.resolve < 1) return [];
  const restore = (changed: MemberFacts, gauge: string, value: number, news: string): string => {
    setGauge(character, changed, "resolve", now.resolve - 1);
    setGauge(character, changed, gauge, value);
    return news;
  };
  const rally: Care = {
    id: "rally",
    label: "spend 1 Resolve to get up",
    rounds: 1,
    apply: (changed) => restore(changed, "hp", 1, `${name} is back in the fight with 1 HP.`),
  };
  const rest: Care = {
    id: "rest",
    label: "spend 1 Resolve to rest 10 minutes",
    rounds: REST_ROUNDS,
    apply: (changed) => restore(changed, "stamina", stamina, `${name} rests, and has full Stamina.`),
  };
  if (now.hp === 0) return facts.stable && !facts.steadied ? [rally] : [];
  return now.stamina === stamina ? [] : [rest];
}
