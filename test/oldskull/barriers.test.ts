import { expect, test } from "vitest";
import { type Action, act, findTrap, listTraps, startGame, viewGame } from "../../src/api/index.ts";
import { DETERMINATION } from "../../src/systems/oldskull/tables/determination.ts";
import { DODGES, halvedBy, SAVES } from "./blow-chances.ts";
import { alone, delvers, oddsOf, system, testFamily } from "./support.ts";

testFamily("barrier");

/** Ana sets it off with Bo beside her, and play goes on from there. */
function played(name: string, ...actions: Action[]) {
  const start = startGame(system, findTrap(system, name), { seed: "bars", party: delvers({}, {}) });
  const steps: Action[] = [{ kind: "spring", member: "Ana" }, ...actions];
  return viewGame(
    system,
    steps.reduce((game, action) => act(system, game, action), start),
  );
}
const positions = (name: string, ...actions: Action[]) =>
  played(name, ...actions).members.map(({ position }) => position);
const rolls = (face: number): Action => ({ kind: "faces", faces: [face] });
const hacks = (damage: number): Action => ({ kind: "attack", member: "Bo", damage: String(damage) });

test("all 13 rows are listed", () => {
  const ours = /^(Cage, Falling|Corridor Block|Door, One-Way|Portcullis)/;
  const rows = DETERMINATION.flatMap(({ rows }) => rows.map(([, name]) => name)).filter((name) => ours.test(name));
  const listed = listTraps(system).filter(({ type }) => type === "barrier");
  expect(rows).toHaveLength(13);
  expect(listed.map(({ name }) => name).sort()).toEqual(rows.sort());
});

test.each([
  ["Iron", 21],
  ["Rusted Iron", 17.5],
  ["Steel", 21],
  ["Wooden", 7],
])("a cage (%s) hurts only those whom it pins", (material, mean) => {
  const { meanDamage, conditions } = alone(`Cage, Falling, ${material}`);
  const caught = 1 - DODGES.average;
  expect(conditions.caged).toBeCloseTo(caught * SAVES, 10);
  expect(conditions.pinned).toBeCloseTo(caught * (1 - SAVES), 10);
  expect(meanDamage).toBeCloseTo(caught * (1 - SAVES) * mean, 10);
});

test("one who stands still is caged unhurt", () => {
  expect(alone("cage-falling-steel.stand-still")).toMatchObject({ meanDamage: 0, conditions: { caged: 1 } });
});

test("STR 12 lifts a wooden cage on 24 or less, which frees everyone", () => {
  const lift: Action = { kind: "disable", member: "Ana", way: 2 };
  expect(positions("cage-falling-wooden.stand-still", rolls(25), lift)).toEqual(["held", "held"]);
  expect(played("cage-falling-wooden.stand-still", rolls(24), lift).members).toMatchObject([
    { position: "area", conditions: [] },
    { position: "area", conditions: [] },
  ]);
});

test.each([
  ["cage-falling-iron.stand-still", 60],
  ["cage-falling-rusted-iron.stand-still", 40],
  ["cage-falling-steel.stand-still", 80],
  ["cage-falling-wooden.stand-still", 20],
  ["portcullis-iron", 100],
  ["portcullis-iron-rusted", 75],
  ["portcullis-steel", 150],
])("%s lets everyone out at %i points of damage", (name, points) => {
  expect(positions(name, hacks(points - 1))).toEqual(["held", "held"]);
  expect(positions(name, hacks(points - 1), hacks(1))).toEqual(["area", "area"]);
});

test("a portcullis hurts only someone right beneath it", () => {
  expect(alone("portcullis-iron")).toMatchObject({ meanDamage: 0, conditions: { "cut off": 1 } });
  expect(alone("portcullis-iron.beneath-1").meanDamage).toBeCloseTo((1 - DODGES.hard) * 10.5, 10);
});

test("each may try to lift a portcullis once a day", () => {
  const lift: Action = { kind: "respond", member: "Ana", response: 0 };
  expect(() => played("portcullis-iron", rolls(5), lift, lift)).toThrow(/no call to lift it/);
  const nextDay: Action = { kind: "wait", rounds: 1_440 };
  expect(positions("portcullis-iron", rolls(5), lift, nextDay, rolls(4), lift)).toEqual(["clear", "area"]);
});

test.each([
  ["Wooden", 1, 50],
  ["Stone", 2, 100],
  ["Iron", 3, 150],
])("a one-way door (%s) catches a limb nine times in ten", (material, times, hole) => {
  const limb = halvedBy(SAVES, 1, 6, (total) => (total + 2) * times);
  const body = halvedBy(SAVES, 1, 8, (total) => (total + 4) * times);
  const name = `Door, One-Way, ${material}`;
  expect(alone(name).meanDamage).toBeCloseTo(0.9 * limb + 0.1 * body, 10);
  expect(findTrap(system, name).parts).toMatchObject([{ count: 2, hp: hole }]);
});

test("a one-way door that has been found still closes, but hurts nobody", () => {
  const { goesOff, members } = oddsOf("Door, One-Way, Wooden", [{}], { approach: "careful" });
  expect(goesOff).toBeCloseTo(1 - 0.15 * 0.15, 10);
  expect(members[0]?.harmed).toBeCloseTo(0.85, 10);
});

test.each([
  ["corridor-block-short-reset", 6, 60],
  ["corridor-block-medium-term-reset", 60, 360],
  ["corridor-block-long-reset", 1_440, 1_440],
])("%s hurts nobody, and lifts in %i to %i minutes", (name, least, most) => {
  expect(alone(name).harmed).toBe(0);
  const statuses = [least - 1, most].map((rounds) => played(name, { kind: "wait", rounds }).status);
  expect(statuses).toEqual(["spent", "armed"]);
});
