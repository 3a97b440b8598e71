import { refuse } from "../../common/errors.ts";
import { fieldsOf } from "../../common/records.ts";
import { capitalised } from "../../common/words.ts";
import type { DungeonMap } from "../../dungeon/map.ts";
import { checkMapSize, DUNGEON_FORMAT } from "../../dungeon/map.ts";
import { jsonValue } from "../../files/reading/json.ts";
import { inFile, plainLines } from "../../files/reading/text.ts";
import { readDonjon } from "./donjon.ts";
import { isCellGrid, readCellGrid } from "./donjon-tsv.ts";
import { isRoomList, readRoomList } from "./paper.ts";
import { FORMATS, refuseFloorless, refuseMap, textOf } from "./reading.ts";
import { readUvtt } from "./uvtt.ts";
import { readWatabou } from "./watabou.ts";

function mapIn(given: string, title: string): DungeonMap {
  checkMapSize(given.length);
  const text = plainLines(given);
  const trimmed = text.trim();
  if (given === "") refuseMap("not-a-map", "This file is empty.");
  if (trimmed === "") refuseFloorless();
  if (given.slice(0, 10_000).includes("\0"))
    refuseMap("not-a-map", "This is not a text file. A picture of a map cannot be read.");
  if (/^[{[]/.test(trimmed)) {
    const file = fieldsOf(jsonValue(trimmed, `Export or download it again. ${FORMATS}`));
    if (file.format === DUNGEON_FORMAT)
      refuse("stocked", "This is a stocked dungeon, not a bare map.", 'Open it with "dungeon".');
    if ("rects" in file) return readWatabou(file, title);
    if ("cells" in file) return readDonjon(file, title);
    if ("resolution" in file || "line_of_sight" in file) return readUvtt(file, title);
    return refuseMap("not-a-map", "This JSON is no map: it has no rects, cells or line_of_sight.");
  }
  if (isCellGrid(text)) return readCellGrid(text, title);
  return isRoomList(text) ? readRoomList(text, title) : refuseMap("not-a-map", "This is not a map that can be read.");
}

/** Any map, whose format is told by its content. A map with no title takes its file's name. */
export function readMap(text: string, file: string): DungeonMap {
  const name = textOf(file.replace(/^.*[/\\]|(\s*\(tsv\))?\.\w+$/g, "").replace(/[_-]+/g, " "), 200);
  return inFile(file, () => mapIn(text, capitalised(name) || "A map"));
}
