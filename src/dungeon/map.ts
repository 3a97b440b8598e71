import { quote, refuse } from "../common/errors.ts";
import { cached } from "../common/memo.ts";
import { slug, thousands } from "../common/words.ts";
import type { Lock } from "../model/capabilities/stocking.ts";
import type { Marking } from "./marks/marks.ts";

/** One model for every kind of map. Distances are in grid cells, and y grows downward. */

export const MAP_LIMITS = {
  bytes: 100_000_000,
  rooms: 10_000,
  sites: 200_000,
  cells: 16_000_000,
  keyLength: 2_000_000,
  /** Of a trap's trigger or its area, in squares. */
  trapSide: 200,
  /** Of a lamp, in squares. */
  lampRange: 1_000,
  /** In pixels. */
  pictureSide: 100_000,
  picturePixels: 270_000_000,
  /** In base 64, this still leaves room in a saved dungeon. */
  pictureBytes: 70_000_000,
} as const;

/** A position on a map, in squares. */
export type MapPoint = readonly [x: number, y: number];
/** A rectangle on a map, in squares. */
export type MapBox = readonly [x: number, y: number, width: number, height: number];

/** What every place on a map has. */
export interface SiteBase {
  /** `room-12`, `door-3` */
  readonly id: string;
  readonly at: MapPoint;
  /** The ids of the sites that it opens onto or stands in. Of two neighbours, only one need name the other. */
  readonly joins: readonly string[];
  /** The floor that it covers. */
  readonly boxes: readonly MapBox[];
  /** As the map prints it. Every room has one. */
  readonly number?: string;
  readonly name?: string;
  readonly note?: string;
  /** The map's own traps here, in its words. */
  readonly traps?: readonly string[];
  /** The map says that there is no trap here, so stocking puts none. */
  readonly untrapped?: boolean;
  /** It is a way in from outside. */
  readonly entrance?: boolean;
  /** @internal What the map said of its lock, if the GM has since changed that. */
  readonly lockWas?: Lock | "unsaid";
}

export const PURPOSES = ["lair", "tomb", "vault"] as const;

/** A junction is floor too small to count as a corridor. */
export interface MapArea extends SiteBase {
  readonly kind: "room" | "corridor" | "junction";
  /** It is a regular polygon inside its box, or with 0 sides a circle. */
  readonly sides?: number;
  readonly purpose?: (typeof PURPOSES)[number];
  /** There is something here that a bridge could cross. */
  readonly span?: boolean;
}

export const DOOR_TYPES = ["door", "portcullis", "arch", "gap"] as const;

/** A door or other opening between two places on a map. */
export interface MapDoor extends SiteBase {
  readonly kind: "door";
  readonly type: (typeof DOOR_TYPES)[number];
  readonly leaf: readonly [MapPoint, MapPoint];
  readonly secret?: boolean;
  readonly lock?: Lock;
}

/** A staircase on a map. */
export interface MapStairs extends SiteBase {
  readonly kind: "stairs";
  readonly leads?: "up" | "down";
  /** It is climbed along the x axis. */
  readonly sideways?: boolean;
}

/** A chest has a lid. Any other treasure lies loose, or in a barrel or the like. */
export interface MapContainer extends SiteBase {
  readonly kind: "chest" | "treasure";
  readonly lock?: Lock;
}

/** Any place on a map. */
export type Site = MapArea | MapDoor | MapStairs | MapContainer;

/** What was made of one sentence of a room key. */
export interface KeyReading {
  /** The room's number. */
  readonly room: string;
  readonly words: string;
  /** `door to 2`, `lock`, `trap`. It is empty if the words were not used. */
  readonly taken: readonly string[];
  /** Why the GM should check it, the weightiest reason first. */
  readonly doubts: readonly string[];
  readonly line?: number;
  /** What was taken came from free prose, and not from a plain phrase. */
  readonly guess?: boolean;
  /** A trap, a room or a way to another room may have been lost. */
  readonly pressing?: boolean;
  /** The word to keep in sight when `words` is shortened. */
  readonly focus?: string;
}

/** A run of lines in a room key. */
export interface KeyPassage {
  /** The room that they tell of. Without one, they were not used. */
  readonly room?: string;
  readonly first: number;
  readonly last: number;
}

export const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp"] as const;

/** The painted picture that lies under a map. */
export interface MapPicture {
  /** A digest of its bytes, so that two maps with one picture share it. */
  readonly id: string;
  readonly type: (typeof PICTURE_TYPES)[number];
  /** Its size in pixels. */
  readonly width: number;
  readonly height: number;
  /** Where it lies, in squares. */
  readonly box: MapBox;
  /** Its bytes, in base 64. The app leaves this out, and stores the bytes once under `id`. */
  readonly data?: string;
  /** @internal The lamps that are painted in it. `range` is in squares, and `color` is AARRGGBB. */
  readonly lamps?: readonly { readonly at: MapPoint; readonly range: number; readonly color: string }[];
  /** @internal The outlines of the furniture that is painted in it, which blocks sight. */
  readonly furniture?: readonly (readonly MapPoint[])[];
}

/** A dungeon's layout, without the traps that stocking adds. */
export interface DungeonMap {
  readonly title: string;
  readonly story?: string;
  readonly sites: readonly Site[];
  readonly picture?: MapPicture;
  /** The id of the place where the party comes in, if the GM has said. */
  readonly start?: string;
  /** The marks on `picture` that it was made from, which can be corrected. */
  readonly marking?: Marking;
  /** Thin walls, on a map that has no rock between its rooms. */
  readonly walls?: readonly (readonly MapPoint[])[];
  /** The parts of `walls` that can be seen through. */
  readonly windows?: readonly (readonly [MapPoint, MapPoint])[];
  readonly water?: readonly MapBox[];
  readonly columns?: readonly MapPoint[];
  /** It was a list, so the drawing is only a diagram. */
  readonly sketch?: boolean;
  /** The room key that it was read from, which can be corrected and read again. */
  readonly text?: string;
  /** Which of the key's lines went to which room. */
  readonly passages?: readonly KeyPassage[];
  /** What was made of each sentence of its rooms. */
  readonly readings?: readonly KeyReading[];
  /** What the reader did not understand. */
  readonly warnings: readonly string[];
}

export const isArea = (site: Site): site is MapArea => ["room", "corridor", "junction"].includes(site.kind);
export const isContainer = (site: Site): site is MapContainer => site.kind === "chest" || site.kind === "treasure";
export const isSecret = (site: Site): boolean => site.kind === "door" && site.secret === true;
/** It has a leaf or a lid, so it can be locked. */
export const shuts = (site: Site): site is MapDoor | MapContainer =>
  site.kind === "chest" || (site.kind === "door" && site.type === "door");

export function checkRoomCount(rooms: number): void {
  if (rooms > MAP_LIMITS.rooms)
    refuse(
      "limit",
      `This map has too many rooms: the limit is ${thousands(MAP_LIMITS.rooms)}.`,
      "Stock it a part at a time.",
    );
}

interface Index {
  readonly byId: ReadonlyMap<string, Site>;
  readonly beside: ReadonlyMap<Site, readonly Site[]>;
}

const indices = new WeakMap<DungeonMap, Index>();

function indexOf(map: DungeonMap): Index {
  return cached(indices, map, () => {
    const byId = new Map(map.sites.map((site) => [site.id, site]));
    const beside = new Map(map.sites.map((site) => [site, [] as Site[]]));
    for (const site of map.sites) {
      for (const other of site.joins.flatMap((id) => byId.get(id) ?? [])) {
        if (other === site || beside.get(site)?.includes(other)) continue;
        beside.get(site)?.push(other);
        beside.get(other)?.push(site);
      }
    }
    return { byId, beside };
  });
}

export function neighbours(map: DungeonMap, site: Site): readonly Site[] {
  return indexOf(map).beside.get(site) ?? [];
}

/** By its id, or a room by its number. */
export function siteNamed(map: DungeonMap, name: string): Site {
  const { byId } = indexOf(map);
  return (
    byId.get(name) ??
    byId.get(slug(name)) ??
    byId.get(`room-${slug(name)}`) ??
    map.sites.find(({ number }) => number === name.trim()) ??
    refuse("unknown-place", `This map has no ${quote(name)}.`, "Give a room's number, or a place such as door-3.")
  );
}

export function boundsOf(boxes: Iterable<MapBox>): MapBox {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const [x, y, width, height] of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return left > right ? [0, 0, 1, 1] : [left, top, right - left, bottom - top];
}

export const middleOf = ([x, y, width, height]: MapBox): MapPoint => [x + width / 2, y + height / 2];

export const covers = ([left, top, width, height]: MapBox, [x, y]: MapPoint): boolean =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/** What a GM means by a point: a door, stairs or container that is close to it, or else the floor under it. */
export function siteAt({ sites }: DungeonMap, point: MapPoint): Site | undefined {
  const away = ({ at }: Site): number => Math.hypot(at[0] - point[0], at[1] - point[1]);
  const [close] = sites.filter((site) => !isArea(site) && away(site) <= 0.7).sort((a, b) => away(a) - away(b));
  return close ?? sites.find(({ boxes }) => boxes.some((box) => covers(box, point)));
}

/** Points of an area's floor, from its middle outward, for things that must not lie on top of each other. */
export function pointIn({ at, boxes }: Site, turn: number): MapPoint {
  // biome-ignore format: a ring
  const ring: readonly MapPoint[] = [[0, 0], [1, 1], [-1, 1], [1, -1], [-1, -1], [0, 1], [1, 0], [-1, 0], [0, -1]];
  const inside = (reach: number): MapPoint[] =>
    ring
      .map(([x, y]): MapPoint => [at[0] + x * reach, at[1] + y * reach])
      .filter(([x, y]) => [-0.3, 0.3].every((slack) => boxes.some((box) => covers(box, [x + slack, y + slack]))));
  const points = [inside(1), inside(0.5)].find((some) => some.length > 1) ?? [at];
  return points[turn % points.length] as MapPoint;
}

function kindText(site: Site): string {
  if (site.kind === "door") return site.secret ? `secret ${site.type}` : site.type;
  return site.kind === "stairs" && site.leads ? `stairs ${site.leads}` : site.kind;
}

/** `the secret door between room 3 and corridor 4` */
export function whereIs(map: DungeonMap, site: Site): string {
  const label = (one: Site): string =>
    one.kind === "room" ? `room ${one.number}${one.name ? ` (${one.name})` : ""}` : one.id.replace("-", " ");
  if (isArea(site)) return label(site);
  const around = neighbours(map, site).filter((one) => isArea(one) && one.kind !== "junction");
  const [first, second] = around.map(label);
  const what = `the ${kindText(site)}`;
  if (second) return `${what} between ${first} and ${second}`;
  return first ? `${what} ${site.kind === "door" ? "of" : "in"} ${first}` : what;
}

export const DUNGEON_FORMAT = "trapwright-dungeon";

export function checkMapSize(bytes: number): void {
  if (bytes > MAP_LIMITS.bytes)
    refuse(
      "limit",
      "This file is too large.",
      `The limit for a map is ${MAP_LIMITS.bytes / 1e6} MB. Export it with a smaller picture.`,
    );
}
