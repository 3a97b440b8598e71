import { describe, expect, test } from "vitest";
import type { Rules } from "../../src/api/index.ts";
import { FAILS, near, SINKER } from "./falls.ts";
import { meanHalf, meanOver, totals } from "./reckoning.ts";
import { type Figures, oddsOf } from "./support.ts";

/** What a party that runs, drags out the fallen and gives aid makes of a trap that goes on for rounds. */

const TOUGH = { hp: 200 };
const reacting = (name: string, members: Figures[], rules: Rules = {}) =>
  oddsOf(name, members, { approach: "reacting", rules });
const ana = (...args: Parameters<typeof reacting>) => reacting(...args).members[0];

describe("poisonous gas", () => {
  const GAS = "Gas Vent, Poisonous";
  /** The save fails 12 times in 20, and halves 4d6. */
  const DOSE = 0.6 * 14 + 0.4 * meanHalf(4, 6);

  test.each([
    ["chain", 90, 1],
    ["chain", 91, 2],
    ["chain", 200, 3],
    ["leather", 200, 2],
    ["plate", 200, 4],
  ])("a runner in %s with %i feet to go breathes it for %i rounds", (armor, feet, rounds) => {
    expect(ana(GAS, [{ ...TOUGH, armor }], { "exit-distance": feet })?.meanDamage).toBeCloseTo(rounds * DOSE, 9);
  });

  test("one whom it drops dies in it, unless a friend drags them out", () => {
    // Any dose drops 2 hit points. Ana bleeds once while she is dragged, so a dose of 11 is the end of her.
    const fatal = meanOver(totals(4, 6), (sum) => 0.6 * Number(sum >= 11) + 0.4 * Number(sum >= 22));
    const dies = (...friends: Figures[]) => ana(GAS, [{ hp: 2 }, ...friends])?.finallyDead;
    expect([dies(), dies(TOUGH)]).toEqual(near(1, fatal));
  });

  test("dragging goes at half speed, and a second lungful kills the fallen", () => {
    const dies = (feet: number) => ana(GAS, [{ hp: 2 }, TOUGH], { "exit-distance": feet })?.finallyDead;
    expect(dies(45)).toBeCloseTo(dies(15) ?? Number.NaN, 10);
    expect(dies(46)).toBeCloseTo(1, 10);
  });
});

describe.each(["oldskull/flesh-grubs-l4", "Slime, Green"])("%s", (name) => {
  test("is burnt off at once, for 1d6", () => {
    expect(ana(name, [{}])).toMatchObject({ meanDamage: expect.closeTo(3.5, 10), finallyDead: 0 });
  });

  test("the flame drops 4 hit points half the time, and then only a friend stops the bleeding", () => {
    const dies = (...friends: Figures[]) => ana(name, [{ hp: 4 }, ...friends])?.finallyDead;
    expect([dies(), dies({})]).toEqual(near(0.5, 0));
  });
});

describe("an underwater pit", () => {
  const PIT = "30' underwater pit";
  const FALLS = FAILS.average;

  test("one in chain sheds weight and floats, but full plate is not off before the breath runs out", () => {
    expect([{}, SINKER].map((figures) => ana(PIT, [figures])?.finallyDead)).toEqual(near(0, FALLS));
  });

  test("the one behind saves them with a rope, unless they fall in too", () => {
    expect(ana(PIT, [SINKER, SINKER], { abreast: 1 })?.finallyDead).toBeCloseTo(FALLS * FAILS.easy, 10);
  });
});

describe("a crushing ceiling", () => {
  const CEILING = "Ceiling, Crushing, Avoidable";
  const FOUR = [{}, {}, {}, {}];

  test("spares a party that runs, and kills all four if they stay", () => {
    const ran = reacting(CEILING, FOUR);
    const stayed = oddsOf(CEILING, FOUR, { approach: "sprung" });
    expect(ran.party.deaths).toEqual(near(1, 0, 0, 0, 0));
    expect(stayed.party.deaths).toEqual(near(0, 0, 0, 0, 1));
    expect(ran.summary).toMatch(/all four die if they stay/i);
    expect(stayed.summary).toMatch(/^All four die/);
  });

  test("comes down in the third round, by when chain has run 270 feet and plate 180", () => {
    const { members } = reacting(CEILING, [{}, { armor: "plate" }], { "exit-distance": 200 });
    expect(members.map(({ finallyDead }) => finallyDead)).toEqual(near(0, 1));
  });
});

test.each([
  "Corpses, Diseased, Terminal Affliction",
  "oldskull/flesh-grub",
  "oldskull/mold-golden-large",
  "oldskull/mimic-dungeon-small",
])("a careful party that has found %s leaves it alone, and gives nothing up", (name) => {
  const { notice, goesOff, party } = oddsOf(name, [TOUGH, TOUGH], { approach: "careful" });
  expect(notice).toBeGreaterThan(0.2);
  expect([goesOff, party.givesUp]).toEqual(near(1 - notice, 0));
});
