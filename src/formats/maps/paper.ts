import { quote, refuse, wholeNumber } from "../../common/errors.ts";
import { cached } from "../../common/memo.ts";
import { slug } from "../../common/words.ts";
import {
  checkRoomCount,
  type DungeonMap,
  MAP_LIMITS,
  type MapArea,
  type MapBox,
  type MapDoor,
  middleOf,
} from "../../dungeon/map.ts";
import type { Lock } from "../../model/capabilities/stocking.ts";
import { addNote, checkSiteCount, join, type SiteDraft, sitesOf } from "./draft.ts";
import { leafAt } from "./grid.ts";
import { CHEST, natureOf, textOf, unknowns } from "./reading.ts";

/** A map that is on paper, given as a line for each room or only as counts. It is drawn as a row of boxes. */

const LINE = /^(?:[-*•]\s*)?(?:(?:room|area)\s*)?#?([a-z]?\d{1,6}[a-z]?)\b[.)]?\s*(?:[-–—]\s+)?(.*)$/i;
const MOST_OF_A_KIND = 100;
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

interface Listed {
  readonly area: SiteDraft<MapArea>;
  /** What is in its wall, and what stands on its floor. Each gets its place when the room is drawn. */
  readonly ways: SiteDraft[];
  readonly things: SiteDraft[];
}

const UNPLACED = { at: [0, 0], boxes: [] } as const;

const listed = (kind: MapArea["kind"]): Listed => ({ area: { kind, ...UNPLACED }, ways: [], things: [] });

function lockIn(item: string): { lock?: Lock } {
  const [word] = /\b(magic|wizard|unlocked|open|locked|stuck|barred)/.exec(item) ?? [];
  if (word === "magic" || word === "wizard") return /lock/.test(item) ? { lock: "magic-lock" } : {};
  return word ? { lock: word === "unlocked" ? "open" : (word as Lock) } : {};
}

function draftOf(item: string): SiteDraft | undefined {
  const common = { ...UNPLACED, ...(/\btrap(ped)?\b/.test(item) && { traps: [item] }) };
  const door = (type: MapDoor["type"]): SiteDraft => ({
    kind: "door",
    type,
    ...common,
    ...(/secret|hidden|concealed/.test(item) && { secret: true }),
  });
  if (/\b(doors?|gates?)\b/.test(item)) return { ...door("door"), ...lockIn(item) } as SiteDraft;
  if (/\bportcullis/.test(item)) return door("portcullis");
  if (/\b(arch|archway|opening|passage|corridor)(e?s)?\b/.test(item)) return door("arch");
  // Stairs that do not say where they lead may well lead down.
  if (/\b(stair\w*|steps)\b/.test(item))
    return { kind: "stairs", ...common, leads: /\bup\b/.test(item) ? "up" : "down" };
  if (CHEST.test(item)) return { kind: "chest", ...common, ...lockIn(item) };
  return /\b(treasures?|hoard|gold|gems|coins|loot)\b/.test(item) ? { kind: "treasure", ...common } : undefined;
}

function drawn(rooms: readonly Listed[]): SiteDraft[] {
  const across = Math.max(24, Math.ceil(Math.sqrt(rooms.length)) * 9);
  let left = 0;
  let top = 0;
  return rooms.flatMap(({ area, ways, things }) => {
    const width = Math.max(7, 2 * Math.max(ways.length, things.length) + 1);
    if (left > 0 && left + width > across) {
      left = 0;
      top += 8;
    }
    const x = left;
    const y = top;
    const box: MapBox = [x, y + 1, width, 5];
    left += width + 2;
    Object.assign(area, { at: [middleOf(box)[0], y + 2.5], boxes: [box] });
    for (const [index, way] of ways.entries()) {
      const cell: MapBox = [x + 1 + 2 * index, y, 1, 1];
      Object.assign(
        way,
        { at: middleOf(cell), boxes: [cell] },
        way.kind === "door" && { leaf: leafAt(cell[0], y, false) },
      );
    }
    for (const [index, thing] of things.entries()) Object.assign(thing, { at: [x + 1.5 + 2 * index, y + 5.2] });
    for (const one of [...ways, ...things]) join(one, area);
    return [area, ...ways, ...things];
  });
}

/** The number, name and contents on a line. With no colon, what follows the number is a name unless it lists things. */
function partsOf(line: string): [number: string, name: string, contents: string] | undefined {
  const [, number, rest = ""] = LINE.exec(line) ?? [];
  const [, name, contents = ""] = /^(.*?)\s*(?::|\s[-–—]\s)\s*(.*)$/.exec(rest) ?? [];
  if (number === undefined || /^[,;\d]/.test(rest)) return undefined;
  if (name !== undefined) return [number, name, contents];
  const listsThings = draftOf(rest.toLowerCase()) && /,|^\S+$/.test(rest);
  return listsThings ? [number, "", rest] : [number, rest, ""];
}

const linesOf = (text: string): string[] => text.split("\n").map((line) => textOf(line));

/** Most of its first lines start with a room's number. */
export function isRoomList(text: string): boolean {
  const lines = linesOf(text.trimStart().slice(0, 10_000)).filter((line) => line && !/^#\D/.test(line));
  const rooms = lines.filter((line) => /[a-z]/i.test(partsOf(line)?.slice(1).join("") ?? ""));
  return rooms.length > 0 && 2 * lines.filter(partsOf).length >= lines.length;
}

/** A door or stairs, with the numbers of the room that lists it and of the room that it leads to. */
type Lead = readonly [way: SiteDraft, from: string, to: string];

function itemsIn(contents: string): string[] {
  const items = contents.split(/[,;]|\sand\s/);
  return items.map((item) => item.trim().replace(/\.$/, "")).filter(Boolean);
}

/** How many an item stands for: `2 doors`, `two doors` or `door x2`. */
function countIn(item: string, line: number): number {
  const [, before, after] = /^(\d+)\s*[x×]?\s+(?!gp\b|gold\b|coins\b|gems\b|steps\b)|\s[x×]\s*(\d+)$/.exec(item) ?? [];
  const inWords = COUNTS.indexOf(item.split(" ")[0] ?? "") + 1;
  return wholeNumber(`On line ${line}, the count`, before ?? after ?? (inWords || 1), 0, MOST_OF_A_KIND);
}

/** An item that is no door, stairs or container is the room's own trap, or else a note. */
function describeRoom(area: SiteDraft<MapArea>, typed: string): void {
  const item = typed.toLowerCase();
  if (/\btrap(ped)?\b/.test(item) && !/^no\b/.test(item)) area.traps = [...(area.traps ?? []), typed].slice(0, 10);
  else addNote(area, `${typed}.`);
}

/** A door that both of its rooms list is one door. */
function joinRooms(rooms: ReadonlyMap<string, Listed>, leads: readonly Lead[]): void {
  const waiting = new Map<string, SiteDraft[]>();
  for (const [way, from, to] of leads) {
    const here = rooms.get(from);
    const there = rooms.get(to);
    const twin = waiting.get(`${way.kind} ${to} ${from}`)?.pop();
    if (twin) {
      Object.assign(twin, { ...way, ...twin });
      here?.ways.splice(here.ways.indexOf(way), 1);
    } else if (there) {
      join(way, there.area);
      cached(waiting, `${way.kind} ${from} ${to}`, () => []).push(way);
    }
  }
}

/** Where the list does not say what leads to a room, it is taken that something does. */
function markEntrances(rooms: ReadonlyMap<string, Listed>, leads: readonly Lead[]): void {
  const linked = new Set(leads.flatMap(([, from, to]) => (rooms.has(to) ? [from, to] : [])));
  for (const [index, [number, { area }]] of [...rooms].entries())
    if (index === 0 || !linked.has(number)) area.entrance = true;
}

export function readRoomList(text: string, title: string): DungeonMap {
  const rooms = new Map<string, Listed>();
  const leads: Lead[] = [];
  const unread: string[] = [];
  let heading: string | undefined;
  let count = 0;
  for (const [index, line] of linesOf(text).entries()) {
    const parts = partsOf(line);
    if (!parts) {
      // A first line that lists things is a room that could not be read, and no title.
      const lists = line.includes(":") && /\d/.test(line) && draftOf(line.toLowerCase()) && !line.startsWith("#");
      if (line && rooms.size === 0 && !heading && !lists) heading = line.replace(/^#+\s*/, "").slice(0, 200);
      else if (line && !line.startsWith("#")) unread.push(line);
      continue;
    }
    const [number, name, contents] = parts;
    if (rooms.has(slug(number)))
      refuse(
        "bad-map",
        `Line ${index + 1} is a second room ${quote(number)}.`,
        "Give each room one line, and a number of its own.",
      );
    const room = listed("room");
    checkRoomCount(rooms.set(slug(number), room).size);
    Object.assign(room.area, { number }, name && { name: name.slice(0, 100) }, natureOf(line));
    for (const typed of itemsIn(contents)) {
      const item = typed.toLowerCase();
      const draft = /^no\b/.test(item) ? undefined : draftOf(item);
      if (!draft) {
        describeRoom(room.area, typed);
        continue;
      }
      const many = countIn(item, index + 1);
      const [, to] = /\bto (?:room |area )?([a-z]?\d+[a-z]?)\b/.exec(item) ?? [];
      count += many;
      checkSiteCount(count);
      for (let made = 0; made < many; made++) {
        const one = { ...draft, ...((to || item.split(" ").length > 2) && { note: typed }) };
        (one.kind === "door" || one.kind === "stairs" ? room.ways : room.things).push(one);
        if (to && one.kind !== "chest" && one.kind !== "treasure") leads.push([one, slug(number), to]);
      }
    }
  }
  joinRooms(rooms, leads);
  markEntrances(rooms, leads);
  return {
    title: heading || title,
    sites: sitesOf(drawn([...rooms.values()])),
    sketch: true,
    warnings: [
      ...unknowns("line", unread, "left out, for it starts with no room number"),
      ...unknowns(
        "room",
        leads.map(([, , to]) => to).filter((to) => !rooms.has(to)),
        "the way to it leads off the map",
      ),
    ],
  };
}

/** How many rooms, doors, chests and staircases a map on paper has. */
export type MapCounts = Readonly<Partial<Record<"rooms" | "doors" | "chests" | "stairs", number | string>>>;

/** So many rooms, with the rest shared out among them in turn. */
export function mapOfCounts(counts: MapCounts): DungeonMap {
  const count = (name: keyof MapCounts): number =>
    wholeNumber(`The number of ${name}`, counts[name] || 0, 0, MAP_LIMITS.rooms * (name === "rooms" ? 1 : 3));
  const rooms = count("rooms");
  const doors = count("doors");
  const chests = count("chests");
  const stairs = count("stairs");
  const length = rooms || Math.max(doors, chests, stairs);
  if (length === 0)
    refuse("no-floor", "There is nothing to stock.", "Give a map, or a number of rooms, doors or chests.");
  const all = Array.from({ length }, () => listed(rooms ? "room" : "junction"));
  const share = (many: number, into: "ways" | "things", item: string): void => {
    const draft = draftOf(item) as SiteDraft;
    const step = Math.max(1, length / many);
    for (let made = 0; made < many; made++) all[Math.floor(made * step) % length]?.[into].push({ ...draft });
  };
  share(doors, "ways", "door");
  share(stairs, "ways", "stairs");
  share(chests, "things", "chest");
  for (const { area } of all) area.entrance = true;
  return { title: "A map on paper", sites: sitesOf(drawn(all)), sketch: true, warnings: [] };
}
