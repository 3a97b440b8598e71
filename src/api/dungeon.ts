/** `trapwright/dungeon`. All that is exported here is promised to keep working, and is described in docs/library.md. */

export type { Dungeon } from "../dungeon/dungeon.ts";
export { addTrap, moveTrap, pinTrap, removeTrap, rerollTrap } from "../dungeon/edit.ts";
export { type DungeonKey, dungeonKey } from "../dungeon/key.ts";
export type { DungeonMap } from "../dungeon/map.ts";
export { markTrap, passTime } from "../dungeon/play-state.ts";
export { type Risk, type RiskOptions, routeRisk } from "../dungeon/risk.ts";
export { type StockOptions, stockDungeon } from "../dungeon/stock.ts";
export { readDungeon, writeDungeon } from "../files/dungeon.ts";
export { gmSvg, playerSvg } from "../formats/export/dungeon-svg.ts";
export { mapOfCounts } from "../formats/maps/paper.ts";
export { readMap } from "../formats/maps/read.ts";
