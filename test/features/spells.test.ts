import { describe, expect, test } from "vitest";
import { readGame, readParty, writeGame, writeParty } from "../../src/api/formats.ts";
import {
  type Action,
  act,
  type Game,
  makeParty,
  odds,
  resumeGame,
  rollDue,
  startGame,
  viewGame,
} from "../../src/api/index.ts";
import { featureAction } from "../../src/cli/play/features.ts";
import { Words } from "../../src/cli/play/words.ts";
import { featuresHeld, isTurnedOff } from "../../src/engine/features/held.ts";
import { featureLines } from "../../src/engine/features/wording.ts";
import { type Figures, homebrew, system } from "../dnd5e/support.ts";

/** Features with only so many targets, and concentration. Everyone has +0, so DC 11 fails 10 times in 20, or 7.5 if blessed. */

const NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"];
const PLAIN = { class: "fighter", level: 1, hp: 100, saves: { dex: 0, con: 0 } };
const band = (size: number, first: Figures) =>
  makeParty(
    system,
    NAMES.slice(0, size).map((name, place) => ({ name, ...PLAIN, ...(place === 0 && first) })),
  );
const on = (name: string, more: Figures = {}) => ({ name, active: true, ...more });
const casting = (...features: unknown[]) => ({ features });

const hurt = (amount: number, more: Figures = {}) => ({ kind: "damage", amount, ...more });
const all = (...effects: unknown[]) => ({ kind: "targets", who: "area", effects });
const others = (...effects: unknown[]) => ({ kind: "targets", who: "others", effects });
const later = (rounds: number, ...effects: unknown[]) => ({ kind: "delay", rounds, effects });
const FAINT = { kind: "test", skill: "dex", dc: 11, failure: [{ kind: "condition", name: "deafened" }] };
const DODGE = { ...FAINT, failure: [hurt(20)] };

const solve = (effects: unknown[], size: number, first: Figures) =>
  odds(system, homebrew(effects), { party: band(size, first), approach: "sprung" });
const damages = (...args: Parameters<typeof solve>) =>
  solve(...args).members.map(({ meanDamage }) => Number(meanDamage.toFixed(9)));

describe("how many it reaches", () => {
  test.each<[Figures, number[]]>([
    [{}, [7.5, 7.5, 7.5, 10, 10]],
    [{ targets: 4 }, [7.5, 7.5, 7.5, 7.5, 10]],
    [{ to: ["ed", "Bo"] }, [10, 7.5, 10, 10, 7.5]],
    [{ to: "Ed, Di, Cy, Bo" }, [10, 10, 7.5, 7.5, 7.5]],
  ])("Bless with %j", (more, expected) => {
    expect(damages([all(DODGE)], 5, casting(on("Bless", more)))).toEqual(expected);
  });

  test("the odds say who has it, and which name is nobody's", () => {
    const { features } = solve([all(DODGE)], 3, casting(on("Bless", { to: "Cy, Boo" })));
    expect(featureLines(features)).toEqual([
      "Counted: Ana's Bless.",
      "Ana's Bless is on Cy.",
      "Not counted: Ana's Bless for Boo.",
    ]);
  });

  test("a party file keeps the choice", () => {
    const party = band(3, casting(on("Bless", { to: ["Cy"], targets: 4 })));
    expect(readParty(system, writeParty(system, party), "party.yaml").members[0]?.features).toEqual([
      on("Bless", { to: "Cy", targets: 4 }),
    ]);
  });

  const fall = hurt(4, { traits: ["falling"] });
  test("Feather Fall catches five of seven, however many blows the fall has", () => {
    expect(damages([all(fall, fall)], 7, casting("Feather Fall"))).toEqual([0, 0, 0, 0, 0, 8, 8]);
  });

  test("the sixth is caught unless all five in front fall too, 1 time in 32", () => {
    expect(damages([all({ ...FAINT, failure: [fall] })], 6, casting("Feather Fall"))[5]).toBe(2 / 32);
  });
});

describe("concentration", () => {
  const blessedAfter = (effect: unknown, first: Figures = {}) =>
    damages([effect, later(3, others(DODGE))], 2, { ...casting(on("Bless")), ...first })[1];
  const kept = (chance: number) => expect.closeTo(10 - 2.5 * chance, 9);

  // Bless adds its 2.5 to the save that keeps it.
  test.each<[string, unknown, number, Figures?]>([
    ["21 damage is DC 10", hurt(21), 13.5 / 20],
    ["31 damage is DC 15", hurt(31), 8.5 / 20],
    ["no damage is no save", hurt(0), 1],
    [
      "a stun ends it, though it wears off",
      { kind: "condition", name: "stunned", duration: { amount: 1, unit: "round" } },
      0,
    ],
    ["going down ends it, though a death save may bring them round", hurt(1), 0, { hp: 1 }],
    // With a d4 of 1 to 4, both d20s must be at most 8, 7, 6 or 5.
    ["War Caster has advantage", hurt(1), 1 - (64 + 49 + 36 + 25) / 1600, casting(on("Bless"), "War Caster")],
    ["the 2024 DC stops at 30", hurt(80), 13.5 / 20, { edition: 2024, saves: { con: 20 } }],
  ])("%s", (_, effect, chance, first) => expect(blessedAfter(effect, first)).toEqual(kept(chance)));

  test("one who flies by a spell is on the floor once they fail the DC 10 save", () => {
    const floor = { kind: "when", is: "not victim.flying", effects: [hurt(20)] };
    expect(damages([hurt(1), floor], 1, casting(on("Fly")))).toEqual([1 + 9]);
    expect(damages([hurt(1), floor], 1, { ...casting(on("Fly")), flying: true })).toEqual([1]);
  });

  test("a caster keeps up the first spell that is on, and gives no Guidance meanwhile", () => {
    const [caster] = band(1, casting("Guidance", on("Fly"), on("Bless"))).members;
    expect(
      featuresHeld(system, caster)
        .counted.filter(isTurnedOff)
        .map(({ name }) => name),
    ).toEqual(["Guidance", "Bless"]);
  });

  test("in play, a new spell ends the old, and one that is lost stays off until it is cast again", () => {
    let game: Game = startGame(system, null, {
      seed: "table",
      party: band(4, casting("Guidance", on("Fly"), "Bless")),
    });
    const step = (action: Action, ...faces: number[]) => {
      const answers = faces.map((face) => ({ faces: [face] }));
      expect(rollDue(system, game, action, answers)).toBeUndefined();
      game = act(system, game, action, answers);
      return viewGame(system, game).members[0].features.flatMap(({ name, active }) => (active ? name : []));
    };
    const bless: Action = { kind: "feature", member: "Ana", name: "bless", active: true };
    const blow: Action = { kind: "damage", member: "Ana", amount: "5" };
    expect(step(bless)).toEqual(["Bless"]);
    expect(step(blow, 8, 2)).toEqual(["Bless"]);
    expect(step(blow, 8, 1)).toEqual(["Guidance"]);
    expect(step(bless)).toEqual(["Bless"]);
    step({ kind: "gauge", member: "Ana", gauge: "hp", value: 0 });
    expect(step({ kind: "gauge", member: "Ana", gauge: "hp", value: 9 })).toEqual(["Guidance"]);
    expect(game.now.events.map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        "Ana's Bless is on, for Ana, Bo and Cy.",
        "Ana, Constitution save to keep Bless: 8 + 0 + 1 (Bless) = 9 vs. DC 10, failure.",
        "Ana loses concentration, and Bless ends.",
      ]),
    );
  });
});

test("in play, Bless can be moved to other members, and a saved game remembers on whom it is", () => {
  const party = band(5, { features: ["Bless", "Fly"] });
  const typed = (game: Game, line: string): Game =>
    act(system, game, featureAction(new Words(line, party), viewGame(system, game)));
  const isBlessed = (game: Game, member: string): boolean =>
    rollDue(system, game, { kind: "check", member, skill: "dex", dc: 11 }, [{ faces: [9] }]) !== undefined;
  const first = typed(startGame(system, null, { seed: "table", party }), "ana bless on");
  expect(NAMES.slice(0, 5).filter((name) => isBlessed(first, name))).toEqual(["Ana", "Bo", "Cy"]);
  const moved = typed(typed(first, "ana bless on for bo"), "ana bless on for di and ed");
  const { game, diverged } = resumeGame(system, readGame(system, writeGame(system, moved), "game.json"));
  expect([diverged, NAMES.slice(0, 5).filter((name) => isBlessed(game, name))]).toEqual([false, ["Di", "Ed"]]);
  expect(game.now.events.at(-1).text).toBe("Ana's Bless is on, for Di and Ed.");
  expect(() => typed(game, "ana fly on for bo")).toThrow("Fly cannot be put on them");
});
