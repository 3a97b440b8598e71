import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renamedPack } from "../../src/api/pack-name.ts";
import { parseDice } from "../../src/dice/dice.ts";
import { oldSchoolHint } from "../../src/dice/old-school.ts";
import { rollTable, rollThrough } from "../../src/engine/catalogue/table-rolls.ts";
import { readPack, writePack } from "../../src/files/pack.ts";
import { read, system } from "./fixtures.ts";
import { summary } from "./summary.ts";

const readCase = (name) => read(readFileSync(new URL(`table-cases/${name}`, import.meta.url), "utf8"), name);
const rolled = ({ pack }, face) => rollThrough({ id: "x", tables: pack.tables }, pack.tables[0], "a", face).steps;

test.each([
  ["roll-line.txt", "Roll line (1d8+1d12): 2-6 A net drops. / 7-15 A bell rings. / 16-20 The floor tilts."],
  ["spaced-modifier.md", "Spaced modifier (2d6-2): 0-2 Net / 3-7 Bell / 8-10 Chute"],
  ["negative-row.md", "Negative row (1d3-2): -1 Net / 0 Bell / 1 Chute"],
  ["face-list.md", "Face list (1d8): 1 Net / 2 Bell / 3 Net / 4 Bell / 5 Net / 6-8 Chute"],
  ["table-dates.csv", "Table dates (1d12): 1 Nothing / 2-3 Spikes / 4 Needle / 5-8 Net / 9 Gas / 10-12 Fire"],
])("%s is read whole", (name, table) => {
  expect(summary(readCase(name))).toEqual([table]);
});

test.each([
  ["Roll 2d6 - 2:\n0-5 Net\n6-10 Bell", "Table (2d6-2): 0-5 Net / 6-10 Bell"],
  ["d4 + d6 Snare\n2-5 Net\n6-10 Bell", "Table (1d4+1d6): 2-5 Net / 6-10 Bell"],
  ["d6−3\n−2 to 0 Net\n1-3 Bell", "Table (1d6-3): -2 to 0 Net / 1-3 Bell"],
  ["d6-4,Snare\n-3--2,Net\n-1-2,Bell", "Table (1d6-4): -3 to -2 Net / -1 to 2 Bell"],
  ["d6\n1-2, 6 Net\n3, 4 or 5 Bell", "Table (1d6): 1-2 Net / 3-5 Bell / 6 Net"],
  ["2d6,Snare\n6-,Net\n7-9,Bell\n10+,Chute", "Table (2d6): 2-6 Net / 7-9 Bell / 10-12 Chute"],
  ["d6,Snare\n<3,Net\n3-4,Bell\n>4,Chute", "Table (1d6): 1-2 Net / 3-4 Bell / 5-6 Chute"],
  ["d4\n1- Net\n2-3- Bell\n4-Chute", "Table (1d4): 1 Net / 2-3 Bell / 4 Chute"],
  ["d4Snare\n1-3Net\n4A bell", "Table (1d4): 1-3 Net / 4 A bell"],
  ["d2\n\n1\n\nNet\n\n2\n\nBell", "Table (1d2): 1 Net / 2 Bell"],
  ["Snares 1d2\n|\n1 |\nNet |\nrope |\n|\n2 |\nBell |\nbrass |", "Snares (1d2): 1 Net; rope / 2 Bell; brass"],
  [
    "d6 Snare   d6 Snare\n1 Net   4 Pit\n2 Bell   5 Gas\n3 Dart   6 Fire",
    "Table (1d6): 1 Net / 2 Bell / 3 Dart / 4 Pit / 5 Gas / 6 Fire",
  ],
  ["1. Net 4. Pit\n2. Bell 5. Gas\n3. Dart 6. Fire", "Table (1d6): 1 Net / 2 Bell / 3 Dart / 4 Pit / 5 Gas / 6 Fire"],
  ["d4 Cellar Snares\n1-3 Net\n4 Bell", "Cellar Snares (1d4): 1-3 Net / 4 Bell"],
  ["d2,1,2,3\n1,Net,Pit,Gas\n2,Bell,Dart,Fire", "Table (1d2): 1 1: Net; 2: Pit; 3: Gas / 2 1: Bell; 2: Dart; 3: Fire"],
])("%j has the dice and rows that it says", (text, table) => {
  expect(summary(read(text))).toEqual([table]);
});

test("dice in a sentence above a table count only if they fit its rows", () => {
  const diceUnder = (sentence) => read(`${sentence}\n\n2-9 Net\n10-20 Bell`).pack.tables[0].dice;
  expect(diceUnder("When it springs, roll 1d8+1d12 below.")).toBe("1d8+1d12");
  expect(diceUnder("Roll a d2 for its kind, and then roll 1d8+1d12")).toBe("1d8+1d12");
  expect(diceUnder("Roll 1d4 times on this table.")).toBe("2d10");
});

test.each([
  ["Feb-03", "May-08"],
  ["2/3/2025", "5/8/2025"],
  ["03.02.2025", "08.05.2025"],
  ["2025-02-03", "2025-08-05"],
  ["3. Feb", "8. Mai"],
  // Days since the end of 1899: the third of February and the eighth of May, 2025.
  ["45691", "45785"],
])("the dates %s and %s were ranges", (one, other) => {
  expect(summary(read(`d8;Snare\n1;Dust\n${one};Net\n4;Gas\n${other};Bell`))).toEqual([
    "Table (1d8): 1 Dust / 2-3 Net / 4 Gas / 5-8 Bell",
  ]);
});

test("a range that became a month of a year is put back, and a date that fits nowhere is reported", () => {
  expect(summary(read("d100,Snare\n10-Jan,Net\nNov-40,Gas\n41-99,Pit\n0,Bell"))).toEqual([
    "Table (1d100): 1-10 Net / 11-40 Gas / 41-99 Pit / 100 Bell",
  ]);
  expect(read("d20,Snare\n1,Net\n08-May,Gas\n12-20,Pit").unread).toContainEqual(
    expect.objectContaining({ line: 3, why: expect.stringContaining("into a date") }),
  );
  expect(read("d2,Beast,How many\n1,Rat,06-Jan\n2,Ox,1").unread).toMatchObject([{ line: 2 }]);
});

const SIX = [1, 2, 3, 4, 5, 6];
const pairs = (write) => SIX.flatMap((tens) => SIX.map((ones) => write(tens, ones, `R${tens}${ones}`))).join("\n");

test.each([
  ["one column", `d66,Snare\n${pairs((a, b, text) => `${a}${b},${text}`)}`],
  ["a list with no heading", pairs((a, b, text) => `${a}${b}. Room ${text}`)],
  ["a heading of 2d6", `2d6,Snare\n${pairs((a, b, text) => `${a}${b},${text}`)}`],
  ["pairs", `d66,Snare\n${pairs((a, b, text) => `${a}-${b},${text}`)}`],
  ["two columns", `d6,d6,Snare\n${pairs((a, b, text) => `${b === 1 ? a : ""},${b},${text}`)}`],
  ["a square", `d66,${SIX}\n${SIX.map((a) => `${a},${SIX.map((b) => `R${a}${b}`)}`).join("\n")}`],
])("a d66 table written as %s gives its 36 results and no others", (_layout, text) => {
  const { pack, unread } = read(text);
  const [table] = readPack(system, writePack(pack, "p.yaml"), "p.yaml").tables;
  const rolls = Array.from({ length: 400 }, (_, seed) => rollTable(table, String(seed)));
  expect(rolls.every(({ face, row }) => row.text.endsWith(`R${face}`))).toBe(true);
  expect([new Set(rolls.map(({ face }) => face)).size, unread]).toEqual([36, []]);
});

test("a die for each column makes a table of each", () => {
  const { pack } = read("Roll 2d4 for an idea.\n|d4|Hue|Beast|\n|1-2|Red|Ox|\n|3-4|Tan|Eel|");
  expect(pack.tables.map(({ name, dice }) => `${name} ${dice}`)).toEqual(["Table: Hue 1d4", "Table: Beast 1d4"]);
});

test("two columns of a page that ran together are reported", () => {
  const { unread } = read("d4 Beast d4 Find\n1-2 Ox A chest that\n3-4 Eel 1 is locked");
  expect(unread).toMatchObject([{ line: 1, why: expect.stringContaining("run together") }]);
});

test("rows from 1 to 66 are for one die of 66 sides", () => {
  expect(read("d66,Snare\n1-30,Net\n31-66,Bell").pack.tables[0].dice).toBe("1d66");
});

test("tables side by side, or one below another, are read apart", () => {
  expect(summary(read("Doors,,,Locks\nd2,Door,,d3,Lock\n1,Oak,,1,Bar\n2,Iron,,2,Bolt\n,,,3,Seal", "a.csv"))).toEqual([
    "Doors (1d2): 1 Oak / 2 Iron",
    "Locks (1d3): 1 Bar / 2 Bolt / 3 Seal",
  ]);
  expect(summary(read("1,Oak\n2,Iron\n\n1,Bar\n2,Bolt", "keep.csv"))).toEqual([
    "Keep (1d2): 1 Oak / 2 Iron",
    "Keep 2 (1d2): 1 Bar / 2 Bolt",
  ]);
});

test("a die that a row says to roll on is not rolled, and an amount is", () => {
  expect(rolled(readCase("row-dice.txt"), 1)[0].text).toBe("Clamp: roll under Strength on d100 to pull free.");
  const shown = (text) => rolled(read(`d2\tSnare\n1\t${text}\n2\tDust`), 1)[0].text;
  for (const text of [
    "Roll under Dex on 3d6.",
    "It jams with 1-2 on 1d6.",
    "Roll a d20.",
    "See the d12 table.",
    "Roll d66.",
  ])
    expect(shown(text)).toBe(text);
  expect(shown("Acid falls on 1d4 heads for d6 damage.")).toMatch(
    /^Acid falls on \d \(1d4\) heads for \d \(d6\) damage.$/,
  );
});

test("a row that links to another table rolls on it", () => {
  const imported = readCase("table-link.md");
  expect(imported.unread).toEqual([]);
  expect(rolled(imported, 1).map(({ text }) => text)).toEqual([
    "Table link: Snare",
    expect.stringMatching(/^(Net|Bell)$/),
  ]);
  const doors = (text) => `## Doors\n|1|${text}|\n|2|Plain|\n## Snares\n|1|Net|\n|2|Bell|`;
  for (const text of ["[[#Snares]]", "[Trapped](#snares)", "Trapped: roll on the Snares table."])
    expect(rolled(read(doors(text)), 1)).toHaveLength(2);
  const row = (more) => ({ range: [1, 2], text: "Snares", ...more });
  const foundry = [
    { name: "Doors", formula: "1d2", results: [row({ documentUuid: "RollTable.aB3" })] },
    { _id: "aB3", name: "Other", formula: "1d2", results: [row()] },
  ];
  expect(read(JSON.stringify(foundry)).pack.tables[0].rows[0].table).toBe("imported/other");
});

test.each([
  ["`dice: [[Elsewhere#^gone]]`", /not in this file/],
  ["`dice: [[Doors#^door]]`", /back to its own table/],
])("the link %s cannot be followed, and is reported", (link, why) => {
  const { pack, unread } = read(`|1|${link}|\n|2|Plain|\n\n^door`);
  expect([pack.tables[0].rows[0].table, unread]).toMatchObject([
    undefined,
    [{ line: 1, why: expect.stringMatching(why) }],
  ]);
});

test("a table with no title follows the pack's name, and one with a title keeps it", () => {
  const { pack, untitled } = read("|1|Roll on Locks|\n|2|Oak|\n## Locks\n|1|Bar|\n|2|Bolt|", "Pasted text");
  expect(renamedPack(pack, "Crypt", untitled).tables).toMatchObject([
    { id: "imported/crypt", name: "Crypt", rows: [{ table: "imported/locks" }, {}] },
    { id: "imported/locks", name: "Locks" },
  ]);
  const linked = readCase("table-link.md");
  expect(renamedPack(linked.pack, "Crypt", linked.untitled).tables[0].rows[0]).toMatchObject({
    text: "Crypt: Snare",
    table: "imported/crypt-snare",
  });
});

test.each([
  ["2-8", "2d4"],
  ["3-18", "3d6"],
  ["1-6", "1d6"],
  ["2-7", "1d6+1"],
  ["3-9", "2d4+1"],
  ["10-60", "1d6x10"],
  ["0-5", "1d6-1"],
  ["d66", "1d6x10+1d6"],
  ["D666", "1d6x100+1d6x10+1d6"],
])("an old-school %s may mean %s", (typed, dice) => {
  expect(oldSchoolHint(typed)).toContain(`roll ${dice}.`);
});

test("any range's hint gives dice with that range, and plain dice get no hint", () => {
  for (let low = 0; low < 25; low++)
    for (let high = low + 1; high < 70; high++) {
      const { min, max } = parseDice(/roll (.*)\.$/.exec(oldSchoolHint(`${low}-${high}`))[1]);
      expect([min, max]).toEqual([low, high]);
    }
  expect(["8-2", "2d6-8", "d6", "d100", "2d66"].map(oldSchoolHint).filter(Boolean)).toEqual([]);
});

test("a credit or a page number is no part of a title", () => {
  for (const top of ["# Snares\n*Source: The Old Book*", "SNARES        25"])
    expect(read(`${top}\n1 Net\n2 Bell`).pack.name).toBe("Snares");
});

test.each([
  ["3;Net\n1;Bell\n1;Chute\n1;Gas", "-", ["1-3 Net", "4-4 Bell", "5-5 Chute", "6-6 Gas"], /weights/],
  ["name,cost\nNet,12\nBell,7", "a.csv", ["1-1 name: Net; cost: 12", "2-2 name: Bell; cost: 7"], /as likely/],
  ["- Net\n- Bell\n- Chute\n- Gas", "-", ["1-1 Net", "2-2 Bell", "3-3 Chute", "4-4 Gas"], /names no die/],
])("%j has no rolls, and says how it was read", (text, file, rows, why) => {
  const { pack, unread } = read(text, file);
  expect(pack.tables[0].rows.map(({ low, high, text }) => `${low}-${high} ${text}`)).toEqual(rows);
  expect(unread).toMatchObject([{ why: expect.stringMatching(why) }]);
});

test("a post's tags are not its table's title", () => {
  expect(read("Cellar Snares\nTags: traps\n1. Net\n2. Bell").pack.tables[0].name).toBe("Cellar Snares");
});

test.each([
  "d4 Floor Tricks\nFor any game\n\n1. Tilts\n2-4. Hums",
  "Here is one that I made for the floors of my old tower\nd4 Floor Tricks\n1. Tilts\n2.-4 Hums",
])("a title with dice outranks the lines around it: %j", (text) => {
  expect(summary(read(text))[0]).toBe("Floor Tricks (1d4): 1 Tilts / 2-4 Hums");
});

test("a last row may wrap onto a word that could head a column", () => {
  const text = "d2 Floor Tricks\n1. Tilts\n2. Hums, with a small\nchance that it wakes the ogre in the next room";
  expect(read(text).pack.tables[0].rows[1].text).toMatch(/small chance that it wakes/);
});

test("a table that is named in the middle of a row is rolled on, or the row is listed", () => {
  const rows = '1. Roll on "Gases", then run\n2. If it is night, roll on the Gases table, then run';
  const { pack, unread } = read(`# Vents\n${rows}\n\n# Gases\n1. Sour\n2. Sweet`);
  expect(pack.tables[0].rows.map(({ table }) => table)).toEqual(["imported/gases", undefined]);
  expect(unread).toContainEqual(expect.objectContaining({ line: 3, why: expect.stringContaining("Gases") }));
});
