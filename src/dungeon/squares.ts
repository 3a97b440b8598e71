import { cached } from "../common/memo.ts";
import { clamp } from "../common/numbers.ts";
import type { System } from "../model/system.ts";
import type { Dungeon, DungeonTrap, TrapSquares } from "./dungeon.ts";
import { type Extent, extentOf, FURTHEST, type Scale, scaleOf } from "./extent.ts";
import { boxOf, floorOf, HEADINGS, holds, spreadFrom, squareAt, squaresIn, stepped } from "./floor.ts";
import {
  boundsOf,
  type DungeonMap,
  isArea,
  isContainer,
  type MapBox,
  type MapDoor,
  type MapPoint,
  neighbours,
  type Site,
  siteNamed,
} from "./map.ts";
import { type March, marchTo } from "./march.ts";
import { trailTo } from "./paths.ts";
import { beside, grown, lengthOf } from "./segments.ts";

/** Where a placed trap lies on the grid. */

/** A trigger is laid right across a corridor of up to so many squares. In a room it is two wide. */
const WIDEST_CORRIDOR = 6;

/** The places on whose floor a site's trigger may lie. */
export function groundOf(map: DungeonMap, site: Site): Site[] {
  return isArea(site) ? [site] : [site, ...neighbours(map, site).filter((other) => !isContainer(other))];
}

/** The door's own squares, and those from which it is opened on each side. */
function doorSquares(map: DungeonMap, door: MapDoor): MapPoint[] {
  const far = door.boxes.length > 0 ? 1 : 0.5;
  const parts = clamp(Math.round(lengthOf(door.leaf)), 1, FURTHEST);
  const sides = Array.from({ length: parts }, (_, part) => (part + 0.5) / parts).flatMap((share) =>
    (door.boxes.length > 0 ? [-far, 0, far] : [-far, far]).map((side) => squareAt(beside(door.leaf, side, share))),
  );
  return sides.filter((square) => floorOf(map, square));
}

/** The square of these places that is nearest to a point. */
function nearestSquare(map: DungeonMap, ground: readonly Site[], at: MapPoint): MapPoint {
  const away = ([x, y]: MapPoint): number => Math.hypot(x + 0.5 - at[0], y + 0.5 - at[1]);
  const near = squaresIn(grown([...squareAt(at), 1, 1], 2)).sort((a, b) => away(a) - away(b));
  return near.find((square) => ground.includes(floorOf(map, square) as Site)) ?? squareAt(at);
}

/** The box with one more row on a side, if all of that row is floor of these places. */
function widened(map: DungeonMap, ground: readonly Site[], box: MapBox, heading: MapPoint): MapBox {
  const wider = boundsOf([box, [box[0] + heading[0], box[1] + heading[1], box[2], box[3]]]);
  const [x, y, width, height] = wider;
  const row: MapBox = heading[0]
    ? [heading[0] < 0 ? x : x + width - 1, y, 1, height]
    : [x, heading[1] < 0 ? y : y + height - 1, width, 1];
  return squaresIn(row).every((square) => ground.includes(floorOf(map, square) as Site)) ? wider : box;
}

function triggerOf(map: DungeonMap, { place, at, spot, trap }: DungeonTrap, scale: Scale): MapBox {
  const site = siteNamed(map, place);
  const ground = groundOf(map, site);
  const sides = site.kind === "door" ? doorSquares(map, site) : [];
  if (sides.length > 0) return boxOf(sides);
  const square = nearestSquare(map, ground, at);
  let box = boxOf([square]);
  const { kind, range = 0 } = trap.trigger;
  if (kind === "proximity" && range > 0) {
    for (let ring = Math.min(FURTHEST, Math.round(range / scale.square)); ring > 0; ring--)
      for (const heading of HEADINGS) box = widened(map, ground, box, heading);
    return box;
  }
  if (isContainer(site) || (site.kind === "room" && !["room", "secret-room", "corridor"].includes(spot))) return box;
  const [dx, dy] = marchTo(map, [square], trailTo(map, site)).back;
  const widest = site.kind === "room" ? 2 : WIDEST_CORRIDOR;
  for (let turn = 0; turn < 2 * widest && box[2] * box[3] < widest; turn++)
    box = widened(map, [site], box, turn % 2 ? [-Math.abs(dy), -Math.abs(dx)] : [Math.abs(dy), Math.abs(dx)]);
  return box;
}

/** The extent laid on the grid, with the first rank at its origin. */
function laidOut(map: DungeonMap, { back, ahead, width }: Extent, march: March, trigger: MapBox): MapBox {
  const across: MapPoint = [Math.abs(march.back[1]), Math.abs(march.back[0])];
  // An even width has its odd row on the side where the rest of the trigger is, or else where there is floor.
  const isWalled = !floorOf(map, stepped(march.front, across));
  const leans = isWalled || holds(trigger, stepped(march.front, across, -1)) ? Math.ceil : Math.floor;
  const before = leans((width - 1) / 2);
  return boxOf([
    stepped(stepped(march.front, march.back, back), across, -before),
    stepped(stepped(march.front, march.back, -ahead), across, width - 1 - before),
  ]);
}

/** A trap's squares, with the floor that its area covers. */
export interface Lie extends TrapSquares {
  readonly covered: readonly MapPoint[];
  readonly extent?: Extent;
}

function lieAnew(map: DungeonMap, placed: DungeonTrap, scale: Scale): Lie {
  const site = siteNamed(map, placed.place);
  const { trigger = triggerOf(map, placed, scale), area } = placed.squares ?? {};
  const extent = extentOf(placed.trap, scale);
  const floorIn = (box: MapBox): MapPoint[] => squaresIn(box).filter((square) => floorOf(map, square));
  if (area || !extent) return { trigger, area: area ?? trigger, covered: floorIn(area ?? trigger), extent };
  const starts = squaresIn(trigger);
  const within = boundsOf([trigger, laidOut(map, extent, marchTo(map, starts, trailTo(map, site)), trigger)]);
  const ground = groundOf(map, site);
  const fillsRoom = extent.ahead >= FURTHEST && ground.some(({ kind }) => kind === "room");
  const isShut = (one: Site): boolean => one.kind === "door" && (one.type === "door" || one.secret === true);
  const allowed = (one: Site): boolean => ground.includes(one) || !(fillsRoom || isShut(one));
  const reached = [...spreadFrom(map, starts, { allowed, within })].map(({ square }) => square);
  return { trigger, area: boxOf(reached), covered: reached.filter((square) => floorOf(map, square)), extent };
}

const lies = new WeakMap<DungeonTrap, { map: DungeonMap; scale: string; lie: Lie }>();

export function lieOf(system: System, dungeon: Dungeon, placed: DungeonTrap): Lie {
  const { map } = dungeon;
  const scale = scaleOf(system, dungeon);
  const key = `${scale.square} ${scale.spacing}`;
  const known = lies.get(placed);
  if (known && (known.map !== map || known.scale !== key)) lies.delete(placed);
  return cached(lies, placed, () => ({ map, scale: key, lie: lieAnew(map, placed, scale) })).lie;
}

/** The squares that set a placed trap off, and the box around those that it reaches. Walls and shut doors stop it. */
export function squaresOf(system: System, dungeon: Dungeon, placed: DungeonTrap): TrapSquares {
  const { trigger, area } = lieOf(system, dungeon, placed);
  return { trigger, area };
}
