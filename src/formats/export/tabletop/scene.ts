import { type Dungeon, lockAt } from "../../../dungeon/dungeon.ts";
import { scaleOf } from "../../../dungeon/extent.ts";
import type { MapDoor, MapPoint } from "../../../dungeon/map.ts";
import { type Segment, segmentsOf } from "../../../dungeon/segments.ts";
import type { System } from "../../../model/system.ts";
import { DOOR, STATE, sceneSeal } from "../../maps/foundry.ts";
import { STANDS_OPEN } from "../../maps/walls/portals.ts";
import { idsFor, STATS } from "../foundry.ts";
import { foundryPlain } from "../inert.ts";
import type { Backdrop } from "./backdrop.ts";
import { floorPlanOf } from "./floor-plan.ts";
import type { Outline } from "./outline.ts";
import { type Stop, stopsOf } from "./regions.ts";

/** A Foundry scene. Every player's browser gets all of it, so it holds no word of a trap, a room or the seed. */

const [FREE, BLOCKED] = [0, 20];
const SOLID = {
  move: BLOCKED,
  sight: BLOCKED,
  light: BLOCKED,
  sound: BLOCKED,
  dir: 0,
  door: DOOR.none,
  ds: STATE.shut,
};
const SEE_THROUGH = { sight: FREE, light: FREE };
/** Foundry's terrain walls show what they enclose, and hide what is behind it. */
const TERRAIN = { sight: 10, light: 10, sound: FREE };
const SEEN_BY_GM = 1;
const SQUARE_GRID = 1;
/** In pixels. Foundry draws tokens badly on a smaller square. */
const SMALLEST_SQUARE = 50;

type Wall = typeof SOLID & { readonly line: Segment; readonly flags?: object };

function stateOf(dungeon: Dungeon, door: MapDoor): number {
  const lock = lockAt(dungeon, door) ?? "open";
  if (lock !== "open") return STATE.locked;
  return door.note?.includes(STANDS_OPEN) ? STATE.open : STATE.shut;
}

function wallsOf(dungeon: Dungeon, { walls, windows, secrets }: Outline): Wall[] {
  const doors = dungeon.map.sites.flatMap((site): Wall[] => {
    if (site.kind !== "door" || site.secret || site.type === "arch" || site.type === "gap") return [];
    const bars = site.type === "portcullis" && { ...SEE_THROUGH, sound: FREE };
    return [{ ...SOLID, ...bars, line: site.leaf, door: DOOR.plain, ds: stateOf(dungeon, site) }];
  });
  const hidden = secrets.flatMap(({ door, leaves }) =>
    leaves.map((line, index) => ({
      ...SOLID,
      line,
      door: DOOR.secret,
      ds: stateOf(dungeon, door),
      ...(index > 0 && { flags: { trapwright: { twin: true } } }),
    })),
  );
  return [
    ...walls.map((line) => ({ ...SOLID, line })),
    ...windows.map((line) => ({ ...SOLID, ...SEE_THROUGH, line })),
    ...doors,
    ...hidden,
  ];
}

/** Five feet are a metre and a half in a game that counts in metres. */
function distanceOf(system: System, dungeon: Dungeon): { distance: number; units: string } {
  const { square, unitFeet } = scaleOf(system, dungeon);
  const feet = Math.round(square * unitFeet * 100) / 100;
  return Math.round(unitFeet) === 3
    ? { distance: Math.round(feet * 30) / 100, units: "m" }
    : { distance: feet, units: "ft" };
}

/** `src` is where Foundry will find the picture. */
export function sceneOf(
  system: System,
  dungeon: Dungeon,
  outline: Outline,
  { box, width, lamps = [], furniture = [] }: Backdrop,
  src: string,
): object {
  const { map } = dungeon;
  const ids = idsFor(`${map.title} scene`);
  const size = Math.max(SMALLEST_SQUARE, Math.round(width / box[2]));
  // Foundry's grid starts at its corner, so a picture that starts within a square is shifted.
  const [left, top] = [Math.ceil(box[0] - 0.01), Math.ceil(box[1] - 0.01)];
  const moved = ([x, y]: MapPoint): MapPoint => [x - left, y - top];
  const pixels = (squares: number): number => Math.round(squares * size) || 0;
  const regionOf = ({ number, boxes, once }: Stop): object => ({
    _id: ids(),
    name: `Area ${number}`,
    color: "#cc7428",
    shapes: boxes.map(([x, y, wide, high]) => ({
      type: "rectangle",
      x: pixels(x - left),
      y: pixels(y - top),
      width: pixels(wide),
      height: pixels(high),
      rotation: 0,
      hole: false,
    })),
    elevation: { bottom: null, top: null },
    behaviors: [{ _id: ids(), name: "Pause Game", type: "pauseGame", system: { once }, disabled: false }],
    visibility: SEEN_BY_GM,
    locked: false,
  });
  const scale = distanceOf(system, dungeon);
  const outlines = furniture
    .flatMap((points) => segmentsOf(points))
    .map((line): Wall => ({ ...SOLID, ...TERRAIN, line }));
  const scene = {
    _id: ids(),
    name: foundryPlain(map.title) || "Map",
    _stats: STATS,
    ownership: { default: 0 },
    navigation: false,
    width: pixels(box[2]),
    height: pixels(box[3]),
    padding: 0,
    grid: { type: SQUARE_GRID, size, ...scale },
    tokenVision: true,
    // Few maps have a lamp in every room, so without this most tokens would see nothing.
    environment: { globalLight: { enabled: true } },
    walls: [...wallsOf(dungeon, outline), ...outlines]
      .map(({ line, ...wall }) => ({ _id: ids(), c: line.flatMap(moved).map(pixels), ...wall }))
      .filter(({ c }) => c[0] !== c[2] || c[1] !== c[3]),
    regions: stopsOf(system, dungeon).map(regionOf),
    notes: [],
    lights: lamps.map(({ at: [x, y], range, color }) => ({
      _id: ids(),
      x: pixels(x - left),
      y: pixels(y - top),
      walls: true,
      config: {
        dim: range * scale.distance,
        bright: (range * scale.distance) / 2,
        color: `#${color.slice(2)}`,
        alpha: 0.1,
      },
    })),
    tokens: [],
  };
  return {
    ...scene,
    flags: { trapwright: { plan: floorPlanOf(map, moved, sceneSeal(scene)) } },
    background: { offsetX: pixels(left - box[0]), offsetY: pixels(top - box[1]), src },
  };
}
