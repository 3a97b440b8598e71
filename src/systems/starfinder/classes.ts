import type { ClassList } from "../../model/characters.ts";
import type { Ability } from "../d20/abilities.ts";
import { reached } from "../d20/characters.ts";
import { SPECIES } from "./features/species.ts";

/** The figures of the Core Rulebook's classes, species and armor that bear on traps. */

export const SAVES = ["fort", "reflex", "will"] as const;
/** A saving throw in Starfinder. */
export type Save = (typeof SAVES)[number];
export const isSave = (skill: string): skill is Save => SAVES.some((save) => save === skill);
export const SAVE_ABILITY: Readonly<Record<Save, Ability>> = { fort: "con", reflex: "dex", will: "wis" };

/** A skill that is `trained` cannot be tried without a rank in it. */
export const SKILLS = {
  acrobatics: { ability: "dex", trained: false },
  athletics: { ability: "str", trained: false },
  computers: { ability: "int", trained: true },
  engineering: { ability: "int", trained: true },
  medicine: { ability: "int", trained: true },
  mysticism: { ability: "wis", trained: true },
  perception: { ability: "wis", trained: false },
} as const satisfies Record<string, { ability: Ability; trained: boolean }>;
/** A skill in Starfinder. */
export type Skill = keyof typeof SKILLS;
export const SKILL_NAMES = Object.keys(SKILLS) as Skill[];
/** The skills that disable a trap. */
export const DISABLING_SKILLS: readonly string[] = ["engineering", "computers", "mysticism"];

/** No trap of ours asks for these, but a GM may. We assume no ranks in them. */
export const OTHER_SKILLS: Readonly<Record<string, { readonly ability: Ability; readonly trained: boolean }>> = {
  bluff: { ability: "cha", trained: false },
  culture: { ability: "int", trained: true },
  diplomacy: { ability: "cha", trained: false },
  disguise: { ability: "cha", trained: false },
  intimidate: { ability: "cha", trained: false },
  "life-science": { ability: "int", trained: true },
  "physical-science": { ability: "int", trained: true },
  piloting: { ability: "dex", trained: false },
  profession: { ability: "wis", trained: true },
  "sense-motive": { ability: "wis", trained: false },
  "sleight-of-hand": { ability: "dex", trained: true },
  stealth: { ability: "dex", trained: false },
  survival: { ability: "wis", trained: false },
};

export interface StarfinderClass {
  /** Hit Points, and Stamina Points, for each level. */
  readonly health: number;
  readonly goodSaves: readonly Save[];
  readonly key: Ability;
  /** The class skills in which we assume full ranks. */
  readonly ranked: readonly Skill[];
  /** The class's insight bonus rises by 1 at each of these levels. */
  readonly insight?: { readonly skills: readonly Skill[]; readonly levels: readonly number[] };
  readonly fullAttack?: boolean;
  readonly heavyArmor?: boolean;
  readonly casts?: boolean;
}

export const OPERATIVES_EDGE = [1, 3, 7, 11, 15, 19] as const;
export const BYPASS = [1, 5, 9, 13, 17, 20] as const;

export const CLASSES: Readonly<Record<string, StarfinderClass>> = {
  envoy: { health: 6, goodSaves: ["reflex", "will"], key: "cha", ranked: ["perception", "engineering", "computers"] },
  mechanic: {
    health: 6,
    goodSaves: ["fort", "reflex"],
    key: "int",
    ranked: ["perception", "engineering", "computers"],
    insight: { skills: ["engineering", "computers"], levels: BYPASS },
  },
  // We take the mystic to be a healer, whose two connection skills are these.
  mystic: {
    health: 6,
    goodSaves: ["will"],
    key: "wis",
    ranked: ["perception", "mysticism", "medicine"],
    insight: { skills: ["mysticism", "medicine"], levels: [2, 5, 8, 11, 14, 17, 20] },
    casts: true,
  },
  operative: {
    health: 6,
    goodSaves: ["reflex", "will"],
    key: "dex",
    ranked: ["perception", "engineering", "computers", "acrobatics", "athletics"],
    insight: { skills: SKILL_NAMES, levels: OPERATIVES_EDGE },
  },
  solarian: {
    health: 7,
    goodSaves: ["fort", "will"],
    key: "cha",
    ranked: ["perception", "mysticism"],
    fullAttack: true,
  },
  soldier: {
    health: 7,
    goodSaves: ["fort", "will"],
    key: "str",
    ranked: ["engineering", "athletics"],
    fullAttack: true,
    heavyArmor: true,
  },
  technomancer: {
    health: 5,
    goodSaves: ["will"],
    key: "int",
    ranked: ["engineering", "computers", "mysticism"],
    insight: { skills: ["computers", "mysticism"], levels: [3, 6, 9, 12, 15, 18] },
    casts: true,
  },
};

export const SIZES = [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
] as const;
/** A character's size in Starfinder. */
export type Size = (typeof SIZES)[number];

export const CLASS_LIST: ClassList = {
  names: Object.keys(CLASSES),
  multiclass: "levels-add",
  subclasses: {},
  species: Object.keys(SPECIES),
  gives: ["stamina", "skills"],
};

/** The ability modifiers that we assume, from the rules for ability increases and personal upgrades. */
export function usualModifiers(key: Ability, level: number): Record<Ability, number> {
  const hardy = Math.floor(level / 5);
  return {
    str: 0,
    dex: 0,
    con: hardy,
    int: 0,
    wis: hardy,
    cha: 0,
    [key === "dex" ? "int" : "dex"]: 2 + reached([5, 10, 20], level),
    [key]: 4 + reached([3, 7, 10, 14, 20], level),
  };
}

/** The best suit at each item level from 1: its EAC bonus, KAC bonus and maximum Dexterity bonus. */
// biome-ignore format: five levels to a row
export const ARMOR = {
  light: [
    [ 1,  2, 5], [ 2,  3, 4], [ 3,  4, 4], [ 5,  5, 4], [ 5,  6, 5],
    [ 6,  8, 5], [ 8,  9, 5], [ 9, 11, 5], [11, 12, 6], [12, 14, 5],
    [13, 15, 5], [15, 15, 6], [16, 17, 6], [17, 18, 6], [18, 19, 6],
    [19, 20, 7], [20, 21, 7], [20, 21, 8], [21, 22, 8], [21, 23, 8],
  ],
  heavy: [
    [ 2,  5, 0], [ 4,  6, 2], [ 5,  8, 1], [ 6,  8, 2], [ 8, 10, 2],
    [ 9, 11, 3], [10, 13, 2], [13, 15, 2], [14, 16, 3], [15, 18, 2],
    [16, 18, 4], [17, 19, 3], [18, 20, 4], [19, 21, 4], [21, 22, 4],
    [22, 24, 4], [23, 27, 3], [24, 26, 4], [25, 26, 5], [25, 28, 4],
  ],
} as const;

/** Our stand-in for a longarm of the character's level, with weapon specialization from level 3. */
export function usualWeaponDamage(level: number): string {
  const dice = ["1d8", "2d6", "3d6", "5d6", "8d6"][reached([6, 9, 13, 17], level)];
  return level < 3 ? `${dice}` : `${dice}+${level}`;
}
