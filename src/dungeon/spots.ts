import { seeded, shuffled } from "../dice/random.ts";
import type { Spot } from "../model/capabilities/stocking.ts";
import type { Dungeon } from "./dungeon.ts";
import { isFurnished, ownFixtures, THINGS } from "./fixtures.ts";
import { floorOf, HEADINGS, squareAt, stepped } from "./floor.ts";
import {
  type DungeonMap,
  isArea,
  isContainer,
  isSecret,
  type MapPoint,
  neighbours,
  pointIn,
  type Site,
} from "./map.ts";
import { roomsBehind, trailTo } from "./paths.ts";
import { along, lengthOf, type Segment } from "./segments.ts";

/** What a trap is on when it is put straight onto a site. */
export function spotOf(site: Site): Spot {
  const spots = { room: "room", corridor: "corridor", junction: "corridor", door: "door" } as const;
  return ({ ...spots, stairs: "staircase", chest: "container", treasure: "treasure" } as const)[site.kind];
}

/** Where on a site a trap can go, the best first. A room is given something to hold one only if the map gives it nothing. */
export function spotsOn(map: DungeonMap, site: Site): Spot[] {
  if (site.kind !== "room") return [spotOf(site)];
  return isFurnished(map, site)
    ? [...new Set(ownFixtures(map, site).map(({ spot }) => spot)), "room"]
    : ["room", ...THINGS];
}

/** The square of an area that is just inside one of its doors or other ways in. */
export function squareInside(map: DungeonMap, area: Site, way: Site): MapPoint | undefined {
  if (isArea(way) || isContainer(way) || map.sketch) return undefined;
  const isFloor = (square: MapPoint): boolean => floorOf(map, square) === area;
  const past = (heading: MapPoint): MapPoint => squareAt(stepped(way.at, heading, way.boxes.length > 0 ? 1 : 0.5));
  const inward = HEADINGS.find((heading) => isFloor(past(heading)) && !isFloor(stepped(past(heading), heading, -1)));
  return inward && past(inward);
}

/** Where those who come into a room make for: the way on to most rooms, or else what it holds, or else its middle. */
function goalIn(map: DungeonMap, room: Site, way?: Site): MapPoint {
  const others = neighbours(map, room).filter((other) => other !== way && !isSecret(other));
  const beyond = (site: Site): number => roomsBehind(map).get(site) ?? 0;
  const [onward] = others
    .sort((a, b) => beyond(b) - beyond(a))
    .flatMap((one) => [squareInside(map, room, one)].filter(Boolean));
  return onward ?? squareAt((others.find(isContainer) ?? room).at);
}

/** The squares that the party will cross, on the straight line from a room's way in to its goal. */
function squaresCrossed(map: DungeonMap, room: Site): MapPoint[] {
  const way = trailTo(map, room)[1] ?? neighbours(map, room).find((other) => !isContainer(other));
  const from = way && squareInside(map, room, way);
  if (!from) return [];
  const line: Segment = [from, goalIn(map, room, way)];
  const steps = Math.max(1, Math.round(lengthOf(line)));
  const held = neighbours(map, room)
    .filter(isContainer)
    .map(({ at }) => String(squareAt(at)));
  return Array.from({ length: steps + 1 }, (_, step) =>
    squareAt(stepped(along(line, step / steps), [0.5, 0.5])),
  ).filter((square) => floorOf(map, square) === room && !held.includes(String(square)));
}

/**
 * A trap on a room's floor lies somewhere in the party's way, so that no one square is always the one to fear. Otherwise
 * a room's first point holds its number, and the next ones its containers. `others` is how many traps are there already.
 */
export function markerIn(
  { map, seed }: Pick<Dungeon, "map" | "seed">,
  site: Site,
  others: number,
  spot: Spot,
): MapPoint {
  if (!isArea(site)) return [site.at[0] + others * 0.5, site.at[1]];
  const crossed = spot === "room" || spot === "secret-room" ? squaresCrossed(map, site) : [];
  const square = shuffled(seeded(seed, `${site.id} square`), crossed)[others];
  if (square) return stepped(square, [0.5, 0.5]);
  const taken = Number(site.number !== undefined) + neighbours(map, site).filter(isContainer).length;
  return pointIn(site, taken + others);
}
