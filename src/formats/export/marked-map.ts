import type { Dungeon } from "../../dungeon/dungeon.ts";
import { floorSvg, markers } from "./dungeon-svg.ts";

/** The GM's map with a marker for each trap and no key, since the key is the text beside it. */
export function markedMap(dungeon: Dungeon): string {
  return floorSvg(dungeon).svg.replace("</svg>", `${markers(dungeon)}\n</svg>`);
}
