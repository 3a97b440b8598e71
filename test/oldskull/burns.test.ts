import { expect, test } from "vitest";
import { fitted, meanHalf, meanOver, rowsAndTraps, totals } from "./reckoning.ts";
import { alone, type Figures, oddsOf, testFamily } from "./support.ts";

testFamily("burn");

const FAILS = 0.75;
const TOUGH = { hp: 200 };
const LEATHER = { hp: 200, armor: "leather" };
const halved = (count: number, sides: number) =>
  FAILS * count * ((sides + 1) / 2) + (1 - FAILS) * meanHalf(count, sides);
/** In the dark nobody sees the pool, and the victim gets out as soon as they can. */
const STUMBLING = { approach: "unaware", rules: { light: "none" } } as const;
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 10));

test("all 19 rows are traps", () => {
  const { rows, traps } = rowsAndTraps(/^(Acid|Boiling|Steam|Fire (Pit|Vent)|Oil)/, "burn");
  expect(rows).toHaveLength(19);
  expect(traps).toEqual(rows);
});

test.each([
  ["Acid Jet", 0.75, 7.5, 4.5],
  ["Acid Jet in Ceiling", 0.85, 7.5, 4.5],
  ["Acid Jet in Floor", 0.95, 7.5, 4.5],
  ["Acid Jet, Volatile", 0.8, 12.5, 6.5],
  ["Acid Jet, Volatile, in Ceiling", 0.9, 12.5, 6.5],
  ["Acid Jet, Volatile, in Floor", 1, 12.5, 6.5],
])("%s hurts either way, and risks armor on a failure", (name, fails, failed, saved) => {
  const { meanDamage, items } = alone(name);
  expect(meanDamage).toBeCloseTo(fails * failed + (1 - fails) * saved, 10);
  expect(items).toEqual({ armor: { destroyed: expect.closeTo(fails * 0.3, 12) } });
});

test("acid from a wall catches a rank, from the ceiling everyone, and from the floor one", () => {
  const harmed = (name: string, rules = {}) => oddsOf(name, [{}, {}, {}], { rules }).members.map((one) => one.harmed);
  expect(harmed("Acid Jet")).toEqual(near([1, 1, 0]));
  expect(harmed("Acid Jet", { "acid-stream": "one" })).toEqual(near([1, 0, 0]));
  expect(harmed("Acid Jet in Ceiling")).toEqual(near([1, 1, 1]));
  expect(harmed("Acid Jet in Floor")).toEqual(near([1, 0, 0]));
});

test("an acid pool reaches a packed scroll only through its pack", () => {
  const gear = [
    { name: "pack", material: "leather", use: "container" },
    { name: "scroll", material: "paper", packed: true },
  ];
  const { meanDamage, items } = alone("Acid Pool, Deep", { ...TOUGH, gear }, STUMBLING);
  expect(meanDamage).toBeCloseTo(3 * 14, 10);
  expect([items.pack?.destroyed, items.scroll?.destroyed]).toEqual(near([0.45, 0.45 * 0.75]));
  expect(Object.keys(alone("Acid Pool, Shallow", {}, { rules: { "shallow-acid": "armor" } }).items)).toEqual(["armor"]);
});

test.each([
  ["boiling-mud-pool-deep", halved(5, 10) + 11, halved(5, 10) + halved(2, 10)],
  ["boiling-mud-pool-shallow", halved(3, 10) + 5.5, halved(3, 10) + halved(1, 10)],
  ["boiling-mud-pool-shallow.immersion-2", 2 * halved(3, 10) + 5.5, 2 * halved(3, 10) + halved(1, 10)],
  ["boiling-mud-spray", 12.25 + 7, 12.25 + halved(2, 6)],
  ["boiling-water-pool-deep", 27.5, halved(5, 10)],
  ["boiling-water-pool-shallow", 16.5, halved(3, 10)],
  ["boiling-water-spray", 14, FAILS * 14 + 0.25 * 7],
  ["steam-vent", 21, FAILS * 21 + 0.25 * 10.5],
])("%s is worse in metal armor", (id, inMetal, inLeather) => {
  const damage = [TOUGH, LEATHER].map((figures) => fitted(id, figures, STUMBLING).meanDamage);
  expect(damage).toEqual(near([inMetal, inLeather]));
});

test("a pool harms whoever stays in it, round after round", () => {
  expect(fitted("acid-pool-shallow", { hp: 500 }, { approach: "sprung", rounds: 4 }).meanDamage).toBeCloseTo(
    4 * 14,
    10,
  );
  expect(fitted("acid-pool-shallow", {}, { approach: "sprung" }).dead).toBeCloseTo(1, 10);
});

test("one who goes down in a pool dies there, unless a friend pulls them out", () => {
  // 4d6 fells 4 hit points every time, and kills outright from 14. At 13, the round that it takes to drag them out bleeds
  // them to -10, unless a second friend is there to give aid.
  const bledOut = meanOver(totals(4, 6), (sum) => sum >= 13);
  const outright = meanOver(totals(4, 6), (sum) => sum >= 14);
  const dead = (...friends: Figures[]) =>
    oddsOf("Acid Pool, Shallow", [{ hp: 4 }, ...friends], STUMBLING).members[0]?.dead;
  expect([dead(), dead({}), dead({}, {})]).toEqual(near([1, bledOut, outright]));
});

const SCROLLS = [
  { name: "map", material: "paper" },
  { name: "scroll", material: "paper", packed: true },
];
const eightOrMore = (count: number) => meanOver(totals(count, 4), (sum) => sum >= 8);

test("a fire pit burns those who fail, and their loose gear at 8 damage", () => {
  const { meanDamage, items } = alone("Fire Pit, Shallow", { ...TOUGH, gear: SCROLLS }, STUMBLING);
  expect(meanDamage).toBeCloseTo(FAILS * (7.5 + 5), 10);
  expect(items).toEqual({ map: { destroyed: expect.closeTo(FAILS * eightOrMore(3) * 0.85, 12) } });
  expect(fitted("fire-pit-shallow.magical-fire", { gear: SCROLLS }, STUMBLING).items.map?.destroyed).toBeCloseTo(
    FAILS * eightOrMore(3),
    12,
  );
  expect(fitted("fire-pit-shallow.immersion-2", TOUGH, STUMBLING).meanDamage).toBeCloseTo(
    2 * FAILS * 7.5 + (1 - 0.25 ** 2) * 5,
    10,
  );
  expect(
    alone("Fire Pit, Shallow", TOUGH, { ...STUMBLING, rules: { light: "none", "coals-cling": "anyone" } }).meanDamage,
  ).toBeCloseTo(FAILS * 7.5 + 5, 10);
});

test("a fire vent gives its first target no save", () => {
  const { members } = oddsOf("Fire Vent", [{ gear: SCROLLS }, { gear: SCROLLS }]);
  expect(members.map(({ meanDamage }) => meanDamage)).toEqual(near([10 + 5, halved(3, 4) + 5]));
  expect(members.map(({ items }) => items.map?.destroyed)).toEqual(
    near([eightOrMore(4) * 0.85, FAILS * eightOrMore(3) * 0.85]),
  );
});

const BLAZE = halved(2, 6) + halved(1, 6);

test("1d4 characters try for the cinder, and whoever catches it saves the rest", () => {
  // A level 3 fighter hits AC 0 on 18.
  const hit = 0.15;
  const miss = 0.85;
  const lands = 0.25 * miss + 0.75 * miss ** 2;
  expect(oddsOf("Oil and Magical Cinder", [{}, {}]).members.map(({ meanDamage }) => meanDamage)).toEqual(
    near([hit * 2.5 + lands * BLAZE, 0.75 * miss * hit * 2.5 + lands * BLAZE]),
  );
  expect(alone("Oil and Magical Cinder", {}, { rules: { "cinder-catch": "no" } }).meanDamage).toBeCloseTo(BLAZE, 10);
});

test("spilled oil burns only if a flame falls in it", () => {
  // Unskilled, an easy check is one d20 and an average one the worse of two.
  const slips = 0.35;
  const slipsBlind = 1 - 0.65 ** 2;
  const burnt = (id: string, rules = {}) => fitted(id, {}, { rules }).meanDamage;
  expect([
    burnt("oil-spilled"),
    burnt("oil-spilled", { light: "lantern" }),
    burnt("oil-spilled.candle"),
    burnt("oil-spilled.enclosed-lantern"),
    burnt("oil-spilled", { light: "magic" }),
    burnt("oil-spilled", { pace: "running" }),
  ]).toEqual(near([...[0.5, 0.3, 0.15, 0.1, 0].map((spark) => slips * spark * BLAZE), slipsBlind * 0.5 * BLAZE]));
  expect(alone("Oil, Spilled", {}, { rules: { light: "none" } }).conditions.sprawled).toBeCloseTo(slipsBlind, 12);
  const second = (bearers: string) =>
    oddsOf("Oil, Spilled", [{}, {}], { rules: { "light-bearers": bearers } }).members[1]?.meanDamage;
  expect([second("leader"), second("everyone")]).toEqual(near([0.175 * BLAZE, (1 - 0.825 ** 2) * BLAZE]));
});
