import { findTrap, listTraps, type OddsOptions, odds } from "../../src/api/index.ts";
import { DETERMINATION } from "../../src/systems/oldskull/tables/determination.ts";
import { delvers, type Figures, system } from "./support.ts";

/** The rows whose names match, and a family's listed traps, each as sorted lines of Lethality and name. */
export function rowsAndTraps(pattern: RegExp, type: string): { rows: string[]; traps: string[] } {
  const rows = DETERMINATION.flatMap(({ rows }, level) =>
    rows.filter(([, name]) => pattern.test(name)).map(([, name]) => `${level} ${name}`),
  );
  const traps = listTraps(system).flatMap((trap) => (trap.type === type ? [`${trap.level} ${trap.name}`] : []));
  return { rows: rows.sort(), traps: traps.sort() };
}

/** What the trap with this id, after `oldskull/`, does to one plain fighter. */
export function fitted(id: string, figures: Figures = {}, options: OddsOptions = {}) {
  const trap = findTrap(system, `oldskull/${id}`, options);
  const [member] = odds(system, trap, { party: delvers(figures), approach: "sprung", ...options }).members;
  return member as NonNullable<typeof member>;
}

/** Every total of so many dice, once for each way to roll it. */
export function totals(count: number, sides: number): number[] {
  const faces = Array.from({ length: sides }, (_, face) => face + 1);
  return count === 0 ? [0] : totals(count - 1, sides).flatMap((sum) => faces.map((face) => sum + face));
}

export function meanOver(values: number[], of: (value: number) => number | boolean): number {
  return values.reduce((sum, value) => sum + Number(of(value)), 0) / values.length;
}

export const meanHalf = (count: number, sides: number) => meanOver(totals(count, sides), (sum) => Math.floor(sum / 2));
