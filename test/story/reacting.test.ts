import { describe, expect, test } from "vitest";
import { act, odds, startGame, viewGame } from "../../src/api/index.ts";
import { band, blow, dnd5e, each, everyone, rig } from "./support.ts";

// A character who dashes covers 60 feet in a round.
const room = (exit, ...first) => rig(dnd5e, [...first, each(5, everyone(blow(1)))], { exit });
const damage = (trap, party, more = {}) => odds(dnd5e, trap, { party, ...more }).members.map((one) => one.meanDamage);

describe("leaving", () => {
  test.each([
    [60, 0],
    [61, 1],
    [180, 2],
    [900, 5],
  ])("with %i feet to go, they are struck %i times", (exit, blows) => {
    expect(damage(room(exit), band({}))).toEqual([blows]);
  });

  test("under sprung they stay", () => {
    expect(damage(room(10), band({}), { approach: "sprung" })).toEqual([5]);
  });

  test("nobody runs from a delay that gives no sign, whatever the GM is asked meanwhile", () => {
    const trap = rig(dnd5e, [
      { kind: "delay", rounds: 3, effects: [everyone(blow(4))] },
      { kind: "ruling", text: "Who hears?" },
    ]);
    expect(damage(trap, band({}))).toEqual([4]);
  });

  test("dragging someone is half as fast, for both", () => {
    const stun = { kind: "condition", name: "stunned" };
    expect(damage(room(90, stun), band({}, {}, {}))).toEqual([2, 2, 1]);
  });

  test("at the table, leaving takes as many turns", () => {
    const steps = [
      { kind: "spring", member: "Ana" },
      { kind: "leave", member: "Ana" },
    ];
    const game = steps.reduce(
      (now, step) => act(dnd5e, now, step),
      startGame(dnd5e, room(100), { seed: "1", party: band({}) }),
    );
    expect(viewGame(dnd5e, game).members[0].position).toBe("area");
    const later = act(dnd5e, act(dnd5e, game, { kind: "wait" }), steps[1]);
    expect(viewGame(dnd5e, later).members[0]).toMatchObject({ position: "clear", damage: 1 });
  });

  test("someone on fire puts it out, unless the cure is only a player's choice", () => {
    const burning = (byChoice) =>
      rig(
        dnd5e,
        [
          { kind: "condition", name: "burning" },
          { ...each(4, blow(2)), now: true, until: "not victim.burning" },
        ],
        {
          conditions: { burning: { about: "on fire" } },
          responses: [{ label: "roll", goal: "cure", condition: "burning", byChoice }],
        },
      );
    expect(damage(burning(false), band({}))).toEqual([2]);
    expect(damage(burning(true), band({}))).toEqual([8]);
  });
});

describe("a party that has found the trap", () => {
  const PLAIN = { notice: { skill: "none" } };
  const CHEST = { ...PLAIN, trigger: { kind: "touch" } };
  const careful = (effects, fields, more = {}) =>
    odds(dnd5e, rig(dnd5e, effects, fields), { party: band({}, { hp: 100 }), approach: "careful", ...more });
  const DEATH = [{ kind: "death" }];

  test("goes around what it can", () => {
    const { goesOff, party } = careful(DEATH, {
      ...PLAIN,
      disable: [{ label: "cut it", skill: "thieves-tools", dc: 19 }],
    });
    expect([goesOff, party.givesUp]).toEqual([0, 0]);
  });

  test("leaves a deadly chest shut, unless the GM says that they never do", () => {
    expect(careful(DEATH, CHEST).party).toMatchObject({ givesUp: 1, anyDown: 0 });
    expect(careful(DEATH, CHEST, { rules: { "gives-up": "never" } }).party).toMatchObject({ givesUp: 0, anyDead: 1 });
  });

  test("sets it off from afar where it can", () => {
    const disable = [{ label: "prod it", skill: "none", result: "spends" }];
    const { goesOff, party } = careful(DEATH, { ...CHEST, disable });
    expect([goesOff, party.givesUp]).toEqual([0, 0]);
  });

  test("lets the toughest open a chest that is only painful, while the rest stand back", () => {
    const { members, party } = careful([everyone(blow(25))], CHEST);
    expect(members.map(({ meanDamage }) => meanDamage)).toEqual([0, 25]);
    expect(party.givesUp).toBe(0);
  });
});
