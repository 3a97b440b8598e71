import { describe, expect, test } from "vitest";
import { parseDice } from "../../src/api/index.ts";
import { DETERMINATION } from "../../src/systems/oldskull/tables/determination.ts";
import { MONSTERS } from "../../src/systems/oldskull/tables/monsters.ts";
import { FREQUENCY, LOCATIONS, TRIGGER_DETAILS } from "../../src/systems/oldskull/tables/placement.ts";
import { partyLevelAtDepth, SELECTION } from "../../src/systems/oldskull/tables/selection.ts";

type Row = readonly [high: number, ...rest: unknown[]];

/** The row that a roll lands on, with its range written out in place of its top. */
function rowAt(rows: readonly Row[] | undefined, roll: number) {
  let low = 1;
  for (const [high, ...rest] of rows ?? []) {
    if (roll <= high) return [`${low}-${high}`, ...rest];
    low = high + 1;
  }
  return undefined;
}

const trapAt = (lethality: number, roll: number) => rowAt(DETERMINATION[lethality]?.rows, roll);
const monsterAt = (level: number, roll: number) => rowAt(MONSTERS[level - 1], roll);
const selectionAt = (partyLevel: number, roll: number) => rowAt(SELECTION[partyLevel - 1], roll);

const TABLES: { id: string; die: number; rows: readonly Row[] }[] = [
  { id: "2-4", die: 100, rows: LOCATIONS },
  { id: "2-5", die: 100, rows: TRIGGER_DETAILS },
  ...SELECTION.map((rows, index) => ({ id: `5-${index + 2}`, die: 100, rows })),
  ...DETERMINATION.map((table, index) => ({ id: `6-${index + 2}`, ...table })),
  ...MONSTERS.map((rows, index) => ({ id: `7-${index + 2}`, die: 100, rows })),
];
const traps = DETERMINATION.flatMap((table) => table.rows);

describe("the shape of the tables", () => {
  test("row counts and dice are the book's", () => {
    expect(TABLES).toHaveLength(43);
    expect([LOCATIONS.length, TRIGGER_DETAILS.length]).toEqual([9, 25]);
    expect(SELECTION.map((rows) => rows.length)).toEqual([
      3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 11, 11, 11,
    ]);
    expect(DETERMINATION.map(({ rows }) => rows.length)).toEqual([14, 20, 40, 82, 109, 102, 86, 84, 100, 103, 99]);
    expect(DETERMINATION.map(({ die }) => die)).toEqual([100, 100, 100, 100, 1000, 1000, 100, 100, 100, 1000, 100]);
    expect(MONSTERS.map((rows) => rows.length)).toEqual([20, 21, 25, 20, 46, 20, 48, 16, 24, 10]);
  });

  test.each(TABLES)("the tops of table $id rise strictly to the size of its die", ({ die, rows }) => {
    let previous = 0;
    for (const [high] of rows) {
      expect(high).toBeGreaterThan(previous);
      previous = high;
    }
    expect(previous).toBe(die);
  });

  test("the 839 trap rows have 788 names, and make 834 traps once numbers count", () => {
    expect(traps).toHaveLength(839);
    expect(new Set(traps.map(([, name]) => name)).size).toBe(788);
    expect(new Set(traps.map(([, name, appearing]) => `${name}|${appearing}`)).size).toBe(834);
  });

  test("names are plain ASCII, and a monster's name does not repeat its number", () => {
    for (const [, name] of traps) expect(name).toMatch(/^[ -~]+$/);
    for (const [, name] of MONSTERS.flat()) expect(name).not.toMatch(/[^ -~]|[(\d]/);
  });

  test("every number appearing can be rolled", () => {
    const figures = [
      ...traps.flatMap(([, , appearing]) => appearing ?? []),
      ...MONSTERS.flat().flatMap(([, , ...appearing]) => appearing.map(([, dice]) => dice)),
    ];
    for (const figure of figures) {
      expect(figure).toMatch(/^\d+(d\d+(\+\d+)?)?$/);
      expect(() => parseDice(figure)).not.toThrow();
    }
  });

  test("the rows of a monster table share their party levels", () => {
    const levels = MONSTERS.map((rows) => [
      ...new Set(rows.map(([, , ...appearing]) => appearing.map(([from]) => from).join())),
    ]);
    expect(levels).toEqual([["1,2"], ["2"], ["3"], ["4"], ["5"], ["6"], ["7"], ["9"], ["11"], ["14"]]);
  });

  test("selection rows count up from Lethality Level 0 and flag only the deadliest", () => {
    for (const [index, rows] of SELECTION.entries()) {
      const levels = rows.map(([, lethality]) => lethality);
      const flagged = rows.filter(([, , deathtrap]) => deathtrap).map(([, lethality]) => lethality);
      expect(levels).toEqual([...rows.keys()]);
      expect(flagged).toEqual(index < 15 ? levels.slice(-1) : [9, 10]);
    }
  });

  test.each([[LOCATIONS], [TRIGGER_DETAILS]])("placement ids are distinct and in kebab case (%#)", (rows) => {
    const ids = rows.map(([, id]) => id);
    expect(new Set(ids).size).toBe(rows.length);
    for (const id of ids) expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
  });
});

describe("errata", () => {
  test("5-20 has no overlap", () => {
    expect(selectionAt(19, 40)).toEqual(["31-40", 6]);
    expect(selectionAt(19, 41)).toEqual(["41-50", 7]);
  });

  test("7-10 has its unclosed and reversed ranges mended", () => {
    expect(monsterAt(9, 42)).toEqual(["38-42", "Huge Entanglers", [11, "1d6"]]);
    expect(monsterAt(9, 68)).toEqual(["65-68", "Noble Air Elemental", [11, "1"]]);
  });

  test("7-11 has no overlap", () => {
    expect(monsterAt(10, 40)).toEqual(["31-40", "Huge Entanglers", [14, "1d4+4"]]);
    expect(monsterAt(10, 41)).toEqual(["41-50", "Iron Golems", [14, "1d2"]]);
  });

  test("6-5 keeps both rows for the open 30' pit", () => {
    expect(trapAt(3, 70)).toEqual(["70-70", "Pit, 30' Deep, Open"]);
    expect(trapAt(3, 73)).toEqual(["73-73", "Pit, 30' Deep, Open"]);
  });

  test("6-11 keeps its wide row", () => {
    expect(trapAt(9, 881)).toEqual(["881-900", "Spell Trigger, Conjure Fire Elemental"]);
  });

  test("frequency rises steadily, through levels 18-19 too", () => {
    expect(FREQUENCY.map((band) => band.fromLevel)).toEqual([1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20]);
    expect(FREQUENCY.map((band) => band.roomPercent)).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    expect(FREQUENCY.map((band) => band.treasurePercent)).toEqual([5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25]);
    expect(FREQUENCY.map((band) => band.roomOneIn)).toEqual([20, 17, 14, 12, 11, 10, 9, 8, 8, 7, 7]);
    expect(FREQUENCY.map((band) => band.treasureOneIn)).toEqual([20, 14, 11, 9, 8, 7, 6, 5, 5, 5, 4]);
  });
});

describe("rows as printed", () => {
  test.each([
    [0, 32, ["32-39", "Fungus, Shrieking, Beckons Nothing", "1"]],
    [1, 100, ["96-100", "Gust of Wind (Mundane), Entrance to Monster Lair"]],
    [2, 19, ["18-20", "Corpses, Animating", "1d3+1"]],
    [3, 17, ["16-17", "Caltrops"]],
    [3, 18, ["18-18", "Cascade of Metal Spheres, Beckons Monster(s) of Level II"]],
    [3, 80, ["79-80", "Skeletons", "2d6"]],
    [4, 10, ["10-17", "Acid Jet, Volatile"]],
    [4, 1000, ["992-1000", "Walls, Crushing, Avoidable"]],
    [6, 44, ["44-45", "Mimic, Dungeon", "1"]],
    [6, 100, ["100-100", "Stair-Slide to Pool, Descending Three Levels"]],
    [7, 22, ["22-22", "Enchanted Rune, Symbol of Persuasion"]],
    [7, 81, ["81-82", "Skeletons", "1d20+20"]],
    [10, 100, ["100-100", "Stair-Slide to Monster Lair (Monster Level VII), Descending One Level"]],
  ])("Lethality Level %i, roll %i", (lethality, roll, row) => {
    expect(trapAt(lethality, roll)).toEqual(row);
  });

  test("monsters", () => {
    expect(monsterAt(1, 36)).toEqual(["36-40", "Giant Rats", [1, "1d8+2"], [2, "3d6+2"]]);
    expect(monsterAt(7, 3)).toEqual(["3-4", "Amber Behemoths", [7, "1d3"]]);
  });

  test("selection", () => {
    expect(selectionAt(8, 99)).toEqual(["91-99", 5]);
    expect(selectionAt(8, 100)).toEqual(["100-100", 6, true]);
    expect(selectionAt(20, 81)).toEqual(["81-100", 10, true]);
  });

  test("placement", () => {
    expect(rowAt(LOCATIONS, 81)).toEqual(["81-100", "treasure", "Treasure"]);
    expect(rowAt(TRIGGER_DETAILS, 5)).toEqual(["5-8", "water-clock", "Clepsydra / Water Clock Timer"]);
  });
});

describe("mega-dungeon depth", () => {
  test("inner rooms are deadlier only at depths 5 to 9", () => {
    const depths = [...Array(17).keys()];
    expect(depths.map((depth) => partyLevelAtDepth(depth, false))).toEqual([
      1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 17, 18, 19, 19, 20, 20,
    ]);
    expect(depths.map((depth) => partyLevelAtDepth(depth, true))).toEqual([
      1, 2, 3, 4, 5, 7, 9, 11, 13, 15, 16, 17, 18, 19, 19, 20, 20,
    ]);
  });

  test.each([-1, 2.5, Number.NaN])("%d is not a depth", (depth) => {
    expect(() => partyLevelAtDepth(depth, false)).toThrow(/whole number/);
  });
});
