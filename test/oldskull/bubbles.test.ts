import { expect, test } from "vitest";
import { listTraps } from "../../src/api/index.ts";
import { against, type Setting, savedForHalf } from "./magic.ts";
import { system, testFamily } from "./support.ts";

testFamily("bubble");

const ONE = savedForHalf(5.5);
const fromFour = (setting: Setting) => against("dweomer-bubbles-4", [{ hp: 99 }], setting).members[0]?.meanDamage;

test("there is a row for each number of bubbles from 1 to 12", () => {
  const bubbles = listTraps(system).filter(({ type }) => type === "bubble");
  const rows = bubbles.map(({ id, level }) => [level, Math.round((against(id).members[0]?.meanDamage ?? 0) / ONE)]);
  expect(rows).toEqual([2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 10, 10].map((level, index) => [level, index + 1]));
});

test("a burst reaches 10 feet", () => {
  const { members } = against("Dweomer Bubble", [{}, {}, {}], { rules: { abreast: 1, "rank-spacing": 10 } });
  expect(members.map(({ meanDamage }) => meanDamage)).toEqual([ONE, ONE, 0].map((mean) => expect.closeTo(mean, 10)));
});

test("bubbles that keep their distance make no chain reaction, and a cluster does", () => {
  const rules = { "bubbles-drift": "no" };
  expect(fromFour({ rules })).toBeCloseTo(ONE, 10);
  expect(fromFour({ rules, with: ["clustered"] })).toBeCloseTo(4 * ONE, 10);
});

test("bubbles are always seen and avoided, unless a wind blows and nobody shoots them", () => {
  const rules = { removal: "disarm", "gives-up": "never" };
  expect(fromFour({ approach: "unaware", rules })).toBe(0);
  expect(fromFour({ approach: "unaware", rules, with: ["windy"] })).toBeCloseTo(4 * ONE, 10);
  expect(fromFour({ approach: "unaware", with: ["windy"] })).toBe(0);
});
