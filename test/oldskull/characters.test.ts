import { expect, test } from "vitest";
import { readParty, writeParty } from "../../src/api/formats.ts";
import { defaultParty, findTrap, makeParty, odds } from "../../src/api/index.ts";
import type { OldskullCharacter } from "../../src/systems/oldskull/characters.ts";
import { type Figures, system } from "./support.ts";

const partyOf = (figures: Figures) => makeParty(system, [{ name: "A", class: "fighter", level: 1, ...figures }]);
const built = (figures: Figures) => partyOf(figures).members[0] as OldskullCharacter;
const finds = (trap: string, figures: Figures) =>
  Math.round(100 * odds(system, findTrap(system, trap), { party: partyOf(figures) }).notice);

const CLASSES = "fighter paladin ranger cleric druid thief assassin monk mage illusionist".split(" ");
const RACES = "human elf half-elf half-orc halfling gnome dwarf".split(" ");
const DEX_BANDS = [[3, 4], [5, 6], [7, 8], [9, 10], [11], [12, 13, 14, 15, 16, 17], [18, 19]];

test.each([
  ["dwarf", [5, 10, 15, 20, 25, 30, 35], [35, 40, 45, 50, 55, 60, 65]],
  ["gnome", [0, 5, 10, 15, 20, 25, 30], [25, 30, 35, 40, 45, 50, 55]],
  ["elf", [0, 0, 0, 5, 10, 15, 20], undefined],
  ["half-elf", [0, 0, 0, 5, 10, 15, 20], undefined],
  ["half-orc", [0, 0, 5, 10, 15, 20, 25], undefined],
  ["halfling", [0, 0, 5, 10, 15, 20, 25], undefined],
  ["human", [0, 0, 0, 5, 10, 15, 20], undefined],
])("section 3-1: a non-thief %s finds traps by DEX", (race, plain, stone = plain) => {
  DEX_BANDS.forEach((scores, band) => {
    for (const dex of scores) {
      const chances = ["oldskull/arrow-trap", "Stone Block, Falling"].map((trap) => finds(trap, { race, dex }));
      expect(chances, `DEX ${dex}`).toEqual([plain[band], stone[band]]);
    }
  });
});

test.each([
  [{ class: "thief", level: 1 }, 20],
  [{ class: "monk", level: 7 }, 50],
  [{ class: "assassin", level: 2 }, 20],
  [{ class: "assassin", level: 7 }, 40],
  [{ class: "thief", level: 4, race: "gnome", dex: 18 }, 50],
  [{ class: "thief", level: 20, race: "dwarf" }, 99],
  [{ class: "thief", level: 0 }, 15],
  [{ class: "mage", level: 20 }, 15],
])("%o finds a trap on %i", (figures, percent) => {
  expect(finds("oldskull/arrow-trap", figures)).toBe(percent);
});

test.each([
  // Mean hit points, rounded up; the roll that hits AC 0 before the run of twenties; and the five saves.
  ["hireling", 0, 4, 21, [16, 17, 18, 20, 19]],
  ["fighter", 10, 53, 11, [8, 9, 10, 9, 11]],
  ["paladin", 1, 6, 20, [12, 13, 14, 15, 15]],
  ["paladin", 19, 80, 2, [2, 2, 2, 2, 3]],
  ["ranger", 1, 9, 20, [14, 15, 16, 17, 17]],
  ["cleric", 10, 43, 14, [6, 9, 10, 12, 11]],
  ["druid", 14, 63, 12, [5, 8, 9, 11, 10]],
  ["thief", 4, 14, 21, [13, 12, 14, 16, 15]],
  ["thief", 21, 57, 10, [8, 7, 4, 11, 5]],
  ["assassin", 15, 53, 14, [10, 9, 8, 13, 9]],
  ["monk", 5, 15, 19, [12, 11, 12, 15, 13]],
  ["magic-user", 5, 13, 21, [14, 13, 11, 15, 12]],
  ["mage", 21, 38, 13, [8, 5, 3, 7, 4]],
  ["illusionist", 11, 26, 17, [11, 9, 7, 11, 8]],
])("%s, level %i", (calling, level, hp, thac0, [poison, petrify, wand, breath, spells]) => {
  expect(built({ class: calling, level })).toMatchObject({
    hp,
    thac0,
    saves: { poison, petrify, wand, breath, spells },
  });
});

test("only a warrior gets more than 2 hit points a die from CON", () => {
  expect(["fighter", "cleric"].map((calling) => built({ class: calling, level: 2, con: 18 }).hp)).toEqual([19, 13]);
});

test("AC comes from armor, its plus, a shield and DEX", () => {
  expect(built({ armor: "plate", armorPlus: 1, shield: true, dex: 16 }).ac).toBe(-1);
  expect(built({ class: "mage", dex: 4 }).ac).toBe(13);
});

test("a dwarf's CON helps against poison and magic, but not against a falling rock", () => {
  const mean = (trap: string, race: string) =>
    odds(system, findTrap(system, trap), { party: partyOf({ race, con: 14 }) }).members[0]?.meanDamage;
  expect(built({ race: "dwarf", con: 14 })).toMatchObject({ magicBonus: 4, saves: { poison: 10, spells: 17 } });
  expect(mean("Poisoned Needle (Type A)", "dwarf")).toBeCloseTo(0.25 * 15, 10);
  expect(mean("Stone Block, Falling", "dwarf")).toBe(mean("Stone Block, Falling", "human"));
});

test.each([
  [7, undefined, 0],
  [16, undefined, 10],
  [18, undefined, 16],
  [18, 50, 20],
  [18, 51, 25],
  [18, 90, 30],
  [18, 99, 35],
  [18, 100, 40],
])("STR %i/%s bends bars on %i", (str, exceptional, percent) => {
  expect(built({ str, ...(exceptional && { exceptional }) }).skills.bars).toBe(percent);
});

test.each(RACES)("a party file of every class and a hireling (%s) reads back and has odds", (race) => {
  const members = [
    ...CLASSES.map((name) => ({ name, class: name, level: 6 })),
    { name: "H", class: "hireling", level: 0 },
  ];
  const text = JSON.stringify({ system: "oldskull", members: members.map((member) => ({ ...member, race })) });
  const party = readParty(system, text, "party.json");
  expect(readParty(system, writeParty(system, party, "party.yaml"), "party.yaml")).toEqual(party);
  const harmed = odds(system, findTrap(system, "Gas Vent, Sleep"), { party }).members.map((one) => one.harmed);
  // The hireling needs 16, or 13 with the hardiness of CON 12.
  expect(harmed.at(-1)).toBeCloseTo(["halfling", "gnome", "dwarf"].includes(race) ? 0.6 : 0.75, 12);
});

test("there is a default party for each level", () => {
  for (let level = 1; level <= 20; level++)
    expect(defaultParty(system, level).members.map((one) => `${one.class} ${one.level}`)).toEqual(
      ["fighter", "thief", "cleric", "mage"].map((calling) => `${calling} ${level}`),
    );
});

test("a class or race that we do not list needs figures of its own", () => {
  expect(() => built({ class: "bard" })).toThrow(/not a class/);
  expect(() => built({ race: "dwraf" })).toThrow(/not a race/);
  expect(built({ class: "bard", like: "thief" }).skills.traps).toBe(20);
});

test("an unarmored monk's AC improves with level, and one that is given stands", () => {
  const monks = [{ level: 1 }, { level: 6 }, { level: 17 }, { level: 6, ac: 9 }];
  expect(monks.map((one) => built({ class: "monk", dex: 12, ...one }).ac)).toEqual([10, 6, -3, 9]);
});
