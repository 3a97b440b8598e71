import { cached } from "../../common/memo.ts";
import { fieldsOf, listOf } from "../../common/records.ts";
import {
  boundsOf,
  checkRoomCount,
  type DungeonMap,
  MAP_LIMITS,
  type MapArea,
  type MapBox,
  type MapDoor,
  type MapStairs,
  middleOf,
} from "../../dungeon/map.ts";
import { addNote, containerIn, type SiteDraft, sitesOf } from "./draft.ts";
import { FloorGrid, leafAt } from "./grid.ts";
import { nounsIn } from "./paper/words.ts";
import {
  type JsonObject,
  natureOf,
  numberOf,
  pointOf,
  recordsOf,
  refuseFloorless,
  refuseSize,
  TREASURE,
  textOf,
  unknownFields,
  unknowns,
} from "./reading.ts";

type Way = Pick<MapDoor, "kind" | "type" | "secret" | "lock"> | Pick<MapStairs, "kind" | "leads" | "entrance">;

const DOOR: Way = { kind: "door", type: "door" };
const GREAT_DOOR = 5;

/** By the number of the door's type. */
const WAYS: readonly Way[] = [
  { kind: "door", type: "gap" },
  DOOR,
  { kind: "door", type: "arch" },
  { kind: "stairs", leads: "up", entrance: true },
  { kind: "door", type: "portcullis" },
  DOOR,
  { ...DOOR, secret: true },
  { ...DOOR, lock: "barred" },
  { kind: "stairs", leads: "down" },
  { kind: "stairs" },
];

/** It holds a band of water from one wall to the other. */
function isCrossed([left, top, width, height]: MapBox, wet: ReadonlySet<string>): boolean {
  const xs = Array.from({ length: width }, (_, x) => left + x);
  const ys = Array.from({ length: height }, (_, y) => top + y);
  return ys.some((y) => xs.every((x) => wet.has(`${x},${y}`))) || xs.some((x) => ys.every((y) => wet.has(`${x},${y}`)));
}

function wayOf({ type }: JsonObject): Way | undefined {
  return /^\d$/.test(String(type)) ? WAYS[Number(type)] : undefined;
}

/** Where a note speaks of a keyhole, the great doors are locked. */
function addDoors(grid: FloorGrid, doors: readonly JsonObject[], hasKeyhole: boolean): void {
  for (const door of doors) {
    const [x, y] = pointOf(door, "a door").map(Math.floor) as [number, number];
    if (grid.at(x, y) || !grid.isFloor(x, y)) continue;
    const way = wayOf(door) ?? DOOR;
    const sideways = Number(fieldsOf(door.dir).x ?? 0) !== 0;
    const cell = { at: middleOf([x, y, 1, 1]), boxes: [[x, y, 1, 1] as const] };
    const locked = hasKeyhole && Number(door.type) === GREAT_DOOR && { lock: "locked" as const };
    grid.add(
      way.kind === "door"
        ? { ...way, ...cell, ...locked, leaf: leafAt(x, y, sideways) }
        : { ...way, ...cell, sideways },
    );
  }
}

/** The generator now and then puts two kinds of door on one square. */
function doubledDoors(doors: readonly JsonObject[]): string[] {
  const types = new Map<string, Set<unknown>>();
  for (const door of doors) cached(types, pointOf(door, "a door").join(", "), () => new Set()).add(door.type);
  const doubled = [...types].filter(([, { size }]) => size > 1).slice(0, 10);
  return doubled.map(([square]) => `The square at ${square} has two kinds of door or stairs. Only the first is read.`);
}

/** Puts each note on its site. Returns the chests and treasure that they name, and a warning for each that has no site. */
function addNotes(grid: FloorGrid, notes: readonly JsonObject[]): { things: SiteDraft[]; lost: string[] } {
  const things: SiteDraft[] = [];
  const lost: string[] = [];
  for (const note of notes) {
    const text = textOf(note.text);
    const ref = textOf(note.ref, 12);
    const site = grid.at(...pointOf(note.pos, "a note"));
    if (!site) {
      lost.push(`Note ${ref} is not on the floor: ${text}`);
      continue;
    }
    addNote(site, site.number ? `(${ref}) ${text}` : text);
    site.number ??= ref || undefined;
    if (site.kind === "room") Object.assign(site, natureOf(text));
    if (site.kind === "door" || site.kind === "stairs" || /\b(door|gate)\b/i.test(text)) continue;
    if (nounsIn(text.toLowerCase()).some(({ kind }) => kind === "chest"))
      things.push(containerIn(site, { kind: "chest", ...(/\blocked\b/i.test(text) && { lock: "locked" }) }));
    else if (TREASURE.test(text)) things.push(containerIn(site, { kind: "treasure" }));
  }
  return { things, lost };
}

export function readWatabou(file: JsonObject, title: string): DungeonMap {
  const doors = recordsOf(file.doors);
  const notes = recordsOf(file.notes);
  const rects = recordsOf(file.rects)
    .map((rect, index) => {
      const box = ["x", "y", "w", "h"].map((key) => Math.round(numberOf(rect[key], `rects[${index}].${key}`)));
      return { rect, box: box as unknown as MapBox };
    })
    .filter(({ box }) => box[2] > 0 && box[3] > 0);
  if (rects.length === 0) refuseFloorless();
  if (rects.reduce((sum, { box }) => sum + box[2] * box[3], 0) > MAP_LIMITS.cells) refuseSize();
  const rooms = rects.filter(({ box }) => box[2] > 1 && box[3] > 1);
  checkRoomCount(rooms.length);
  const grid = new FloorGrid(boundsOf(rects.map(({ box }) => box)));
  for (const { box } of rects) grid.floor(box);
  const water = listOf(file.water)
    .map((cell) => pointOf(cell, "some water"))
    .filter(([x, y]) => grid.isFloor(x, y));
  const wet = new Set(water.map(String));
  for (const { rect, box } of rooms) {
    const room = grid.add<SiteDraft<MapArea>>({ kind: "room", at: middleOf(box), boxes: [box] });
    if (rect.rotunda) room.sides = 0;
    if (rect.ending) room.purpose = "lair";
    if (wet.size > 0 && isCrossed(box, wet)) room.span = true;
  }
  const hasKeyhole = notes.some(({ text }) => /keyhole/i.test(textOf(text)));
  addDoors(grid, doors, hasKeyhole);
  grid.finish();

  const { things, lost } = addNotes(grid, notes);
  return {
    title: textOf(file.title, 200) || title,
    story: textOf(file.story) || undefined,
    sites: sitesOf([...grid.drafts, ...things]),
    water: water.map(([x, y]) => [x, y, 1, 1]),
    columns: listOf(file.columns).map((column) => pointOf(column, "a column")),
    warnings: [
      ...unknowns(
        "door type",
        doors.filter((door) => !wayOf(door)).map(({ type }) => type),
        "read as a plain door",
      ),
      ...unknownFields(
        [file, ...rects.map(({ rect }) => rect), ...doors],
        "version title story rects doors notes columns water x y w h rotunda ending dir type",
      ),
      ...doubledDoors(doors),
      ...lost.slice(0, 10),
    ],
  };
}
