import { expect, test } from "vitest";
import { findTrap, listTraps, loadSystem, SYSTEM_IDS } from "../../src/api/index.ts";
import { expectPromisesKept } from "./pin.ts";

const systems = await Promise.all(SYSTEM_IDS.map((id) => loadSystem(id)));

test("every trap, table and assumption keeps its id", async () => {
  const ids = systems.flatMap((system) => [
    ...listTraps(system, { generated: true }).map(({ id }) => `trap ${id}`),
    ...system.tables.map(({ id }) => `table ${id}`),
    ...system.assumptions.map(({ id, choices }) => `rule ${system.id} ${id} ${choices?.join(" ") ?? "NUMBER"}`),
  ]);
  await expectPromisesKept("ids.txt", ids);
});

test.each(systems)("each of $id's ids brings back its own trap", (system) => {
  const ids = listTraps(system, { generated: true }).map(({ id }) => id);
  expect(ids.map((id) => findTrap(system, id).id)).toEqual(ids);
});
