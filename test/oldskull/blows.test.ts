import { expect, test } from "vitest";
import { findTrap, listTraps } from "../../src/api/index.ts";
import { DETERMINATION } from "../../src/systems/oldskull/tables/determination.ts";
import { DODGES, halvedBy, over, SAVES } from "./blow-chances.ts";
import { alone, oddsOf, system, testFamily } from "./support.ts";

testFamily("blow");

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 10));
const CAUGHT = 1 - DODGES.average;

test("all 32 rows are listed", () => {
  const ours =
    /^(Ceiling, Coll|Column|Door, Falling|Log Trap|Pendulum|Rolling|Scything|Spiked Panel|Spring Bar|Wall, )/;
  const rows = DETERMINATION.flatMap(({ rows }) => rows.map(([, name]) => name)).filter((name) => ours.test(name));
  const listed = listTraps(system).filter(({ type }) => type === "blow");
  expect(rows).toHaveLength(32);
  expect(listed.map(({ name }) => name).sort()).toEqual(rows.sort());
});

test.each([
  ["Door, Falling, Iron", "average", 5, 10, 0],
  ["Door, Falling, Stone", "average", 3, 10, 0],
  ["Door, Falling, Wooden", "average", 1, 10, 2],
  ["Log Trap, Battering Ram, Crushing", "average", 5, 6, 0],
  ["Log Trap, Battering Ram, Impaling", "average", 7, 6, 0],
  ["Log Trap, Sweeping", "average", 4, 6, 0],
  ["Log Trap, Sweeping, Spiked", "average", 6, 6, 0],
  ["Scything Blade in Aperture, Emerges from Wall", "average", 3, 8, 0],
  ["Scything Blade in Aperture, Emerges from Ceiling", "hard", 3, 8, 0],
  ["Scything Blade in Aperture, Emerges from Floor", "hard", 4, 8, 0],
  ["Spiked Panel in Ceiling", "hard", 4, 10, 0],
  ["Spiked Panel in Wall", "average", 4, 10, 0],
  ["Spring Bar, Crushing", "hard", 3, 6, 0],
  ["Spring Bar, Spiked", "hard", 4, 6, 0],
  ["Wall, Collapsing, 10' High Section", "average", 2, 6, 0],
  ["Wall, Collapsing, 20' High Section", "average", 3, 6, 0],
  ["Wall, Collapsing, 30' High Section", "average", 4, 6, 0],
  ["Wall, Collapsing, 40' High Section", "average", 5, 6, 0],
] as const)("%s: DEX (%s) avoids %id%i+%i, and a save halves it", (name, grade, count, sides, plus) => {
  const mean = halvedBy(SAVES, count, sides, (total) => total + plus);
  expect(alone(name).meanDamage).toBeCloseTo((1 - DODGES[grade]) * mean, 10);
});

test.each([
  ["Ceiling, Collapsing", 35],
  ["Column or Pillar, Falling", 44],
  ["Pendulum, Blade", 10],
  ["Pendulum, Guillotine", 21],
  ["Pendulum, Hammer", 14],
])("%s: a save halves the number of dice", (name, mean) => {
  expect(alone(name).meanDamage).toBeCloseTo(CAUGHT * mean * (1 - SAVES / 2), 10);
});

test("a cave-in buries wholly or partly, and is harder to escape backward", () => {
  const { buried, "half-buried": half } = alone("Ceiling, Collapsing").conditions;
  expect([buried, half]).toEqual(near([CAUGHT * 0.75, CAUGHT * 0.25]));
  expect(alone("ceiling-collapsing.backward").harmed).toBeCloseTo(1 - DODGES.hard, 10);
});

test("three diggers take 10 hours over a buried victim, who alone would take 30", () => {
  const hours = findTrap(system, "ceiling-collapsing.diggers-3").responses?.map(({ rounds = 0 }) => rounds / 60);
  expect(hours).toEqual([30, 10, 15, 5]);
});

test("a column in a 30' hall breaks into six pieces, and each hits one time in ten", () => {
  const { harmed, meanDamage } = alone("Column or Pillar, Collapsing, High Ceiling");
  expect([harmed, meanDamage]).toEqual(near([1 - 0.9 ** 6, 0.6 * (0.75 * 14 + 0.25 * 7)]));
  const taller = "column-or-pillar-collapsing-low-ceiling.height-50";
  expect(alone(taller).harmed).toBeCloseTo(1 - 0.9 ** 10, 10);
  expect(findTrap(system, taller).level).toBe(10);
});

test("a falling column stuns those who leap clear, and a ram those whom it hits", () => {
  expect(alone("Column or Pillar, Falling").conditions.stunned).toBeCloseTo(DODGES.average, 10);
  expect(alone("Log Trap, Battering Ram, Crushing").conditions.stunned).toBeCloseTo(CAUGHT, 10);
});

test.each([
  ["Door, Falling, Stone", {}, [CAUGHT, 0.35, 0.35, 0.35]],
  ["log-trap-sweeping", {}, [CAUGHT, CAUGHT, CAUGHT, CAUGHT]],
  ["log-trap-sweeping.at-door", {}, [CAUGHT, 0, 0, 0]],
  ["pendulum-blade", {}, [CAUGHT, 0, DODGES.average * CAUGHT, 0]],
  ["pendulum-blade", { "pendulum-onward": "beside" }, [CAUGHT, DODGES.average * CAUGHT, 0, 0]],
  ["pendulum-blade", { "pendulum-onward": "nobody" }, [CAUGHT, 0, 0, 0]],
  ["pendulum-blade.close-order", {}, [CAUGHT, CAUGHT, DODGES.average * CAUGHT, DODGES.average * CAUGHT]],
])("whom %s hurts, with %o", (name, rules, chances) => {
  expect(oddsOf(name, [{}, {}, {}, {}], { rules }).members.map(({ harmed }) => harmed)).toEqual(near(chances));
});

test("an impaling ram stuns only if the GM says so", () => {
  const stunned = (rules = {}) => alone("Log Trap, Battering Ram, Impaling", { hp: 99 }, { rules }).conditions.stunned;
  expect(stunned()).toBeUndefined();
  expect(stunned({ "spiked-ram-stuns": "yes" })).toBeCloseTo(CAUGHT, 10);
});

test("a log can be seen with no search", () => {
  expect(oddsOf("log-trap-sweeping", [{}], { approach: "unaware" }).goesOff).toBeCloseTo(0.85, 10);
});

test("a guillotine takes the head at over 30 points, wholly if they kill", () => {
  const { beheaded, "half-beheaded": half } = alone("Pendulum, Guillotine", { hp: 24 }).conditions;
  const rolls = [over(6, 6, (total) => total >= 34), over(6, 6, (total) => total > 30 && total < 34)];
  expect([beheaded, half]).toEqual(near(rolls.map((chance) => CAUGHT * 0.75 * chance)));
});

test.each([
  ["Rolling Boulder", {}, [6, 5, 4, 3]],
  ["Rolling Millstone", {}, [3, 2, 1, 0]],
  ["Rolling Millstone", { "millstone-loss": 2 }, [3, 1, 0, 0]],
])("%s slows with each victim, with %o", (name, rules, dice) => {
  const means = oddsOf(name, [{}, {}, {}, {}], { rules }).members.map(({ meanDamage }) => meanDamage);
  expect(means).toEqual(near(dice.map((count) => halvedBy(DODGES.hard, count, 10))));
});

test("a head start lets everyone flee a boulder, and nobody stays to disarm it", () => {
  expect(alone("rolling-boulder", {}, { approach: "unaware" }).harmed).toBe(0);
  expect(alone("rolling-boulder.lead-0", {}, { approach: "unaware" }).harmed).toBeCloseTo(1, 10);
  expect(oddsOf("rolling-boulder", [{}], { approach: "careful" }).goesOff).toBeCloseTo(0.85, 10);
});

test("a blade in a container takes fingers on 10 or 11, and the hand on 12", () => {
  const { meanDamage, conditions } = alone("Scything Blade in Container");
  expect([meanDamage, conditions.maimed, conditions["one-handed"]]).toEqual(near([7, 5 / 36, 1 / 36]));
});

test.each([
  ["yes", 0.4],
  ["no", 0.6],
])("a poisoned panel calls for a save for each full 10 points, with the bonus: %s", (bonus, fails) => {
  const withPoison = (dealt: number) => dealt + Math.floor(dealt / 10) * fails * 15;
  const mean = over(4, 10, (total) => 0.75 * withPoison(total) + 0.25 * withPoison(Math.floor(total / 2)));
  const rules = { "panel-poison-bonus": bonus };
  expect(alone("Spiked Panel in Wall, Poisoned (Type A)", {}, { rules }).meanDamage).toBeCloseTo(CAUGHT * mean, 10);
});

test.each(["dwarf", "gnome", "halfling"])("a %s ducks a spring bar more easily, and saves at +2", (race) => {
  expect(alone("Spring Bar, Crushing", { race }).meanDamage).toBeCloseTo(CAUGHT * halvedBy(0.35, 3, 6), 10);
});
