import { resolve } from "node:path";
import type { Party, System } from "../../api/index.ts";
import { refuse } from "../../common/errors.ts";
import { capitalised, counted, listed, thousands } from "../../common/words.ts";
import { type Dungeon, trapNumbered } from "../../dungeon/dungeon.ts";
import { type DungeonKey, dungeonKey, type KeyedTrap, placeLines } from "../../dungeon/key.ts";
import type { Risk } from "../../dungeon/risk.ts";
import type { RiskRow } from "../../dungeon/risk-words.ts";
import type { DungeonWarning } from "../../dungeon/warnings.ts";
import { writeText } from "../files.ts";
import { checkOut } from "../out.ts";
import { flagged, itemsIn } from "../setting.ts";
import { print, printJson, style, warn } from "../terminal.ts";
import { cardLines, MARGIN } from "./card.ts";
import { type Column, grid, hanging, wrapped } from "./text.ts";

export interface Showing {
  readonly risk?: boolean;
  readonly route?: string;
  readonly brief?: boolean;
  readonly trap?: string;
  readonly svg?: string;
  readonly playerSvg?: string;
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** Work that takes long enough to notice gets a bar, on a terminal. */
export function withProgress<T>(label: string, work: (progress: (share: number) => void) => T): T {
  const { stderr } = process;
  let next = performance.now() + 300;
  let shown = false;
  const progress = (share: number): void => {
    if (!stderr.isTTY || performance.now() < next) return;
    [next, shown] = [performance.now() + 100, true];
    stderr.write(`\r${label} [${"#".repeat(share * 20).padEnd(20)}] ${Math.floor(share * 100)}%`);
  };
  try {
    return work(progress);
  } finally {
    if (shown) stderr.write("\r\x1b[K");
  }
}

/** Refuses before any work is done, so that no file is written unless all can be. */
export function checkOutputs({ out, svg, playerSvg, force }: Showing): void {
  const paths = [out, svg, playerSvg].filter((path) => path !== undefined);
  if (new Set(paths.map((path) => resolve(path))).size < paths.length)
    refuse("bad-flags", "Two of the files to write have one name.", "Give each its own.");
  for (const path of paths) checkOut({ out: path, force });
}

async function risksOf(system: System, dungeon: Dungeon, flags: Showing, party?: Party): Promise<Risk[]> {
  if (!flags.risk && flags.route === undefined) return [];
  const { PACES, routeRisk } = await import("../../dungeon/risk.ts");
  const route = itemsIn(flags.route === "all" ? "" : flags.route);
  return PACES.map((pace) =>
    withProgress(`A ${pace} party`, (progress) =>
      flagged("--route", () => routeRisk(system, dungeon, { pace, route, party, progress })),
    ),
  );
}

async function riskLines(system: System, risks: readonly Risk[], route = "all"): Promise<string[]> {
  const { riskRows, trapCostText } = await import("../../dungeon/risk-words.ts");
  const [{ traps, runs, policy, partyName }] = risks as [Risk];
  const rows = riskRows(system, risks);
  const tolls = risks.flatMap(({ pace, worst }) => hanging(capitalised(pace), MARGIN, worst.map(trapCostText)));
  return [
    style.bold(
      `${route === "all" ? "Every room" : `The route ${itemsIn(route).join(", ")}`}: ${counted(traps.length, "armed trap")}`,
    ),
    ...wrapped(`For ${partyName}:`),
    ...grid(rows, [
      { heading: "", left: true, cell: ({ label }) => label },
      ...risks.flatMap(({ pace }, index): Column<RiskRow>[] => [
        { heading: capitalised(pace), cell: ({ cells }) => cells[index]?.value ?? "" },
        { heading: "95% interval", left: true, spare: true, cell: ({ cells }) => cells[index]?.interval ?? "" },
      ]),
    ]),
    "",
    ...tolls,
    ...(tolls.length > 0 ? [""] : []),
    ...wrapped(`Sampled from ${thousands(runs)} walks each. ${policy}`).map((line) => style.dim(line)),
  ];
}

const briefly = ({ number, name, where, place, standing, peril }: KeyedTrap): string[] =>
  hanging(`T${number}`, 6, [
    `${name}: ${where} [${[place, peril, standing !== "armed" && standing].filter(Boolean).join(", ")}]`,
  ]);

const fully = ({ card, standing, trap, peril }: KeyedTrap): string[] => [
  ...cardLines({
    ...card,
    subtitle: [card.subtitle, peril, standing !== "armed" && standing].filter(Boolean).join(" · "),
  }),
  ...hanging("Id", MARGIN, [trap], style.dim),
  "",
];

function keyLines(key: DungeonKey, brief: boolean | undefined, round: number): string[] {
  const about = [key.story, ...key.about, round > 0 && `Time passed: ${key.clock}.`];
  return [
    style.bold(key.title),
    ...about.flatMap((text) => (text ? wrapped(text) : [])),
    "",
    ...(brief ? [...key.traps.flatMap(briefly), ...(key.traps.length > 0 ? [""] : [])] : key.traps.flatMap(fully)),
    ...(brief ? [] : [...placeLines(key).flatMap(({ id, text }) => hanging(`${id} `, 14, [text])), ""]),
  ];
}

interface Occasion {
  /** Where to save it, if anywhere. */
  readonly save?: string;
  readonly party?: Party;
  /** Only these traps are shown. */
  readonly only?: readonly number[];
}

/** Saves the dungeon, draws it and prints its key or its risk, as the flags ask. */
export async function present(
  system: System,
  dungeon: Dungeon,
  flags: Showing,
  { save, party, only }: Occasion,
): Promise<void> {
  const { trap } = flags;
  const shown = trap === undefined ? only : [flagged("--trap", () => trapNumbered(dungeon, trap)).number];
  const risks = await risksOf(system, dungeon, flags, party);
  const drawings = (): Promise<typeof import("../../formats/export/dungeon-svg.ts")> =>
    import("../../formats/export/dungeon-svg.ts");
  const put = async (path: string, text: string): Promise<void> =>
    path === "-" ? print([text.trimEnd()]) : writeText(path, text);
  if (save) await put(save, (await import("../../files/dungeon.ts")).writeDungeon(system, dungeon));
  if (flags.svg) await put(flags.svg, (await drawings()).gmSvg(system, dungeon));
  if (flags.playerSvg) await put(flags.playerSvg, (await drawings()).playerSvg(dungeon));
  if ([save, flags.svg, flags.playerSvg].includes("-")) return;
  const key = dungeonKey(system, dungeon);
  const traps = key.traps.filter(({ number }) => shown?.includes(number) ?? true);
  if (flags.json) {
    const risk = risks.length > 0 && { risk: Object.fromEntries(risks.map((one) => [one.pace, one])) };
    printJson({ ...key, traps: trap === undefined ? key.traps : traps, round: dungeon.round, ...risk });
    return;
  }
  print(shown ? traps.flatMap(flags.brief ? briefly : fully) : keyLines(key, flags.brief, dungeon.round));
  const gone = shown?.filter((number) => !traps.some((one) => one.number === number)) ?? [];
  if (gone.length > 0) print([`Removed ${listed(gone.map((number) => `T${number}`))}.`]);
  if (risks.length > 0) print([...(await riskLines(system, risks, flags.route)), ""]);
  const written = [save, flags.svg, flags.playerSvg].filter(Boolean).join(", ");
  const clock = shown && dungeon.round > 0 ? ` Time passed: ${key.clock}.` : "";
  print(wrapped(`Seed ${dungeon.seed}.${clock}${written && ` Wrote ${written}.`}`).map((line) => style.dim(line)));
  for (const line of warningLines(key.warnings.filter((one) => !shown || shown.includes(one.trap ?? 0)))) warn(line);
}

/** Many of one kind are given as the first, and the numbers of the others. */
function warningLines(warnings: readonly DungeonWarning[]): string[] {
  return warnings.flatMap((warning) => {
    const alike = warning.trap === undefined ? [] : warnings.filter(({ code }) => code === warning.code);
    if (alike.length <= 3) return [`Warning: ${warning.message}`];
    const others = alike.slice(1).map(({ trap }) => `T${trap}`);
    return warning === alike[0]
      ? [`Warning: ${warning.message} The same kind of warning goes for ${listed(others)}.`]
      : [];
  });
}
