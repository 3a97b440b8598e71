import { expect, test } from "vitest";
import { loadSystem } from "../../src/api/index.ts";
import { afflicted } from "../support/afflicted.ts";

const system = await loadSystem("blueholme");
const KNIGHT = { class: "fighter", level: 1, armor: "plate", shield: true };

test.each([
  [[], 0.3],
  [["destroyed@sword"], 0.3],
  [["destroyed@shield"], 0.35],
  [["destroyed@plate armor"], 0.6],
  [["destroyed@plate armor", "destroyed@shield"], 0.65],
])("with %o, a dart hits someone in plate and shield %d of the time", (names, hits) => {
  expect(afflicted(system, KNIGHT, names).chance({ role: "attack", skill: "ac", bonus: 2 })).toBeCloseTo(hits, 12);
});

test("a round's move is 30 ft., or 25 for the short races, and a quarter less in metal armor", () => {
  const entries = [{ class: "thief", level: 1 }, { class: "thief", level: 1, race: "halfling" }, KNIGHT];
  expect(entries.map((entry) => afflicted(system, entry, []).stride)).toEqual([30, 25, 23]);
});
