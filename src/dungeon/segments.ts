import { clamp } from "../common/numbers.ts";
import type { MapBox, MapPoint } from "./map.ts";

/** Straight lines on a map, such as thin walls and the leaves of doors. */

export type Segment = readonly [MapPoint, MapPoint];

export const lengthOf = ([[x, y], [toX, toY]]: Segment): number => Math.hypot(toX - x, toY - y);

export const totalLength = (segments: readonly Segment[]): number =>
  segments.reduce((sum, segment) => sum + lengthOf(segment), 0);

/** The point that is this share of the way along. */
export const along = ([[x, y], [toX, toY]]: Segment, share: number): MapPoint => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

export const centreOf = (segment: Segment): MapPoint => along(segment, 0.5);

/** One square's step in its direction. */
export function headingOf(segment: Segment): MapPoint {
  const [[x, y], [toX, toY]] = segment;
  const length = lengthOf(segment) || 1;
  return [(toX - x) / length, (toY - y) / length];
}

export const dot = ([x, y]: MapPoint, [otherX, otherY]: MapPoint): number => x * otherX + y * otherY;

/** The point that is so far to one side of it, or with a negative distance to the other. */
export function beside(segment: Segment, far: number, share = 0.5): MapPoint {
  const [x, y] = along(segment, share);
  const [dx, dy] = headingOf(segment);
  return [x + far * dy, y - far * dx];
}

export function distanceTo(segment: Segment, point: MapPoint): number {
  const [[x, y]] = segment;
  const share = dot([point[0] - x, point[1] - y], headingOf(segment)) / (lengthOf(segment) || 1);
  return lengthOf([point, along(segment, clamp(share, 0, 1))]);
}

/** Points from one end to the other, no further apart than `step`. */
export function pointsAlong(segment: Segment, step: number): MapPoint[] {
  const steps = Math.ceil(lengthOf(segment) / step) || 1;
  return Array.from({ length: steps + 1 }, (_, index) => along(segment, index / steps));
}

export const segmentsOf = (line: readonly MapPoint[]): Segment[] =>
  line.slice(1).map((point, index) => [line[index] as MapPoint, point]);

export const grown = ([x, y, width, height]: MapBox, by: number): MapBox => [
  x - by,
  y - by,
  width + 2 * by,
  height + 2 * by,
];

/** The part of a segment that is inside a box. */
export function clipped(segment: Segment, [left, top, width, height]: MapBox): Segment[] {
  const [from, to] = segment;
  let start = 0;
  let end = 1;
  for (const [axis, low, high] of [
    [0, left, left + width],
    [1, top, top + height],
  ] as const) {
    const run = to[axis] - from[axis];
    if (run === 0 && (from[axis] < low || from[axis] > high)) return [];
    const cuts = run === 0 ? [0, 1] : [(low - from[axis]) / run, (high - from[axis]) / run];
    start = Math.max(start, Math.min(...cuts));
    end = Math.min(end, Math.max(...cuts));
  }
  return start < end ? [[along(segment, start), along(segment, end)]] : [];
}
