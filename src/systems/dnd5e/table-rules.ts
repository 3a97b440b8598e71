import { parseDice } from "../../dice/dice.ts";
import { type MemberStatus, SURE } from "../../model/check.ts";
import type { PartAttack, Strike, TableRules } from "../../model/table-rules.ts";
import type { Part } from "../../model/trap.ts";
import { type DamageStep, inSteps } from "../d20/damage.ts";
import { plight } from "../d20/dying.ts";
import type { Dnd5eCharacter } from "./characters.ts";
import { isSave, weaponAttack } from "./checks.ts";
import { criticalDice, IMMUNE } from "./damage.ts";
import { gauges, setGauge } from "./health.ts";

/** An object ignores poison, psychic damage and any blow below its threshold. */
function objectDefences({ figures: { threshold = 0, pliant } }: Part, type: string): DamageStep[] {
  if (type === "poison" || type === "psychic" || (type === "bludgeoning" && pliant)) return [IMMUNE];
  if (threshold <= 0) return [];
  return [{ label: `against a threshold of ${threshold}`, apply: (amount) => (amount < threshold ? 0 : amount) }];
}

/** An object fails Strength and Dexterity saves, so a strike that allows one always lands. */
function strike(part: Part, given: Strike, hero: Dnd5eCharacter, status: MemberStatus): PartAttack {
  const { damage = hero.weapon.damage, type = hero.weapon.type } = given;
  const blow = { dice: parseDice(damage), type, ...inSteps(objectDefences(part, type)) };
  const aimed = given.save === undefined && given.dc === undefined;
  const check = aimed ? weaponAttack(part.name, part.figures.ac ?? 10, hero, status) : SURE;
  const critical = { ...blow, dice: parseDice(criticalDice(blow.dice.text)), critical: true };
  return { check, blow: (hit, outcome) => (outcome === "critical" ? critical : hit ? blow : undefined) };
}

export const tableRules: TableRules<Dnd5eCharacter> = {
  searchSkill: "perception",
  hasAdvantage: true,
  time: () => parseDice("1"),
  manners: () => [],
  xp: () => 0,
  gauges,
  setGauge,
  plight,
  aid: (_rules, request) => ({
    dc: 0,
    bonus: 0,
    limit: request && isSave(request.skill) ? 0 : 1,
    alongside: "advantage",
  }),
  strike,
};
