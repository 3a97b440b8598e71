import { at } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";
import { stepAt } from "./classes.ts";
import { MONSTERS, type MonsterRow, monsterName, UNLISTED } from "./tables/monsters.ts";

/** A band is as many of a creature as make one encounter of its Monster Level. */

export interface Band {
  readonly level: number;
  readonly size: number;
}

/** Only the first table has a second column, and its full numbers are those from party level 2. */
const FULL_NUMBERS = Number.POSITIVE_INFINITY;

/** Every number appearing is a sum of plain dice, so its mean is the middle of its range. */
function meanAppearing([, , ...appearing]: MonsterRow, partyLevel: number): number {
  const { min, max } = parseDice(stepAt(appearing, partyLevel));
  return (min + max) / 2;
}

function meanOverTable(level: number, figure: (row: MonsterRow) => number): number {
  const rows = at(MONSTERS, level - 1);
  return rows.reduce((sum, row, index) => sum + (figure(row) * (row[0] - (rows[index - 1]?.[0] ?? 0))) / 100, 0);
}

function allBands(): Map<string, Band[]> {
  const bands = new Map<string, Band[]>();
  const add = (names: readonly string[], band: Band): void => {
    for (const name of new Set(names.map((one) => one.toLowerCase())))
      bands.set(name, [...(bands.get(name) ?? []), band]);
  };
  MONSTERS.forEach((rows, index) => {
    for (const row of rows)
      add([monsterName(row[1], 1), monsterName(row[1], 2)], {
        level: index + 1,
        size: meanAppearing(row, FULL_NUMBERS),
      });
  });
  for (const [level, size, ...names] of UNLISTED) add(names, { level, size });
  return bands;
}

let known: ReadonlyMap<string, readonly Band[]> | undefined;

/** The bands of a creature that the book names, lowest first. Some are in several tables. */
export function bandsOf(name: string): readonly Band[] {
  known ??= allBands();
  return known.get(name.toLowerCase()) ?? [];
}

/** The size of a band, for a creature of which only the Monster Level is known. */
export function usualBandSize(level: number): number {
  return meanOverTable(level, (row) => meanAppearing(row, FULL_NUMBERS));
}

/** How many bands a roll on a table brings against a party of this level, on average. */
export function bandsRolled(level: number, partyLevel: number): number {
  return meanOverTable(level, (row) => meanAppearing(row, partyLevel) / meanAppearing(row, FULL_NUMBERS));
}
