import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  dungeonKey,
  gmSvg,
  playerSvg,
  readMap,
  remapDungeon,
  renameDungeon,
  routeRisk,
  setEntrance,
  setLock,
} from "../../src/api/dungeon.ts";
import { editDungeon } from "../../src/api/dungeon-edits.ts";
import { defaultParty, loadSystem } from "../../src/api/index.ts";
import { spreadMarkers } from "../../src/dungeon/markers.ts";
import { labelBoxes } from "../../src/formats/export/dungeon-drawing.ts";
import { floorSvg } from "../../src/formats/export/dungeon-svg.ts";
import { stock, twoRooms } from "./support.ts";

const blueholme = await loadSystem("blueholme");
const party = defaultParty(blueholme, 2, 1);
const stocked = (text, density = 0, name = "map.json") => stock(blueholme, readMap(text, name), { party, density });

const watabou = (rects, doors) =>
  JSON.stringify({
    rects: rects.map(([x, y, w, h]) => ({ x, y, w, h })),
    doors: doors.map(([x, y, type]) => ({ x, y, dir: { x: 1, y: 0 }, type })),
    notes: [],
  });
const [STAIRS, SECRET] = [3, 6];
// biome-ignore format: a map
const [PORCH, BEHIND] = [[[0, 0, 1, 1], [1, -1, 3, 3]], [[4, 0, 1, 1], [5, -6, 9, 12], [14, 0, 1, 1], [15, -3, 8, 8], [23, 0, 1, 1]]];

test.each([
  ["a door", 1],
  ["a back entrance", STAIRS],
])("the players' map is that of the porch alone, though the rest is larger and has %s", (_, last) => {
  const ways = [
    [0, 0, STAIRS],
    [4, 0, SECRET],
    [14, 0, 1],
    [23, 0, last],
  ];
  const whole = stocked(watabou([...PORCH, ...BEHIND], ways.toReversed()));
  expect(playerSvg(whole)).toBe(playerSvg(stocked(watabou(PORCH, ways.slice(0, 1)))));
});

test("with no entrance, the key says where the party is taken to start, and the GM can say otherwise", () => {
  const dungeon = stocked(watabou([PORCH[1], ...BEHIND.slice(0, 2)], [[4, 0, SECRET]]));
  expect(dungeonKey(blueholme, dungeon).about.join(" ")).toMatch(/marks no entrance.*starts at room 2/);
  const told = setEntrance(dungeon, "1");
  expect(playerSvg(told)).toBe(playerSvg(stocked(watabou([PORCH[1]], []))));
  expect(dungeonKey(blueholme, told).about.join(" ")).not.toContain("entrance,");
});

test.each(["1,7", "room 1 to 7", "from Room 1 to room 7", "1 -> 7", "1-7"])("%s is a route", (typed) => {
  const dungeon = stocked(twoRooms(1));
  const { places } = routeRisk(blueholme, dungeon, { pace: "hasty", route: [typed] });
  expect(places).toEqual(["room-1", "door-1", "room-7", "chest-1"]);
  expect(gmSvg(blueholme, dungeon, [typed])).toContain('d="M2.5 1.5L3.5 1.5L4.5 1.5L5.5 1.5L6.5 1.5"');
});

test("a lock and a name are changed, the door's trap follows, and both outlast stocking again", () => {
  const old = stocked(twoRooms(1), 20);
  for (const lock of ["stuck", "locked"]) {
    const dungeon = renameDungeon(setLock(blueholme, old, "door-1", lock), " The\nVault ");
    expect(dungeon.traps[0].trap.barrier.name).toContain(lock);
    expect(dungeonKey(blueholme, editDungeon(blueholme, dungeon, { kind: "restock", seed: "again" }))).toMatchObject({
      title: "The Vault",
      doors: [{ lock }],
    });
  }
  expect(() => setLock(blueholme, old, "1", "locked")).toThrow(/cannot be locked/);
  expect(() => renameDungeon(old, " ")).toThrow(/name/);
});

test("the GM's lock and entrance outlast a corrected key, unless it changes that lock", () => {
  const key = "1 Hall: door to 2\n2 Crypt";
  const dungeon = setEntrance(setLock(blueholme, stocked(key, 0, "key.txt"), "door-1", "barred"), "2");
  const corrected = (text) => remapDungeon(blueholme, dungeon, readMap(text, "key.txt"));
  const lockIn = (text) => dungeonKey(blueholme, corrected(text)).doors[0].lock;
  expect(lockIn(`${key}: stairs`)).toBe("barred");
  expect(lockIn(key.replace("door", "locked door"))).toBe("locked");
  expect(corrected(`${key}: stairs`).map.start).toBe("room-2");
});

const overlap = ([x, y, w, h], [left, top, width, height]) =>
  x < left + width && left < x + w && y < top + height && top < y + h;

function hiddenBy(markers, numbers) {
  return markers.filter((box, index) => [...numbers, ...markers.slice(0, index)].some((other) => overlap(box, other)));
}

const folder = process.env.SAMPLE_MAPS;
const samples = folder
  ? readdirSync(folder, { recursive: true }).filter((file) => /\/.*\.(json|tsv|\w+vtt)$/.test(file))
  : [];

test.each(["two rooms", ...samples])("no marker hides a number or another marker on %s", (file) => {
  const isSample = samples.includes(file);
  const base = stocked(isSample ? readFileSync(join(folder, file), "utf8") : twoRooms(1), 20, file);
  const some = base.traps.slice(0, 60);
  const rooms = base.map.sites.filter(({ kind }) => kind === "room").slice(0, 20);
  // Two more traps lie right on each room's number.
  const more = some.length === 0 ? [] : [...rooms, ...rooms];
  const piled = more.map(({ id, at }, index) => ({ ...some[0], place: id, spot: "room", at, number: 900 + index }));
  const dungeon = { ...base, traps: [...some, ...piled] };
  const svg = gmSvg(blueholme, dungeon);
  const found = (pattern) => [...svg.matchAll(pattern)].map((match) => match.slice(1).map(Number));
  const numbers = found(/<text x="([-\d.]+)" y="([-\d.]+)" font-size="1" [^>]*>(\d+)</g).map(([x, y, number]) => {
    const width = 0.56 * String(number).length;
    return [x - width / 2, y - 0.72, width, 0.72];
  });
  const markers = found(/<rect x="([-\d.]+)" y="([-\d.]+)" width="(1\.1)" height="(1\.1)"/g);
  expect(markers.length).toBe(dungeon.traps.length);
  expect(numbers.length).toBeGreaterThanOrEqual(rooms.length);
  expect(hiddenBy(markers, numbers)).toEqual([]);
  // The app's markers are at their largest on a phone.
  const points = dungeon.traps.map(({ at }) => at);
  const spread = spreadMarkers(points, labelBoxes(dungeon.map), 1.2, floorSvg(dungeon).box);
  const large = spread.map(([x, y]) => [x - 1.2, y - 1.2, 2.4, 2.4]);
  expect(hiddenBy(large, numbers)).toEqual([]);
});
