import { oneOf, refuse, wholeNumber } from "../../common/errors.ts";
import { type Dice, parseDice } from "../../dice/dice.ts";
import { distribution, mean } from "../../dice/distribution.ts";
import type { Check, CheckRequest, MemberStatus } from "../../model/check.ts";
import type { Blow } from "../../model/damage.ts";
import type { Circumstances, Manner, PartAttack, Strike, TableRules } from "../../model/table-rules.ts";
import type { Part } from "../../model/trap.ts";
import { againstDc, attackBonus, d20Check, withNaturals } from "../d20/checks.ts";
import { halved, inSteps, less } from "../d20/damage.ts";
import { plight } from "../d20/dying.ts";
import type { StarfinderRules } from "./assumptions.ts";
import { armorAgainst } from "./blocks.ts";
import type { StarfinderCharacter } from "./characters.ts";
import { fromConditions, skillName } from "./checks.ts";
import { isSave, SAVES } from "./classes.ts";
import { afterBlow, care, gauges, setGauge } from "./health.ts";
import { hackingRounds, statistics } from "./statistics.ts";

function time({ role, skill, dc = 0 }: CheckRequest, _character: StarfinderCharacter, rules: StarfinderRules): Dice {
  if (role !== "disable") return parseDice("1");
  if (skill !== "computers" || rules["hack-time"] !== "by-tier") return parseDice(rules["disable-time"]);
  return parseDice(String(hackingRounds(dc)));
}

/** Sweeping an area takes a minute, and taking 20 is twenty times as long. */
const THOROUGH_SEARCH = 200;

/** Only these can be aided, or made by taking 10. */
function isSkillOrAbility({ skill }: CheckRequest): boolean {
  return !isSave(skill) && skill !== "caster-level";
}

function manners(
  request: CheckRequest,
  character: StarfinderCharacter,
  { running, safeFor }: Circumstances,
  rules: StarfinderRules,
): Manner[] {
  if (running || !isSkillOrAbility(request)) return [];
  const ten = { id: "take-10", rolled: 10 };
  if (request.role === "notice") return [ten, { id: "take-20", rolled: 20, rounds: THOROUGH_SEARCH }];
  if (request.role !== "disable") return [ten];
  const oneTry = time(request, character, rules);
  const rounds = Math.round(20 * mean(distribution(oneTry)));
  return [
    // A try that could outlast the reset would end on an armed trap.
    ...(safeFor >= oneTry.max || rules["take-10"] === "yes" ? [ten] : []),
    ...(safeFor >= rounds && rules["take-20-in-reset"] === "yes" ? [{ id: "take-20", rolled: 20, rounds }] : []),
  ];
}

/** Objects take no critical hits, and their hardness comes off every blow. */
function strike(part: Part, given: Strike, character: StarfinderCharacter, status: MemberStatus): PartAttack {
  const { name, figures } = part;
  const { damage = character.weapon.damage, type = character.weapon.type } = given;
  const dice = parseDice(damage);
  const landing = (half: boolean): Blow => ({
    dice,
    type,
    ...inSteps([...(half ? [halved()] : []), ...less(figures.hardness, "hardness")]),
  });
  if (given.save !== undefined || given.dc !== undefined) return { check: partSave(part, given), blow: landing };
  const defence = armorAgainst(type);
  const ac = figures[defence] ?? 10;
  const roll = {
    label: `attack on the ${name}`,
    modifiers: [attackBonus(character.weapon.attack), ...fromConditions(character, status, ["attack"], "weapon")],
    target: { total: ac, text: `${skillName(defence)} ${ac}` },
  };
  return { check: d20Check(roll, withNaturals), blow: (hit) => (hit ? landing(false) : undefined) };
}

function partSave({ name, figures }: Part, given: Strike): Check {
  if (given.save === undefined || given.dc === undefined)
    refuse("bad-value", "An attack that allows a save needs both the save and its DC.", "Give both, or neither.");
  const target = againstDc(wholeNumber("A DC", given.dc, -100, 200));
  const save = oneOf("a saving throw", given.save, SAVES);
  // A trap's Will save is its poor one.
  const bonus = figures[save] ?? Math.min(figures.fort ?? 0, figures.reflex ?? 0);
  const modifiers = [{ label: skillName(save), value: bonus }];
  return d20Check({ label: `${skillName(save)} save for the ${name}`, modifiers, target }, withNaturals);
}

export const tableRules: TableRules<StarfinderCharacter> = {
  searchSkill: "perception",
  aid: (rules: StarfinderRules, request) => ({
    dc: 10,
    bonus: 2,
    limit: !request || isSkillOrAbility(request) ? rules["aid-limit"] : 0,
  }),
  xp: ({ level }) => (level === null ? 0 : statistics(level).xp),
  time,
  manners,
  strike,
  gauges,
  setGauge,
  plight,
  afterBlow,
  care,
};
