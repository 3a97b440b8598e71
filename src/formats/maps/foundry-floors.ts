import { refuse } from "../../common/errors.ts";
import { fieldsOf, listOf } from "../../common/records.ts";
import { counted } from "../../common/words.ts";
import { type JsonObject, recordsOf, textOf } from "./reading.ts";
import { toChange } from "./walls/assumptions.ts";

/** A scene may hold several floors, one over another: as levels from Foundry 14 on, and before that through modules. */

interface Floor {
  readonly name: string;
  /** Whether a wall, a light or a note is on it. */
  holds(thing: JsonObject): boolean;
}

const heightOf = (value: unknown, otherwise: number): number =>
  Number.isFinite(Number.parseFloat(String(value))) ? Number.parseFloat(String(value)) : otherwise;

/** The Wall Height module gives walls a bottom and a top. Anything else has an elevation, if it is on one floor. */
function spanOf({ flags, elevation }: JsonObject): [number, number] {
  const { bottom = elevation, top = elevation } = fieldsOf(fieldsOf(flags)["wall-height"]);
  return [heightOf(bottom, -Infinity), heightOf(top, Infinity)];
}

function floorsIn(scene: JsonObject): Floor[] {
  const levels = recordsOf(scene.levels).map(({ _id, name }) => ({
    name: textOf(name, 60),
    holds: (thing: JsonObject) => listOf(thing.levels).length === 0 || listOf(thing.levels).includes(_id),
  }));
  if (levels.length > 1) return levels;
  const listed = listOf(fieldsOf(fieldsOf(scene.flags).levels).sceneLevels).map(listOf);
  const floors = listed.map(([bottom, top, name]) => ({
    low: heightOf(bottom, 0),
    high: heightOf(top, Infinity),
    name,
  }));
  return floors
    .sort((a, b) => a.low - b.low)
    .map(({ low, high, name }) => ({
      name: textOf(name, 60),
      holds(thing) {
        const [bottom, top] = spanOf(thing);
        return bottom < high && (top > low || bottom === low);
      },
    }));
}

/** One floor of a scene, counted from 1. */
export function floorOf(scene: JsonObject, number: number): Pick<Floor, "holds"> & { warnings: string[] } {
  const floors = floorsIn(scene);
  const count = Math.max(1, floors.length);
  if (number > count)
    refuse("bad-value", `This scene has no floor ${number}.`, `It has ${counted(count, "floor")}, counted from 1.`);
  const floor = floors[number - 1];
  if (floor && count > 1) {
    const which = `floor ${number}${floor.name && ` (${floor.name})`}`;
    return {
      ...floor,
      warnings: [`Of ${count} floors, only ${which} is read. ${toChange("floor", "another number")}`],
    };
  }
  const bottoms = new Set(recordsOf(scene.walls).map((wall) => spanOf(wall)[0]));
  bottoms.delete(-Infinity);
  const stacked = "The walls start at different heights, and the scene lists no floors, so all are read as one floor.";
  return { holds: () => true, warnings: bottoms.size > 1 ? [stacked] : [] };
}
