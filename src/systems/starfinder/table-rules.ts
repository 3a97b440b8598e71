import { oneOf, refuse, wholeNumber } from "../../common/errors.ts";
import { type Dice, parseDice } from "../../dice/dice.ts";
import { distribution, mean } from "../../dice/distribution.ts";
import type { Rules } from "../../model/assumptions.ts";
import { bonusOf, type CheckRequest, type MemberStatus } from "../../model/check.ts";
import type { Circumstances, Manner, PartAttack, Strike, TableRules } from "../../model/table-rules.ts";
import type { Part } from "../../model/trap.ts";
import { ENERGY_TYPES } from "./blocks.ts";
import type { Starfarer } from "./characters.ts";
import { D20, fromConditions, reaches, skillName } from "./checks.ts";
import { SAVES } from "./classes.ts";
import { HALVED, inSteps, less } from "./damage.ts";
import { afterBlow, care, gauges, plight, setGauge } from "./health.ts";
import { hackingRounds, statistics } from "./statistics.ts";

function time({ role, skill, dc = 0 }: CheckRequest, _character: Starfarer, rules: Rules): Dice {
  if (role !== "disable") return parseDice("1");
  if (skill !== "computers" || rules["hack-time"] !== "by-tier") return parseDice(String(rules["disable-time"]));
  return parseDice(String(hackingRounds(dc)));
}

/** Sweeping an area takes a minute, and taking 20 is twenty times as long. */
const THOROUGH_SEARCH = 200;

/** Only these can be aided, or made by taking 10. */
function isSkillOrAbility({ skill }: CheckRequest): boolean {
  return !SAVES.some((save) => save === skill) && skill !== "caster-level";
}

function manners(
  request: CheckRequest,
  character: Starfarer,
  { running, safeFor }: Circumstances,
  rules: Rules,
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
function strike({ name, figures }: Part, given: Strike, character: Starfarer, status: MemberStatus): PartAttack {
  const { damage = character.weapon.damage, type = character.weapon.type } = given;
  const dice = parseDice(damage);
  const landing = (halved: boolean): ReturnType<PartAttack["blow"]> => ({
    dice,
    type,
    ...inSteps([...(halved ? [HALVED] : []), ...less(figures.hardness, "hardness")]),
  });
  if (given.save !== undefined || given.dc !== undefined) {
    if (given.save === undefined || given.dc === undefined)
      refuse("bad-value", "An attack that allows a save needs both the save and its DC.", "Give both, or neither.");
    const dc = wholeNumber("A DC", given.dc, -100, 200);
    const save = oneOf("a saving throw", given.save, SAVES);
    // A trap's Will save is its poor one.
    const bonus = figures[save] ?? Math.min(figures.fort ?? 0, figures.reflex ?? 0);
    return {
      check: {
        label: `${skillName(save)} save for the ${name}`,
        dice: D20,
        modifiers: [{ label: skillName(save), value: bonus }],
        target: `DC ${dc}`,
        judge: (rolled, extra) => (reaches(rolled, bonus + extra, dc) ? "success" : "failure"),
      },
      blow: landing,
    };
  }
  const defence = ENERGY_TYPES.some((energy) => energy === type) ? "eac" : "kac";
  const ac = figures[defence] ?? 10;
  const modifiers = [
    { label: "attack bonus", value: character.weapon.attack },
    ...fromConditions(character, status, ["attack"], "weapon"),
  ];
  return {
    check: {
      label: `attack on the ${name}`,
      dice: D20,
      modifiers,
      target: `${skillName(defence)} ${ac}`,
      judge: (rolled, extra) => (reaches(rolled, bonusOf(modifiers) + extra, ac) ? "success" : "failure"),
    },
    blow: (hit) => (hit ? landing(false) : undefined),
  };
}

export const tableRules: TableRules<Starfarer> = {
  searchSkill: "perception",
  aid: (rules: Rules, request) => ({
    dc: 10,
    bonus: 2,
    limit: !request || isSkillOrAbility(request) ? Number(rules["aid-limit"]) : 0,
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
