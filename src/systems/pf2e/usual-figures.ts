import { clamp } from "../../common/numbers.ts";
import { slug } from "../../common/words.ts";
import { listedFeatures } from "../../engine/features/listed.ts";
import { type Ability, byAbility } from "../d20/abilities.ts";
import { reached } from "../d20/characters.ts";
import { ancestryOf, HARDY_HERITAGES, HUMAN, USUAL_SPEED } from "./ancestries.ts";
import { type Classed, classNameOf, type Pf2eClass, type Steps } from "./classes.ts";
import { type Holder, has } from "./features/has.ts";
import { ATTRIBUTES, type DamageType, isSave, RANKS, type Rank, SAVES, type Save, type Skill } from "./words.ts";

/** What a member's figures are when they give none: their class's ranks, the usual boosts, and items on schedule. */

export type Statistic = Skill | Save | "perception";
export type Ranks = Readonly<Partial<Record<Statistic, Rank>>>;
export type Modifiers = Readonly<Record<Ability, number>>;

export interface Member extends Classed, Holder {
  readonly level: number;
  readonly ranks?: Ranks;
}

const rankAt = (steps: Steps, level: number): Rank => RANKS[1 + reached(steps, level)] ?? "legendary";
export const isAtLeast = (rank: Rank | undefined, least: Rank): boolean =>
  RANKS.indexOf(rank ?? "untrained") >= RANKS.indexOf(least);
const proficiency = (rank: Rank, level: number): number => (rank === "untrained" ? 0 : level + 2 * RANKS.indexOf(rank));

/** The levels at which an item bonus becomes +1, +2 and +3, and at which a weapon gains a die. */
const ITEMS = {
  ac: [5, 11, 18],
  save: [8, 14, 20],
  perception: [7, 13, 19],
  skill: [3, 9, 17],
  attack: [2, 10, 16],
  dice: [4, 12, 19],
} as const;

const BOOSTS = [5, 10, 15, 20];
const KEY = 4;

/** Each boost goes to Dexterity, Constitution, Wisdom and the key attribute, or else Strength. From +4 on, it counts half. */
export function usualModifiers({ key, dexConWis: [dex, con, wis] }: Pf2eClass, level: number): Modifiers {
  const first = { str: 0, dex, con, int: 0, wis, cha: 0, [key]: KEY };
  const boosted = [...new Set(["dex", "con", "wis", key, "str"])].slice(0, 4);
  return byAbility((ability) => {
    const total = first[ability] + (boosted.includes(ability) ? reached(BOOSTS, level) : 0);
    return total > KEY ? KEY + Math.floor((total - KEY) / 2) : total;
  });
}

/** Where the skill increases go: to the class's first skill as early as can be, and then to its second and third. */
const SKILL_STEPS: readonly Steps[] = [
  [3, 7, 15],
  [5, 9, 17],
  [11, 13, 19],
];
/** Rogues and investigators have an increase at every level. */
const QUICK_STEPS: readonly Steps[] = [
  [2, 7, 15],
  [3, 8, 16],
  [4, 9, 17],
  [5, 10, 18],
];

const hasCannyAcumen = (member: Member, name: Statistic): boolean =>
  listedFeatures(member).some((one) => slug(one.name) === `canny-acumen-${name}`);

export function usualRanks(rules: Pf2eClass, member: Member): Ranks {
  const { level } = member;
  const name = classNameOf(member);
  const choseSaves = name === "monk" && SAVES.some((save) => member.ranks?.[save]);
  const defences = (["perception", ...SAVES] as const).map((one) => {
    const rank = choseSaves && isSave(one) ? "expert" : rankAt(rules[one], level);
    const canny = hasCannyAcumen(member, one) ? rankAt([1, 17], level) : rank;
    return [one, isAtLeast(rank, canny) ? rank : canny];
  });
  const steps = name === "rogue" || name === "investigator" ? QUICK_STEPS : SKILL_STEPS;
  return Object.fromEntries([
    ...defences,
    ...rules.skills.map((skill, index) => [skill, rankAt(steps[index] ?? [], level)]),
  ]);
}

function itemBonus(name: Statistic, level: number): number {
  return reached(isSave(name) ? ITEMS.save : name === "perception" ? ITEMS.perception : ITEMS.skill, level);
}

/** What Untrained Improvisation adds to a skill in place of proficiency. */
const improvised = (level: number): number => Math.max(0, level - 2 + reached([5, 7], level));

/** Of the skills, only the class's first has an item. */
export function usualBonus(
  rules: Pf2eClass | undefined,
  member: Member,
  name: Statistic,
  rank: Rank,
  modifiers: Modifiers,
): number {
  const { level } = member;
  const attribute = modifiers[ATTRIBUTES[name]];
  if (rank === "untrained") return attribute + (has(member, "Untrained Improvisation") ? improvised(level) : 0);
  const hasItem = isSave(name) || name === "perception" || name === rules?.skills[0];
  return attribute + proficiency(rank, level) + (hasItem ? itemBonus(name, level) : 0);
}

/** The rank that a bonus most likely comes from, of those that can be had at the level. */
export function likelyRank(name: Statistic, bonus: number, level: number, attribute: number): Rank {
  const isSkill = name !== "perception" && !isSave(name);
  if (isSkill && bonus <= level) return "untrained";
  const most = 1 + reached(isSkill ? [2, 7, 15] : [1, 7, 13], level);
  const steps = Math.ceil((bonus - level - attribute - itemBonus(name, level)) / 2);
  return RANKS[clamp(steps, 1, most)] ?? "trained";
}

/** Each suit's bonus and Dexterity cap: clothing, studded leather, a breastplate and full plate. */
const SUITS = { none: [0, 5], light: [2, 3], medium: [4, 1], heavy: [6, 0] } as const;

/** They wear the best that their class allows. Nobody has full plate at level 1. */
export function usualAc({ armor, defence }: Pf2eClass, level: number, { dex }: Modifiers): number {
  const suit = SUITS[armor === "heavy" && level === 1 ? "medium" : armor];
  const worn = Math.max(...[SUITS.none, suit].map(([bonus, cap]) => bonus + Math.min(dex, cap)));
  return 10 + worn + proficiency(rankAt(defence, level), level) + reached(ITEMS.ac, level);
}

export function usualHp(rules: Pf2eClass, member: Member, { con }: Modifiers): number {
  const first = has(member, "Unbreakable Goblin") ? 10 : (ancestryOf(member) ?? HUMAN).hp;
  return first + member.level * (rules.hp + con + Number(has(member, "Toughness")));
}

export const usualSpeed = (member: Member): number =>
  (ancestryOf(member)?.speed ?? USUAL_SPEED) + (has(member, "Fleet") ? 5 : 0);

export function usualResistances(member: Member): Partial<Record<DamageType, number>> {
  const types = Object.entries(HARDY_HERITAGES).flatMap(([name, type]) => (has(member, name) ? type : []));
  return Object.fromEntries(types.map((type) => [type, Math.max(1, Math.floor(member.level / 2))]));
}

export interface Weapon {
  readonly attack: number;
  readonly damage: string;
  readonly type: DamageType;
}

export function usualWeapon(rules: Pf2eClass | undefined, level: number, { str, dex }: Modifiers): Weapon {
  const rank = rankAt(rules?.weapons ?? [], level);
  return {
    attack: Math.max(str, dex) + proficiency(rank, level) + reached(ITEMS.attack, level),
    damage: `${1 + reached(ITEMS.dice, level)}d${str >= dex ? 8 : 6}${str > 0 ? `+${str}` : ""}`,
    type: str >= dex ? "slashing" : "piercing",
  };
}

/** From level 3, a spellcaster can have dispel magic at the highest rank that they cast. */
export function usualCounteract(
  rules: Pf2eClass | undefined,
  level: number,
  modifiers: Modifiers,
): { modifier: number; rank: number } | undefined {
  if (!rules?.spells || level < 3) return undefined;
  return {
    modifier: modifiers[rules.key] + proficiency(rankAt(rules.spells, level), level),
    rank: Math.ceil(level / 2),
  };
}
