import { describe, expect, test } from "vitest";
import { odds } from "../../src/api/index.ts";
import { crew, system } from "../play/table.ts";
import { disagreementsIn } from "./agreement.ts";
import { ELEMENTS, mill } from "./mill.ts";

describe("one character, whom the wheel's third blow drops, and who stops it half the time", () => {
  const stop = { skill: "engineering", dc: 21, label: "brake the wheel", element: "wheel" };
  const room = (way: object) =>
    mill({ goal: { text: "Stop it." }, disable: [{ ...stop, ...way }] }, [{ ...ELEMENTS[0], count: 11 }]);
  const party = crew({ stamina: 200, hp: 100 });
  const rules = { "initiative-ties": "trap" };
  // Nine times in twenty they beat the count, and have one more try.
  const downAfter = (tries: number) => 0.55 * 0.5 ** tries + 0.45 * 0.5 ** (tries + 1);

  test("they go down if every try before that blow fails", () => {
    const answer = odds(system, room({ zone: "floor" }), { party, rules });
    expect(answer.exact).toBe(true);
    expect(answer.party.anyDown).toBeCloseTo(downAfter(2), 10);
  });

  test("the risk comes in round 3, and the room lasts until a try succeeds", () => {
    const { byRound = [], ifIdle, jobs } = odds(system, room({ zone: "floor" }), { party, rules }).setPiece ?? {};
    expect(byRound.slice(0, 2).map(({ anyDown }) => anyDown)).toEqual([0, 0]);
    // These rest on 1,000 runs, so 5 points is over three standard errors.
    expect(byRound[2]?.anyDown).toBeCloseTo(downAfter(2), 1);
    expect(byRound[1]?.over).toBeCloseTo(1 - downAfter(1), 1);
    expect(ifIdle).toBe(1);
    expect(jobs).toEqual([{ member: "Ana", way: 0, label: "brake the wheel", chance: expect.closeTo(0.5, 5) }]);
  });

  test("work in a zone that the wheel cannot reach costs only the blow before their first turn", () => {
    expect(odds(system, room({ zone: "loft" }), { party, rules }).members[0]?.meanDamage).toBeCloseTo(0.55 * 100, 8);
  });
});

describe("a party in the whole room", () => {
  const party = crew({ stamina: 60, hp: 60 }, { stamina: 150 }, { stamina: 250, initiative: 8 });
  const dicey = ELEMENTS.with(0, { ...ELEMENTS[0], effects: [{ kind: "damage", amount: "1d100" }] } as never);
  const ways = mill().disable.map((way) => (way.element === "gate" ? { ...way, successes: 2 } : way));
  const trap = mill({ disable: ways }, dicey);

  const answer = odds(system, trap, { party });

  test("play agrees with the odds", () => {
    expect(answer.party.anyDown).toSatisfy((chance) => chance > 0.1 && chance < 0.9);
    expect(disagreementsIn(system, trap, party, answer)).toEqual([]);
  });

  test("the risk by round ends at the headline, and everyone has a job of their own", () => {
    expect(answer.setPiece?.byRound.at(-1)).toMatchObject({ anyDown: answer.party.anyDown, over: 1 });
    expect(answer.setPiece?.jobs.map(({ way }) => way).sort()).toEqual([0, 1, 2]);
  });
});

test("a careful party that must cross a room goes in together", () => {
  const trap = mill({
    notice: { skill: "perception", dc: 1 },
    trigger: { kind: "location", unavoidable: true },
    disable: [],
    goal: undefined,
    effects: [{ kind: "rounds", count: 1, elements: [{ ...ELEMENTS[0], count: 99 }] }],
  });
  const party = crew({ stamina: 900 }, { stamina: 900 });
  const { members } = odds(system, trap, { party, approach: "careful", rules: { "gives-up": "never" } });
  // The wheel strikes the floor once, for 100, before anyone has a turn.
  expect(members.map(({ meanDamage }) => Math.round(meanDamage))).toEqual([100, 100]);
});

test("a careful party weighs a room by what it does to them all, and not to one alone", () => {
  // One blow of 100 falls on one of them, at random.
  const blow = { kind: "targets", who: "random", effects: [{ kind: "damage", amount: 100, traits: ["nonlethal"] }] };
  const trap = mill({
    notice: { skill: "perception", dc: 1 },
    trigger: { kind: "location", unavoidable: true },
    disable: [],
    goal: undefined,
    effects: [{ kind: "rounds", count: 1, elements: [{ ...ELEMENTS[0], count: 99, effects: [blow] }] }],
  });
  const givesUp = (sturdy: number, frail: number) => {
    const party = crew(...Array(sturdy).fill({ stamina: 900 }), ...Array(frail).fill({ stamina: 50, hp: 50 }));
    return odds(system, trap, { party, approach: "careful" }).party.givesUp;
  };
  // Half the time someone goes down, which is deadly, though the sturdy one alone would be safe.
  expect(givesUp(1, 1)).toBe(1);
  expect(givesUp(2, 0)).toBe(0);
});
