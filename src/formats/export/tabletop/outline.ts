import { floorOf, squareAt } from "../../../dungeon/floor.ts";
import {
  boundsOf,
  type DungeonMap,
  isArea,
  isSecret,
  type MapArea,
  type MapBox,
  type MapDoor,
  type MapPoint,
  neighbours,
  type Site,
} from "../../../dungeon/map.ts";
import { hiddenSites, roomsBehind } from "../../../dungeon/paths.ts";
import { merged } from "../../../dungeon/seen-walls.ts";
import { beside, centreOf, grown, lengthOf, type Segment, segmentsOf } from "../../../dungeon/segments.ts";
import {
  cutAtGrid,
  edgeBetween,
  edgesOf,
  holds,
  outside,
  type Polygon,
  passageFrom,
  polygonOf,
} from "./round-rooms.ts";
import { squaresBeside, squaresIn } from "./squares.ts";

/** A map as the walls that a tabletop needs. Most maps have only floor, so their walls are where the floor ends. */

export interface Outline {
  /** No secret door's square is floor. */
  readonly floor: { readonly boxes: readonly MapBox[]; readonly polygons: readonly Polygon[] };
  /** The walls as they would be if the map had no secret doors. */
  readonly sealed: readonly Segment[];
  /** The walls with a gap for each leaf of `secrets`. */
  readonly walls: readonly Segment[];
  readonly windows: readonly Segment[];
  /** A door with a square of its own has a leaf in the wall of each side that the party can come upon it from. */
  readonly secrets: readonly { readonly door: MapDoor; readonly leaves: readonly Segment[] }[];
}

type Owners = Map<string, Site>;

const isSecretDoor = (site: Site): site is MapDoor => isSecret(site);
const keyOf = (segment: Segment): string => String(centreOf(segment).map((measure) => Math.round(measure * 100)));

function without(walls: readonly Segment[], gaps: readonly Segment[]): Segment[] {
  const open = new Set(gaps.flatMap(cutAtGrid).map(keyOf));
  return walls.filter((wall) => !open.has(keyOf(wall)));
}

/** A square within a thick wall, between the two leaves of a secret door. */
export function isHollow(map: DungeonMap, site: Site): boolean {
  const around = neighbours(map, site);
  return site.kind === "junction" && around.length === 2 && around.every(isSecret);
}

function thinOutline(map: DungeonMap): Outline {
  const { sites, walls = [], windows = [] } = map;
  const glazed = new Set(windows.map(String));
  const solid = walls.flatMap(segmentsOf).filter((wall) => lengthOf(wall) > 0 && !glazed.has(String(wall)));
  const doors = sites.filter(isSecretDoor);
  const hollows = new Set(sites.filter((site) => isHollow(map, site)));
  const jambs = [...hollows]
    .flatMap(({ boxes }) => boxes.flatMap(squaresIn))
    .flatMap((square) =>
      squaresBeside(square).flatMap((next) => (floorOf(map, next) ? [] : [edgeBetween(square, next)])),
    );
  const plain = jambs.length > 0 ? without(solid.flatMap(cutAtGrid), jambs) : solid;
  return {
    floor: { boxes: sites.flatMap((site) => (hollows.has(site) ? [] : site.boxes)), polygons: [] },
    sealed: doors.length > 0 ? merged([...plain, ...doors.map(({ leaf }) => leaf)]) : solid,
    walls: solid,
    windows,
    secrets: doors.map((door) => ({ door, leaves: [door.leaf] })),
  };
}

/** Each square of these sites that touches a box, with the edge between the two. */
function touching(box: MapBox, sites: readonly Site[]): { square: MapPoint; edge: Segment }[] {
  const isIn = ([x, y]: MapPoint, [left, top, width, height]: MapBox): boolean =>
    x >= left && y >= top && x < left + width && y < top + height;
  return sites
    .flatMap(({ boxes }) => boxes.flatMap(squaresIn))
    .filter((square) => !isIn(square, box))
    .flatMap((square) =>
      squaresBeside(square).flatMap((next) => (isIn(next, box) ? { square, edge: edgeBetween(square, next) } : [])),
    );
}

/** A passage to a secret door would show where it is, so a room that needs one keeps the shape of its box. */
function roundRooms(map: DungeonMap): Map<MapArea, Polygon> {
  const rooms = new Map<MapArea, Polygon>();
  for (const room of map.sites.filter(isArea)) {
    const box = boundsOf(room.boxes);
    if (room.sides === undefined || Math.min(box[2], box[3]) < 3) continue;
    const polygon = polygonOf(room);
    const faces = touching(box, neighbours(map, room).filter(isSecret));
    if (faces.every(({ edge }) => holds(polygon, edge))) rooms.set(room, polygon);
  }
  return rooms;
}

/** The walls between floor and rock, and between two places that touch but are not joined, a square's length at a time. */
function wallsAround(
  map: DungeonMap,
  squares: readonly MapPoint[],
  owners: Owners,
  rounds: Map<MapArea, Polygon>,
): Segment[] {
  const roundAt = new Map<string, Polygon>();
  for (const [{ boxes }, polygon] of rounds)
    for (const square of squaresIn(boundsOf(boxes))) roundAt.set(String(square), polygon);
  const straight = squares.flatMap((square) => {
    const own = owners.get(String(square)) as Site;
    return squaresBeside(square).flatMap((next) => {
      const other = owners.get(String(next));
      if (other && (other === own || neighbours(map, own).includes(other))) return [];
      const [edge, polygon] = [edgeBetween(square, next), roundAt.get(String(next)) ?? roundAt.get(String(square))];
      return polygon ? outside(polygon, edge) : [edge];
    });
  });
  const curved = [...rounds.values()]
    .flatMap((polygon) => edgesOf(polygon).flatMap(cutAtGrid))
    .filter((piece) => lengthOf(piece) > 0.001 && !owners.has(String(squareAt(beside(piece, 1e-4)))));
  return [...straight, ...curved];
}

/** The leaves of a secret door that fills a square, the gaps that it makes, and the walls of that square. */
function secretWay(map: DungeonMap, door: MapDoor): { leaves: Segment[]; gaps: Segment[]; walls: Segment[] } {
  const [box] = door.boxes;
  if (!box) return { leaves: [door.leaf], gaps: [door.leaf], walls: [] };
  const faces = neighbours(map, door).flatMap((site) => touching(box, [site]).map(({ edge }) => ({ site, edge })));
  const hidden = hiddenSites(map);
  const open = faces.filter(({ site }) => !hidden.has(site));
  const isOnlyWay = open.length > 0 && (roomsBehind(map).get(door) ?? 0) > 0;
  const gaps = faces.map(({ edge }) => edge);
  const sides = squaresIn(box).flatMap((square) => squaresBeside(square).map((next) => edgeBetween(square, next)));
  const leaves = (isOnlyWay ? open : faces).map(({ edge }) => edge);
  return { leaves, gaps, walls: without(sides, gaps) };
}

function gridOutline(map: DungeonMap): Outline {
  const rounds = roundRooms(map);
  const owners: Owners = new Map();
  const squares: MapPoint[] = [];
  const lay = (square: MapPoint, site: Site): void => {
    if (!owners.has(String(square))) squares.push(square);
    owners.set(String(square), site);
  };
  for (const site of map.sites)
    if (!isSecret(site) && !rounds.has(site as MapArea))
      for (const square of site.boxes.flatMap(squaresIn)) lay(square, site);
  for (const [room, polygon] of rounds) {
    const box = boundsOf(room.boxes);
    const ways = neighbours(map, room).filter((site) => !isSecret(site));
    for (const { square } of touching(box, ways)) for (const step of passageFrom(square, box, polygon)) lay(step, room);
  }
  const doors = map.sites.filter((site) => site.kind === "door");
  const doorways = doors.filter(({ secret, boxes }) => !secret && boxes.length === 0).map(({ leaf }) => leaf);
  const sealed = without(wallsAround(map, squares, owners, rounds), doorways);
  const ways = doors.filter(isSecret).map((door) => ({ door, ...secretWay(map, door) }));
  const gaps = ways.flatMap((way) => way.gaps);
  return {
    floor: { boxes: squares.map(([x, y]) => [x, y, 1, 1]), polygons: [...rounds.values()] },
    sealed: merged(sealed),
    walls: merged([...without(sealed, gaps), ...ways.flatMap(({ walls }) => walls)]),
    windows: [],
    secrets: ways,
  };
}

export const outlineOf = (map: DungeonMap): Outline => (map.walls ? thinOutline(map) : gridOutline(map));

/** The whole squares that hold a map, with a rim of rock. */
export function extentOf({ sites, walls = [] }: DungeonMap): MapBox {
  const ends = walls.flat().map(([x, y]): MapBox => [x, y, 0, 0]);
  const [left, top, width, height] = boundsOf([...sites.flatMap(({ boxes }) => boxes), ...ends]);
  const [x, y] = squareAt([left, top]);
  return grown([x, y, Math.ceil(left + width) - x, Math.ceil(top + height) - y], 1);
}
