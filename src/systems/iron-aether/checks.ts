import { own } from "../../common/records.ts";
import { capitalised } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import { chanceToPass } from "../../engine/chances.ts";
import { bonusOf, type Check, type CheckRequest, type MemberStatus, type Outcome } from "../../model/check.ts";
import type { IronAetherRules } from "./assumptions.ts";
import {
  ABILITIES,
  type Ability,
  type IronAetherCharacter,
  SAVES,
  type Save,
  SKILLS,
  type Skill,
  saveScore,
} from "./characters.ts";
import type { Edge } from "./conditions.ts";
import { WOUNDS } from "./damage.ts";

/** The trait of a check that only tries to understand a trap, and so cannot set it off. */
export const STUDY = "study";

/** Traits that offer a second skill. The character rolls whichever gives the better chance. */
export const ALTERNATIVES: Readonly<Record<string, string>> = { arcane: "arcana", enduring: "willpower" };

export function skillName(skill: string): string {
  return ABILITIES.includes(skill as Ability) ? skill.toUpperCase() : skill.split("-").map(capitalised).join(" ");
}

/** A pool with advantage (an `edge` above 0) or disadvantage (below). */
export function withEdge(pool: string, edge: number, rules: Pick<IronAetherRules, "advantage">): string {
  if (edge === 0 || !pool.includes("d")) return pool;
  if (rules.advantage === "roll-twice") return `${edge > 0 ? "max" : "min"}(${pool}, ${pool})`;
  const keep = edge > 0 ? "kh" : "kl";
  return pool.replace(/\b(\d+)d(\d+)\b/, (_, count, sides) => `${Number(count) + 1}d${sides}${keep}${count}`);
}

const FRACTION_DICE: Readonly<Record<number, string>> = { 0.25: "1d3", 0.5: "1d6", 0.75: "1d8" };

function scorePool(score: number): string {
  return [score >= 1 && `${Math.floor(score)}d10`, FRACTION_DICE[score % 1]].filter(Boolean).join("+") || "0";
}

function poolOf(
  skill: string,
  character: IronAetherCharacter,
  rules: IronAetherRules,
): { pool: string; adds: Ability } | undefined {
  const pair = own<readonly [Ability, Ability]>(SAVES, skill);
  if (pair) {
    const adds = character[pair[0]] >= character[pair[1]] ? pair[0] : pair[1];
    return { pool: scorePool(saveScore(character, skill as Save)), adds };
  }
  const ability = ABILITIES.find((one) => one === skill);
  if (ability)
    return { pool: rules["ability-checks"] === "as-save" ? scorePool(character[ability]) : "1d6", adds: ability };
  const known = SKILLS.find((one) => one === skill);
  if (!known) return undefined;
  const proficiency = character.skills[known];
  return { pool: proficiency > 0 ? `${proficiency}d10` : "1d6", adds: abilityAdded(known, rules) };
}

function abilityAdded(skill: Skill, rules: IronAetherRules): Ability {
  if (skill === "perception") return rules["perception-adds"];
  return skill === "mechanics" || skill === "arcana" ? rules["mechanics-adds"] : rules["tools-add"];
}

/** Any advantage and any disadvantage cancel, however many sources each has. */
export function edgeOf(status: MemberStatus, woundsThatCount: number, sources: readonly number[] = []): number {
  const all = [
    ...sources,
    ...status.conditions.map(({ rule }) => own(rule.modifiers, "advantage") ?? 0),
    (status.wounds ?? 0) >= woundsThatCount ? -1 : 0,
  ];
  return Number(all.some((edge) => edge > 0)) - Number(all.some((edge) => edge < 0));
}

function result(total: number, dr: number, rules: IronAetherRules): Outcome {
  if (total > dr || (total === dr && rules.ties === "succeed")) return "success";
  return total >= (rules.partial === "half-dr" ? dr / 2 : dr - rules["partial-width"]) ? "partial" : "failure";
}

function forRole(outcome: Outcome, { role, traits }: CheckRequest, rules: IronAetherRules): Outcome {
  if (role === "notice" && outcome === "partial" && rules["partial-spots"] === "yes") return "success";
  if (role !== "disable" || traits?.includes(STUDY)) return outcome;
  if (outcome === "partial" && rules["partial-disarm"] === "disables") return "success";
  return outcome === "failure" ? "fumble" : outcome;
}

function lesson(outcome: Outcome, spare: number, rules: IronAetherRules): string | undefined {
  if (outcome === "partial") return "partial success: give a hint at most";
  if (outcome !== "success") return undefined;
  const damage = spare >= rules["study-margin"] ? ", its damage" : "";
  return `success: tell them how it works${damage} and where its trigger is`;
}

/** The edges of a condition that bear on this roll and not on every other. */
function edgesFor(skill: string, { role, traits }: CheckRequest): Edge[] {
  if (Object.hasOwn(SAVES, skill)) return skill === "reflex" ? ["reflex-edge"] : [];
  return role === "disable" && !traits?.includes(STUDY) ? ["check-edge", "disarm-edge"] : ["check-edge"];
}

function checkWith(
  skill: string,
  request: CheckRequest,
  character: IronAetherCharacter,
  status: MemberStatus,
  rules: IronAetherRules,
): Check | undefined {
  const { dc = 0, bonus = 0, traits = [], figures } = request;
  const { pool, adds } = poolOf(skill, character, rules) ?? {};
  if (!pool || !adds || (skill === "reflex" && status.down)) return undefined;
  const isSave = Object.hasOwn(SAVES, skill);
  const edge = edgeOf(status, isSave ? WOUNDS.saves : WOUNDS.checks, [
    figures?.advantage ?? 0,
    Number(traits.includes("advantage")),
    -Number(traits.includes("disadvantage")),
    ...edgesFor(skill, request).flatMap((key) => status.conditions.map(({ rule }) => own(rule.modifiers, key) ?? 0)),
  ]);
  const further = [
    { label: "circumstance", value: bonus },
    ...status.conditions.map(({ name, rule }) => ({ label: name, value: own(rule.modifiers, skill) ?? 0 })),
  ];
  const modifiers = [{ label: skillName(adds), value: character[adds] }, ...further.filter(({ value }) => value !== 0)];
  const added = bonusOf(modifiers);
  const judge: Check["judge"] = (rolled, extra) => forRole(result(rolled + added + extra, dc, rules), request, rules);
  return {
    label: `${skillName(skill)} ${isSave ? "save" : "check"}${edge === 0 ? "" : ` with ${edge < 0 ? "dis" : ""}advantage`}`,
    dice: parseDice(withEdge(pool, edge, rules)),
    modifiers,
    target: `DR ${dc}`,
    judge,
    degree: (rolled, extra) =>
      traits.includes(STUDY) ? lesson(judge(rolled, extra), rolled + added + extra - dc, rules) : undefined,
  };
}

export function check(
  request: CheckRequest,
  character: IronAetherCharacter,
  status: MemberStatus,
  rules: IronAetherRules,
): Check | undefined {
  const skills = [request.skill, ...(request.traits ?? []).flatMap((trait) => own(ALTERNATIVES, trait) ?? [])];
  const checks = skills.flatMap((skill) => checkWith(skill, request, character, status, rules) ?? []);
  return checks.sort((a, b) => chanceToPass(b) - chanceToPass(a))[0];
}
