import { expect, test } from "vitest";
import { listTraps } from "../../src/api/index.ts";
import { DETERMINATION } from "../../src/systems/oldskull/tables/determination.ts";
import { system } from "./support.ts";

/** The rows whose names match are all in the list, at their tables' levels, and the family lists nothing else. */
export function testRows(type: string, names: RegExp, count: number): void {
  test(`the ${count} ${type} rows are listed`, () => {
    const rows = DETERMINATION.flatMap(({ rows }, level) =>
      rows.filter(([, name]) => names.test(name)).map(([, name]) => `${level} ${name}`),
    );
    const traps = listTraps(system).filter((trap) => trap.type === type);
    expect(rows).toHaveLength(count);
    expect(traps.map(({ level, name }) => `${level} ${name}`).sort()).toEqual(rows.sort());
  });
}
