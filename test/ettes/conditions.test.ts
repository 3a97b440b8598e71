import { expect, test } from "vitest";
import { findTrap, loadSystem } from "../../src/api/index.ts";
import { afflicted } from "../support/afflicted.ts";

const system = await loadSystem("ettes");
const suffering = (...names: string[]) =>
  afflicted(system, { class: "hunter", level: 1, skills: { survival: 70 } }, names);

test("the Blind cannot search, and disarm at -50", () => {
  const disarm = { role: "disable", skill: "survival" } as const;
  expect(suffering("blind").chance({ role: "notice", skill: "perception" })).toBeUndefined();
  expect(suffering().chance(disarm)).toBeCloseTo(0.7, 12);
  expect(suffering("blind").chance(disarm)).toBeCloseTo(0.2, 12);
});

test("a turn has two Moves of 6 hexes, which the Slowed can still pay for, and the Stunned get 1 hex", () => {
  expect([suffering(), suffering("slowed"), suffering("stunned")].map(({ stride }) => stride)).toEqual([12, 12, 1]);
});

test("safety is one hex beyond a cloud or a timed Blast", () => {
  const ids = ["poison-mist", "silence-trap", "flash-powder.timed", "flash-powder"];
  expect(ids.map((id) => findTrap(system, id).exit)).toEqual([4, 5, 3, undefined]);
});
