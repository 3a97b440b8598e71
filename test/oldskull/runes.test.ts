import { expect, test } from "vitest";
import { cardFor, listTraps } from "../../src/api/index.ts";
import { against, FAILS, fitted, type Setting, savedForHalf } from "./magic.ts";
import { type Figures, system, testFamily } from "./support.ts";

testFamily("rune");

const read = (rune: string, members?: Figures[], setting?: Setting) =>
  against(`Enchanted Rune, ${rune}`, members, setting);
const on = (rune: string, figures: Figures = {}, setting?: Setting) => read(rune, [figures], setting).members[0];

test("the 15 runes of the tables are listed, and explosive runes too", () => {
  const runes = listTraps(system).filter(({ type }) => type === "rune");
  expect(runes).toHaveLength(16);
  expect(runes.find(({ ref }) => ref === "#107")?.level).toBe(4);
});

test.each([
  ["Explosive Runes", 21],
  ["Fire Trap, Lesser", savedForHalf(9.5)],
  ["Fire Trap, Greater", savedForHalf(16.5)],
  ["Fire Trap, Eldritch", savedForHalf(23.5)],
  ["Glyph of Warding, Frost", 0.75 * 10 + 0.25 * 5],
  ["Glyph of Warding, Fire", 0.75 * 18 + 0.25 * 9],
  ["Glyph of Warding, Lightning", 0.75 * 26 + 0.25 * 13],
])("%s hurts only whoever set it off", (rune, mean) => {
  expect(read(rune, [{}, {}]).members.map(({ meanDamage }) => meanDamage)).toEqual([expect.closeTo(mean, 10), 0]);
});

test.each([
  ["Glyph of Warding, Blinding", "blinded", FAILS],
  ["Glyph of Warding, Energy Drain", "drained", FAILS],
  ["Glyph of Warding, Paralysis", "paralyzed", FAILS],
  ["Symbol of Fear", "fleeing", FAILS * 0.95],
  ["Symbol of Hopelessness", "hopeless", FAILS * FAILS],
  ["Symbol of Pain", "wracked", FAILS * FAILS],
  ["Symbol of Persuasion", "persuaded", FAILS * FAILS],
])("%s leaves its victim %s", (rune, condition, chance) => {
  expect(on(rune)?.conditions[condition]).toBeCloseTo(chance, 10);
});

test.each([
  ["fighter", 0.75],
  ["monk", 0.7],
  ["assassin", 0.65],
  ["druid", 0.6],
  ["mage", 0.6],
])("a %s's bonus counts only for looking away from a symbol", (calling, looks) => {
  expect(on("Symbol of Death", { class: calling })?.dead).toBeCloseTo(looks * FAILS, 10);
});

test("a symbol of death spares 81 hit points", () => {
  expect(on("Symbol of Death", { hp: 80 })?.dead).toBeCloseTo(FAILS * FAILS, 10);
  expect(on("Symbol of Death", { hp: 81 })?.dead).toBe(0);
});

test("discord comes to blows half the time, and only among victims of different alignments", () => {
  const mixed = read("Symbol of Discord", [{ alignment: "lg" }, { alignment: "cg" }]);
  expect(mixed.members[1]?.conditions.quarreling).toBeCloseTo(FAILS * FAILS, 10);
  expect(mixed.ruling).toBeCloseTo(FAILS ** 3 / 2, 10);
  expect(read("Symbol of Discord", [{}, {}]).ruling).toBe(0);
});

test("a rune that is found never goes off, unless it is a glyph that cannot be traced", () => {
  const thief = [{ class: "thief", skills: { traps: 40 } }];
  const glyph = "Glyph of Warding, Fire";
  expect(read(glyph, thief, { approach: "careful" }).goesOff).toBeCloseTo(0.6, 10);
  expect(read(glyph, thief, { approach: "careful", rules: { "glyph-traced": "no" } }).goesOff).toBeCloseTo(1, 10);
});

test.each([
  [1, 16],
  [2, 32],
])("at %i rounds a level, a Symbol of Fear lasts %i", (rate, rounds) => {
  const symbol = fitted("Enchanted Rune, Symbol of Fear", { rules: { "symbol-fear-rounds": rate } });
  expect(symbol.assumes).toContain("symbol-fear-rounds");
  expect(JSON.stringify(cardFor(system, symbol))).toContain(`fleeing for ${rounds} rounds`);
});
