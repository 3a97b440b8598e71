import { describe, expect, test } from "vitest";
import { act, makeParty, startGame, viewGame } from "../../src/api/index.ts";
import { settleRules } from "../../src/engine/rules.ts";
import { FRESH } from "../../src/model/check.ts";
import { problemsOf } from "../formats/problems.ts";
import { average, beats, built, FOUR_D6, faces, overPlacements, solved, system, victim } from "./table.ts";

const loses = (tn = 40) => overPlacements((placed) => 1 - beats(placed, tn));

test("a Concussive Mine set with Survival 60 drops Endurance 40, armor 2 and 18 HP 0.482150 of the time", () => {
  const { down, meanDamage, exact, asides } = solved("concussive mine", {
    who: { hp: 18, armor: 2 },
    set: { survival: 60 },
  });
  expect([down.toFixed(6), meanDamage.toFixed(6), exact]).toEqual(["0.482150", "16.700000", true]);
  expect(asides.find(({ id }) => id === "wasted").value).toBeCloseTo(0.4, 12);
});

describe("checks", () => {
  test.each([
    [40, [5, 5, 10, 20, 54, 6]],
    [50, [5, 8, 12, 25, 44, 6]],
    [60, [5, 10, 15, 30, 34, 6]],
    [90, [5, 18, 22, 45, 4, 6]],
  ])("the success levels at TN %i", (agility, counts) => {
    const [member] = makeParty(system, [victim({ skills: { agility } })]).members;
    const check = system.check({ role: "task", skill: "agility" }, member, FRESH, settleRules(system.assumptions));
    const names = [
      "Critical Success",
      "Major Success",
      "Hard Success",
      "Normal Success",
      "Failure",
      "Critical Failure",
    ];
    expect(names.map((name) => faces(100).filter((roll) => check.degree(roll, 0) === name).length)).toEqual(counts);
  });

  test.each([
    [40, 2 / 15],
    [50, 199 / 1200],
    [70, 283 / 600],
  ])("a defender with %i against a setter with 60", (agility, wins) => {
    expect(solved("snare", { who: { skills: { agility } } }).conditions.restrained).toBeCloseTo(1 - wins, 12);
  });

  test("with equal skills the player side wins, whether it walks into the trap or set it", () => {
    const caught = (kind) => solved("snare", { who: { class: kind, skills: { agility: 60 } } }).harmed;
    expect(caught("fighter")).toBeCloseTo(
      overPlacements((placed) => 1 - beats(placed, 60, true)),
      12,
    );
    expect(caught("boss")).toBeCloseTo(loses(60), 12);
  });

  test("heavy armor takes 20 off the TN, but the bare skill still breaks a tie", () => {
    const { harmed } = solved("snare", { who: { wears: "heavy", skills: { agility: 70 } } });
    expect(harmed).toBeCloseTo(
      overPlacements((placed) => 1 - beats(placed, 50, true)),
      12,
    );
  });

  test("the Hunter's +5 raises the TN, and neither the modifier nor the skill for ties", () => {
    const answer = solved("mine", { options: ["hunter"], set: { survival: 58 }, who: { skills: { endurance: 60 } } });
    const wins = overPlacements((placed) => beats(placed, 60, true), 63);
    expect(answer.meanDamage).toBeCloseTo(
      (1 - wins) * 19 + wins * average(FOUR_D6, (roll) => Math.ceil((roll + 5) / 2)),
      10,
    );
    expect(answer.asides[0].value).toBeCloseTo(0.37, 12);
  });

  test("no TN is above 90", () => {
    expect(solved("snare", { options: ["hunter"], set: { survival: 90 } }).asides[0].value).toBeCloseTo(0.1, 12);
  });

  test("detecting, disarming and dodging all oppose the one roll", () => {
    const overWins = (of) => overPlacements((placed) => of(beats(placed, 40)));
    const { harmed, mishap } = solved("snare", { approach: "careful" });
    // Whoever finds it steps around it.
    const caught = overWins((wins) => (1 - wins) ** 2);
    const fumbled = overWins((wins) => (wins * 0.06) / (wins + 0.06));
    expect(harmed).toBeCloseTo(caught, 12);
    expect(mishap).toBeCloseTo(fumbled / overWins((wins) => wins), 12);
  });

  test("a roll that is given fixes the level, and a failed one leaves nothing to run", () => {
    expect(solved("snare", { set: { rolled: 25 } }).harmed).toBeCloseTo(1 - beats(2, 40), 12);
    expect(problemsOf(() => built("snare", { set: { rolled: 61 } }))[0].code).toBe("wasted");
  });
});

describe("each trap", () => {
  test("light armor stops half of the Caltrops' rolls, and they slow all the same", () => {
    const { meanDamage, conditions, notice } = solved("caltrops", { who: { armor: 2 } });
    expect([meanDamage, conditions.slowed]).toEqual([expect.closeTo(loses() * 0.75, 12), expect.closeTo(loses(), 12)]);
    expect(notice).toBeCloseTo(1 - loses(30), 12);
  });

  test("one who stops on Caltrops has no check", () => {
    expect(solved("caltrops", { set: { stops: 1 } }).meanDamage).toBeCloseTo(2.5, 12);
  });

  test("Flash Powder blinds on a lost Endurance check, on a fuse too", () => {
    for (const options of [[], ["timed"]])
      expect(solved("flash", { options, who: { skills: { endurance: 50 } } }).conditions.blind).toBeCloseTo(
        1 - 199 / 1200,
        12,
      );
  });

  test.each([
    ["alarm", { slowed: 1 }],
    ["smokescreen", { blind: 1, invisible: 1 }],
    ["silence", { soundproofed: 1 }],
  ])("%s allows no check", (name, sure) => {
    const { conditions, meanDamage } = solved(name);
    expect(
      Object.fromEntries(Object.entries(conditions).map(([key, chance]) => [key, Math.round(chance * 1e9) / 1e9])),
    ).toEqual(sure);
    expect(meanDamage).toBe(0);
  });

  test("a Spike Strip bleeds through armor until a plain Endurance check, for 10 rounds at most", () => {
    const bleed = faces(10).reduce((sum, round) => sum + 0.6 ** (round - 1), 0);
    const direct = average(faces(8), (roll) => Math.max(0, roll - 3));
    expect(solved("spike strip", { who: { armor: 3 } }).meanDamage).toBeCloseTo(loses() * (direct + bleed), 10);
  });

  test("bleeding ends at 0 HP", () => {
    expect(solved("spike strip", { who: { hp: 1 }, set: { stops: 1 } }).meanDamage).toBeCloseTo(4.5, 12);
  });

  test("Poison Mist tests three times, and its poison does not stack", () => {
    const expected = overPlacements((placed) => {
      let poisoned = 0;
      let damage = 0;
      for (let round = 1; round <= 70; round++) {
        if (round <= 3) poisoned += (1 - poisoned) * (1 - beats(placed, 40));
        damage += 3 * poisoned;
        poisoned *= 0.6;
      }
      return damage;
    });
    expect(solved("poison mist", { who: { armor: 5, hp: 1000 }, rounds: 60 }).meanDamage).toBeCloseTo(expected, 7);
  });

  test("mist that is out cannot be disarmed, and those who can leave breathe it once", () => {
    const { meanDamage } = solved("poison mist", { approach: "unaware", who: { hp: 1000 }, rounds: 60 });
    expect(meanDamage).toBeCloseTo((loses() * 3) / 0.4, 7);
  });

  test("a snared victim has one escape check a round, with the better skill", () => {
    const { stillGoing } = solved("snare", { approach: "unaware", rounds: 2, who: { skills: { endurance: 50 } } });
    expect(stillGoing).toBeCloseTo(
      overPlacements((placed) => (1 - beats(placed, 40)) * (1 - beats(placed, 50)) ** 2),
      12,
    );
  });

  test("two different traps that converge give a save each, at their own levels", () => {
    const { harmed } = solved("convergence", { options: ["snare", "flash-powder"] });
    expect(harmed).toBeCloseTo(1 - (2 / 15) ** 2, 12);
  });

  test("two of a kind give one save, against the higher level, and one effect", () => {
    const wins = overPlacements((first) => overPlacements((second) => beats(Math.max(first, second), 40)));
    const { meanDamage } = solved("convergence", { options: ["mine", "mine"] });
    expect(meanDamage).toBeCloseTo((1 - wins) * 20 + wins * 10.25, 10);
  });

  test("a grenade uses Ranged in place of Survival, and cannot be found", () => {
    const answer = solved("flash", { options: ["grenade"], set: { ranged: 80 }, approach: "careful" });
    expect(answer.harmed).toBeCloseTo(
      overPlacements((placed) => 1 - beats(placed, 40), 80),
      12,
    );
    expect([answer.notice, answer.asides[0].value]).toEqual([0, expect.closeTo(0.2, 12)]);
  });
});

describe("at the table", () => {
  const begin = (trap, who = {}, seed = "s") =>
    startGame(system, trap, { party: makeParty(system, [victim(who)]), seed });
  const vic = (game) => viewGame(system, game).members[0];
  const SPRING = { kind: "spring", member: "Vic" };

  test("the placement level lasts from the search to every later crossing", () => {
    for (const seed of "abcdefgh") {
      let game = begin(built("caltrops"), { skills: { perception: 90 } }, seed);
      game = act(system, game, { kind: "search", member: "Vic" }, [{ faces: [6] }]);
      for (const _ of faces(3)) game = act(system, game, SPRING, [{ faces: [6] }]);
      const levels = game.now.events.flatMap(({ text }) => /the trap's (\w+)/.exec(text)?.[1] ?? []);
      expect([levels.length, new Set(levels).size]).toEqual([4, 1]);
    }
  });

  test("a condition is resisted with Advantage and halved the second time, and fails the third", () => {
    let game = begin(built("caltrops", { set: { rolled: 50 } }));
    const slowed = [[90], [90, 80], [90]].map((dice) => {
      game = act(system, act(system, game, { kind: "wait", rounds: 5 }), SPRING, [{ faces: dice }, { faces: [1] }]);
      expect(game.steps.at(-1).rolls[0].faces).toEqual(dice);
      return vic(game).conditions[0]?.rounds;
    });
    expect(slowed).toEqual([3, 2, undefined]);
  });

  test.each([
    [[3, 40], "stable"],
    [[40, 41, 40, 41], "dead"],
  ])("at 0 HP, Endurance rolls of %j leave one %s", (results, plight) => {
    let game = act(system, begin(built("mine"), { hp: 5 }), SPRING, [{ faces: [90] }]);
    for (const face of results) game = act(system, game, { kind: "wait" }, [{ faces: [face] }]);
    expect(vic(game).plight).toBe(plight);
  });

  test.each([
    ["meets the level passes the check", 20, ["1d100"]],
    ["succeeds by less gives Advantage", 40, ["1d100", "2d100kl1"]],
    ["fails gives nothing", 41, ["1d100", "1d100"]],
  ])("a helper who %s", (_how, face, dice) => {
    const party = makeParty(system, [victim(), victim({ name: "Pal" })]);
    const call = { kind: "check", member: "Vic", skill: "agility", traits: ["hard"], aid: ["Pal"] };
    const game = act(system, startGame(system, built("mine"), { party, seed: "s" }), call, [{ faces: [face] }]);
    expect(game.steps[0].rolls.map((roll) => roll.dice)).toEqual(dice);
  });
});

test.each([
  [1.5, "Hard Success"],
  [99_999, "Critical Success"],
])("a trap that opposes level %d is played against the nearest that there is", (level, name) => {
  const effects = [{ kind: "test", skill: "agility", traits: ["opposed"], figures: { level }, failure: [] }];
  const game = startGame(system, { ...built("snare"), effects }, { seed: "1", party: makeParty(system, [victim()]) });
  const sprung = act(system, game, { kind: "spring", member: "Vic" }, [{ faces: [40] }]);
  expect(
    viewGame(system, sprung)
      .events.map(({ text }) => text)
      .join(),
  ).toContain(`the trap's ${name}`);
});
