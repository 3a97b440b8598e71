import { refuse } from "../../common/errors.ts";
import type { DungeonMap } from "../../dungeon/map.ts";
import { settleRules } from "../../engine/rules.ts";
import { inFile, plainLines } from "../../files/reading/text.ts";
import type { Rules } from "../../model/assumptions.ts";
import { readDonjon } from "./donjon.ts";
import { isCellGrid, readCellGrid } from "./donjon-tsv.ts";
import { contentOf, type MapContent, titleFrom } from "./format.ts";
import { isScene, onlyScene, readScene } from "./foundry.ts";
import { readRoomKey } from "./paper/read.ts";
import { type JsonObject, refuseMap } from "./reading.ts";
import { readUvtt } from "./uvtt.ts";
import { WALL_ASSUMPTIONS, type WallRules } from "./walls/assumptions.ts";
import { readWatabou } from "./watabou.ts";

function wallsIn(file: JsonObject, title: string, rules: WallRules): DungeonMap {
  if ("resolution" in file || "line_of_sight" in file) return readUvtt(file, title, rules);
  if (isScene(file)) return readScene(file, title, rules);
  if (Array.isArray(file.scenes)) return readScene(onlyScene(file), title, rules);
  return refuseMap("not-a-map", "This JSON is no map: it has no rects, cells, line_of_sight or walls.");
}

export function mapIn(content: MapContent, title: string, rules: WallRules): DungeonMap {
  if (content.format === "text")
    return isCellGrid(content.text)
      ? readCellGrid(content.text, title)
      : (readRoomKey(content.text, title) ?? refuseMap("not-a-map", "This is not a map that can be read."));
  return { watabou: readWatabou, donjon: readDonjon, walls: wallsIn }[content.format](content.json, title, rules);
}

/**
 * Any map, whose format is told by its content. A map with no title takes its file's name.
 * `assumed` changes how a Universal VTT map or a Foundry scene is read, such as `{ windows: "none" }`.
 */
export function readMap(text: string, file: string, assumed?: Rules): DungeonMap {
  const rules = settleRules(WALL_ASSUMPTIONS, assumed);
  return inFile(file, () => mapIn(contentOf(text), titleFrom(file), rules));
}

/** A room key that is typed, and so has no file to name in a problem. */
export function readTypedKey(text: string, title: string): DungeonMap {
  const fix = 'Start each room with its number, as in "12 Crypt: door to 13, chest".';
  return readRoomKey(plainLines(text), title) ?? refuse("not-a-map", "No room was found in this key.", fix);
}
