import { expect, test } from "vitest";
import { type Action, act, findTrap, listTraps, startGame, viewGame } from "../../src/api/index.ts";
import { DETERMINATION } from "../../src/systems/oldskull/tables/determination.ts";
import { over } from "./blow-chances.ts";
import { alone, delvers, oddsOf, system, testFamily } from "./support.ts";

testFamily("room");

function anaAfter(name: string, rounds: number, rules = {}) {
  const start = startGame(system, findTrap(system, name, { rules }), { seed: "room", party: delvers({}), rules });
  const steps: Action[] = [{ kind: "spring", member: "Ana" }, ...Array(rounds).fill({ kind: "wait", rounds: 1 })];
  return viewGame(
    system,
    steps.reduce((game, action) => act(system, game, action), start),
  ).members[0];
}

test("all 8 rows are listed", () => {
  const rows = DETERMINATION.flatMap(({ rows }) => rows.map(([, name]) => name)).filter((name) =>
    /voidable$/.test(name),
  );
  expect(rows).toHaveLength(8);
  expect(listTraps(system).map(({ name }) => name)).toEqual(expect.arrayContaining(rows));
});

test.each([
  ["ceiling-crushing-avoidable", {}, 3],
  ["ceiling-crushing-unavoidable.height-10", {}, 2],
  ["ceiling-crushing-unavoidable.height-35", { "closing-speed": 5 }, 5],
  ["floor-rising-crushing-avoidable.height-30", {}, 4],
  ["walls-crushing-unavoidable", { "closing-speed": 5 }, 5],
])("%s, with %o, gears up for a round and kills in round %i", (name, rules, round) => {
  expect([round - 1, round].map((rounds) => anaAfter(name, rounds, rules)?.dead)).toEqual([false, true]);
});

test("a rising floor covers the doors in two rounds", () => {
  const positions = [1, 2].map((rounds) => anaAfter("floor-rising-crushing-avoidable.height-40", rounds)?.position);
  expect(positions).toEqual(["area", "held"]);
});

test("spikes deal 10d10 with no save, and let the living out", () => {
  const { meanDamage, dead } = alone("Ceiling, Lowering, with Spikes, Unavoidable", { hp: 50 });
  expect(meanDamage).toBeCloseTo(55, 10);
  expect(dead).toBeCloseTo(
    over(10, 10, (total) => total >= 60),
    10,
  );
  const start = startGame(system, findTrap(system, "ceiling-lowering-with-spikes-unavoidable"), {
    seed: "room",
    party: delvers({ hp: 200 }),
  });
  expect(viewGame(system, act(system, start, { kind: "auto", approach: "sprung" })).members[0]?.position).toBe("area");
});

test("they walk out of an avoidable room, but not out of the other kind", () => {
  const boDies = (name: string) => oddsOf(name, [{}, {}], { approach: "unaware" }).members[1]?.dead;
  expect(boDies("Walls, Crushing, Avoidable")).toBe(0);
  expect(boDies("Walls, Crushing, Unavoidable")).toBe(1);
});
