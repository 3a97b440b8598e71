import { at } from "../../common/errors.ts";
import { clamp, sumOf } from "../../common/numbers.ts";

/** The figures of the Journeymanne Rules, by class and by race. */

export const ABILITIES = ["str", "int", "wis", "con", "dex", "cha"] as const;
/** An ability score in Blueholme. */
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ["breath", "wand", "gaze", "poison", "spell"] as const;
/** A saving throw in Blueholme. */
export type Save = (typeof SAVES)[number];

export const SKILLS = ["remove-trap", "open-lock", "detect-poison", "stonework", "buster"] as const;
/** A skill in Blueholme. */
export type Skill = (typeof SKILLS)[number];

/** From the lightest to the heaviest. A shield takes off 1 more. */
export const ARMOR_CLASS = { none: 9, leather: 7, mail: 5, chain: 5, plate: 3 } as const;
/** A kind of armor in Blueholme. */
export type Armor = keyof typeof ARMOR_CLASS;

export interface ClassRules {
  /** Levels in each row of `saves` and `attacks`. */
  readonly band: number;
  /** In the order of `SAVES`. */
  readonly saves: readonly (readonly number[])[];
  /** What the d20 needs against AC 0. */
  readonly attacks: readonly number[];
  /** For most races, and for the slight ones. */
  readonly hitDie: readonly [number, number];
  readonly lastHitDie: number;
  readonly laterHp: number;
  /** The rest is our own outfit, for a member who gives none. */
  readonly prime: Ability;
  readonly armor: Armor;
  readonly shield: boolean;
  readonly weapons: readonly string[];
}

// biome-ignore format: a table
const CLERIC_AND_THIEF = {
  band: 4,
  saves: [[16, 12, 14, 11, 15], [14, 10, 12, 9, 12], [11, 7, 9, 6, 9], [8, 5, 7, 3, 7], [5, 3, 4, 2, 5]],
  attacks: [19, 17, 14, 12, 10],
};

// biome-ignore format: a table
export const CLASSES: Readonly<Record<string, ClassRules>> = {
  fighter: {
    band: 3,
    saves: [
      [15, 13, 14, 12, 16], [13, 11, 12, 10, 14], [10, 9, 10, 8, 12], [8, 7, 8, 6, 10],
      [6, 5, 6, 4, 8], [4, 3, 4, 2, 6], [2, 2, 2, 2, 4],
    ],
    attacks: [19, 17, 14, 12, 10, 7, 6],
    hitDie: [8, 6], lastHitDie: 10, laterHp: 2,
    prime: "str", armor: "plate", shield: true, weapons: ["sword", "axe"],
  },
  cleric: {
    ...CLERIC_AND_THIEF,
    hitDie: [6, 4], lastHitDie: 8, laterHp: 1,
    prime: "wis", armor: "mail", shield: true, weapons: ["mace"],
  },
  thief: {
    ...CLERIC_AND_THIEF,
    hitDie: [4, 4], lastHitDie: 10, laterHp: 1,
    prime: "dex", armor: "leather", shield: false, weapons: ["sword", "dagger"],
  },
  "magic-user": {
    band: 5,
    saves: [[16, 14, 13, 13, 15], [14, 12, 11, 11, 12], [11, 9, 8, 8, 8], [8, 6, 5, 5, 3]],
    attacks: [19, 17, 14, 12],
    hitDie: [4, 4], lastHitDie: 11, laterHp: 1,
    prime: "int", armor: "none", shield: false, weapons: ["dagger"],
  },
};

const UNDER_ONE_HIT_DIE = [16, 14, 15, 13, 17];
/** What a character of level 1 needs against AC 0. A trap's attack bonus counts from it. */
export const FIRST_LEVEL_ATTACK = 19;

export interface RaceRules {
  /** It has the smaller hit die. */
  readonly slight?: boolean;
  readonly saves?: number;
  /** Feet in a round, where it is not 30. */
  readonly move?: number;
  /** Added to the rulebook's percentages. */
  readonly "open-lock"?: number;
  readonly "remove-trap"?: number;
}

export const RACES: Readonly<Record<string, RaceRules>> = {
  human: {},
  dwarf: { saves: 2, move: 25 },
  elf: { slight: true },
  halfling: { slight: true, saves: 2, move: 25, "remove-trap": 5 },
  gnome: { slight: true, move: 25 },
  "half-elf": {},
  "half-orc": {},
  orc: { "open-lock": -5, "remove-trap": -5 },
};

const rowOf = (level: number, band: number): number => Math.floor((Math.max(1, level) - 1) / band);

/** A combination class takes its best figure in each column. */
export function saveTarget(classes: readonly ClassRules[], level: number, save: Save): number {
  const trained = level > 0 && classes.length > 0;
  const rows = trained ? classes.map(({ saves, band }) => at(saves, rowOf(level, band))) : [UNDER_ONE_HIT_DIE];
  return Math.min(...rows.map((row) => at(row, SAVES.indexOf(save))));
}

export function attackTarget(classes: readonly ClassRules[], level: number): number {
  // A fighter's last row of attacks begins a level later than that of saves.
  const row = (band: number): number => rowOf(level === 19 ? 18 : level, band);
  return Math.min(FIRST_LEVEL_ATTACK, ...classes.map(({ attacks, band }) => at(attacks, row(band))));
}

function hitDieBonus(con: number): number {
  if (con <= 6) return -1;
  return con <= 14 ? 0 : clamp(con - 15, 1, 3);
}

/** Every hit die at its mean, and the total rounded up. A combination class has the mean of its classes. */
export function usualHp(classes: readonly ClassRules[], race: RaceRules, level: number, con: number): number {
  const bonus = hitDieBonus(con);
  const levels = Math.max(1, level);
  const totals = classes.map(({ hitDie, lastHitDie, laterHp }) => {
    const die = hitDie[race.slight ? 1 : 0];
    const dice = Math.min(levels, lastHitDie);
    const faces = Array.from({ length: die }, (_, face) => Math.max(1, face + 1 + bonus));
    return (dice * sumOf(faces)) / die + (levels - dice) * Math.max(1, laterHp + bonus);
  });
  return Math.ceil(sumOf(totals) / totals.length);
}

export function skillDie(level: number): number {
  return at([6, 8, 10, 12, 20], rowOf(level, 4));
}

const PERCENTAGES = {
  "open-lock": [15, 20, 25, 35, 40, 45, 55, 65, 75, 85, 95, 100],
  "remove-trap": [10, 15, 20, 30, 35, 40, 50, 60, 70, 80, 90, 95],
} as const;
export type ThiefSkill = keyof typeof PERCENTAGES;

export function thiefPercentage(skill: ThiefSkill, level: number): number {
  return at(PERCENTAGES[skill], Math.min(11, rowOf(level, 1))) + 5 * Math.max(0, level - 12);
}
