import { expect, test } from "vitest";
import { type Action, act, cardFor, findTrap, startGame, viewGame } from "../../src/api/index.ts";
import { testRows } from "./rows.ts";
import { alone, delvers, oddsOf, system, testFamily } from "./support.ts";

const PLACED = "Entangling|Mimic|Mold|Rusting|Scorpion|Silver Seal|Slime|Snake|Spider|Swarm";
const COUNTED = "Corpses?, Animating|Flesh Grub|Fungus, Violet|Skeletons";

testFamily("creature");
testRows("creature", new RegExp(`^(${PLACED}|${COUNTED}|Monster Cage)`), 43 + 38 + 9);

test.each(["Scorpion, Poisonous", "Spider, Poisonous"])("%s deals 2d6 on a failed save, and never kills", (name) => {
  expect(alone(name).meanDamage).toBeCloseTo(0.6 * 7, 12);
  expect(alone(name, { hp: 1 })).toMatchObject({ down: expect.closeTo(0.6, 12), dead: 0 });
});

test("a first bite can be rolled, which hits AC 5 on 14, or left to the fight", () => {
  const harmed = (bite: string) => alone("Spider, Poisonous", {}, { rules: { "first-bite": bite } }).harmed;
  expect(harmed("rolled")).toBeCloseTo(0.35 * 0.6, 12);
  expect(harmed("none")).toBe(0);
});

test("fatal venom is type A, unless the GM picks another", () => {
  expect(alone("Scorpion, Large").meanDamage).toBeCloseTo(0.4 * 15, 12);
  expect(alone("Scorpion, Large", {}, { rules: { "fatal-venom": "d" } }).dead).toBeCloseTo(0.55, 12);
});

test.each(["oldskull/flesh-grubs-l4", "Slime, Green", "Slime, Green, Huge"])(
  "%s kills a victim whom nobody treats",
  (name) => {
    expect(alone(name, {}, { approach: "sprung" }).dead).toBe(1);
    expect(alone(name, {}, { approach: "sprung", rules: { devouring: "no" } }).harmed).toBe(0);
  },
);

test("grubs take 1d3 turns to kill, and a flame ends that for 1d6 damage", () => {
  const played = (...actions: Action[]) => {
    const start = startGame(system, findTrap(system, "oldskull/flesh-grubs-l4"), { seed: "s", party: delvers({}) });
    const opening: Action[] = [
      { kind: "faces", faces: [2] },
      { kind: "spring", member: "Ana" },
      { kind: "ruling", text: "Fought." },
    ];
    const game = [...opening, ...actions].reduce((before, action) => act(system, before, action), start);
    return viewGame(system, game).members[0];
  };
  const burn: Action[] = [
    { kind: "faces", faces: [3] },
    { kind: "respond", member: "Ana", response: 0 },
  ];
  expect(played({ kind: "wait", rounds: 19 })?.dead).toBe(false);
  expect(played({ kind: "wait", rounds: 20 })?.dead).toBe(true);
  expect(played(...burn, { kind: "wait", rounds: 40 })).toMatchObject({ damage: 3, conditions: [] });
});

test("other slimes do nothing before the fight", () => {
  expect(alone("Slime, Gray").harmed).toBe(0);
});

test.each([
  ["corpses-animating-l4", { rounds: 2, effects: [{ count: "2d4", creatures: "zombies" }] }],
  ["skeletons-l10", { rounds: 1, effects: [{ count: "1d20+80", creatures: "skeletons" }] }],
  ["skeletons-l1.bone-pile.count-1", { rounds: "1d4+1", effects: [{ count: 1, creatures: "skeleton" }] }],
  ["flesh-grubs-l9", { count: "8d4" }],
  ["fungus-violet-l6", { count: "1d6", creatures: "violet fungi" }],
  ["mold-umber-large", { count: "1d4+1" }],
  ["slime-green-huge", { count: 1, creatures: "huge green slime" }],
  ["monster-cage-level-iii-monster", { table: "oldskull/7-4" }],
])("what comes of %s, and when", (key, effect) => {
  expect(findTrap(system, `oldskull/${key}`).effects.at(-1)).toMatchObject(effect);
});

test.each([
  ["Entangling Vines, Strangle Creeper", /4 Hit Dice.* 9 vines of STR 8.*10'/],
  ["Mimic, Trapping Floor", /12 Hit Dice, Challenge Level 16/],
])("the card of %s has the figures for the fight, which the odds leave out", (name, figures) => {
  expect(JSON.stringify(cardFor(system, findTrap(system, name)))).toMatch(figures);
  expect(oddsOf(name)).toMatchObject({ partial: true, ruling: 1 });
});
