import { describe, expect, test } from "vitest";
import { defaultParty, odds, withParameters } from "../../src/api/index.ts";
import { afflicted } from "../support/afflicted.ts";
import { against, atLeast, d, half, less, mean, person, saved, system, trap } from "./sums.ts";

const ash = (...names) => afflicted(system, person(), names);
const REFLEX = { role: "resist", skill: "reflex", dc: 15 } as const;
const FORTITUDE = { role: "resist", skill: "fortitude", dc: 15 } as const;
const SEARCH = { role: "notice", skill: "perception", dc: 8 } as const;
const DISARM = { role: "disable", skill: "thieving-tools", dc: 8 } as const;

/** 2d10+2 against 15, and 1d10+2 against 8. */
const SAVE = 0.36;
const SKILL = 0.5;

describe("a condition does what its name says", () => {
  test("the blinded cannot spot a trap, and have disadvantage on Reflex and on disarming only", () => {
    const { chance } = ash("blinded");
    expect(chance(SEARCH)).toBeUndefined();
    expect(chance(REFLEX)).toBeCloseTo(SAVE ** 2, 12);
    expect(chance(DISARM)).toBeCloseTo(SKILL ** 2, 12);
    expect(chance(FORTITUDE)).toBeCloseTo(SAVE, 12);
    expect(chance({ role: "task", skill: "str", dc: 15 })).toBeCloseTo(SAVE, 12);
  });

  test.each(["frightened", "sickened"])("the %s have disadvantage on checks and not on saves", (name) => {
    expect(ash(name).chance(SEARCH)).toBeCloseTo(SKILL ** 2, 12);
    expect(ash(name).chance(REFLEX)).toBeCloseTo(SAVE, 12);
  });

  test.each([
    ["grappled", SAVE],
    ["restrained", SAVE ** 2],
    ["stunned", SAVE ** 2],
    ["paralyzed", 0],
    ["unconscious", 0],
  ])("the %s cannot leave, and pass a Reflex save %d of the time", (name, passes) => {
    expect(ash(name).stride).toBe(0);
    expect(ash(name).chance(REFLEX) ?? 0).toBeCloseTo(passes, 12);
  });

  test("a trap that inflicts one lists the ruling", () => {
    expect(trap("flash").assumes).toContain("conditions");
    expect(trap("flame-spout").assumes).not.toContain("conditions");
  });
});

describe("leaving", () => {
  test("a round is 3 seconds at the Speed of their size, or at their own", () => {
    const strides = [{ size: "small" }, {}, { size: "big" }, { speed: 4 }].map(
      (more) => afflicted(system, person(more), []).stride,
    );
    expect(strides).toEqual([4.5, 6, 7.5, 12]);
  });

  test("Speed is halved for the prone, the slowed, and those below 20% Health", () => {
    const wounded = (marks) => afflicted(system, person(), [], {}, marks).stride;
    expect([ash("prone").stride, ash("slowed").stride, wounded(1), wounded(2)]).toEqual([3, 3, 6, 3]);
  });

  test("the walls catch those who cannot cover the distance in the three rounds before they press", () => {
    const harmed = (id, more = {}) =>
      against(id, { hp: 200, ...more }, { approach: "reacting" }).conditions.squeezed ?? 0;
    expect(harmed("crushing-walls")).toBe(0);
    // Three rounds take a Medium creature 18 m, and a Small one 13.5 m.
    expect(harmed("crushing-walls.exit-18")).toBe(0);
    expect(harmed("crushing-walls.exit-19")).toBeCloseTo(1 - SAVE, 12);
    expect(harmed("crushing-walls", { size: "small" })).toBeCloseTo(1 - SAVE, 12);
  });

  test("the squeezed go on at half Speed, and are crushed for each round that it takes", () => {
    const crushes = (exit) => {
      const { meanDamage } = against(`crushing-walls.exit-${exit}`, { hp: 1_000 }, { approach: "reacting" });
      return meanDamage;
    };
    // At 3 m a round, 3 m more is one more crush of 4d12, less Armor 1.
    expect(crushes(24) - crushes(21)).toBeCloseTo((1 - SAVE) * 25, 9);
  });

  test("the way out follows the size of the area, and can be set", () => {
    const exits = ["crushing-walls", "burning-surface", "crushing-columns.length-12", "explosion", "pit.acid.depth-9"];
    expect(exits.map((id) => trap(id).exit)).toEqual([15, 2, 6, 3, 18]);
    expect(withParameters(system, trap("crushing-walls"), { exit: 40 }).exit).toBe(40);
    expect(trap("flame-spout").exit).toBeUndefined();
  });
});

describe("Rising Water", () => {
  const sprung = (byRound, more = {}) => against("Rising Water", more, { approach: "sprung", byRound });
  const CAUGHT = 0.64;

  test("drowns everyone who stays in, whatever their CON", () => {
    for (const more of [{}, { con: 0 }, { con: 10 }, { con: 2.5, hp: 13.5 }])
      expect(sprung(undefined, more)).toMatchObject({ dead: expect.closeTo(CAUGHT, 6), partial: false });
  });

  test("breath lasts 10 rounds for each point of CON, and then the saves start at DR 15 and rise", () => {
    // The room is full 9 rounds after it goes off, and CON 2 holds out for 20 more.
    const holds = (dr) => atLeast(d(2, 10), dr - 2);
    expect(sprung(29).down).toBe(0);
    expect(sprung(30).down).toBeCloseTo(CAUGHT * (1 - holds(15)), 12);
    expect(sprung(31).down).toBeCloseTo(CAUGHT * (1 - holds(15) * holds(16)), 12);
  });
});

test("a careful party that finds a bucket over the door tips it from a distance", () => {
  // 2d10+2 against the Spot DR of 16.
  const { goesOff } = against("Suspended Bucket", { skills: { perception: 2 } }, { approach: "careful" });
  expect(goesOff).toBeCloseTo(1 - atLeast(d(2, 10), 14), 12);
});

test.each(["suspended-bucket", "falling-objects"])("%s can hurt a default party of any level", (id) => {
  for (const level of [1, 20]) {
    const [warrior] = odds(system, trap(id), { party: defaultParty(system, level), approach: "sprung" }).members;
    const dice = id === "suspended-bucket" ? d(5, 4) : d(4, 6);
    // Armor 4, Dodge 1 and 3 for size.
    expect(warrior.meanDamage).toBeCloseTo(mean(saved(less(dice, 8), less(half(dice), 8))), 10);
    expect(warrior.meanDamage).toBeGreaterThan(0.9);
  }
});
