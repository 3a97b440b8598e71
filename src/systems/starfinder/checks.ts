import { own } from "../../common/records.ts";
import { capitalised } from "../../common/words.ts";
import { bonusOf, type Check, type CheckRequest, type MemberStatus, type Modifier } from "../../model/check.ts";
import { type Ability, isAbility } from "../d20/abilities.ts";
import { reached } from "../d20/characters.ts";
import {
  againstDc,
  attackBonus,
  circumstance,
  d20Check,
  modifierIf,
  NEVER_TRIGGERS,
  skillOutcome,
  targetOf,
  withNaturals,
} from "../d20/checks.ts";
import { conditionModifiers } from "../d20/conditions.ts";
import type { StarfinderRules } from "./assumptions.ts";
import { casterLevel, dexToAc, type Gear, levelIn, type StarfinderCharacter } from "./characters.ts";
import { DISABLING_SKILLS, isSave, OPERATIVES_EDGE, OTHER_SKILLS, type Save, SKILLS, type Skill } from "./classes.ts";

/** Attacks and saves fail on a natural 1 and succeed on a natural 20. Skill checks have no such rule. */

const NAMES: Readonly<Record<string, string>> = {
  fort: "Fortitude",
  eac: "EAC",
  kac: "KAC",
  "caster-level": "caster level",
};

export function skillName(skill: string): string {
  return own(NAMES, skill) ?? capitalised(skill.replaceAll("-", " "));
}

/**
 * What conditions add to a roll that goes by any of these names, as one modifier for each condition.
 * One on an item counts only if the item has this use.
 */
export function fromConditions(
  character: StarfinderCharacter,
  status: MemberStatus,
  names: readonly string[],
  use?: Gear["use"],
): Modifier[] {
  const found = new Map<string, number>();
  for (const condition of status.conditions) {
    const { name, item } = condition;
    if (item !== undefined && !character.gear.some((gear) => gear.name === item && use && gear.use === use)) continue;
    const value = bonusOf(conditionModifiers([condition], names));
    if (value !== 0) found.set(name, value);
  }
  return Array.from(found, ([label, value]) => ({ label, value }));
}

function helpless(character: StarfinderCharacter, status: MemberStatus, rules: StarfinderRules): Modifier[] {
  return modifierIf(status.down && rules["fallen-defence"] === "helpless", "helpless", -5 - character.modifiers.dex);
}

export function check(
  request: CheckRequest,
  character: StarfinderCharacter,
  status: MemberStatus,
  rules: StarfinderRules,
): Check | undefined {
  const { role, skill } = request;
  if (role === "attack") return trapAttack(request, character, status, rules);
  if (isSave(skill)) return savingThrow(skill, request, character, status, rules);
  const modifiers = checkModifiers(request, character, status, rules);
  if (!modifiers) return undefined;
  const risky = role === "disable" && (skill !== "computers" || rules["hack-triggers"] === "yes");
  const triggerMargin = risky ? rules["trigger-margin"] : NEVER_TRIGGERS;
  const roll = { label: skillName(skill), modifiers, target: targetOf(request, rules) };
  return d20Check(roll, (margin) => skillOutcome(margin, triggerMargin));
}

function skillBonus(character: StarfinderCharacter, skill: string): number | undefined {
  const other = own(OTHER_SKILLS, skill);
  const edge = reached(OPERATIVES_EDGE, levelIn(character, "operative"));
  const unranked = other && !other.trained ? character.modifiers[other.ability] + edge : undefined;
  return own(character.skills, skill) ?? unranked;
}

const BY_TOUCH = -4;

/** The names under which a condition's `modifiers` reach every check of an ability. */
const GROUPS: Readonly<Record<Ability, readonly string[]>> = {
  str: ["physical"],
  dex: ["physical"],
  con: [],
  int: ["mental"],
  wis: ["mental"],
  cha: ["mental"],
};

function checkModifiers(
  request: CheckRequest,
  character: StarfinderCharacter,
  status: MemberStatus,
  rules: StarfinderRules,
): Modifier[] | undefined {
  const { role, skill } = request;
  const byTouch =
    role === "disable" &&
    DISABLING_SKILLS.includes(skill) &&
    fromConditions(character, status, ["sightless"]).length > 0;
  if (byTouch && rules["blind-disarm"] === "fails") return undefined;
  const base = (value: number): Modifier[] => [{ label: skillName(skill), value }, ...circumstance(request)];
  if (skill === "initiative") return [...base(character.initiative), ...fromConditions(character, status, [skill])];
  if (skill === "caster-level") return casterLevel(character) > 0 ? base(casterLevel(character)) : undefined;
  const ability = isAbility(skill) ? skill : (own(SKILLS, skill) ?? own(OTHER_SKILLS, skill))?.ability;
  if (ability === undefined) return undefined;
  const ranks = ability === skill ? character.modifiers[ability] : skillBonus(character, skill);
  if (ranks === undefined) return undefined;
  return [
    ...base(ranks),
    ...modifierIf(byTouch, "by touch", BY_TOUCH),
    ...modifierIf(skill === "engineering" && character.tools === "none", "no kit", -2),
    ...modifierIf(
      role === "disable" && skill !== "computers" && character.tools === "trapsmith",
      "trapsmith's tools",
      4,
    ),
    ...fromConditions(character, status, [skill, "skills", ...GROUPS[ability]], skill as Skill),
  ];
}

/** The part of the Dexterity bonus to AC that the strictest condition takes away. */
function lostDexterity(character: StarfinderCharacter, { conditions }: MemberStatus): Modifier[] {
  const losses = conditions.flatMap(({ name, rule, item }) => {
    const cap = item === undefined ? own(rule.modifiers, "dex-cap") : undefined;
    return cap === undefined ? [] : modifierIf(true, name, Math.min(0, cap - dexToAc(character)));
  });
  return losses.sort((a, b) => a.value - b.value).slice(0, 1);
}

/** A critical hit is a natural 20 whose total also reaches the AC. There is no roll to confirm it. */
function trapAttack(
  { skill, label, bonus = 0, traits = [], ignores = [] }: CheckRequest,
  victim: StarfinderCharacter,
  status: MemberStatus,
  rules: StarfinderRules,
): Check {
  const surprised =
    rules["flat-footed"] === "yes" &&
    !ignores.includes("flat-footed") &&
    !status.conditions.some(({ name }) => name === "flat-footed");
  const exposure = fromConditions(victim, status, ["ac", ...traits.map((range) => `ac-${range}`)], "armor");
  const changes = [
    ...exposure,
    ...lostDexterity(victim, status),
    ...modifierIf(surprised, "flat-footed", -2),
    ...helpless(victim, status, rules),
  ];
  const ac = (skill === "eac" ? victim.eac : victim.kac) + bonusOf(changes);
  const crits = rules["trap-crits"] === "yes";
  const why = changes.length > 0 ? ` (${[...new Set(changes.map((change) => change.label))].join(", ")})` : "";
  const target = { total: ac, text: `${skillName(skill)} ${ac}${why}` };
  return d20Check({ label: `${label} attack`, modifiers: [attackBonus(bonus)], target }, (margin, natural) =>
    crits && natural === 20 && margin >= 0 ? "critical" : withNaturals(margin, natural),
  );
}

/** An item may save with its level in place of its carrier's bonus. */
function saveModifiers(
  save: Save,
  { item }: CheckRequest,
  character: StarfinderCharacter,
  status: MemberStatus,
  rules: StarfinderRules,
): Modifier[] {
  const carriers = [
    { label: skillName(save), value: character[save] },
    ...fromConditions(character, status, [save, "saves", ...(save === "will" ? ["mental"] : [])]),
    ...(save === "reflex" ? helpless(character, status, rules) : []),
  ];
  const level = item?.figures.level;
  const usesLevel =
    level !== undefined &&
    (rules["item-saves"] === "item" || (rules["item-saves"] === "better" && level > bonusOf(carriers)));
  return usesLevel ? [{ label: "item level", value: level }] : carriers;
}

function savingThrow(
  save: Save,
  request: CheckRequest,
  character: StarfinderCharacter,
  status: MemberStatus,
  rules: StarfinderRules,
): Check {
  const { dc = 0, item } = request;
  const label = `${skillName(save)} save${item ? ` for the ${item.name}` : ""}`;
  const target = againstDc(dc);
  const modifiers = [...saveModifiers(save, request, character, status, rules), ...circumstance(request)];
  return d20Check({ label, modifiers, target }, withNaturals);
}
