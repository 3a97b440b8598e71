import { describe, expect, test } from "vitest";
import { type Effect, type MemberOdds, type OddsOptions, odds, type Trap } from "../../src/api/index.ts";
import { checkedTrap } from "../../src/files/trap.ts";
import { meanOverRolls } from "../support/brute-force.ts";
import { area, attack, condition, damage, repeat, saveHalves, saveNegates, set, when } from "../support/effects.ts";
import { plainParty, plainSystem, plainTrap } from "../support/plain-system.ts";

/**
 * The traps of other games that strain the schema most. They run on plain d20 rules, so each test is about the
 * shape of the trap and not about its game's saves. A save against 11 is an even chance.
 */

const system = plainSystem();
const HELD: Effect = { kind: "move", to: "held" };

/** A GM must be able to write the trap in a file too, so it goes through the checks that a file does. */
function solved(trap: Trap, options: OddsOptions) {
  const answer = odds(system, checkedTrap(system, JSON.parse(JSON.stringify(trap))), {
    approach: "sprung",
    ...options,
  });
  expect(answer.exact).toBe(true);
  return { ...answer, members: answer.members as [MemberOdds, MemberOdds, MemberOdds] };
}

describe("Ette's Convergence Trap", () => {
  // It pulls in two others. Each keeps the level at which it was placed.
  const levels = { first: { value: 11, about: "one trap's level" }, second: { value: 16, about: "the other's" } };
  const mine = (level: string): Effect => saveHalves(level, damage("4d6", { shared: true }), condition("stunned", 1));

  test("two different traps give one save each", () => {
    const trap = plainTrap([area(mine("first"), saveNegates("second", condition("marked", 1)))], {
      parameters: levels,
    });
    const [victim] = solved(trap, { party: plainParty({}, {}) }).members;
    expect(victim.conditions).toEqual({ stunned: expect.closeTo(0.5, 12), marked: expect.closeTo(0.75, 12) });
  });

  test("two of the same give one save, against the higher level, and one effect", () => {
    const trap = plainTrap([area(mine("max(first, second)"))], { parameters: levels });
    // Half of all 4d6 totals are odd, so halving loses a quarter of a point.
    expect(solved(trap, { party: plainParty({}, {}) }).members[0].meanDamage).toBeCloseTo(0.75 * 14 + 0.25 * 6.75, 10);
  });
});

test("Iron & Aether's Rising Danger grows by a d8 each round, and only enchanted armor lessens it", () => {
  const trap = plainTrap([{ kind: "rounds", count: 10, each: [area(damage("(round)d8 - victim.warded"))] }]);
  const [bare, warded] = solved(trap, { party: plainParty({ warded: 0 }, { warded: 3 }) }).members;
  expect(bare.meanDamage).toBeCloseTo(55 * 4.5, 9);
  // Armor is wasted on a 1 or a 2 in the first round, and on a double 1 in the second.
  expect(warded.meanDamage).toBeCloseTo(55 * 4.5 - 30 + 3 / 8 + 1 / 64, 9);
});

test("Blueholme's 1d6 darts each pick their own target", () => {
  const trap = plainTrap([repeat("1d6", { kind: "targets", who: "random", effects: [attack(0, [damage("1d6")])] })]);
  const answer = solved(trap, { party: plainParty({ ac: 8, hp: 1 }, { ac: 14, hp: 1 }) });
  const allMiss = (hit: number): number => meanOverRolls((roll) => (1 - hit) ** roll(6));
  expect(answer.members[0].meanDamage).toBeCloseTo((3.5 / 2) * 0.65 * 3.5, 10);
  expect(answer.members[1].down).toBeCloseTo(1 - allMiss(0.35 / 2), 12);
  expect(answer.party.anyDown).toBeCloseTo(1 - allMiss((0.65 + 0.35) / 2), 12);
});

describe("Castle Oldskull", () => {
  test("the rolling boulder loses a die to each victim, so the order matters", () => {
    const crush = when("1d2 == 1", [damage("(force)d10"), set("force", "force - 1")]);
    const trap = plainTrap([area(crush)], { counters: { force: 6 } });
    // Here half of those in its path get out of the way, so on average one of the first two slows it.
    const means = solved(trap, { party: plainParty({}, {}, {}) }).members.map(({ meanDamage }) => meanDamage);
    expect(means).toEqual([6, 5.5, 5].map((dice) => expect.closeTo((dice * 5.5) / 2, 10)));
  });

  test("the poisoned spiked panel calls for a save for every full 10 points that it deals", () => {
    const bands = [{ atLeast: 10, effects: [repeat("dealt / 10", saveNegates(11, damage(15)))] }];
    const saves = meanOverRolls((roll) => Math.floor((roll(20) + roll(20)) / 10));
    const [victim] = solved(plainTrap([damage("2d20", { bands })]), { party: plainParty({}) }).members;
    expect(victim.meanDamage).toBeCloseTo(21 + (saves * 15) / 2, 10);
  });

  test("the scything blade's damage picks the injury", () => {
    const bands = [
      { atLeast: 10, effects: [condition("maimed")] },
      { atLeast: 12, effects: [condition("one-handed")] },
    ];
    const conditions = { maimed: { about: "short of fingers" }, "one-handed": { about: "short of a hand" } };
    const [victim] = solved(plainTrap([damage("2d6", { bands })], { conditions }), { party: plainParty({}) }).members;
    expect(victim.conditions).toEqual({ maimed: expect.closeTo(5 / 36, 12), "one-handed": expect.closeTo(1 / 36, 12) });
  });

  test("the jaw trap bites less through armor, never below 3, and goes on until it is forced open", () => {
    const bleeding: Effect = { kind: "rounds", until: "not victim.held", each: [damage("1d4")] };
    const trap = plainTrap(
      [{ kind: "targets", who: "trigger", effects: [damage("max(3, 3d10 - (10 - victim.ac))"), HELD, bleeding] }],
      {
        responses: [{ label: "force the jaws", goal: "escape", check: { skill: "lift", dc: 16 } }],
      },
    );
    const answer = solved(trap, { party: plainParty({ ac: 3 }), approach: "unaware", rounds: 10 });
    const bite = meanOverRolls((roll) => Math.max(3, roll(10) + roll(10) + roll(10) - 7));
    const roundsHeld = 3 * (1 - 0.75 ** 10);
    expect(answer.members[0].meanDamage).toBeCloseTo(bite + 2.5 * roundsHeld, 10);
    expect(answer.stillGoing).toBeCloseTo(0.75 ** 10, 12);
  });

  test("the stair-slide deals as much as there are people who fall", () => {
    const party = plainParty({}, {}, {}, {}, {}, {});
    const trap = plainTrap([area(saveHalves(11, damage("victims")))]);
    expect(solved(trap, { party, caught: ["A", "B", "C", "D", "E"] }).members[0].meanDamage).toBeCloseTo(
      (5 + 2) / 2,
      12,
    );
  });

  test("an arrow that misses tries one neighbour", () => {
    const neighbour: Effect = { kind: "targets", who: "beside", effects: [attack(0, [damage("1d6")])] };
    const trap = plainTrap([repeat(3, attack(0, [damage("1d6")], [neighbour]))]);
    const [, second, third] = solved(trap, { party: plainParty({ ac: 15 }, { ac: 11 }, { ac: 1 }) }).members;
    expect(second.meanDamage).toBeCloseTo(3 * 0.7 * 0.5 * 3.5, 10);
    expect(third.harmed).toBe(0);
  });

  test("the paralyzing gas is far worse if everyone fails", () => {
    const trap = plainTrap(
      [
        area(saveNegates(11, condition("stunned"), set("fallen", "fallen + 1"))),
        when("fallen == victims", [{ kind: "ruling", text: "They lie here for most of a day. Roll for wanderers." }]),
      ],
      { counters: { fallen: 0 } },
    );
    expect(solved(trap, { party: plainParty({}, { save: 5 }, { save: -5 }) }).ruling).toBeCloseTo(
      0.5 * 0.25 * 0.75,
      12,
    );
  });

  test("the crushing walls of a pit race the climb", () => {
    const walls: Effect = {
      kind: "delay",
      rounds: 4,
      effects: [{ kind: "targets", who: "held", effects: [damage("6d6")] }],
    };
    const slip = [damage("1d6")];
    const trap = plainTrap([damage("2d6"), HELD, walls], {
      responses: [{ label: "climb out", goal: "escape", check: { skill: "climb", dc: 11 }, failure: slip }],
    });
    const [victim] = solved(trap, { party: plainParty({}), approach: "unaware" }).members;
    expect(victim.meanDamage).toBeCloseTo(7 + 3.5 * (1 / 2 + 1 / 4 + 1 / 8 + 1 / 16) + 21 / 16, 10);
  });

  test("the collapsing column rolls each of its pieces against each person", () => {
    const piece = when("d% <= 10", [{ ...saveNegates(11, damage("4d6")), success: [damage("2d6")] }]);
    const trap = plainTrap([area(repeat("height / 5", piece))], {
      parameters: { height: { value: 30, about: "feet" } },
    });
    const answer = solved(trap, { party: plainParty({ hp: 1 }, { hp: 1 }, { hp: 1 }) });
    expect(answer.party.anyDown).toBeCloseTo(1 - 0.9 ** 18, 12);
  });

  test("1d4 characters may try to catch the cinder, and the oil burns everyone unless one does", () => {
    const caught = [damage("1d4"), set("tries", 0), set("caught", 1)];
    const grab = when("tries > 0", [{ ...saveNegates(16, set("tries", "tries - 1")), success: caught }]);
    const trap = plainTrap([set("tries", "1d4"), area(grab), when("not caught", [area(condition("marked"))])], {
      counters: { tries: 0, caught: 0 },
    });
    const [first] = solved(trap, { party: plainParty({}, {}, {}) }).members;
    expect(first.conditions.marked).toBeCloseTo((0.75 + 0.75 ** 2 + 2 * 0.75 ** 3) / 4, 12);
  });

  test("the lodestone lets go only after two successes in a row", () => {
    const success = [when("victim.loosened", [{ kind: "move", to: "clear" }], [set("victim.loosened", 1)])];
    const struggle: Effect = { kind: "test", skill: "lift", dc: 11, success, failure: [set("victim.loosened", 0)] };
    const trap = plainTrap([area(HELD, { kind: "rounds", until: "not victim.held", each: [struggle] })]);
    // 144 of the 1,024 sequences of ten tosses have no two heads together.
    expect(solved(trap, { party: plainParty({}), rounds: 10 }).stillGoing).toBeCloseTo(144 / 1_024, 12);
  });
});
