/** What `stock` and `dungeon` do with a dungeon once they have it. */

import { resolve } from "node:path";
import type { Dungeon } from "../api/dungeon.ts";
import { dungeonKey, entranceText, trapNumbered } from "../api/dungeon-key.ts";
import type { RiskReport } from "../api/dungeon-risk.ts";
import { refuse } from "../api/errors.ts";
import type { Party, System } from "../api/index.ts";
import { labelled } from "../api/inputs.ts";
import { listed } from "../api/wording.ts";
import { OFFERS } from "./budget.ts";
import { itemsIn } from "./flags.ts";
import { checkOut, type OutFlags } from "./out.ts";
import { withProgress } from "./progress.ts";
import { keyedTrapLines, keyLines, riskLines, warningLines } from "./render/dungeon.ts";
import { wrapped } from "./render/text.ts";
import { print, printJson, style, warn } from "./terminal.ts";
import { mustNotBeInput, writeText } from "./writing.ts";

export interface DungeonOutputFlags extends OutFlags {
  readonly risk?: boolean;
  readonly route?: string;
  readonly brief?: boolean;
  readonly trap?: string;
  readonly svg?: string;
  readonly playerSvg?: string;
  readonly json?: boolean;
}

interface OutputOptions {
  /** Where to save it, if anywhere. */
  readonly save?: string;
  readonly party?: Party;
  /** The map has just been read, so what was understood of a room key is shown. */
  readonly isNewKey?: boolean;
  /** Only these traps are shown. */
  only?(): readonly number[] | undefined;
  /** Saves it in the file that it came from, and gives it with what other commands have changed there meanwhile. */
  saveInPlace?(): Promise<Dungeon>;
}

/** Refuses before any work is done, so that no file is written unless all can be. */
export function checkOutputs({ out, svg, playerSvg, force }: DungeonOutputFlags): void {
  const paths = [out, svg, playerSvg].filter((path) => path !== undefined);
  if (new Set(paths.map((path) => resolve(path))).size < paths.length)
    refuse("bad-flags", "Two of the files to write have one name.", "Give each its own.");
  for (const path of paths) checkOut({ out: path, force });
}

const routeIn = ({ route }: DungeonOutputFlags): string[] => itemsIn(route === "all" ? "" : route);

async function riskOf(
  system: System,
  dungeon: Dungeon,
  flags: DungeonOutputFlags,
  party?: Party,
): Promise<RiskReport | undefined> {
  if (!flags.risk && flags.route === undefined) return undefined;
  const { riskReport } = await import("../api/dungeon-risk.ts");
  const route = routeIn(flags);
  return withProgress((show) => {
    const progress = (share: number, pace: string): void => show(share, `A ${pace} party`);
    return labelled("--route", () => riskReport(system, dungeon, { route, party, progress }));
  });
}

/** Gives the paths that it wrote. A dash is standard output. */
async function writeFiles(
  system: System,
  dungeon: Dungeon,
  flags: DungeonOutputFlags,
  { save, saveInPlace }: OutputOptions,
): Promise<string[]> {
  const paths = [save, flags.svg, flags.playerSvg].flatMap((path) => path || []);
  if (paths.length === 0) return [];
  const { writeDungeon, gmSvg, playerSvg } = await import("../api/dungeon.ts");
  const put = async (path: string, text: string): Promise<void> =>
    path === "-" ? print([text.trimEnd()]) : writeText(path, text);
  if (save && !saveInPlace) await put(save, writeDungeon(system, dungeon));
  if (flags.svg) await put(flags.svg, gmSvg(system, dungeon, routeIn(flags)));
  if (flags.playerSvg) await put(flags.playerSvg, playerSvg(dungeon));
  return paths;
}

/** Saves the dungeon, draws it and prints its key or its risk, as the flags ask. */
export async function outputDungeon(
  system: System,
  given: Dungeon,
  flags: DungeonOutputFlags,
  options: OutputOptions,
): Promise<void> {
  const { trap, brief = false } = flags;
  // All that can be refused comes before anything is written.
  for (const path of [flags.svg, flags.playerSvg]) if (path) mustNotBeInput(path);
  const named = trap === undefined ? undefined : [labelled("--trap", () => trapNumbered(given, trap)).number];
  const firstReport = await riskOf(system, given, flags, options.party);
  const dungeon = (await options.saveInPlace?.()) ?? given;
  const report = dungeon === given ? firstReport : await riskOf(system, dungeon, flags, options.party);
  const shown = named ?? options.only?.();
  const written = await writeFiles(system, dungeon, flags, options);
  const assumed = flags.playerSvg && entranceText(dungeon.map);
  if (assumed) warn(`${assumed} To change that, use "dungeon --entrance".`);
  if (written.includes("-")) return;
  const key = dungeonKey(system, dungeon);
  const traps = key.traps.filter(({ number }) => shown?.includes(number) ?? true);
  if (flags.json) {
    const risk = report && Object.fromEntries(report.risks.map((one) => [one.pace, one]));
    printJson({ ...key, traps: trap === undefined ? key.traps : traps, round: dungeon.round, risk });
    return;
  }
  print(shown ? keyedTrapLines(traps, brief, true) : keyLines(key, brief, dungeon.round, options.isNewKey));
  const gone = shown?.filter((number) => !traps.some((one) => one.number === number)) ?? [];
  if (gone.length > 0) print([`Removed ${listed(gone.map((number) => `T${number}`))}.`]);
  if (report) print([...riskLines(report, flags.route), ""]);
  const clock = shown && dungeon.round > 0 ? ` Time passed: ${key.clock}.` : "";
  const wrote = written.length > 0 ? ` Wrote ${written.join(", ")}.` : "";
  print(wrapped(`Seed ${dungeon.seed}.${clock}${wrote}`).map((line) => style.dim(line)));
  for (const line of warningLines(key.warnings.filter((one) => !shown || shown.includes(one.trap ?? 0)))) warn(line);
  if (shown && key.design && !named) print(wrapped(key.design.lines[0] ?? ""));
  if (key.offer && !named && (!shown || key.offer === "tune")) warn(OFFERS[key.offer]);
}
