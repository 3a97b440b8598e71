import { listed } from "../common/words.ts";
import type { System } from "../model/system.ts";
import type { Dungeon, DungeonTrap } from "./dungeon.ts";
import { scaleOf } from "./extent.ts";
import { fixturesIn } from "./fixtures.ts";
import { isArea, isSecret, neighbours, siteNamed, whereIs } from "./map.ts";
import { trailTo } from "./paths.ts";
import { squareInside } from "./spots.ts";
import { squaresOf } from "./squares.ts";

/** How far a point is from a run of squares along one axis. It is less than 0 if they come before it. */
const gapTo = (from: number, start: number, length: number): number =>
  Math.min(Math.max(from, start), start + length - 1) - from;

/** Where in its room or corridor a floor trap's trigger lies, as a GM would pace it out from the nearest way in. */
export function bearingOf(system: System, dungeon: Dungeon, placed: DungeonTrap): string | undefined {
  const { map } = dungeon;
  const site = siteNamed(map, placed.place);
  if (!isArea(site) || !["room", "secret-room", "corridor"].includes(placed.spot)) return undefined;
  // These say for themselves where they are set off: in a zone, or at a thing that the map does not draw.
  const { zones, trigger } = placed.trap;
  if (zones || fixturesIn(site).some(({ name }) => trigger.label?.includes(name))) return undefined;
  const [x, y, width, height] = squaresOf(system, dungeon, placed).trigger;
  const [, came] = trailTo(map, site);
  const ways = neighbours(map, site).flatMap((way) => {
    const inside = isSecret(way) && way !== came ? undefined : squareInside(map, site, way);
    return inside ? { way, east: gapTo(inside[0], x, width), south: gapTo(inside[1], y, height) } : [];
  });
  const [nearest] = ways.sort((a, b) => Math.hypot(a.east, a.south) - Math.hypot(b.east, b.south));
  if (!nearest) return undefined;
  const { way, east, south } = nearest;
  const other = neighbours(map, way).find((one) => one !== site && isArea(one));
  const kind = way.kind === "door" ? way.type.replace("gap", "opening") : way.kind;
  const name = `the ${isSecret(way) ? "secret " : ""}${kind}${other ? ` to ${other.kind === "junction" ? "the corridor" : whereIs(map, other)}` : ""}`;
  const { square } = scaleOf(system, dungeon);
  const paced = (squares: number, less: string, more: string): string[] =>
    squares === 0
      ? []
      : [`${system.terms.distance(Math.round(Math.abs(squares) * square * 10) / 10)} ${squares < 0 ? less : more}`];
  const legs = [...paced(south, "north", "south"), ...paced(east, "west", "east")];
  return legs.length > 0 ? `its trigger is ${listed(legs)} of ${name}` : `its trigger is right by ${name}`;
}
