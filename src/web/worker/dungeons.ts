import { findTrap, type Game, loadSystem, playerLog } from "../../api/index.ts";
import { locating } from "../../common/errors.ts";
import { assumptionsOf } from "../../dungeon/assumptions.ts";
import type { Dungeon } from "../../dungeon/dungeon.ts";
import { addTrap, type MapLocation, moveTrap, pinTrap, removeTrap, rerollTrap, signTrap } from "../../dungeon/edit.ts";
import { THEMES } from "../../dungeon/fit.ts";
import { type DungeonKey, dungeonKey, placeLines } from "../../dungeon/key.ts";
import type { DungeonMap, MapBox } from "../../dungeon/map.ts";
import { checkMapSize } from "../../dungeon/map.ts";
import { gameAt, markTrap, passTime, rememberGame, roundsIn } from "../../dungeon/play-state.ts";
import { PACES, routeRisk } from "../../dungeon/risk.ts";
import { type RiskRow, riskRows, trapCostText } from "../../dungeon/risk-words.ts";
import { DENSITIES, restock, type StockOptions, stockDungeon } from "../../dungeon/stock.ts";
import { stockingRuleOf } from "../../dungeon/stocking-rule.ts";
import { withPacks } from "../../engine/catalogue/with-packs.ts";
import { isDungeon, readDungeon } from "../../files/dungeon.ts";
import { decodeText } from "../../files/reading/text.ts";
import { floorSvg, LEGEND } from "../../formats/export/dungeon-svg.ts";
import { exampleMap } from "../../formats/maps/example.ts";
import { type MapCounts, mapOfCounts } from "../../formats/maps/paper.ts";
import { readMap } from "../../formats/maps/read.ts";
import type { Assumption } from "../../model/assumptions.ts";
import { ROLL_FLAGS } from "../../systems/registry.ts";
import type { Position } from "./games.ts";
import { type Seated, type Setting, seat } from "./setting.ts";

type Progress = (share: number) => void;

export type MapSource =
  { readonly file: File } | { readonly lines: string } | { readonly counts: MapCounts } | "example";
export type StockRequest = Pick<StockOptions, "seed" | "density" | "theme" | "fixed" | "options" | "assumed">;

export interface StockChoices {
  readonly densities: readonly string[];
  readonly themes: readonly string[];
  readonly rates: boolean;
  readonly depth: boolean;
  readonly assumptions: readonly Assumption[];
}

export async function choicesFor(id: string): Promise<StockChoices> {
  const rule = stockingRuleOf(await loadSystem(id));
  return {
    densities: Object.keys(DENSITIES),
    themes: Object.keys(THEMES),
    rates: rule.checks.kind === "rates",
    assumptions: assumptionsOf(rule),
    depth: ROLL_FLAGS.some(({ system, flag }) => system === id && flag.startsWith("--depth")),
  };
}

/** A file that is a stocked dungeon already is opened as it is. */
export async function stock(
  setting: Setting,
  source: MapSource,
  wish: StockRequest,
  progress: Progress,
): Promise<Dungeon> {
  const stocked = async (map: DungeonMap): Promise<Dungeon> => {
    const { system, party, rules } = await seat(setting);
    return stockDungeon(system, map, { ...wish, party, rules, progress });
  };
  if (source === "example") return stocked(exampleMap());
  if ("counts" in source) return stocked(mapOfCounts(source.counts));
  if ("lines" in source) return stocked(readMap(source.lines, "My map"));
  const { file } = source;
  locating(
    () => ({ place: file.name }),
    () => checkMapSize(file.size),
  );
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  return isDungeon(text) ? (await readDungeon(text, file.name)).dungeon : stocked(readMap(text, file.name));
}

export interface Chart {
  readonly key: DungeonKey;
  readonly places: readonly { readonly id: string; readonly text: string }[];
  readonly box: MapBox;
  readonly svg: string;
  readonly legend: string;
  /** Lengths of time to offer. */
  readonly spans: readonly string[];
  readonly densities: Readonly<Record<string, number>>;
}

export async function chartOf(dungeon: Dungeon): Promise<Chart> {
  const system = await loadSystem(dungeon.system);
  const key = dungeonKey(system, dungeon);
  const spans = ["1 round", system.terms.roundsIn.turn > 1 ? "1 turn" : "1 minute", "1 hour", "1 day"];
  return { key, places: placeLines(key), ...floorSvg(dungeon), legend: LEGEND, spans, densities: DENSITIES };
}

export type Edit =
  | { readonly kind: "reroll" | "remove" | "pin" | "unpin"; readonly trap: number }
  | { readonly kind: "mark" | "sign"; readonly trap: number; readonly text: string }
  | { readonly kind: "move"; readonly trap: number; readonly to: MapLocation }
  | { readonly kind: "add"; readonly to: MapLocation; readonly name?: string }
  | { readonly kind: "wait"; readonly text: string }
  | { readonly kind: "restock"; readonly seed: string; readonly density: number }
  | { readonly kind: "remember"; readonly trap: number; readonly game: Game; readonly since: number };

/** The setting gives the GM's packs, which a new trap may come from. */
export async function edited(dungeon: Dungeon, edit: Edit, setting?: Setting): Promise<Dungeon> {
  const system = withPacks(await loadSystem(dungeon.system), setting?.packs ?? [], setting?.rolling);
  switch (edit.kind) {
    case "reroll":
      return rerollTrap(system, dungeon, edit.trap);
    case "remove":
      return removeTrap(dungeon, edit.trap);
    case "pin":
    case "unpin":
      return pinTrap(dungeon, edit.trap, edit.kind === "pin");
    case "mark":
      return markTrap(system, dungeon, edit.trap, edit.text);
    case "sign":
      return signTrap(dungeon, edit.trap, edit.text);
    case "move":
      return moveTrap(system, dungeon, edit.trap, edit.to);
    case "add":
      return addTrap(system, dungeon, edit.to, edit.name ? findTrap(system, edit.name, dungeon) : undefined);
    case "wait":
      return passTime(dungeon, roundsIn(system, edit.text));
    case "restock":
      return restock(system, { ...dungeon, plan: { ...dungeon.plan, density: edit.density } }, edit.seed);
    case "remember":
      return rememberGame(system, dungeon, edit.trap, edit.game, edit.since);
  }
}

/** The GM's own party as it now stands, or else the one that the dungeon holds. */
async function seated(dungeon: Dungeon, setting: Setting | undefined): Promise<Omit<Seated, "rules">> {
  if (!setting) return { system: await loadSystem(dungeon.system), party: dungeon.party };
  const { system, party, wounds } = await seat(setting);
  return { system, party, wounds };
}

export async function begin(
  dungeon: Dungeon,
  setting: Setting | undefined,
  trap: number,
  seed: string,
): Promise<Position> {
  const { system, ...who } = await seated(dungeon, setting);
  const game = gameAt(system, dungeon, trap, { ...who, seed });
  return { game, told: playerLog(game) };
}

export interface Cost {
  readonly rows: readonly RiskRow[];
  readonly paces: readonly { readonly pace: string; readonly worst: readonly string[] }[];
  readonly traps: number;
  readonly runs: number;
  readonly policy: string;
  readonly partyName: string;
}

export async function costOf(
  dungeon: Dungeon,
  setting: Setting | undefined,
  route: readonly string[],
  tell: Progress,
): Promise<Cost> {
  const { system, ...who } = await seated(dungeon, setting);
  const risks = PACES.map((pace, index) =>
    routeRisk(system, dungeon, { ...who, pace, route, progress: (share) => tell((index + share) / PACES.length) }),
  );
  const { traps = [], runs = 0, policy = "", partyName = "" } = risks[0] ?? {};
  const paces = risks.map(({ pace, worst }) => ({ pace, worst: worst.map(trapCostText) }));
  return { rows: riskRows(system, risks), paces, traps: traps.length, runs, policy, partyName };
}
