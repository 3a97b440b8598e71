import { quote, refuse } from "../common/errors.ts";
import { sameValue } from "../common/values.ts";
import type { System } from "../model/system.ts";
import { type Dungeon, type DungeonTrap, type TrapSquares, trapNumbered } from "./dungeon.ts";
import { boxOf, floorOf, squareAt, squaresIn } from "./floor.ts";
import { type DungeonMap, MAP_LIMITS, type MapBox, type MapPoint, type Site, siteNamed, whereIs } from "./map.ts";
import { withJudged } from "./peril.ts";
import { groundOf, squaresOf } from "./squares.ts";

/** Moving and resizing a placed trap's trigger and area. */

const TYPED = /^(?:(-?\d{1,7}),(-?\d{1,7}))?(?:(?:^|,)(\d{1,7})x(\d{1,7}))?$/;

/** `12,7,3x2`, or only the corner or the size. `auto` gives nothing. */
function boxIn(typed: string, old: MapBox): MapBox | undefined {
  const words = typed.trim().toLowerCase();
  if (words === "auto" || words === "") return undefined;
  const plain = words.replace(/\s*(?:by|×|x)\s*/, "x").replace(/[\s,]+/g, ",");
  const found =
    TYPED.exec(plain.replace(/^(.*),at,(.*)$/, "$2,$1")) ??
    refuse("bad-value", `${quote(typed)} names no squares.`, "Give a corner and a size, as in 12,7,3x2, or auto.");
  const part = (index: number): number => Number(found[index + 1] ?? old[index]);
  return [part(0), part(1), part(2), part(3)];
}

/** The box, without its outer rows that have no floor. A trigger must keep to its trap's own place. */
function onFloor(map: DungeonMap, box: MapBox, ground?: readonly Site[]): MapBox | undefined {
  const floor = squaresIn(box).filter((square) => {
    const site = floorOf(map, square);
    return site && (ground?.includes(site) ?? true);
  });
  return floor.length > 0 ? boxOf(floor) : undefined;
}

function withSquares(placed: DungeonTrap, { trigger, area }: Partial<TrapSquares>): DungeonTrap {
  return { ...placed, squares: (trigger ?? area) && { ...(trigger && { trigger }), ...(area && { area }) } };
}

/** The dungeon with a trap's trigger or area on other squares. With `auto`, they are worked out from the trap again. */
export function setSquares(
  system: System,
  dungeon: Dungeon,
  number: number | string,
  part: keyof TrapSquares,
  to: MapBox | string,
): Dungeon {
  const { map } = dungeon;
  const placed = trapNumbered(dungeon, number);
  const old = squaresOf(system, dungeon, placed)[part];
  const box = typeof to === "string" ? boxIn(to, old) : to;
  if (!box) return withJudged(system, dungeon, withSquares(placed, { ...placed.squares, [part]: undefined }));
  if (!box.every(Number.isInteger) || box.slice(2).some((side) => side < 1 || side > MAP_LIMITS.trapSide))
    refuse("bad-value", "Those squares will not do.", `Give whole squares, from 1 to ${MAP_LIMITS.trapSide} a side.`);
  const site = siteNamed(map, placed.place);
  const kept = onFloor(map, box, part === "trigger" ? groundOf(map, site) : undefined);
  if (!kept && part === "trigger")
    refuse("no-floor", `Those squares are not at ${whereIs(map, site)}.`, `Move T${placed.number} itself there first.`);
  if (!kept) refuse("no-floor", "There is no floor there.", "Choose squares in a room or a corridor.");
  return sameValue(kept, old)
    ? dungeon
    : withJudged(system, dungeon, withSquares(placed, { ...placed.squares, [part]: kept }));
}

/** A trap at another point of its place, with the squares that the GM gave it carried along. */
export function shifted(map: DungeonMap, placed: DungeonTrap, at: MapPoint): DungeonTrap {
  const [[fromX, fromY], [toX, toY]] = [squareAt(placed.at), squareAt(at)];
  const carried = (box?: MapBox, ground?: readonly Site[]): MapBox | undefined =>
    box && onFloor(map, [box[0] + toX - fromX, box[1] + toY - fromY, box[2], box[3]], ground);
  const { trigger, area } = placed.squares ?? {};
  const ground = groundOf(map, siteNamed(map, placed.place));
  return withSquares({ ...placed, at }, { trigger: carried(trigger, ground), area: carried(area) });
}
