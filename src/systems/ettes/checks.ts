import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { capitalised } from "../../common/words.ts";
import { type Dice, parseDice } from "../../dice/dice.ts";
import {
  bonusOf,
  type Check,
  type CheckRequest,
  type MemberStatus,
  type Modifier,
  type Outcome,
  passes,
} from "../../model/check.ts";
import type { EttesRules } from "./assumptions.ts";
import { ARMOR, type EttesCharacter, isPlayer, SKILLS, type Skill } from "./characters.ts";

/** Success levels are 1 (Normal) to 4 (Critical). A failure is 0, and a Critical Failure is -1. */
export const NORMAL = 1;
const HARD = 2;
const MAJOR = 3;
const CRITICAL = 4;
export const GRADES = ["normal", "hard", "major"] as const;
const LEVELS = ["Critical Failure", "Failure", "Normal Success", "Hard Success", "Major Success", "Critical Success"];

export const D100: Dice = parseDice("1d100");

/** A GM's own trap can oppose any number, so one that is no level takes the name of the nearest. */
export function levelName(level: number): string {
  return at(LEVELS, clamp(Math.round(level) + 1, 0, LEVELS.length - 1));
}

/** The success level that the hardest of these grades calls for. */
export function levelNeeded(grades: readonly unknown[]): number {
  return Math.max(NORMAL, GRADES.findLastIndex((grade) => grades.includes(grade)) + 1);
}

export function heldInRange(tn: number): number {
  return clamp(tn, 10, 90);
}

/** A d100 under the Target Number, with every fraction rounded up. */
export function successLevel(rolled: number, target: number): number {
  const tn = heldInRange(target);
  if (rolled >= 95) return -1;
  if (rolled <= 5) return CRITICAL;
  if (rolled <= Math.ceil(tn / 4)) return MAJOR;
  if (rolled <= Math.ceil(tn / 2)) return HARD;
  return rolled <= tn ? NORMAL : 0;
}

export function checkName(skill: string, traits: readonly string[] = []): string {
  const words = traits.filter((trait) => ["opposed", "hard", "major"].includes(trait));
  return [...words.map((word) => (word === "opposed" ? word : capitalised(word))), capitalised(skill)].join(" ");
}

function modifiersFor(
  request: CheckRequest,
  skill: Skill,
  creature: EttesCharacter,
  status: MemberStatus,
  rules: EttesRules,
): Modifier[] {
  const needsSight = request.role === "disable" || (skill === "agility" && rules["blind-dodge"] === "yes");
  const hampered = skill === "agility" || skill === "thievery";
  return [
    { label: "the trap", value: request.bonus ?? 0 },
    { label: `${creature.wears} armor`, value: hampered ? ARMOR[creature.wears][1] : 0 },
    ...[...new Map(status.conditions.map(({ name, rule }) => [name, rule.modifiers]))].map(([label, added = {}]) => ({
      label,
      value: (added[skill] ?? 0) + (needsSight ? (added.sight ?? 0) : 0),
    })),
  ].filter(({ value }) => value !== 0);
}

/** Advantage and Disadvantage do not stack, and cancel. */
function diceFor({ traits = [], figures }: CheckRequest, rules: EttesRules): Dice {
  const edge = Number(Boolean(figures?.advantage) || traits.includes("advantage"));
  const net = edge - Number(traits.includes("disadvantage"));
  return net === 0 ? D100 : parseDice(net > 0 === (rules.advantage === "lower-die") ? "2d100kl1" : "2d100kh1");
}

function winsTie(
  { figures = {} }: CheckRequest,
  creature: EttesCharacter,
  skill: number,
  tn: number,
  rules: EttesRules,
): boolean {
  const lead = rules["tie-skills"] === "bare" ? skill - (figures.setter ?? 0) : heldInRange(tn) - (figures.tn ?? 0);
  if (lead !== 0) return lead > 0;
  if (rules["equal-skills"] !== "player-side") return rules["equal-skills"] === "defender";
  return figures.coin ? figures.coin === 2 : isPlayer(creature);
}

/** With the figure `level`, it is an Opposed Check: success levels are compared with the placement roll's. */
export function check(
  request: CheckRequest,
  creature: EttesCharacter,
  status: MemberStatus,
  rules: EttesRules,
): Check | undefined {
  const { role, traits = [], figures: { level: placed, stopped } = {} } = request;
  const skill = SKILLS.find((one) => one === request.skill);
  if (!skill || stopped || traits.includes("thrown")) return undefined;
  const base = (role === "task" && request.dc) || creature.skills[skill];
  const modifiers = modifiersFor(request, skill, creature, status, rules);
  const tn = base + bonusOf(modifiers);
  const needed = levelNeeded(traits);
  const dice = diceFor(request, rules);
  const judge = (rolled: number, extra: number): Outcome => {
    const level = successLevel(rolled, tn + extra);
    if (level < 0) return role === "disable" && rules["disarm-fumble"] === "no" ? "failure" : "fumble";
    const loses = level === placed ? !winsTie(request, creature, base, tn + extra, rules) : level < (placed ?? 0);
    if (level < needed || loses) return request.aiding && level >= NORMAL ? "partial" : "failure";
    return level === CRITICAL ? "critical" : "success";
  };
  const degree = (rolled: number, extra: number): string => {
    const level = successLevel(rolled, tn + extra);
    if (level < NORMAL) return levelName(level);
    if (level < needed) return `${levelName(level)}, which is not enough`;
    if (!placed) return levelName(level);
    const won = passes(judge(rolled, extra));
    const outright = won ? "beats" : "loses to";
    const verb = level === placed ? `${won ? "wins" : "loses"} the tie with` : outright;
    return `${levelName(level)}, which ${verb} the trap's ${levelName(placed)}`;
  };
  const label = `${checkName(skill, traits)} check${dice === D100 ? "" : ` (${dice.text})`}`;
  return { label, dice, modifiers, target: `TN ${base}`, under: true, judge, degree };
}
