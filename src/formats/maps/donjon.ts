import { cached } from "../../common/memo.ts";
import { fieldsOf, listOf } from "../../common/records.ts";
import { sentence } from "../../common/words.ts";
import {
  checkRoomCount,
  type DungeonMap,
  type MapArea,
  type MapBox,
  type MapDoor,
  middleOf,
} from "../../dungeon/map.ts";
import type { Lock } from "../../model/capabilities/stocking.ts";
import { addNote, containerIn, type SiteDraft, sitesOf } from "./draft.ts";
import { FloorGrid, leafAt } from "./grid.ts";
import {
  type JsonObject,
  natureOf,
  numberOf,
  recordsOf,
  refuseFloorless,
  textOf,
  unknownFields,
  unknowns,
} from "./reading.ts";

const BITS = {
  room: 0x2,
  corridor: 0x4,
  room_id: 0xffc0,
  arch: 0x10000,
  door: 0x20000,
  locked: 0x40000,
  trapped: 0x80000,
  secret: 0x100000,
  portcullis: 0x200000,
  stair_down: 0x400000,
  stair_up: 0x800000,
};
const DOOR_TYPES = ["arch", "door", "locked", "trapped", "secret", "portcullis"] as const;

/** A corridor's traps are listed among its scenery, and in the plainest style they have only a name. */
const TRAP_WORDS = /to find|\b(trap|damage|pendulum|blades?|pit)\b/i;

function lockIn(words: string): { lock?: Lock } {
  const [word] = /\b(unlocked|locked|stuck|barred)\b/.exec(words.toLowerCase()) ?? [];
  return word ? { lock: word === "unlocked" ? "open" : (word as Lock) } : {};
}

const linesOf = (value: unknown): string[] =>
  (Array.isArray(value) ? value : [value]).map((line) => textOf(line)).filter((line) => line && line !== "--");

/** Notes the room's contents, and returns its containers. */
function furnish(room: SiteDraft<MapArea>, contents: JsonObject): SiteDraft[] {
  const { trap, hidden_treasure: hidden, monster, ...rest } = fieldsOf(contents.detail);
  const monsters = linesOf(monster);
  const features = Object.values(rest).flatMap(linesOf);
  for (const line of [...features, ...monsters]) addNote(room, sentence(line));
  Object.assign(room, monsters.length > 0 && { purpose: "lair" }, natureOf(features.join(" ")));
  if (linesOf(trap).length > 0) room.traps = linesOf(trap);
  const things: SiteDraft[] = [];
  const [chest, ...inside] = linesOf(hidden);
  if (chest) {
    const traps = /trapped/i.test(chest) ? inside.splice(0, 1) : [];
    const note = [chest, ...inside].map(sentence).join(" ");
    things.push(containerIn(room, { kind: "chest", ...lockIn(chest), note, ...(traps.length > 0 && { traps }) }));
  }
  if (monsters.some((line) => /^treasure/i.test(line))) things.push(containerIn(room, { kind: "treasure" }));
  return things;
}

type Bits = typeof BITS;

/** A cell with a door or stairs in it. */
type WayCell = readonly [x: number, y: number, cell: number];

function cellOf({ col, row }: JsonObject, margin: number): [number, number] {
  return [numberOf(col, "a col") + margin, numberOf(row, "a row") + margin];
}

/** Marks the floor, and returns the cells of each room by its id, and those of the doors and stairs. */
function layFloor(
  grid: FloorGrid,
  rows: readonly (readonly unknown[])[],
  bits: Bits,
): { roomCells: Map<number, number[]>; ways: WayCell[] } {
  const roomCells = new Map<number, number[]>();
  const ways: WayCell[] = [];
  const wayBits = DOOR_TYPES.reduce((all, type) => all | bits[type], bits.stair_down | bits.stair_up);
  for (const [y, row] of rows.entries()) {
    for (const [x, value] of row.entries()) {
      const cell = Number(value) | 0;
      if (!(cell & (bits.room | bits.corridor))) continue;
      grid.floor([x, y, 1, 1]);
      const id = cell & bits.room ? (cell & bits.room_id) >>> 6 : 0;
      if (cell & wayBits) ways.push([x, y, cell]);
      else if (id) cached(roomCells, id, () => []).push(grid.raster.index(x, y));
    }
  }
  return { roomCells, ways };
}

function addWay(grid: FloorGrid, [x, y, cell]: WayCell, bits: Bits): void {
  const sideways = grid.isFloor(x - 1, y) || grid.isFloor(x + 1, y);
  const here = { at: middleOf([x, y, 1, 1]), boxes: [[x, y, 1, 1] as const] };
  if (cell & bits.stair_down) grid.add({ kind: "stairs", ...here, sideways, leads: "down" });
  else if (cell & bits.stair_up) grid.add({ kind: "stairs", ...here, sideways, leads: "up", entrance: true });
  else {
    const type = (["arch", "portcullis"] as const).find((one) => cell & bits[one]) ?? "door";
    const door = grid.add<SiteDraft<MapDoor>>({ kind: "door", ...here, type, leaf: leafAt(x, y, sideways) });
    if (cell & bits.secret) door.secret = true;
    if (cell & bits.locked) door.lock = "locked";
    if (cell & bits.trapped) door.traps = ["Trapped"];
  }
}

function describeDoor(door: SiteDraft | undefined, fields: JsonObject): void {
  if (door?.kind !== "door") return;
  const words = [...linesOf(fields.desc).filter((line) => line !== "Archway"), ...linesOf(fields.secret)];
  Object.assign(door, lockIn(textOf(fields.desc)), words.length > 0 && { note: words.map(sentence).join(" ") });
  if (fields.trap) door.traps = linesOf(fields.trap);
}

/** A corridor's feature is a trap or a note, on each site that it marks. */
function addFeature(grid: FloorGrid, feature: JsonObject): void {
  const detail = textOf(feature.detail);
  const summary = textOf(feature.summary);
  const trapped = TRAP_WORDS.test(detail) && (detail !== summary || /^(\p{Lu}\S* ?|of |with )+$/u.test(detail));
  for (const site of recordsOf(feature.marks).flatMap((mark) => grid.at(...cellOf(mark, 0)) ?? [])) {
    site.number ??= textOf(feature.key, 12) || undefined;
    if (trapped) site.traps = [...(site.traps ?? []), detail].slice(0, 10);
    else addNote(site, detail && sentence(detail));
    if (site.kind === "corridor" && !trapped && natureOf(detail).span) site.span = true;
  }
}

export function readDonjon(file: JsonObject, title: string): DungeonMap {
  const settings = fieldsOf(file.settings);
  const rooms = recordsOf(file.rooms);
  const rows = listOf(file.cells).map(listOf);
  checkRoomCount(rooms.length);
  const bits = { ...BITS, ...fieldsOf(file.cell_bit) } as Bits;
  const bleed = numberOf(settings.bleed || 0, "settings.bleed");
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (width === 0) refuseFloorless();
  const grid = new FloorGrid([0, 0, width, rows.length]);
  const { roomCells, ways } = layFloor(grid, rows, bits);

  const things = rooms.flatMap((fields) => {
    const id = numberOf(fields.id, "a room's id");
    const sides = Math.round(Number(fields.polygon));
    const cells = roomCells.get(id);
    // A cell has ten bits for its room, so past 1,023 rooms only the bounds can be trusted.
    const boxes =
      cells && rooms.length < 1_024 ? grid.raster.boxesOf(cells) : boundsIn(fields, bleed, width, rows.length);
    const [box] = boxes;
    if (!box) return [];
    const at = boxes.length === 1 ? middleOf(box) : grid.raster.heartOf(cells as number[]);
    const room = grid.add<SiteDraft<MapArea>>({ kind: "room", number: String(id), at, boxes });
    if (boxes.length === 1 && fields.shape === "circle") room.sides = 0;
    if (boxes.length === 1 && fields.shape === "polygon" && sides >= 3 && sides <= 100) room.sides = sides;
    return furnish(room, fieldsOf(fields.contents));
  });
  for (const way of ways) addWay(grid, way, bits);
  grid.finish();

  const doors = rooms.flatMap((room) => Object.values(fieldsOf(room.doors)).flatMap(recordsOf));
  for (const fields of doors) describeDoor(grid.at(...cellOf(fields, bleed)), fields);
  for (const egress of recordsOf(file.egress))
    Object.assign(grid.at(...cellOf(egress, bleed)) ?? {}, { entrance: true });
  for (const feature of Object.values(fieldsOf(file.corridor_features))) addFeature(grid, fieldsOf(feature));
  const odd = doors.map(({ type }) => type).filter((type) => !DOOR_TYPES.includes(type as never));
  return {
    title: textOf(settings.name, 200) || title,
    story: textOf(fieldsOf(file.details).history) || undefined,
    sites: sitesOf([...grid.drafts, ...things]),
    warnings: [
      ...unknowns("door type", odd, "read as its cell has it"),
      ...unknownFields(
        [file],
        "cell_bit cells rooms settings details stairs egress corridor_features wandering_monsters",
      ),
    ],
  };
}

function boundsIn(room: JsonObject, bleed: number, width: number, height: number): MapBox[] {
  const side = (name: string): number => Math.round(numberOf(room[name], `a room's ${name}`)) + bleed;
  const left = side("west");
  const top = side("north");
  const right = side("east") + 1;
  const bottom = side("south") + 1;
  const inside = left >= 0 && top >= 0 && left < right && top < bottom && right <= width && bottom <= height;
  return inside ? [[left, top, right - left, bottom - top]] : [];
}
