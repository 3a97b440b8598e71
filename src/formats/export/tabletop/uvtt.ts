import type { DungeonMap, MapPoint } from "../../../dungeon/map.ts";
import { centreOf, headingOf, type Segment } from "../../../dungeon/segments.ts";
import { pictureData } from "../../maps/picture.ts";
import { uvttSeal } from "../../maps/uvtt.ts";
import type { Backdrop } from "./backdrop.ts";
import { floorPlanOf } from "./floor-plan.ts";
import { isHollow, type Outline } from "./outline.ts";

const rounded = (value: number): number => Math.round(value * 10_000) / 10_000 || 0;

/** A Universal VTT file. It cannot say that a door is secret, so such a door is wall, with no joint to show where. */
export function uvttOf(map: DungeonMap, { sealed, windows }: Outline, backdrop: Backdrop): object {
  const { box, width, bytes, lamps = [], furniture = [] } = backdrop;
  const moved = ([x, y]: MapPoint): MapPoint => [rounded(x - box[0]), rounded(y - box[1])];
  const pointOf = (point: MapPoint): object => ({ x: moved(point)[0], y: moved(point)[1] });
  // Importers take a portal that is not closed for a window.
  const portalOf = (leaf: Segment, closed: boolean): object => ({
    position: pointOf(centreOf(leaf)),
    bounds: leaf.map(pointOf),
    rotation: rounded(Math.atan2(headingOf(leaf)[1], headingOf(leaf)[0])),
    closed,
    freestanding: false,
  });
  const doors = map.sites.flatMap((site) =>
    site.kind === "door" && !site.secret && (site.type === "door" || site.type === "portcullis") ? [site.leaf] : [],
  );
  const file = {
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: rounded(box[2]), y: rounded(box[3]) },
      pixels_per_grid: rounded(width / box[2]),
    },
    line_of_sight: sealed.map((wall) => wall.map(pointOf)),
    objects_line_of_sight: furniture.map((line) => line.map(pointOf)),
    portals: [...doors.map((leaf) => portalOf(leaf, true)), ...windows.map((pane) => portalOf(pane, false))],
    environment: { baked_lighting: true, ambient_light: "ffffffff" },
    lights: lamps.map(({ at, range, color }) => ({ position: pointOf(at), range, intensity: 1, color, shadows: true })),
  };
  const sites = map.sites.filter((site) => !isHollow(map, site));
  return { ...file, trapwright: floorPlanOf({ ...map, sites }, moved, uvttSeal(file)), image: pictureData(bytes) };
}
