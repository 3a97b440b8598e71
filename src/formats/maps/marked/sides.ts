import type { MapPoint } from "../../../dungeon/map.ts";
import type { Segment } from "../../../dungeon/segments.ts";

/** Whole squares, and the sides between them. */

/** The left side of a square if it is upright, and otherwise its top. */
export type Side = readonly [x: number, y: number, upright: boolean];

export const squaresBeside = ([x, y, upright]: Side): [MapPoint, MapPoint] => [
  upright ? [x - 1, y] : [x, y - 1],
  [x, y],
];

export const lineOf = ([x, y, upright]: Side): Segment => [[x, y], upright ? [x, y + 1] : [x + 1, y]];

export const sidesOf = ([x, y]: MapPoint): Side[] => [
  [x, y, true],
  [x + 1, y, true],
  [x, y, false],
  [x, y + 1, false],
];

export const along = ([x, y, upright]: Side, by: number): Side => (upright ? [x, y + by, true] : [x + by, y, false]);

export const across = ([x, y, upright]: Side, by: number): Side => (upright ? [x + by, y, true] : [x, y + by, false]);

export const keyOf = (place: Side | MapPoint): string => place.join();

/** Sides that continue each other, as one line each. */
export function linesOf(sides: readonly Side[]): Segment[] {
  const all = new Set(sides.map(keyOf));
  return sides.flatMap((side): Segment[] => {
    if (all.has(keyOf(along(side, -1)))) return [];
    let length = 1;
    while (all.has(keyOf(along(side, length)))) length++;
    return [[lineOf(side)[0], lineOf(along(side, length))[0]]];
  });
}
