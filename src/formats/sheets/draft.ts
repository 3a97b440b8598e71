import { refuse } from "../../common/errors.ts";
import { sumOf } from "../../common/numbers.ts";
import { ABILITIES } from "../../model/abilities.ts";
import type { MemberEntry } from "../../model/characters.ts";
import type { Feature, Sense } from "../../model/features.ts";
import type { System } from "../../model/system.ts";
import type { Part } from "./part.ts";

/** What a format's reader makes of one character, before the game's system has checked it. */
export interface Draft {
  readonly classes: readonly ClassLevels[];
  /** Every field of a member but the class, the level and the features. */
  readonly figures: MemberEntry;
  readonly features: readonly NamedFeature[];
  /** What the sheet's own data says that a feature does. The system's rule for one of that name comes first. */
  readonly spelledOut?: readonly Feature[];
  /** In feet. */
  readonly senses: Readonly<Partial<Record<Sense, number>>>;
  /** They have a flying speed of their own. */
  readonly flies?: boolean;
  /** What the sheet shows to be lost, by gauge. */
  readonly lost: Readonly<Record<string, number | undefined>>;
  readonly temporaryHp?: number;
  readonly guesses: readonly string[];
}

export interface ClassLevels {
  readonly name: string;
  readonly level: number;
  readonly subclass?: string;
}

export interface NamedFeature {
  readonly name: string;
  /** Its name in English, where the sheet may be translated. */
  readonly id?: string;
  /** A feat may have the name of a species' trait. */
  readonly isFeat?: boolean;
  /** It is worth keeping only if the system knows it, as with a spell, or a feature that is already in the totals. */
  readonly ifKnown?: boolean;
}

export type Score = (typeof ABILITIES)[number];

export const SCORE_WORDS: Readonly<Record<Score, string>> = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
};

export const scoreNamed = (word: string): Score | undefined => ABILITIES.find((score) => score === word);

export function byScore<T>(valueFor: (score: Score) => T): Record<Score, T> {
  return Object.fromEntries(ABILITIES.map((score) => [score, valueFor(score)])) as Record<Score, T>;
}

const HIGHEST_LEVEL = 20;

/** The levels in one class. */
export function levelNumber(holder: Part, path: string): number {
  const level = holder.neededNumber(path);
  const isLevel = Number.isInteger(level) && level >= 1 && level <= HIGHEST_LEVEL;
  return isLevel ? level : holder.at(path).damaged(`A class cannot have ${level} levels.`);
}

export function levelOf(classes: readonly ClassLevels[]): number {
  const level = sumOf(classes.map((one) => one.level));
  if (level === 0)
    refuse("bad-sheet", "This character has no class yet.", "Finish the character, and export it again.");
  if (level > HIGHEST_LEVEL) refuse("limit", `This character has ${level} levels.`, `The limit is ${HIGHEST_LEVEL}.`);
  return level;
}

/** The words that a member's field takes: the names in a group, or its choices. */
export function wordsOf({ characters }: System, name: string): readonly string[] {
  const field = characters.fields[name];
  if (field?.kind === "group") return Object.keys(field.fields);
  return field?.kind === "choice" ? field.choices : [];
}

export interface SheetWeapon {
  readonly attack: number;
  readonly dice: number;
  readonly sides: number;
  readonly bonus: number;
  readonly type: string;
}

/** The one that does most damage, as a member's `weapon`. */
export function bestWeapon({ terms }: System, weapons: readonly SheetWeapon[]): MemberEntry | undefined {
  const mean = ({ dice, sides, bonus }: SheetWeapon): number => (dice * (sides + 1)) / 2 + bonus;
  const usable = weapons.filter(({ dice, sides, type }) => dice > 0 && sides > 1 && terms.damageTypes.includes(type));
  const [best] = usable.toSorted((one, other) => mean(other) - mean(one));
  if (!best) return undefined;
  const { attack, dice, sides, bonus, type } = best;
  return { attack, damage: `${dice}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`, type };
}
