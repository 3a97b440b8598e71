/** Putting traps on a map for one command, which loads only the reader and the way of stocking that it needs. */

import { wantsBudget } from "../dungeon/design/budget.ts";
import type { Dungeon } from "../dungeon/dungeon.ts";
import type { DungeonMap } from "../dungeon/map.ts";
import type { MarkedPicture } from "../dungeon/marks/of-map.ts";
import { type StockOptions, stockDungeon as stockByRule } from "../dungeon/stock.ts";
import { settleRules } from "../engine/rules.ts";
import { inFile } from "../files/reading/text.ts";
import { contentOf, titleFrom } from "../formats/maps/format.ts";
import type { MapCounts } from "../formats/maps/paper/counts.ts";
import { WALL_ASSUMPTIONS } from "../formats/maps/walls/assumptions.ts";
import type { Rules } from "../model/assumptions.ts";
import { loadSystem } from "../systems/registry.ts";
import type { Context } from "./context.ts";
import type { TextFile } from "./inputs.ts";

export type { MapCounts };

/** A map's file, a marked picture, how many places of each kind there are, or the bundled map. */
export type MapSource =
  { readonly file: TextFile } | { readonly marked: MarkedPicture } | { readonly counts: MapCounts } | "example";

export type StockRequest = Omit<StockOptions, "party" | "rules"> & {
  /** Changes to `WALL_ASSUMPTIONS`, for reading the map. */
  readonly reading?: Rules;
};

async function mapInFile({ text, name }: TextFile, reading?: Rules): Promise<DungeonMap> {
  const rules = settleRules(WALL_ASSUMPTIONS, reading);
  const [content, title] = [inFile(name, () => contentOf(text)), titleFrom(name)];
  if (content.format === "watabou") {
    const { readWatabou } = await import("../formats/maps/watabou.ts");
    return inFile(name, () => readWatabou(content.json, title));
  }
  const { mapIn } = await import("../formats/maps/read.ts");
  return inFile(name, () => mapIn(content, title, rules));
}

export async function mapFrom(source: MapSource, reading?: Rules): Promise<DungeonMap> {
  if (source === "example") return (await import("../formats/maps/example.ts")).exampleMap();
  if ("marked" in source) return (await import("../formats/maps/marked/read.ts")).mapOfMarks(source.marked);
  if ("counts" in source) return (await import("../formats/maps/paper/counts.ts")).mapOfCounts(source.counts);
  return mapInFile(source.file, reading);
}

/** Gives the work of stocking a map, once all that it needs is loaded. */
export async function stockingOf(
  { system, party, rules }: Context,
  map: DungeonMap,
  request: Omit<StockRequest, "progress">,
): Promise<(progress: StockOptions["progress"]) => Dungeon> {
  // A map's own traps are read as stat blocks.
  if (map.sites.some(({ traps }) => traps?.length)) await loadSystem(system.id);
  const stock = wantsBudget(system, request) ? (await import("./designing.ts")).stockDungeon : stockByRule;
  return (progress) => stock(system, map, { ...request, party, rules, progress });
}
