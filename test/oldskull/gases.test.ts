import { expect, test } from "vitest";
import { type Action, act, findTrap, type GameOptions, startGame, viewGame } from "../../src/api/index.ts";
import { fitted, meanHalf, rowsAndTraps } from "./reckoning.ts";
import { alone, delvers, type Figures, oddsOf, system, testFamily } from "./support.ts";

testFamily("gas");

const FAILS = 0.6;
const crossing = (rounds: number) => ({ approach: "unaware", rules: { "gas-rounds": rounds } }) as const;
const SPRING: Action = { kind: "spring", member: "Ana" };
const FOUND: Action = { kind: "mark", as: "found" };

function played(name: string, members: Figures[], actions: Action[], options: Partial<GameOptions> = {}) {
  const game = startGame(system, findTrap(system, name), { seed: "gas", party: delvers(...members), ...options });
  return viewGame(
    system,
    actions.reduce((now, action) => act(system, now, action), game),
  ).members;
}

test("all 30 rows are traps, under the compendium's numbers", () => {
  const { rows, traps } = rowsAndTraps(/^Gas /, "gas");
  expect(rows).toHaveLength(30);
  expect(traps).toEqual(rows);
  const names = ["Cloud, Amnesia Inducing", "Cloud, Obscuring", "Cloud, Weakness", "Vent, Explosive", "Vent, Slowing"];
  expect(names.map((name) => findTrap(system, `Gas ${name}`).ref)).toEqual(["#136", "#145", "#150", "#156", "#164"]);
});

test.each([
  ["Amnesia Inducing", "amnesiac"],
  ["Blinding", "blinded"],
  ["Confusing", "confused"],
  ["Decaying", "decaying"],
  ["Fear", "fleeing"],
  ["Laughing", "laughing"],
  ["Nauseating", "nauseated"],
  ["Paralyzing", "paralyzed"],
  ["Sleep", "asleep"],
  ["Slowing", "slowed"],
  ["Weakness", "weakened"],
])("%s gas takes those who fail a save vs. poison, elves too", (gas, condition) => {
  for (const form of ["Cloud", "Vent"])
    expect(alone(`Gas ${form}, ${gas}`, { race: "elf" }).conditions[condition]).toBeCloseTo(FAILS, 12);
});

test.each([
  [5, 1],
  [6, 2],
  [8, 2],
  [9, 3],
  [12, 3],
  [13, 4],
  [15, 4],
  [16, 5],
])("CON %i gets through %i rounds of a cloud, and no more", (con, rounds) => {
  expect(alone("Gas Cloud, Sleep", { con }, crossing(rounds)).harmed).toBe(0);
  expect(alone("Gas Cloud, Sleep", { con }, crossing(rounds + 1)).harmed).toBeCloseTo(FAILS, 12);
});

test("a party that can go around a cloud does", () => {
  const rules = { "gas-rounds": 9, "gas-detour": "yes" };
  expect(oddsOf("Gas Cloud, Sleep", [{}], { approach: "unaware", rules }).goesOff).toBe(0);
});

test("a vent is too quick for held breath, unless it was found", () => {
  expect(alone("Gas Vent, Sleep", {}, { approach: "unaware" }).harmed).toBeCloseTo(FAILS, 12);
  const hurt = (actions: Action[]) =>
    played("Gas Vent, Poisonous", [{ con: 9 }, { con: 8 }], actions, { rules: { "gas-rounds": 3 } }).map(
      ({ damage }) => damage > 0,
    );
  expect(hurt([SPRING])).toEqual([true, true]);
  expect(hurt([FOUND, SPRING, { kind: "wait", rounds: 1 }])).toEqual([false, false]);
  expect(hurt([FOUND, SPRING, { kind: "wait", rounds: 2 }])).toEqual([false, true]);
});

test("poison gas hurts in each round that it is breathed, on one save", () => {
  const round = FAILS * 14 + (1 - FAILS) * meanHalf(4, 6);
  const poisoned = (options = {}) => alone("Gas Cloud, Poisonous", { hp: 200 }, options);
  expect(poisoned({ rounds: 4 }).meanDamage).toBeCloseTo(4 * round, 10);
  expect(alone("Gas Vent, Poisonous", { hp: 200 }, crossing(1)).meanDamage).toBeCloseTo(round, 10);
  expect(poisoned(crossing(5)).meanDamage).toBeCloseTo(2 * round, 10);
  const { meanDamage, damage } = poisoned({ rounds: 3 });
  expect(meanDamage).toBeCloseTo(3 * round, 10);
  expect((damage.chances.at(-1) as number) * 6 ** 12).toBeCloseTo(FAILS, 6);
});

test("held breath stops blinding gas only with the eyes shut", () => {
  expect(alone("Gas Cloud, Blinding", {}, crossing(1)).conditions).toEqual({
    blinded: expect.closeTo(FAILS, 12),
    tearblind: expect.closeTo(1, 12),
  });
  expect(fitted("gas-cloud-blinding.eyes-shut", {}, crossing(1)).harmed).toBe(0);
});

test("corroding gas eats plain iron whatever the breath, and packed iron saves at +4", () => {
  const gear = [
    { name: "axe" },
    { name: "spikes", packed: true },
    { name: "brand", magic: 1 },
    { name: "ring", material: "soft-metal" },
  ];
  expect(alone("Gas Cloud, Corroding", { gear }, crossing(1)).items).toEqual({
    axe: { destroyed: expect.closeTo(0.3, 12) },
    spikes: { destroyed: expect.closeTo(0.1, 12) },
  });
});

test("explosive gas needs a flame, and leaves time to put it out or get away", () => {
  expect(alone("Gas Cloud, Explosive").meanDamage).toBeCloseTo(10.5, 10);
  expect(alone("Gas Vent, Explosive").meanDamage).toBeCloseTo(7, 10);
  expect(alone("Gas Cloud, Explosive", {}, { rules: { light: "magic" } }).harmed).toBe(0);
  expect(alone("Gas Cloud, Explosive", {}, { approach: "unaware" }).harmed).toBe(0);
  const wait: Action = { kind: "wait", rounds: 5 };
  const douse: Action = { kind: "disable", member: "Ana", way: 0 };
  expect(played("Gas Cloud, Explosive", [{}], [SPRING, wait])[0]?.damage).toBeGreaterThan(0);
  expect(played("Gas Cloud, Explosive", [{}], [SPRING, douse, wait])[0]?.damage).toBe(0);
});

test("paralysis lasts 20 hours longer when it takes the whole party", () => {
  const hours = (faces: number[]) =>
    played("Gas Vent, Paralyzing", [{}, {}], [SPRING], { faces }).map(
      ({ conditions }) => (conditions[0]?.rounds ?? 0) / 60,
    );
  expect(hours([2, 3, 19])).toEqual([3, 0]);
  expect(hours([2, 3, 2, 4, 1, 2])).toEqual([21, 22]);
});

test("confusion lasts 4d6 rounds less WIS, and at least 3", () => {
  const rounds = (face: number) =>
    played("Gas Vent, Confusing", [{}], [SPRING], { faces: [2, face, face, face, face] })[0]?.conditions[0]?.rounds;
  expect([rounds(6), rounds(2)]).toEqual([12, 3]);
});

test("obscuring gas harms nobody", () => {
  expect(alone("Gas Vent, Obscuring").harmed).toBe(0);
});

test("decaying gas is deadly, except to a paladin", () => {
  expect(oddsOf("Gas Vent, Decaying").danger).toBe("deadly");
  expect(alone("Gas Vent, Decaying", { class: "paladin" }).harmed).toBe(0);
});
