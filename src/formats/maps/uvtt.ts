import { fieldsOf } from "../../common/records.ts";
import { counted } from "../../common/words.ts";
import {
  boundsOf,
  covers,
  type DungeonMap,
  MAP_LIMITS,
  type MapArea,
  type MapBox,
  type MapDoor,
  type MapPoint,
  middleOf,
} from "../../dungeon/map.ts";
import { join, type SiteDraft, sitesOf } from "./draft.ts";
import { Raster } from "./raster.ts";
import { type JsonObject, listOf, pointOf, recordsOf, refuseFloorless, refuseSize, unknownFields } from "./reading.ts";

/** Universal VTT has only walls, so they are drawn onto a fine raster and the rooms are what they enclose. */

const OPEN = -1;
const WALL = -2;
const OUTSIDE = -3;
/** How far beyond the picture walls are followed, in cells. A cropped export keeps those of the whole map. */
const BEYOND = 60;

type Segment = readonly [MapPoint, MapPoint];

const lengthOf = ([[x, y], [toX, toY]]: Segment): number => Math.hypot(toX - x, toY - y);
const centreOf = ([[x, y], [toX, toY]]: Segment): MapPoint => [(x + toX) / 2, (y + toY) / 2];

const grown = ([x, y, width, height]: MapBox, by: number): MapBox => [x - by, y - by, width + 2 * by, height + 2 * by];

/** Some programs draw a door as four portals around its outline. The longest of them stands for all. */
function distinct<P extends { leaf: Segment }>(portals: readonly P[]): P[] {
  const kept = new Map<string, P[]>();
  const near = (portal: P): boolean => {
    const [x, y] = centreOf(portal.leaf);
    const others = [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].flatMap((dy) => kept.get(`${Math.floor(x) + dx},${Math.floor(y) + dy}`) ?? []),
    );
    return others.some(({ leaf }) => lengthOf([centreOf(leaf), [x, y]]) < Math.min(1, lengthOf(leaf) / 2 + 0.1));
  };
  const chosen = new Set<P>();
  for (const portal of portals.toSorted((a, b) => lengthOf(b.leaf) - lengthOf(a.leaf))) {
    if (lengthOf(portal.leaf) === 0 || near(portal)) continue;
    const key = centreOf(portal.leaf).map(Math.floor).join();
    kept.set(key, [...(kept.get(key) ?? []), portal]);
    chosen.add(portal);
  }
  return portals.filter((portal) => chosen.has(portal));
}

class Plan {
  readonly raster: Raster;
  /** Samples to a cell. */
  readonly fine: number;
  readonly regions: number[][] = [];
  private readonly extent: MapBox;

  constructor(picture: MapBox, segments: readonly Segment[]) {
    const reach = grown(picture, BEYOND);
    const points = segments.flat().filter((point) => covers(reach, point));
    const [left, top, width, height] = boundsOf([picture, ...points.map(([x, y]): MapBox => [x, y, 0, 0])]);
    this.extent = [Math.floor(left) - 2, Math.floor(top) - 2, Math.ceil(width) + 5, Math.ceil(height) + 5];
    this.fine = this.extent[2] * this.extent[3] * 16 <= MAP_LIMITS.cells / 2 ? 4 : 2;
    const box = this.extent.map((side) => side * this.fine) as unknown as MapBox;
    this.raster = new Raster(box);
    this.raster.fill(box, OPEN);
    if (segments.reduce((sum, segment) => sum + lengthOf(segment), 0) > MAP_LIMITS.cells) refuseSize();
    for (const segment of segments) this.draw(segment);
    this.divide(picture);
  }

  /** A wall is two samples thick, which also closes small gaps. */
  private draw(segment: Segment): void {
    const [[x, y], [toX, toY]] = segment;
    const { fine } = this;
    const steps = Math.ceil(lengthOf(segment) * fine * 1.5) || 1;
    for (let step = 0; step <= steps; step++) {
      const atX = x + ((toX - x) * step) / steps;
      const atY = y + ((toY - y) * step) / steps;
      this.raster.fill([Math.round(atX * fine) - 1, Math.round(atY * fine) - 1, 2, 2], WALL);
    }
  }

  private divide(picture: MapBox): void {
    const { raster, regions, fine } = this;
    const { cells, stride } = raster;
    raster.flood(cells.indexOf(OPEN), OUTSIDE);
    // Rooms that are joined only beyond the edge of a cropped picture are apart within it.
    for (let cell = cells.indexOf(OPEN); cell >= 0; cell = cells.indexOf(OPEN, cell + 1)) {
      const [x, y] = raster.point(cell);
      if (!covers(picture, [(x + 0.5) / fine, (y + 0.5) / fine])) cells[cell] = OUTSIDE;
    }
    for (let start = cells.indexOf(OPEN); start >= 0; start = cells.indexOf(OPEN, start))
      regions.push(raster.flood(start, regions.length + 1));
    // Each region takes back its half of the walls around it.
    const around = [...raster.steps, -stride - 1, -stride + 1, stride - 1, stride + 1];
    for (const [index, region] of regions.entries()) {
      for (const cell of region.slice()) {
        for (const step of around) {
          if (cells[cell + step] !== WALL) continue;
          cells[cell + step] = index + 1;
          region.push(cell + step);
        }
      }
    }
  }

  valueAt([x, y]: MapPoint): number {
    return this.raster.get(this.raster.index(x * this.fine, y * this.fine));
  }

  /** What lies on each side of a portal: the number of a region, or outside. */
  sidesOf(leaf: Segment): number[] {
    const [[x, y], [toX, toY]] = leaf;
    const [midX, midY] = centreOf(leaf);
    const length = lengthOf(leaf);
    return [1, -1].map((side) => {
      const out = (far: number): number =>
        this.valueAt([midX + (side * far * (toY - y)) / length, midY - (side * far * (toX - x)) / length]);
      return [0.45, 0.7, 1].map(out).find((value) => value !== WALL) ?? WALL;
    });
  }

  /** A sliver is no area. */
  areaOf(cells: readonly number[]): SiteDraft<MapArea> | undefined {
    const { raster, fine } = this;
    const size = cells.length / fine ** 2;
    if (size < 1) return undefined;
    const boxes = raster.boxesOf(cells).map((box) => box.map((side) => side / fine) as unknown as MapBox);
    const edges = (cell: number): number =>
      raster.steps.filter((step) => raster.get(cell + step) !== raster.get(cell)).length;
    const rim = cells.reduce((sum, cell) => sum + edges(cell), 0) / fine;
    const [, , width, height] = boundsOf(boxes);
    if (Math.min(width, height) < 0.7) return undefined;
    const [x, y] = raster.heartOf(cells);
    const [widest] = boxes.toSorted((a, b) => Math.min(b[2], b[3]) - Math.min(a[2], a[3]));
    const at: MapPoint = widest && widest[2] * widest[3] > size / 3 ? middleOf(widest) : [x / fine, y / fine];
    return { kind: (2 * size) / rim < 2 && rim ** 2 / size > 28 ? "corridor" : "room", at, boxes };
  }
}

/** The part of a segment that is inside a box. */
function clipped([from, to]: Segment, [left, top, width, height]: MapBox): Segment[] {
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
  const along = (share: number): MapPoint => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  return start < end ? [[along(start), along(end)]] : [];
}

export function readUvtt(file: JsonObject, title: string): DungeonMap {
  const { map_origin: origin = { x: 0, y: 0 }, map_size: size } = fieldsOf(file.resolution);
  const picture: MapBox = [...pointOf(origin, "map_origin"), ...pointOf(size, "map_size")];
  if (picture[2] <= 0 || picture[3] <= 0) refuseFloorless();
  const lines = listOf(listOf(file.line_of_sight).length > 0 ? file.line_of_sight : file.objects_line_of_sight);
  const walls = lines.flatMap((line) => {
    const points = listOf(line).map((point) => pointOf(point, "a wall"));
    return points.slice(1).map((point, index): Segment => [points[index] as MapPoint, point]);
  });
  const portals = recordsOf(file.portals).map(({ bounds, closed }) => ({
    leaf: [0, 1].map((end) => pointOf(listOf(bounds)[end], "a portal's bounds")) as unknown as Segment,
    closed: closed !== false,
  }));
  const plan = new Plan(picture, [...walls, ...portals.map(({ leaf }) => leaf)]);
  const areas = plan.regions.map((region) => plan.areaOf(region));
  const warnings = unknownFields(
    [file],
    "format resolution line_of_sight objects_line_of_sight portals lights environment image software creator",
  );
  const open: SiteDraft<MapArea> | undefined = areas.some(Boolean)
    ? undefined
    : { kind: "room", at: middleOf(picture), boxes: [picture] };
  if (open) warnings.push("No walls enclose a room here, so the whole picture is taken as one open area.");

  const [doors, windows, opened]: [SiteDraft<MapDoor>[], Segment[], Set<SiteDraft>] = [[], [], new Set()];
  for (const { leaf, closed } of distinct(portals).filter((portal) =>
    covers(grown(picture, 0.5), centreOf(portal.leaf)),
  )) {
    const values = plan.sidesOf(leaf);
    const sides = new Set(values.flatMap((value) => areas[value - 1] ?? open ?? []));
    const entrance = values.some((value) => !areas[value - 1]);
    for (const side of sides) opened.add(side);
    if (!closed && entrance) windows.push(leaf);
    else {
      const door: SiteDraft<MapDoor> = {
        kind: "door",
        type: closed ? "door" : "arch",
        at: centreOf(leaf),
        boxes: [],
        leaf,
      };
      for (const side of sides) join(door, side);
      doors.push(entrance ? { ...door, entrance } : door);
    }
  }
  // A pillar, or the rock inside a ring of rooms, is enclosed just as a room is.
  for (const { position } of recordsOf(file.lights).filter((light) => light.position))
    opened.add(areas[plan.valueAt(pointOf(position, "a light")) - 1] as SiteDraft);
  const all = open ? [open] : areas.filter((area) => area !== undefined);
  const kept = doors.length > 0 && all.some((area) => opened.has(area)) ? all.filter((area) => opened.has(area)) : all;
  if (kept.length < all.length)
    warnings.push(`${counted(all.length - kept.length, "walled space")} with no door and no light: taken as solid.`);
  const drawn = [...walls, ...windows].flatMap((wall) => clipped(wall, grown(picture, 0.25)));
  return { title, sites: sitesOf([...kept, ...doors]), walls: drawn, warnings };
}
