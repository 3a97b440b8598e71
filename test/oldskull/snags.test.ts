import { expect, test } from "vitest";
import { act, findTrap, startGame, viewGame } from "../../src/api/index.ts";
import { testRows } from "./rows.ts";
import { alone, delvers, oddsOf, system, testFamily } from "./support.ts";

testFamily("snag");
testRows("snag", /^(Caltrops|Hobbling|Jaw|Lodestone|Rope)/, 13);

test.each([
  [{ armor: "none" }, 4],
  [{ armor: "none", armorPlus: 1 }, 4],
  [{ armor: "leather" }, 3],
  [{ armor: "leather", armorPlus: 1 }, 2],
  [{ armor: "chain" }, 2],
  [{ armor: "chain", armorPlus: 2 }, 1],
  [{ armor: "plate" }, 1],
  [{ armor: "plate", armorPlus: 1 }, 0],
  [{ armor: "none", boots: "hard" }, 3],
  [{ armor: "none", boots: "magic" }, 2],
  [{ armor: "plate", boots: "magic" }, 0],
  [{ armor: "none", flying: true }, 0],
])("each of 1d4 caltrops deals %o %i", (figures, each) => {
  expect(alone("Caltrops", { boots: "soft", ...figures }).meanDamage).toBeCloseTo(2.5 * each, 12);
});

test("each caltrop that wounds calls for a save, and no other", () => {
  const name = "Caltrops, Poisoned (Type B)";
  expect(alone(name, { boots: "soft" }).meanDamage).toBeCloseTo(2.5 * (2 + 0.45 * 25), 9);
  expect(alone(name, { armor: "plate", boots: "hard" }).harmed).toBe(0);
});

test("anyone may spot caltrops in passing", () => {
  const spotters = Array(2).fill({ skills: { traps: 30 } });
  expect(oddsOf("Caltrops", spotters, { approach: "unaware" }).goesOff).toBeCloseTo(0.7 ** 2, 12);
});

test("only the hobbling trap hurts as it closes", () => {
  expect(alone("Hobbling Hole")).toMatchObject({ meanDamage: 0, conditions: { hobbled: 1 } });
  expect(alone("Hobbling Trap").meanDamage).toBeCloseTo(2.5, 12);
});

test("wrenching at a hobble hurts whether or not it works", () => {
  const start = startGame(system, findTrap(system, "Hobbling Hole"), { seed: "s", party: delvers({}) });
  const wrench = { kind: "respond", member: "Ana", response: 0 } as const;
  const actions = [{ kind: "spring", member: "Ana" }, { kind: "faces", faces: [99, 3, 1, 2] }, wrench, wrench] as const;
  const game = actions.reduce((before, action) => act(system, before, action), start);
  expect(viewGame(system, game).members[0]?.damage).toBe(5);
  expect(() => act(system, game, wrench)).toThrow(/no call/);
});

function meanBite(dice: number, less: number, least: number): number {
  let totals = [0];
  for (let die = 0; die < dice; die++) totals = totals.flatMap((sum) => Array.from(Array(10), (_, n) => sum + n + 1));
  return totals.reduce((sum, total) => sum + Math.max(least, total - less), 0) / totals.length;
}

test.each([
  ["Crushing", 3, meanBite(3, 7, 3) + 10 * 2.5],
  ["Crushing", 10, 16.5 + 10 * 2.5],
  ["Fanged", -2, meanBite(4, 12, 6) + 10 * 3.5],
])("%s jaws against AC %i, with ten rounds of bleeding", (kind, ac, mean) => {
  expect(alone(`Jaw Trap, ${kind}`, { ac, hp: 200 }).meanDamage).toBeCloseTo(mean, 9);
});

test("only one person pries at the jaws in a round", () => {
  const strong = { ac: 10, hp: 200, skills: { bars: 50 } };
  const [victim] = oddsOf("Jaw Trap, Crushing", [strong, strong], { approach: "unaware" }).members;
  expect(victim?.meanDamage).toBeCloseTo(16.5 + 2.5 * (1 - 0.5 ** 10), 9);
});

test("a lodestone drags metal armor in at 1d4 for each 10 feet, and leaves leather", () => {
  expect(alone("Lodestone, Magical, Large Room").meanDamage).toBeCloseTo(10, 9);
  expect(alone("oldskull/lodestone-magical-large-room.distance-30").meanDamage).toBeCloseTo(7.5, 9);
  expect(alone("Lodestone, Magical, Large Room", { armor: "leather" }).meanDamage).toBe(0);
});

test("a shield and a weapon each take a roll in every round", () => {
  const bearer = { armor: "leather", shield: true, skills: { bars: 40 } };
  const { conditions, items, meanDamage } = alone("Lodestone, Magical, Small Room", bearer, { rounds: 3 });
  const loses = 1 - 0.4 ** 3;
  expect(conditions.pinned).toBeCloseTo(loses, 12);
  expect(items).toEqual({ weapon: { stuck: expect.closeTo(loses, 12) } });
  expect(meanDamage).toBeCloseTo(loses * 5, 9);
  const gentle = { rules: { "lodestone-shield": "harmless" } };
  expect(alone("Lodestone, Magical, Small Room", bearer, gentle).meanDamage).toBe(0);
});

test("a lodestone's lair can be of Monster Level VII, VIII or IX", () => {
  const { effects } = findTrap(system, "Lodestone, Magical, Inside Monster Lair");
  expect(JSON.stringify(effects).match(/oldskull\/7-\d+/g)).toEqual(["oldskull/7-8", "oldskull/7-9", "oldskull/7-10"]);
});

test("the Rope of Constriction goes for one victim and 1d4 more, at 2d6 a round", () => {
  const { members } = oddsOf("Rope of Constriction", Array(6).fill({ hp: 200 }));
  const reached = [1, 1, 0.75, 0.5, 0.25, 0];
  expect(members.map(({ meanDamage }) => meanDamage)).toEqual(reached.map((p) => expect.closeTo(p * 0.75 * 70, 9)));
});

test("the Rope of Entanglement allows no save, unless the GM gives one", () => {
  expect(alone("Rope of Entanglement").conditions.bound).toBe(1);
  expect(alone("Rope of Entanglement", {}, { rules: { "rope-saves": "both" } }).conditions.bound).toBeCloseTo(0.75, 12);
});
