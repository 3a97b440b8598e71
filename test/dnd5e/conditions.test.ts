import { expect, test } from "vitest";
import { findTrap, loadSystem, makeParty, odds } from "../../src/api/index.ts";
import { afflicted } from "../support/afflicted.ts";

const system = await loadSystem("dnd5e");
const THIEF = { class: "rogue", level: 1, skills: { "thieves-tools": 5, athletics: 5 } };
const DISARM = { role: "disable", skill: "thieves-tools", dc: 16 } as const;

test("the blinded fail to search and to disarm, unless Strength does it", () => {
  const { chance } = afflicted(system, THIEF, ["blinded"]);
  expect(chance({ role: "notice", skill: "perception", dc: 1 })).toBeUndefined();
  expect(chance(DISARM)).toBeUndefined();
  expect(chance({ ...DISARM, skill: "athletics" })).toBeCloseTo(0.5, 12);
});

test("with blind-disarm=by-touch, they disarm with disadvantage", () => {
  expect(afflicted(system, THIEF, ["blinded"], { "blind-disarm": "by-touch" }).chance(DISARM)).toBeCloseTo(0.25, 12);
});

test("a careful party works a trapped latch from well back, and so is hurt only if it misses the trap", () => {
  const party = makeParty(system, [
    { name: "Ash", class: "fighter", level: 1, skills: { perception: 0, investigation: 0 } },
  ]);
  const { goesOff } = odds(system, findTrap(system, "venomed-barb"), { party, approach: "careful" });
  // A d20 against DC 15.
  expect(goesOff).toBeCloseTo(0.7, 12);
});

test.each([
  [{ class: "fighter", level: 5 }, [], 60],
  [{ class: "fighter", level: 5, speed: 25 }, [], 50],
  [{ class: "rogue", level: 1 }, [], 60],
  [{ class: "rogue", level: 2 }, [], 90],
  [{ class: "barbarian", level: 5 }, [], 80],
  [{ class: "monk", level: 6 }, [], 90],
  [{ class: "monk", level: 18 }, [], 120],
  [{ class: "fighter", level: 5 }, ["prone"], 45],
  [{ class: "fighter", level: 5 }, ["restrained"], 0],
  [{ class: "fighter", level: 5 }, ["grappled"], 0],
])("%o, with %o, dashes %d ft.", (entry, names, feet) => {
  expect(afflicted(system, entry, names).stride).toBe(feet);
});
