import { expect, test } from "vitest";
import { findTrap, listTraps, loadSystem, SYSTEM_IDS } from "../../src/api/index.ts";
import { expectPromisesKept } from "./pin.ts";

const systems = await Promise.all(SYSTEM_IDS.map((id) => loadSystem(id)));

/** Families with many ids, which are listed under their common start: `trap oldskull/pit-*: 10-deep-open`. */
const FAMILY =
  /^oldskull\/(?:pit-(?:[a-z]+-)*|spell-trigger-|[a-z]+-trap-|(?:bridge|floor|gas|net|slide-to|stair-slide-to)-)|^[^.]*\.|^[^/]*\//;

function grouped(kind, id) {
  const [start] = FAMILY.exec(id);
  return [`${kind} ${start}*`, id.slice(start.length)];
}

test("every trap, table and assumption keeps its id", async () => {
  const ids = systems.flatMap((system) => [
    ...listTraps(system, { generated: true }).map(({ id }) => grouped("trap", id)),
    ...system.tables.map(({ id }) => grouped("table", id)),
    ...system.assumptions.map(({ id, choices }) => [`rule ${system.id}`, `${id}=${choices?.join("|") ?? "NUMBER"}`]),
  ]);
  await expectPromisesKept("ids.txt", ids);
});

test.each(systems)("each of $id's ids brings back its own trap", (system) => {
  const ids = listTraps(system, { generated: true }).map(({ id }) => id);
  expect(ids.map((id) => findTrap(system, id).id)).toEqual(ids);
});
