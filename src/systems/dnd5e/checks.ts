import { own } from "../../common/records.ts";
import { capitalised } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import { chanceToPass } from "../../engine/chances.ts";
import type { Rules } from "../../model/assumptions.ts";
import { bonusOf, type Check, type CheckRequest, type MemberStatus, type Modifier, SURE } from "../../model/check.ts";
import type { Trap } from "../../model/trap.ts";
import { ABILITIES, ABILITY_NAMES, type Ability, type Hero, modifierOf, SKILLS } from "./characters.ts";
import { CONDITIONS } from "./conditions.ts";

/** A bare ability is its saving throw. Its ability check is spelt `str-check`. */
export const isSave = (skill: string): skill is Ability => Object.hasOwn(ABILITY_NAMES, skill);

const NAMES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(ABILITIES.map((one) => [one, `${ABILITY_NAMES[one]} save`])),
  ...Object.fromEntries(ABILITIES.map((one) => [`${one}-check`, `${ABILITY_NAMES[one]} check`])),
  "thieves-tools": "Thieves' tools",
  "sleight-of-hand": "Sleight of Hand",
  spellcasting: "Dispel magic",
};

export const skillName = (skill: string): string => own(NAMES, skill) ?? capitalised(skill);

/** A trait such as `or-arcana` offers a second skill, and the character uses the better. */
export function skillsOf({ skill, traits = [] }: Pick<CheckRequest, "skill" | "traits">): string[] {
  return [skill, ...traits.flatMap((trait) => (trait.startsWith("or-") ? trait.slice(3) : []))];
}

/** Whoever is at 0 hit points is unconscious, and whoever is unconscious is prone. */
function effectsOn({ down, conditions }: MemberStatus, ...keys: string[]): Modifier[] {
  const implied = down
    ? ["unconscious", "prone"]
    : conditions.some(({ name }) => name === "unconscious")
      ? ["prone"]
      : [];
  const fallen = implied.map((name) => ({ name, rule: CONDITIONS[name] }));
  return [...conditions, ...fallen]
    .flatMap(({ name, rule }) => keys.map((key) => ({ label: name, value: own(rule?.modifiers, key) ?? 0 })))
    .filter(({ value }) => value !== 0);
}

/** Any advantage and any disadvantage cancel, however many sources each has. */
function edgeOf(status: MemberStatus, key: string, traits: readonly string[] = [], more = 0): number {
  const all = [
    ...effectsOn(status, key).map(({ value }) => value),
    Number(traits.includes("advantage")),
    -Number(traits.includes("disadvantage")),
    more,
  ];
  return Number(all.some((edge) => edge > 0)) - Number(all.some((edge) => edge < 0));
}

function d20(label: string, edge: number): Pick<Check, "label" | "dice"> {
  if (edge === 0) return { label, dice: parseDice("1d20") };
  return {
    label: `${label} with ${edge < 0 ? "dis" : ""}advantage`,
    dice: parseDice(edge > 0 ? "2d20kh1" : "2d20kl1"),
  };
}

const circumstance = (value = 0): Modifier[] => (value ? [{ label: "circumstance", value }] : []);

/** Only an attack always hits on a 20 and always misses on a 1. */
function attackRoll(label: string, edge: number, modifiers: Modifier[], ac: number, critsFrom: number): Check {
  const bonus = bonusOf(modifiers);
  return {
    ...d20(label, edge),
    modifiers,
    target: `AC ${ac}`,
    judge(rolled, extra) {
      if (rolled === 1 || (rolled < 20 && rolled + bonus + extra < ac)) return "failure";
      return rolled >= critsFrom ? "critical" : "success";
    },
  };
}

const NEVER = 21;

export function weaponAttack(name: string, ac: number, hero: Hero, status: MemberStatus): Check {
  const modifiers = [{ label: "attack bonus", value: hero.weapon.attack }, ...effectsOn(status, "attack")];
  return attackRoll(`attack on the ${name}`, edgeOf(status, "attack-edge"), modifiers, ac, NEVER);
}

function trapAttack(
  { label, bonus = 0, traits = [] }: CheckRequest,
  hero: Hero,
  status: MemberStatus,
  rules: Rules,
): Check {
  const melee = traits.includes("melee");
  const helpless = melee && effectsOn(status, "helpless").length > 0;
  return attackRoll(
    `${label} attack`,
    edgeOf(status, melee ? "melee-edge" : "ranged-edge", traits),
    [{ label: "attack bonus", value: bonus }],
    hero.ac + bonusOf(effectsOn(status, "ac")),
    rules["trap-crits"] === "no" ? NEVER : helpless ? 2 : 20,
  );
}

/** A barbarian's advantage on Dexterity saves is Danger Sense, which needs sight, hearing and wits. */
function hasAdvantage(save: Ability, hero: Hero, status: MemberStatus): boolean {
  const senses = save === "dex" && (hero.like ?? hero.class) === "barbarian";
  return hero.advantage?.[save] === true && !(senses && effectsOn(status, "unwary").length > 0);
}

function savingThrow(
  save: Ability,
  { dc = 0, bonus, traits, lessens }: CheckRequest,
  hero: Hero,
  status: MemberStatus,
): Check {
  const label = skillName(save);
  const target = `DC ${dc}`;
  const [rigid] = save === "str" || save === "dex" ? effectsOn(status, "rigid") : [];
  if (rigid)
    return { label: `${label} (${rigid.label})`, dice: parseDice("0"), modifiers: [], target, judge: () => "failure" };
  const modifiers = [
    { label: ABILITY_NAMES[save], value: hero.saves[save] },
    ...circumstance(bonus),
    ...effectsOn(status, save, "saves"),
  ];
  const needed = dc - bonusOf(modifiers);
  const passed = save === "dex" && lessens && hero.evasion ? "evaded" : "success";
  return {
    ...d20(label, edgeOf(status, `${save}-edge`, traits, Number(hasAdvantage(save, hero, status)))),
    modifiers,
    target,
    judge: (rolled, extra) => (rolled + extra >= needed ? passed : "failure"),
  };
}

/** By how much a try at disarming must fail to set the trap off. */
function margin({ role, skill, traits = [] }: CheckRequest, rules: Rules): number {
  if (role !== "disable" || skill === "spellcasting") return Number.POSITIVE_INFINITY;
  if (traits.includes("touchy") || rules["botched-disarm"] === "always") return 1;
  return traits.includes("delicate") || rules["botched-disarm"] === "by-5" ? 5 : Number.POSITIVE_INFINITY;
}

/** The ways to stop a trap that need no sight. */
const BRUTE_FORCE: readonly string[] = ["athletics", "str-check"];

function abilityCheck(
  skill: string,
  request: CheckRequest,
  hero: Hero,
  status: MemberStatus,
  rules: Rules,
): Check | undefined {
  const { role, dc = 0, traits = [], glance } = request;
  const bare = ABILITIES.find((ability) => skill === `${ability}-check`);
  const value = role === "initiative" ? hero.initiative : bare ? modifierOf(hero[bare]) : own(hero.skills, skill);
  const toolless = skill === "thieves-tools" && !hero.tools;
  if (value === undefined || (toolless && !traits.includes("improvised"))) return undefined;
  const groping = role === "disable" && !BRUTE_FORCE.includes(skill) && effectsOn(status, "sightless").length > 0;
  if (groping && rules["blind-disarm"] === "fails") return undefined;
  const edge = edgeOf(status, "checks-edge", traits, -Number(toolless || groping));
  const score = glance && skill === "perception" && hero.passive !== undefined ? hero.passive - 10 : value;
  const modifiers = [
    { label: skillName(skill), value: score },
    ...circumstance(request.bonus),
    ...effectsOn(status, skill, "checks"),
  ];
  const ability = own<Ability>(SKILLS, skill);
  const floor = hero.reliable && !glance && ability && value > modifierOf(hero[ability]) ? 10 : 1;
  const needed = dc + Number(role === "initiative" && rules["initiative-ties"] === "trap") - bonusOf(modifiers);
  const springsAt = margin(request, rules);
  return {
    ...(glance
      ? { label: `passive ${skillName(skill)}`, dice: parseDice(String(10 + 5 * edge)) }
      : d20(skillName(skill) + (floor > 1 ? " (Reliable Talent)" : ""), edge)),
    modifiers,
    target: role === "initiative" ? `the trap's ${dc}` : `DC ${dc}`,
    judge(rolled, extra) {
      const short = needed - Math.max(floor, rolled) - extra;
      return short <= 0 ? "success" : short >= springsAt ? "fumble" : "failure";
    },
  };
}

function isPassive(skill: string, rules: Rules): boolean {
  if (skill === "investigation") return rules.passive === "investigation-too";
  return skill === "perception" && rules.passive !== "none";
}

export function noticesInPassing({ notice }: Trap, _hero: Hero, rules: Rules): boolean {
  return skillsOf(notice).some((skill) => isPassive(skill, rules));
}

/** Whoever could try a check can Help with it. That needs no roll, and gives advantage. */
const HELP: Check = { ...SURE, label: "Help", judge: () => "partial", degree: () => "gives advantage" };

export function check(request: CheckRequest, hero: Hero, status: MemberStatus, rules: Rules): Check | undefined {
  if (request.role === "attack") return trapAttack(request, hero, status, rules);
  const all = skillsOf(request);
  const passive = request.glance ? all.filter((skill) => isPassive(skill, rules)) : [];
  // A trap that gives everyone a chance in passing, by a skill that is not used passively, gives them a roll.
  const asked = request.glance && passive.length === 0 ? { ...request, glance: false } : request;
  const checks = (passive.length > 0 ? passive : all).flatMap((skill) =>
    isSave(skill) ? savingThrow(skill, asked, hero, status) : (abilityCheck(skill, asked, hero, status, rules) ?? []),
  );
  if (request.aiding) return checks[0] && HELP;
  return checks.sort((a, b) => chanceToPass(b) - chanceToPass(a))[0];
}
