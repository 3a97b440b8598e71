import { expect, test } from "vitest";
import { findTrap } from "../../src/api/index.ts";
import { alone, oddsOf, system, testFamily } from "./support.ts";

testFamily("projectile");
testFamily("deadfall");

test("three poisoned arrows, against 20 hit points", () => {
  const { down, dead } = alone("Arrow Trap, Triple, Poisoned (Type A)");
  expect(down).toBeCloseTo(0.357, 3);
  expect(dead).toBeCloseTo(0.109, 3);
});

test("a heavy deadfall, against 25 hit points", () => {
  const { down, dead } = alone("Deadfall, Heavy", { hp: 25 });
  expect(down).toBeCloseTo(0.330165, 6);
  expect(dead).toBeCloseTo(0.039264, 6);
});

test("an arrow hits AC 5 on 13, and a miss tries the one alongside but not the rank behind", () => {
  const harmed = oddsOf("Arrow Trap", [{}, {}, {}]).members.map((member) => member.harmed);
  expect(harmed).toEqual([0.4, 0.6 * 0.4, 0].map((chance) => expect.closeTo(chance, 12)));
});

test.each([
  ["front", 0.25],
  ["flank", 0.3],
  ["below", 0.35],
  ["behind", 0.5],
])("from the %s, an arrow meets what is left of AC 2 with a shield and DEX 16", (facing, hits) => {
  expect(alone("Arrow Trap", { ac: 2, shield: true, dex: 16 }, { rules: { facing } }).harmed).toBeCloseTo(hits, 12);
});

test("a monk turns an arrow aside on a save vs. petrification", () => {
  expect(alone("Arrow Trap", { class: "monk" }).harmed).toBeCloseTo(0.4 * 0.65, 12);
});

test("a combination that no table prints is rated by its most damage", () => {
  expect(findTrap(system, "Dart Trap, Triple, Poisoned (Type C)").level).toBe(10);
  expect(findTrap(system, "Arrow Trap, Volley, Poisoned (Type A)")).toMatchObject({ level: 10, ref: "#025" });
});
