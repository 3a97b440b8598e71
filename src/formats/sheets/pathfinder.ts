import { slug } from "../../common/words.ts";
import type { MemberEntry } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import { type Score, wordsOf } from "./draft.ts";

/** The sums of Pathfinder 2e and Starfinder 2e, for the readers of their sheets. A rank is a number from 0 to 4. */

const RANKS = ["untrained", "trained", "expert", "master", "legendary"];

export const DEFENCES = { perception: "wis", fortitude: "con", reflex: "dex", will: "wis" } as const;

// biome-ignore format: a list
const SKILLS: Readonly<Record<string, Score>> = {
  acrobatics: "dex", arcana: "int", athletics: "str", computers: "int", crafting: "int", deception: "cha",
  diplomacy: "cha", intimidation: "cha", medicine: "wis", nature: "wis", occultism: "int", performance: "cha",
  piloting: "dex", religion: "wis", society: "int", stealth: "dex", survival: "wis", thievery: "dex",
};

export const isSave = (name: string): boolean => name in DEFENCES && name !== "perception";
export const isRank = (rank: number): boolean => RANKS[rank] !== undefined;
export const proficiency = (rank: number, level: number): number => (rank > 0 ? level + 2 * rank : 0);

/** The game gives darkvision and low-light vision no range. */
export const ANY_DISTANCE = 1_000;

export interface Statistics {
  readonly level: number;
  readonly modifiers: Readonly<Record<Score, number>>;
  rank(name: string): number;
  /** What items and the like add. */
  bonus(name: string, attribute: Score): number;
}

/** Perception, the saves and the skills, each with its rank. An untrained skill has no total, since the system works it out. */
export function statistics({ level, modifiers, rank, bonus }: Statistics): MemberEntry {
  const totals = (all: [string, Score][]): MemberEntry =>
    Object.fromEntries(
      all.map(([name, score]) => [name, modifiers[score] + proficiency(rank(name), level) + bonus(name, score)]),
    );
  return {
    ...totals(Object.entries(DEFENCES)),
    modifiers,
    skills: totals(Object.entries(SKILLS).filter(([name]) => rank(name) > 0)),
    ranks: Object.fromEntries(Object.keys({ ...DEFENCES, ...SKILLS }).map((name) => [name, RANKS[rank(name)]])),
  };
}

const RUNES = ["", "greater", "major"];

/** From `greaterResilient` or `striking`, the rune's grade from 1 to 3. */
export const gradeOf = (rune: string): number =>
  /resilien|striking/i.test(rune) ? 1 + RUNES.findLastIndex((grade) => rune.toLowerCase().includes(grade)) : 0;

const RENAMED: Readonly<Record<string, string>> = { positive: "vitality", negative: "void", "all-damage": "all" };

export type Amount = readonly [type: string, amount: number];

/** The highest of each type. `guesses` is told of any that is no type of damage. */
export function byDamageType(
  system: System,
  what: "resistance" | "weakness",
  amounts: readonly Amount[],
  guesses: string[],
): MemberEntry | undefined {
  const highest = new Map<string, number>();
  for (const [typed, amount] of amounts) {
    const word = slug(typed);
    const type = Object.hasOwn(RENAMED, word) ? String(RENAMED[word]) : word;
    if (wordsOf(system, "resist").includes(type)) highest.set(type, Math.max(amount, highest.get(type) ?? 0));
    else guesses.push(`Their ${what} to ${typed} is not counted.`);
  }
  return highest.size > 0 ? Object.fromEntries(highest) : undefined;
}

export interface Dispelling {
  readonly modifier: number;
  readonly rank: number;
}

export const DISPEL_MAGIC = "dispel-magic";

/** A member's `counteract`. A rank of 0 says that they have no such spell, whatever their class could cast. */
export const bestDispelling = (ways: readonly Dispelling[]): Partial<Dispelling> =>
  ways.toSorted((one, other) => other.rank - one.rank || other.modifier - one.modifier)[0] ?? { rank: 0 };

/** It is the one subclass that changes a save. */
export const doctrineAmong = (names: readonly string[]): string | undefined =>
  names.some((name) => /^warpriest(-doctrine)?$|^doctrine-warpriest$/.test(slug(name))) ? "Warpriest" : undefined;

export const isListedClass = (system: System, name: string): boolean => wordsOf(system, "like").includes(slug(name));
