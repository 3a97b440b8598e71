import { own } from "../../common/records.ts";
import { capitalised } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Rules } from "../../model/assumptions.ts";
import {
  bonusOf,
  type Check,
  type CheckRequest,
  type MemberStatus,
  type Modifier,
  type Outcome,
} from "../../model/check.ts";
import { dexToAc, type Gear, kindOf, type Starfarer } from "./characters.ts";
import {
  ABILITIES,
  CLASSES,
  OPERATIVES_EDGE,
  OTHER_SKILLS,
  reached,
  SAVES,
  type Save,
  SKILLS,
  type Skill,
} from "./classes.ts";
import { canEvade } from "./conditions.ts";

export const D20 = parseDice("1d20");

const NAMES: Readonly<Record<string, string>> = {
  fort: "Fortitude",
  eac: "EAC",
  kac: "KAC",
  "caster-level": "caster level",
};

export function skillName(skill: string): string {
  return own(NAMES, skill) ?? capitalised(skill.replaceAll("-", " "));
}

/** What conditions add to a roll that goes by any of these names. One on an item counts only if the item has this use. */
export function fromConditions(
  character: Starfarer,
  status: MemberStatus,
  names: readonly string[],
  use?: Gear["use"],
): Modifier[] {
  const found = new Map<string, number>();
  for (const { name, item, rule } of status.conditions) {
    if (item !== undefined && !character.gear.some((gear) => gear.name === item && use && gear.use === use)) continue;
    const value = names.reduce((sum, target) => sum + (own(rule.modifiers, target) ?? 0), 0);
    if (value !== 0) found.set(name, value);
  }
  return Array.from(found, ([label, value]) => ({ label, value }));
}

function when(holds: unknown, label: string, value: number): Modifier[] {
  return holds && value !== 0 ? [{ label, value }] : [];
}

function helpless(character: Starfarer, status: MemberStatus, rules: Rules): Modifier[] {
  return when(status.down && rules["fallen-defence"] === "helpless", "helpless", -5 - character.modifiers.dex);
}

/** Attacks and saves fail on a natural 1 and succeed on a natural 20. Skill checks have no such rule. */
export function reaches(rolled: number, bonus: number, target: number): boolean {
  return rolled === 20 || (rolled !== 1 && rolled + bonus >= target);
}

export function check(
  request: CheckRequest,
  character: Starfarer,
  status: MemberStatus,
  rules: Rules,
): Check | undefined {
  if (request.role === "attack") return trapAttack(request, character, status, rules);
  if (SAVES.includes(request.skill as Save)) return savingThrow(request, character, status, rules);
  const modifiers = checkModifiers(request, character, status, rules);
  if (!modifiers) return undefined;
  const tieLoses = request.role === "initiative" && rules["initiative-ties"] === "trap";
  const needed = (request.dc ?? 0) + Number(tieLoses) - bonusOf(modifiers);
  const risky = request.role === "disable" && (request.skill !== "computers" || rules["hack-triggers"] === "yes");
  const margin = risky ? Number(rules["trigger-margin"]) : Number.POSITIVE_INFINITY;
  return {
    label: skillName(request.skill),
    dice: D20,
    modifiers,
    target: request.role === "initiative" ? `the trap's ${request.dc}` : `DC ${request.dc}`,
    judge: (rolled, extra) => {
      const short = needed - rolled - extra;
      return short <= 0 ? "success" : short >= margin ? "fumble" : "failure";
    },
  };
}

function skillBonus(character: Starfarer, skill: string): number | undefined {
  const other = own(OTHER_SKILLS, skill);
  const edge = kindOf(character) === "operative" ? reached(OPERATIVES_EDGE, character.level) : 0;
  const unranked = other && !other.trained ? character.modifiers[other.ability] + edge : undefined;
  return own(character.skills, skill) ?? unranked;
}

const FINE_WORK: readonly string[] = ["engineering", "computers", "mysticism"];
const BY_TOUCH = -4;

function checkModifiers(
  { role, skill, bonus = 0 }: CheckRequest,
  character: Starfarer,
  status: MemberStatus,
  rules: Rules,
): Modifier[] | undefined {
  const groping =
    role === "disable" && FINE_WORK.includes(skill) && fromConditions(character, status, ["sightless"]).length > 0;
  if (groping && rules["blind-disarm"] === "fails") return undefined;
  const based = (value: number, ...more: Modifier[]): Modifier[] => [
    { label: skillName(skill), value },
    ...when(true, "circumstance", bonus),
    ...more,
  ];
  if (skill === "initiative") return based(character.initiative, ...fromConditions(character, status, [skill]));
  if (skill === "caster-level") return own(CLASSES, kindOf(character))?.casts ? based(character.level) : undefined;
  const ability = ABILITIES.find((one) => one === skill) ?? (own(SKILLS, skill) ?? own(OTHER_SKILLS, skill))?.ability;
  if (ability === undefined) return undefined;
  const ranks = ability === skill ? character.modifiers[ability] : skillBonus(character, skill);
  if (ranks === undefined) return undefined;
  const sort = ability === "con" ? [] : ability === "str" || ability === "dex" ? ["physical"] : ["mental"];
  return based(
    ranks,
    ...when(role === "notice" && character.trapSpotter, "trap spotter", reached(OPERATIVES_EDGE, character.level)),
    ...when(groping, "by touch", BY_TOUCH),
    ...when(skill === "engineering" && character.tools === "none", "no kit", -2),
    ...when(role === "disable" && skill !== "computers" && character.tools === "trapsmith", "trapsmith's tools", 4),
    ...fromConditions(character, status, [skill, "skills", ...sort], skill as Skill),
  );
}

/** The part of the Dexterity bonus to AC that the strictest condition takes away. */
function lostDexterity(character: Starfarer, { conditions }: MemberStatus): Modifier[] {
  const losses = conditions.flatMap(({ name, rule, item }) => {
    const cap = item === undefined ? own(rule.modifiers, "dex-cap") : undefined;
    return cap === undefined ? [] : when(true, name, Math.min(0, cap - dexToAc(character)));
  });
  return losses.sort((a, b) => a.value - b.value).slice(0, 1);
}

/** A critical hit is a natural 20 whose total also reaches the AC. There is no roll to confirm it. */
function trapAttack(
  { skill, label, bonus = 0, traits = [] }: CheckRequest,
  victim: Starfarer,
  status: MemberStatus,
  rules: Rules,
): Check {
  const changes = [
    ...fromConditions(victim, status, ["ac", ...traits.map((range) => `ac-${range}`)], "armor"),
    ...lostDexterity(victim, status),
    ...when(
      rules["flat-footed"] === "yes" && !status.conditions.some(({ name }) => name === "flat-footed"),
      "flat-footed",
      -2,
    ),
    ...helpless(victim, status, rules),
  ];
  const ac = (skill === "eac" ? victim.eac : victim.kac) + bonusOf(changes);
  const crits = rules["trap-crits"] === "yes";
  const why = changes.length > 0 ? ` (${[...new Set(changes.map((change) => change.label))].join(", ")})` : "";
  return {
    label: `${label} attack`,
    dice: D20,
    modifiers: [{ label: "attack bonus", value: bonus }],
    target: `${skillName(skill)} ${ac}${why}`,
    judge: (rolled, extra) => {
      if (crits && rolled === 20 && rolled + bonus + extra >= ac) return "critical";
      return reaches(rolled, bonus + extra, ac) ? "success" : "failure";
    },
  };
}

function savingThrow(request: CheckRequest, character: Starfarer, status: MemberStatus, rules: Rules): Check {
  const { dc = 0, traits = [], item } = request;
  const save = request.skill as Save;
  const label = `${skillName(save)} save${item ? ` for the ${item.name}` : ""}`;
  if (traits.includes("inhaled") && rules["armor-seals"] === "yes") {
    return {
      label: `${label} (armor seals)`,
      dice: parseDice("0"),
      modifiers: [],
      target: `DC ${dc}`,
      judge: () => "evaded",
    };
  }
  const carriers = [
    { label: skillName(save), value: character[save] },
    ...fromConditions(character, status, [save, "saves", ...(save === "will" ? ["mental"] : [])]),
    ...(save === "reflex" ? helpless(character, status, rules) : []),
  ];
  const level = item?.figures.level;
  const ownSave =
    level !== undefined &&
    (rules["item-saves"] === "item" || (rules["item-saves"] === "better" && level > bonusOf(carriers)));
  const modifiers = [
    ...(ownSave ? [{ label: "item level", value: level }] : carriers),
    ...when(true, "circumstance", request.bonus ?? 0),
  ];
  const nimble =
    save === "reflex" &&
    request.lessens &&
    canEvade(status) &&
    (!traits.includes("never-miss") || rules["never-miss-evasion"] === "yes");
  const passed: Outcome = nimble && (character.evasion || character.improvedEvasion) ? "evaded" : "success";
  const failed: Outcome = nimble && character.improvedEvasion ? "success" : "failure";
  const bonus = bonusOf(modifiers);
  return {
    label: failed === "success" ? `${label} (improved evasion)` : label,
    dice: D20,
    modifiers,
    target: `DC ${dc}`,
    judge: (rolled, extra) => (reaches(rolled, bonus + extra, dc) ? passed : failed),
  };
}
