import { expect, test } from "vitest";
import { odds } from "../../src/api/index.ts";
import { expectRows, FAILS, lone, made, meeting, near, SINKER } from "./falls.ts";
import { delvers, system, testFamily } from "./support.ts";

testFamily("slide");

const SLIDE = "Slide to Empty Room, Descending One Level";

test("every slide row is listed", () => expectRows(/^(Stair-)?Slide/, 48));

test("a slide strands one victim unhurt, and may disarm them", () => {
  const [victim, other] = meeting(made(SLIDE), [{}, {}]);
  const figures = [victim?.conditions.stranded, victim?.items.weapon?.dropped, victim?.meanDamage, other?.harmed];
  expect(figures).toEqual(near(FAILS.average, FAILS.average / 2, 0, 0));
});

test("on a stair-slide each takes a point for every victim, and a flier is not one", () => {
  const members = meeting(made(`Stair-${SLIDE}`), [{}, {}, {}, {}, {}, { flying: true }]);
  const mean = 0.75 * 5 + 0.25 * 2;
  expect(members.map(({ meanDamage }) => meanDamage)).toEqual(near(mean, mean, mean, mean, mean, 0));
});

test("a pool drowns the armored, unless it is shallow", () => {
  const pool = made("Slide to Pool, Descending One Level");
  expect(lone(pool, SINKER).dead).toBeCloseTo(FAILS.average, 10);
  expect(lone(pool, SINKER, { rules: { "slide-pools": "shallow" } }).dead).toBe(0);
});

test("a lair is met by whoever slides, and adds its Monster Level", () => {
  const lair = made(SLIDE, [], { levels: 2, lair: 3 });
  expect(lair).toMatchObject({ name: "Slide to Monster Lair (Monster Level III), Descending Two Levels", level: 7 });
  expect(odds(system, lair, { party: delvers({}) }).ruling).toBeCloseTo(FAILS.average, 10);
  expect(made(SLIDE, [], { levels: 3, lair: 9 }).level).toBe(10);
  expect(() => made(SLIDE, ["pool"], { lair: 1 })).toThrow(/not in both/);
});
