import { expect, test } from "vitest";
import { act, cardFor, findTrap, playerLog, startGame, type Trap } from "../../src/api/index.ts";
import { rowsAndTraps } from "./reckoning.ts";
import { alone, delvers, oddsOf, system, testFamily } from "./support.ts";

testFamily("scenery");

const HARMLESS = [
  "Already Triggered Trap",
  "Corpse",
  "Deactivated Trap",
  "Scorch Mark, Acid Stain, etc.",
  "Skeleton",
  "Trap with Failing Trigger",
];
const GUST = "Gust of Wind (Mundane), Entrance to Room without Monsters";

test("all 12 rows are traps", () => {
  const pattern = new RegExp(`^(${HARMLESS.join("|")}|.*Decayed Poison|Door, False|Gust of Wind .*)$`);
  const { rows, traps } = rowsAndTraps(pattern, "scenery");
  expect(rows).toHaveLength(12);
  expect(traps).toEqual(rows);
});

test.each(HARMLESS)("%s harms nobody", (name) => {
  expect(alone(name).harmed).toBe(0);
});

test("a decayed needle deals 1 damage half the time", () => {
  expect(alone("Poisoned Needle, Decayed Poison").damage).toEqual({
    min: 0,
    chances: [0.5, 0.5].map((half) => expect.closeTo(half, 12)),
  });
});

test("a false door drops a portcullis, rings a bell or summons monsters", () => {
  const card = (level: number, rules = {}) =>
    JSON.stringify(cardFor(system, findTrap(system, `oldskull/door-false-l${level}`, { rules })));
  expect(card(1)).toContain("portcullis");
  expect(card(2)).toContain("bell");
  expect(card(3)).toContain("Monster Level III (");
  expect(card(1, { "false-door": "summons" })).toContain("Monster Level I (");
});

test("a gust puts out flames but not magical light, and only a lair needs the GM", () => {
  expect(alone(GUST).conditions).toEqual({ lightless: 1 });
  expect(alone(GUST, {}, { rules: { light: "magic" } }).harmed).toBe(0);
  expect(oddsOf(GUST).ruling).toBe(0);
  expect(oddsOf("Gust of Wind (Mundane), Entrance to Monster Lair").ruling).toBe(1);
});

test("a gust blinds only those without infravision", () => {
  const { members } = oddsOf(GUST, [{}, { race: "dwarf" }, { race: "half-elf" }]);
  expect(members.map(({ harmed }) => harmed)).toEqual([1, 0, 0]);
});

test.each(["corpse", "skeleton", "scorch-mark"])("no search finds a trap in the %s", (id) => {
  const trap = findTrap(system, `oldskull/${id}`);
  const heard = (placed: Trap | null, manner?: string) => {
    const game = startGame(system, placed, { seed: "s", party: delvers({}), faces: [1] });
    return playerLog(act(system, game, { kind: "search", member: "Ana", manner }));
  };
  for (const manner of [undefined, "careful", "spell"]) expect(heard(trap, manner)).toEqual(heard(null, manner));
  expect(JSON.stringify(cardFor(system, trap))).toContain("There is no trap to find");
});

test.each(["Already Triggered Trap", "Deactivated Trap"])("%s is seen with no search", (name) => {
  expect(oddsOf(name, [{}], { approach: "unaware" }).goesOff).toBe(0);
});

test("everyone has a free roll to hear a gust", () => {
  // These two turn back if they hear it.
  const goesOff = (rules = {}) =>
    oddsOf(GUST, [{}, {}], { approach: "unaware", rules: { "gives-up": "always", ...rules } }).goesOff;
  expect(goesOff()).toBeCloseTo(0.85 ** 2, 12);
  expect(goesOff({ "gust-heard": "never" })).toBe(1);
});
