import { describe, expect, test } from "vitest";
import { readTrap } from "../../src/api/formats.ts";
import {
  defaultParty,
  findTrap,
  listTraps,
  odds,
  rollTraps,
  withOptions,
  withParameters,
} from "../../src/api/index.ts";
import type { AttackEffect, CheckEffect } from "../../src/model/effects.ts";
import { against, alone, band, fails, named, over, saveForHalf, system } from "./support.ts";

const BANDS = ["levels-1-4", "levels-5-10", "levels-11-16", "levels-17-20"];

describe("SRD 5.2's samples, against someone with no bonuses", () => {
  const MEANS = {
    "collapsing-roof": [saveForHalf(13, 2), saveForHalf(15, 4), saveForHalf(17, 10), saveForHalf(19, 18)],
    "fire-casting-statue": [2, 4, 10, 18].map((dice) => saveForHalf(15, dice)),
    "hidden-pit": [3.5, 10.5, 21, 42],
    "poisoned-darts": [1, 2, 4, 7].map((dice) => fails(13) * 2 * 3.5 * dice),
    "poisoned-needle": [saveForHalf(11, 1), saveForHalf(13, 2), saveForHalf(15, 4), saveForHalf(17, 10)],
    "spiked-pit": [3.5 + 9, 10.5 + 13.5, 21 + 36, 42 + 58.5],
  };
  test.each(Object.entries(MEANS))("%s at each band", (id, means) => {
    for (const [band, mean] of means.entries()) expect(alone(`${id}.${BANDS[band]}`).meanDamage).toBeCloseTo(mean, 6);
  });

  test("the net's DC rises with the band", () => {
    for (const [band, dc] of [10, 12, 14, 16].entries()) {
      const net = withOptions(system, named("falling-net"), [`${BANDS[band]}`]);
      expect(alone(net).conditions.restrained).toBeCloseTo(fails(dc));
      expect(net.responses?.[0]?.check?.dc).toBe(dc);
    }
  });

  test("the stone is deadly and then a nuisance, and whoever beats its initiative gets away", () => {
    expect([named("rolling-stone").type, named("rolling-stone.levels-17-20").type]).toEqual(["deadly", "nuisance"]);
    expect(() => named("rolling-stone.levels-1-4")).toThrow(/cannot be/);
    expect(alone("rolling-stone").meanDamage).toBeCloseTo(0.7 * 55);
    const slower = over(1, 20, (stone) => over(1, 20, (own) => own < stone + 8));
    expect(alone("rolling-stone", {}, { approach: "unaware" }).meanDamage).toBeCloseTo(slower * 0.7 * 55);
  });
});

describe("SRD 5.1's samples", () => {
  // +8 hits AC 10 on 2 to 19, and a 20 doubles the dart's die but not the poison's.
  const dart = 0.9 * 2.5 + 0.05 * 5 + 0.95 * saveForHalf(15, 2);
  test.each([
    ["collapsing-roof-srd51", saveForHalf(15, 4)],
    ["fire-breathing-statue", saveForHalf(13, 4)],
    ["simple-pit", 3.5],
    ["hidden-pit-srd51", 3.5],
    ["locking-pit", 3.5],
    ["spiked-pit-srd51", 14.5],
    ["poisoned-spiked-pit", 14.5 + saveForHalf(13, 4)],
    ["poison-darts", 4 * dart],
    ["poison-needle", 12],
    ["rolling-sphere", 0.7 * 55],
    ["sphere-of-annihilation", 22],
  ])("%s", (id, mean) => expect(alone(id).meanDamage).toBeCloseTo(mean, 6));

  test("the darts reach only those within 10 ft. of the plate", () => {
    const { members } = odds(system, named("poison-darts"), { party: band({}, {}, {}, {}), rules: { abreast: 1 } });
    expect(members.map(({ meanDamage }) => meanDamage)).toEqual(
      [1, 1, 1, 0].map((near) => expect.closeTo((near * 4 * dart) / 3, 1)),
    );
  });

  test("the net holds everyone, and floors those who fail", () => {
    expect(alone("falling-net-srd51").conditions).toEqual({
      restrained: expect.closeTo(1),
      prone: expect.closeTo(0.45),
    });
  });

  test("a pit deals a die for each full 10 feet, and a flyer passes over it", () => {
    expect(alone(withParameters(system, named("simple-pit"), { depth: 35 })).meanDamage).toBeCloseTo(10.5);
    expect(against("hidden-pit", { flying: true }, { approach: "unaware" }).goesOff).toBe(0);
  });

  test("the sphere kills whoever crawls in", () => {
    expect(alone("sphere-of-annihilation", {}, { rules: { annihilation: "engulf" } }).dead).toBe(1);
  });
});

describe("the generator", () => {
  const TABLE = {
    setback: { dc: [10, 11], attack: [3, 5], dice: [1, 2, 4, 10] },
    dangerous: { dc: [12, 15], attack: [6, 8], dice: [2, 4, 10, 18] },
    deadly: { dc: [16, 20], attack: [9, 12], dice: [4, 10, 18, 24] },
  };
  const within = (value: unknown, [least = 0, most = 0]: number[]) => Number(value) >= least && Number(value) <= most;

  test.each(Object.entries(TABLE))("%s traps have the table's figures", (severity, row) => {
    for (const [band, dice] of row.dice.entries()) {
      const shot = named(`wall-crossbow.${BANDS[band]}.${severity}`).effects[0] as AttackEffect;
      const sting = named(`venomed-barb.${BANDS[band]}.${severity}`).effects[0] as CheckEffect;
      expect([within(shot.bonus, row.attack), within(sting.dc, row.dc)]).toEqual([true, true]);
      for (const blow of [shot.hit[0], sting.failure[0]]) expect(blow).toMatchObject({ amount: `${dice}d10` });
    }
  });

  test.each([1, 5, 11, 17])("at level %i every trap is valid, of its band, and rebuilt by its id", (level) => {
    const party = defaultParty(system, level);
    const traps = rollTraps(system, { seed: "all", party, count: 100, rating: [1, 5, 11, 17].indexOf(level) + 1 });
    expect(new Set(traps.slice(0, 30).map(({ name }) => name)).size).toBe(30);
    for (const trap of [...traps, ...listTraps(system)]) {
      expect(findTrap(system, trap.id)).toEqual(trap);
      expect(readTrap(system, JSON.stringify(trap), "trap.json").effects).toEqual(trap.effects);
    }
    expect(rollTraps(system, { seed: "one", party })[0]?.level).toBe(traps[0]?.level);
  });

  test("it keeps to a severity, a place and a danger", () => {
    const party = defaultParty(system, 6);
    const roll = (more: object) => rollTraps(system, { seed: "wish", party, count: 5, ...more });
    for (const trap of roll({ options: { severity: "setback" } })) expect(trap.type).toBe("setback");
    for (const place of ["door", "chest", "corridor", "room", "stairs", "console"])
      for (const trap of roll({ place })) expect(trap.places).toContain(place);
    for (const danger of ["nuisance", "hurts", "deadly"])
      for (const trap of roll({ danger })) expect(odds(system, trap, { party }).danger).toBe(danger);
    expect(() => roll({ options: { severity: "mild" } })).toThrow(/not a severity/);
  });
});
