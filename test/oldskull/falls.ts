import { expect } from "vitest";
import {
  findTrap,
  listTraps,
  type OddsOptions,
  odds,
  type Trap,
  withOptions,
  withParameters,
} from "../../src/api/index.ts";
import { DETERMINATION } from "../../src/systems/oldskull/tables/determination.ts";
import { delvers, type Figures, system } from "./support.ts";

/** With 12 in an ability, 7 faces in 20 fail. An average check takes the worse of two dice, and a hard one of three. */
export const FAILS = { easy: 0.35, average: 1 - 0.65 ** 2, hard: 1 - 0.65 ** 3 };
export const TOUGH = { hp: 500 };
/** CON 12 treads for no hours in full plate, even with empty hands. */
export const SINKER = { armor: "full-plate" };

export const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 10));

export function made(name: string, options: string[] = [], values: Record<string, number> = {}) {
  return withParameters(system, withOptions(system, findTrap(system, name), options), values);
}

export function meeting(trap: Trap, members: Figures[] = [TOUGH], options: OddsOptions = {}) {
  return odds(system, trap, { party: delvers(...members), approach: "sprung", ...options }).members;
}

export function lone(trap: Trap, figures: Figures = TOUGH, options: OddsOptions = {}) {
  const [member] = meeting(trap, [figures], options);
  return member as NonNullable<typeof member>;
}

/** So many rows match, and each is listed at its table's Lethality Level. */
export function expectRows(pattern: RegExp, count: number) {
  const rows = DETERMINATION.flatMap(({ rows }, level) =>
    rows.filter(([, name]) => pattern.test(name)).map(([, name]) => `${name} ${level}`),
  );
  expect(rows).toHaveLength(count);
  const traps = listTraps(system).filter(({ name }) => pattern.test(name));
  expect(new Set(traps.map(({ name, level }) => `${name} ${level}`))).toEqual(new Set(rows));
}
