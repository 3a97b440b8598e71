import { parseDice } from "../../dice/dice.ts";
import { type MemberStatus, SURE } from "../../model/check.ts";
import type { MemberFacts, PartAttack, Strike, TableRules } from "../../model/table-rules.ts";
import type { Part } from "../../model/trap.ts";
import type { Hero } from "./characters.ts";
import { isSave, weaponAttack } from "./checks.ts";
import type {} from "./damage.ts";

function setHp({ hp }: Hero, sheet: MemberFacts, left: number): void {
  sheet.damage = hp - left;
  if (left > 0) Object.assign(sheet, { dead: 0, stable: 0, passed: 0, failed: 0 });
}

/** An object fails Strength and Dexterity saves, and ignores poison, psychic damage and any blow below its threshold. */
function strike({ name, figures }: Part, given: Strike, hero: Hero, status: MemberStatus): PartAttack {
  const { damage = hero.weapon.damage, type = hero.weapon.type } = given;
  const { ac = 10, threshold = 0, pliant } = figures;
  const immune = type === "poison" || type === "psychic" || (type === "bludgeoning" && Boolean(pliant));
  const blow = {
    dice: parseDice(damage),
    type,
    steps: immune ? ["stopped by immunity"] : threshold > 0 ? [`against a threshold of ${threshold}`] : [],
    land: (rolled: number) => (immune || rolled < threshold ? 0 : rolled),
  };
  const aimed = given.save === undefined && given.dc === undefined;
  return { check: aimed ? weaponAttack(name, ac, hero, status) : SURE, blow: (hit) => (hit ? blow : undefined) };
}

export const tableRules: TableRules<Hero> = {
  searchSkill: "perception",
  time: () => parseDice("1"),
  manners: () => [],
  xp: () => 0,
  gauges: ({ hp }, { damage = 0 }) => [{ id: "hp", name: "HP", left: Math.max(0, hp - damage), max: hp }],
  setGauge: (hero, sheet, _gauge, left) => setHp(hero, sheet, left),
  plight: (_hero, sheet) => (sheet.stable ? "stable" : "dying"),
  aid: (_rules, request) => ({
    dc: 0,
    bonus: 0,
    limit: request && isSave(request.skill) ? 0 : 1,
    alongside: "advantage",
  }),
  strike,
};
