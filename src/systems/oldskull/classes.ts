/** The host game's tables (AD&D first edition, as OSRIC gives them), and the book's own for finding and climbing. */

export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"] as const;
/** An ability score in Castle Oldskull. */
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ["poison", "petrify", "wand", "breath", "spells"] as const;
/** A saving throw in Castle Oldskull. */
export type Save = (typeof SAVES)[number];

/** Values that each hold from a level or a score upwards. */
export type Steps<T> = readonly (readonly [from: number, value: T])[];

export function stepAt<T>(steps: Steps<T>, reached: number): T {
  return (steps.findLast(([from]) => from <= reached) ?? (steps[0] as Steps<T>[number]))[1];
}

/** Targets in the order of `SAVES`. */
// biome-ignore format: a table reads best in columns
const SAVE_ROWS = {
  fighter: [
    [0, [16, 17, 18, 20, 19]], [1, [14, 15, 16, 17, 17]], [3, [13, 14, 15, 16, 16]], [5, [11, 12, 13, 13, 14]],
    [7, [10, 11, 12, 12, 13]], [9, [8, 9, 10, 9, 11]], [11, [7, 8, 9, 8, 10]], [13, [5, 6, 7, 5, 8]],
    [15, [4, 5, 6, 4, 7]], [17, [3, 4, 5, 4, 6]], [19, [2, 3, 4, 3, 5]],
  ],
  cleric: [
    [1, [10, 13, 14, 16, 15]], [4, [9, 12, 13, 15, 14]], [7, [7, 10, 11, 13, 12]], [10, [6, 9, 10, 12, 11]],
    [13, [5, 8, 9, 11, 10]], [16, [4, 7, 8, 10, 9]], [19, [2, 5, 6, 8, 7]],
  ],
  mage: [[1, [14, 13, 11, 15, 12]], [6, [13, 11, 9, 13, 10]], [11, [11, 9, 7, 11, 8]], [16, [10, 7, 5, 9, 6]], [21, [8, 5, 3, 7, 4]]],
  thief: [
    [1, [13, 12, 14, 16, 15]], [5, [12, 11, 12, 15, 13]], [9, [11, 10, 10, 14, 11]], [13, [10, 9, 8, 13, 9]],
    [17, [9, 8, 6, 12, 7]], [21, [8, 7, 4, 11, 5]],
  ],
} satisfies Record<string, Steps<readonly number[]>>;

export type Group = keyof typeof SAVE_ROWS;

export function saveTargets(group: Group, level: number): readonly number[] {
  return stepAt<readonly number[]>(SAVE_ROWS[level === 0 ? "fighter" : group], level);
}

// biome-ignore format: a table reads best in columns
const ATTACK_BASES: Readonly<Record<Exclude<Group, "fighter">, Steps<number>>> = {
  cleric: [[1, 20], [4, 18], [7, 16], [10, 14], [13, 12], [16, 10], [19, 9]],
  thief: [[1, 21], [5, 19], [9, 16], [13, 14], [17, 12], [21, 10]],
  mage: [[1, 21], [6, 19], [11, 17], [16, 15], [21, 13]],
};

/** From level 1. These are from memory of AD&D, and have not been compared with a source. */
const MONK_AC = [10, 9, 8, 7, 7, 6, 5, 4, 3, 3, 2, 1, 0, -1, -1, -2, -3];

export const monkAc = (level: number): number => MONK_AC[Math.max(0, level - 1)] ?? -3;

/** What must be rolled to hit AC 0, before the table's run of twenties. */
export function attackBase(group: Group, level: number): number {
  return group === "fighter" || level === 0 ? 21 - Math.min(level, 20) : stepAt(ATTACK_BASES[group], level);
}

/** The class of each armor, and which of the book's four kinds it counts as: none, leather, chain or plate. */
// biome-ignore format: a table reads best in columns
export const ARMORS = {
  none: [10, 0], padded: [8, 1], leather: [8, 1], studded: [7, 1], ring: [7, 2], scale: [6, 2], chain: [5, 2],
  banded: [4, 3], splint: [4, 3], plate: [3, 3], "full-plate": [2, 3],
} as const;
/** A kind of armor in Castle Oldskull. */
export type Armor = keyof typeof ARMORS;

export interface ClassRules {
  readonly group: Group;
  /** The hit die, how many at level 1, the last level that adds one, and the flat gain after that. */
  readonly hitDice: readonly [die: number, first: number, last: number, flat: number];
  readonly prime: Ability;
  readonly armor: Armor;
  /** Has thieving skills, as a thief of so many levels lower. */
  readonly thieving?: number;
  /** The level from which it can cast Dispel Magic. */
  readonly dispels?: number;
}

// biome-ignore format: one to a line
export const CLASSES: Readonly<Record<string, ClassRules>> = {
  fighter: { group: "fighter", hitDice: [10, 1, 9, 3], prime: "str", armor: "chain" },
  paladin: { group: "fighter", hitDice: [10, 1, 9, 3], prime: "str", armor: "chain", dispels: 13 },
  ranger: { group: "fighter", hitDice: [8, 2, 10, 2], prime: "str", armor: "chain" },
  cleric: { group: "cleric", hitDice: [8, 1, 9, 2], prime: "wis", armor: "chain", dispels: 5 },
  druid: { group: "cleric", hitDice: [8, 1, 14, 0], prime: "wis", armor: "leather", dispels: 6 },
  thief: { group: "thief", hitDice: [6, 1, 10, 2], prime: "dex", armor: "leather", thieving: 0 },
  assassin: { group: "thief", hitDice: [6, 1, 15, 0], prime: "dex", armor: "leather", thieving: 2 },
  monk: { group: "thief", hitDice: [4, 2, 17, 0], prime: "dex", armor: "none", thieving: 0 },
  mage: { group: "mage", hitDice: [4, 1, 11, 1], prime: "int", armor: "none", dispels: 5 },
  illusionist: { group: "mage", hitDice: [4, 1, 10, 1], prime: "int", armor: "none", dispels: 8 },
};

export const CLASS_ALIASES: Readonly<Record<string, string>> = {
  "magic-user": "mage",
  mu: "mage",
  wizard: "mage",
  hireling: "fighter",
  "man-at-arms": "fighter",
};

export interface RaceRules {
  /** Added to thieving skills. */
  readonly traps: number;
  readonly locks: number;
  readonly climb: number;
  /** Added to finding a trap of stonework. */
  readonly stone?: number;
  /** A non-thief's chance to climb in no armor, leather and chain. In plate it is 0. */
  readonly scrambles: readonly [number, number, number];
  /** The rounds that a non-thief takes over a trap. */
  readonly removal: string;
  readonly height: number;
  /** CON helps against poison and magic. */
  readonly hardy?: boolean;
  /** The percent chance to ignore a sleep or charm spell. */
  readonly charmproof?: number;
}

// biome-ignore format: one to a line
export const RACES: Readonly<Record<string, RaceRules>> = {
  human: { traps: 0, locks: 5, climb: 5, scrambles: [50, 40, 25], removal: "2d12+4", height: 6 },
  elf: { traps: 0, locks: -5, climb: -5, scrambles: [50, 40, 25], removal: "2d12+4", height: 5, charmproof: 90 },
  "half-elf": { traps: 0, locks: 0, climb: 0, scrambles: [50, 40, 25], removal: "2d12+4", height: 5, charmproof: 30 },
  "half-orc": { traps: 5, locks: 5, climb: 5, scrambles: [55, 45, 30], removal: "2d12+2", height: 5 },
  halfling: { traps: 5, locks: 0, climb: -15, scrambles: [35, 25, 15], removal: "2d12+2", height: 3, hardy: true },
  gnome: { traps: 10, locks: 10, climb: -15, stone: 25, scrambles: [35, 25, 15], removal: "2d12", height: 3, hardy: true },
  dwarf: { traps: 15, locks: 15, climb: -10, stone: 30, scrambles: [40, 30, 20], removal: "2d10", height: 4, hardy: true },
};

/** Percentages from level 1. The last holds for all later levels. */
export const THIEVING = {
  traps: [20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 99],
  locks: [25, 29, 33, 37, 42, 47, 52, 57, 62, 67, 72, 77, 82, 87, 92, 97, 99],
  climb: [85, 86, 87, 88, 90, 92, 94, 96, 98, 99],
} as const;

export const NON_THIEF_TRAPS = 15;

/** What a score gives. */
// biome-ignore format: one to a line
const BY_SCORE = {
  dexTraps: [[3, -25], [5, -20], [7, -15], [9, -10], [11, -5], [12, 0], [18, 5]],
  dexLocks: [[9, -10], [10, -5], [11, 0], [16, 5], [17, 10], [18, 15], [19, 20]],
  dodge: [[3, -4], [4, -3], [5, -2], [6, -1], [7, 0], [15, 1], [16, 2], [17, 3], [18, 4]],
  will: [[3, -3], [4, -2], [5, -1], [8, 0], [15, 1], [16, 2], [17, 3], [18, 4], [19, 5]],
  hardiness: [[3, 0], [4, 1], [7, 2], [11, 3], [14, 4], [18, 5]],
  hitPoints: [[3, -2], [4, -1], [7, 0], [15, 1], [16, 2], [17, 3], [18, 4], [19, 5]],
  breath: [[3, 1], [6, 2], [9, 3], [13, 4], [16, 5]],
  shock: [[3, 35], [4, 40], [5, 45], [6, 50], [7, 55], [8, 60], [9, 65], [10, 70], [11, 75], [12, 80], [13, 85], [14, 88], [15, 91], [16, 95], [17, 97], [18, 99]],
  // These two count 18/01 as 18.01, and 18/00 as 19.
  doors: [[3, 1], [8, 2], [16, 3], [18.51, 4], [19, 5]],
  bars: [[3, 0], [8, 1], [10, 2], [12, 4], [14, 7], [16, 10], [17, 13], [18, 16], [18.01, 20], [18.51, 25], [18.76, 30], [18.91, 35], [19, 40]],
} satisfies Record<string, Steps<number>>;

export type ScoreTable = keyof typeof BY_SCORE;

export function byScore(table: ScoreTable, score: number): number {
  return stepAt(BY_SCORE[table], score + 1e-9);
}
