import { expect, test } from "vitest";
import { expectRows, FAILS, lone, made, meeting, near, SINKER, TOUGH } from "./falls.ts";
import { testFamily } from "./support.ts";

testFamily("bridge");

test("every bridge row is listed", () => expectRows(/^Bridge/, 54));

test.each([
  ["Collapsing, Wood", 10.5 + 0.75 * 3.5],
  ["Collapsing, Stone", 10.5 + 0.75 * 7],
  ["Illusionary", 10.5],
])("a 30' fall from a bridge that is %s deals %f", (kind, mean) => {
  expect(lone(made(`Bridge, ${kind}, 30' Fall`)).meanDamage).toBeCloseTo(mean, 10);
});

test("those who have not reached the bridge stay up", () => {
  const harmed = (span: number) =>
    meeting(made("Bridge, Illusionary, 10' Fall", [], { span }), [{}, {}, {}, {}], { rules: { abreast: 1 } }).map(
      (one) => one.harmed,
    );
  expect(harmed(30)).toEqual(near(1, 1, 1, 0));
  expect(harmed(40)).toEqual(near(1, 1, 1, 1));
});

test("a river halves the fall but not the debris, and drowns the armored", () => {
  const bridge = made("Bridge, Collapsing, Wood, 30' Fall", ["water"]);
  expect(bridge.level).toBe(4);
  expect(lone(bridge, { ...TOUGH, armor: "none" }).meanDamage).toBeCloseTo(5 + 0.75 * 3.5, 10);
  expect(lone(bridge, { ...TOUGH, ...SINKER }, { approach: "sprung" }).dead).toBe(1);
});

test("a long fall knocks out as a pit does, unless the GM says not", () => {
  const bridge = made("Bridge, Collapsing, Stone, 10' Fall", [], { depth: 180 });
  expect(bridge).toMatchObject({ name: "Bridge, Collapsing, Stone, 180' Fall", level: 10 });
  expect(lone(bridge).conditions.unconscious).toBeCloseTo(FAILS.average, 10);
  expect(lone(bridge, TOUGH, { rules: { "fall-stuns": "no" } }).conditions).toEqual({});
});
