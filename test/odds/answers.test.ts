import { describe, expect, test } from "vitest";
import { type Effect, odds } from "../../src/api/index.ts";
import { area, DEATH, damage, repeat, saveNegates, when } from "../support/effects.ts";
import { plainParty, plainSystem, plainTrap } from "../support/plain-system.ts";

const system = plainSystem();
const party = plainParty({});
const RULING: Effect = { kind: "ruling", text: "The GM decides." };

describe("rulings", () => {
  test("a ruling makes the odds partial, with the chance of reaching it", () => {
    const answer = odds(system, plainTrap([saveNegates(7, RULING)]), { party });
    expect(answer.partial).toBe(true);
    expect(answer.ruling).toBeCloseTo(6 / 20, 12);
    expect(answer.summary).toContain("ruling");
  });

  test("an encounter is a ruling, and is not shown as harmless", () => {
    const answer = odds(system, plainTrap([{ kind: "encounter", count: "2d4", creatures: "skeletons" }]), { party });
    expect(answer).toMatchObject({ partial: true, ruling: 1 });
    expect(answer.danger).not.toBe("nuisance");
  });

  test("a ruling that follows from disabling counts only for a party that tries", () => {
    const trap = plainTrap([damage(1)], {
      trigger: { kind: "touch" },
      disable: [{ skill: "tinker", dc: 11, label: "jam it", effects: [RULING] }],
    });
    expect(odds(system, trap, { party })).toMatchObject({ partial: false, ruling: 0 });
    expect(odds(system, trap, { party, approach: "careful" })).toMatchObject({
      partial: true,
      ruling: expect.closeTo(1 / 4, 12),
    });
  });
});

describe("a trap with no end", () => {
  const trap = plainTrap([{ kind: "rounds", until: "victim.down", each: [saveNegates(6, DEATH)] }]);

  test.each([1, 10, 100])("reports the chance that it is still going after %i rounds", (rounds) => {
    expect(odds(system, trap, { party, approach: "sprung", rounds }).stillGoing / 0.75 ** rounds).toBeCloseTo(1, 10);
  });

  test("one that runs out is never still going", () => {
    const timed = plainTrap([{ kind: "rounds", count: 20, each: [damage(1)] }]);
    expect(odds(system, timed, { party, approach: "sprung", rounds: 5 })).toMatchObject({
      stillGoing: 0,
      members: [{ meanDamage: 20 }],
    });
  });

  test.each([0, 101, 1.5])("%d rounds are refused", (rounds) => {
    expect(() => odds(system, trap, { party, rounds })).toThrow(/number of rounds/);
  });
});

test("with retries, disarming comes down to whether a success comes before a fumble", () => {
  // Against 15, six faces succeed, four fail harmlessly and ten fumble.
  const trap = plainTrap([damage(1)], { disable: [{ skill: "tinker", dc: 15, label: "jam it" }] });
  const options = { party: plainParty({}, {}), approach: "careful" } as const;
  const answer = odds(plainSystem({ retriesDisabling: true }), trap, options);
  expect(answer.notice).toBeCloseTo(3 / 4, 12);
  expect(answer.disarm).toBeCloseTo(6 / 16, 12);
  expect(answer.mishap).toBeCloseTo(10 / 16, 12);
  // They go around one that they find, unless it is on something that they want.
  expect(answer.goesOff).toBeCloseTo(1 / 4, 12);
  const onChest = odds(plainSystem({ retriesDisabling: true }), { ...trap, trigger: { kind: "touch" } }, options);
  expect(onChest.goesOff).toBeCloseTo(1 / 4 + (3 / 4) * (10 / 16), 12);
});

describe("past the budget", () => {
  const holds = (interval: readonly [number, number] | undefined, value: number): boolean =>
    interval !== undefined && interval[0] <= value && value <= interval[1];

  test("the party's figures are sampled while each member's stay exact", () => {
    // Five shared d100s total 253 or more exactly half the time, by symmetry. Each member is then hit or not.
    const blast = damage("1d100", { shared: true });
    const spared: Effect = { kind: "move", to: "clear" };
    const trap = plainTrap([area(saveNegates(11, spared)), repeat(5, area(blast))]);
    const answer = odds(system, trap, { party: plainParty({ hp: 253 }, { hp: 253 }, { hp: 253 }) });
    expect(answer).toMatchObject({ exact: false, party: { exact: false } });
    for (const member of answer.members) expect(member).toMatchObject({ exact: true, down: expect.closeTo(1 / 4, 12) });
    expect(holds(answer.party.intervals?.anyDown, (1 / 2) * (7 / 8))).toBe(true);
    expect(holds(answer.party.intervals?.allDown, (1 / 2) * (1 / 8))).toBe(true);
  });

  // A counter with a thousand values, which nothing depends on, is more than the solver will follow.
  const churn = repeat(3, { kind: "set", name: "noise", to: "1d1000" });
  const chancy = (percent: number) =>
    plainTrap([churn, when(`1d100 <= ${percent}`, [damage(10)])], { counters: { noise: 0 } });

  test("about 95 in 100 intervals hold the exact value, and none is wider than its runs call for", () => {
    const held = Array.from({ length: 12 }, (_, index) => {
      const percent = 4 + 8 * index;
      const { runs = 0, members } = odds(system, chancy(percent), { party: plainParty({ hp: 10 }) });
      const { down = [0, 1], meanDamage } = members[0]?.intervals ?? {};
      expect(members[0]?.exact).toBe(false);
      expect(down[1] - down[0]).toBeLessThan(2 / Math.sqrt(runs));
      return holds(down, percent / 100) && holds(meanDamage, percent / 10);
    });
    expect(held.filter(Boolean).length).toBeGreaterThanOrEqual(10);
  });

  test("the same question gets the same sampled answer", () => {
    expect(odds(system, chancy(30), { party })).toEqual(odds(system, chancy(30), { party }));
  });
});
