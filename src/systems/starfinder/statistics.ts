import { at, quote, refuse } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { parseDice } from "../../dice/dice.ts";

/** One row of Table 11–14, Trap Statistics, with the XP of that CR. */
export interface Statistics {
  readonly cr: number;
  readonly perception: number;
  readonly disable: number;
  readonly initiative: number;
  readonly eac: number;
  readonly kac: number;
  readonly goodSave: number;
  readonly poorSave: number;
  readonly hp: number;
  readonly attack: number;
  readonly damage: string;
  readonly saveDc: number;
  readonly xp: number;
}

// biome-ignore format: a table reads best in columns
const ROWS = [
  // CR Perception Disable Init EAC KAC Good Poor HP Attack Damage Save XP
  [0.5, 17, 12,  4,  9, 13,  3,  0,  12,  9, "2d6",      11,    200],
  [  1, 21, 16,  6, 10, 14,  4,  1,  19, 11, "3d6",      12,    400],
  [  2, 23, 18,  7, 12, 16,  5,  2,  25, 12, "4d6",      13,    600],
  [  3, 24, 19,  8, 13, 17,  6,  3,  38, 13, "6d6",      14,    800],
  [  4, 26, 21,  9, 15, 19,  7,  4,  50, 14, "4d10+2",   15,   1200],
  [  5, 27, 22, 10, 16, 20,  8,  5,  69, 15, "4d12+4",   15,   1600],
  [  6, 29, 24, 11, 17, 21,  9,  6,  88, 17, "6d12",     16,   2400],
  [  7, 30, 25, 12, 18, 22, 10,  7, 107, 19, "8d10",     17,   3200],
  [  8, 32, 27, 14, 19, 23, 11,  8, 125, 20, "8d12",     18,   4800],
  [  9, 33, 28, 15, 21, 25, 12,  9, 144, 22, "10d10+5",  18,   6400],
  [ 10, 35, 30, 16, 22, 26, 13, 10, 163, 23, "10d12",    19,   9600],
  [ 11, 36, 31, 17, 23, 27, 14, 11, 181, 24, "12d12",    20,  12800],
  [ 12, 38, 33, 19, 25, 29, 15, 12, 200, 27, "12d12+5",  21,  19200],
  [ 13, 39, 34, 20, 26, 30, 16, 13, 225, 28, "14d12",    21,  25600],
  [ 14, 41, 36, 21, 27, 31, 17, 14, 250, 29, "14d12+7",  22,  38400],
  [ 15, 42, 37, 22, 28, 32, 18, 15, 275, 30, "14d12+15", 23,  51200],
  [ 16, 44, 39, 23, 29, 33, 19, 16, 300, 31, "16d12+15", 24,  76800],
  [ 17, 45, 40, 24, 30, 34, 20, 17, 338, 32, "16d12+30", 24, 102400],
  [ 18, 47, 42, 26, 31, 35, 21, 18, 375, 33, "16d12+45", 25, 153600],
  [ 19, 48, 43, 27, 32, 36, 22, 19, 413, 34, "16d12+60", 26, 204800],
  [ 20, 50, 45, 28, 34, 38, 23, 20, 463, 35, "16d12+75", 27, 307200],
] as const;

export const STATISTICS: readonly Statistics[] = ROWS.map(
  ([cr, perception, disable, initiative, eac, kac, goodSave, poorSave, hp, attack, damage, saveDc, xp]) => ({
    cr,
    perception,
    disable,
    initiative,
    eac,
    kac,
    goodSave,
    poorSave,
    hp,
    attack,
    damage,
    saveDc,
    xp,
  }),
);

/** The row so many steps from a CR. CR 1/2 is the step below CR 1, and steps stop at the table's ends. */
export function statistics(cr: number, steps = 0): Statistics {
  const index = clamp(Math.floor(cr) + steps, 0, STATISTICS.length - 1);
  return at(STATISTICS, index);
}

/** Hacking has DC 13 + 4 for each tier of the computer, and takes a round for each. */
export function hackingRounds(dc: number): number {
  return Math.max(1, Math.ceil((dc - 13) / 4));
}

export function meanDamage({ damage }: Statistics): number {
  const { min, max } = parseDice(damage);
  return (min + max) / 2;
}

export function crText(cr: number): string {
  return cr === 0.5 ? "1/2" : String(cr);
}

export function parseCr(typed: string | number): number {
  const text = String(typed).trim();
  const cr = ["1/2", "½", "half"].includes(text) ? 0.5 : Number(text);
  if (STATISTICS.some((row) => row.cr === cr)) return cr;
  return refuse(
    "bad-number",
    `There is no CR ${quote(text)} in Table 11–14.`,
    "Give 1/2, or a whole number from 1 to 20.",
  );
}

export function describeRow(row: Statistics): string {
  const figures = [
    `Perception DC ${row.perception}`,
    `disable DC ${row.disable}`,
    `initiative +${row.initiative}`,
    `EAC ${row.eac}`,
    `KAC ${row.kac}`,
    `saves +${row.goodSave} and +${row.poorSave}`,
    `${row.hp} HP`,
    `attack +${row.attack}`,
    `damage ${row.damage}`,
    `save DC ${row.saveDc}`,
  ];
  return `CR ${crText(row.cr)}: ${figures.join(", ")}`;
}
