import { oneOf } from "../../common/errors.ts";
import { percent } from "../../common/words.ts";
import { type BriefOdds, briefOdds } from "../../engine/odds/brief.ts";
import { listTraps, type Trap } from "../../index.ts";
import { type FilterFlags, filtersOf } from "../filters.ts";
import { type Column, grid } from "../render/text.ts";
import { type Flags, flagged, partyOfLevel, settingFor } from "../setting.ts";
import { print, printJson, warn } from "../terminal.ts";

interface Row {
  readonly trap: Trap;
  readonly odds?: BriefOdds;
}

const severity = ({ odds }: Row): number => odds?.severity ?? 0;

const ORDERS = {
  name: (a: Row, b: Row): number => a.trap.name.localeCompare(b.trap.name, "en"),
  level: (a: Row, b: Row): number => (a.trap.level ?? 0) - (b.trap.level ?? 0),
  danger: (a: Row, b: Row): number => severity(b) - severity(a),
} as const;

function figureText(odds: BriefOdds, name: "anyDown" | "anyDead" | "shareLost"): string {
  if (odds.exact || name === "shareLost") return percent(odds[name]);
  return `~${percent(odds[name])}`;
}

const figure = (heading: string, name: "anyDown" | "anyDead" | "shareLost"): Column<Row> => ({
  heading,
  spare: name !== "anyDown",
  cell: ({ odds }) => (odds ? figureText(odds, name) : ""),
});

export async function listCommand(
  systemId: string | undefined,
  flags: Flags & FilterFlags & { search?: string; generated?: boolean; sort?: string },
): Promise<void> {
  const { system, rules, party } = await settingFor(systemId, flags);
  const { danger, ...filters } = filtersOf(system, flags);
  const order = flagged("--sort", () =>
    oneOf("an order", flags.sort ?? (party ? "danger" : "level"), ["name", "level", "danger"] as const),
  );
  const withOdds = party !== undefined || danger !== undefined || order === "danger";
  // Over hundreds of short solves, inlining the interpreter's callbacks costs V8 far more time than it saves.
  if (withOdds) (await import("node:v8")).setFlagsFromString("--no-turbo-inlining");
  const generated = flags.generated || filters.rating !== undefined;
  const oddsOf = (trap: Trap): BriefOdds =>
    briefOdds(system, trap, { rules, party: party ?? partyOfLevel(system, system.traps.levelFor(trap), flags) });
  const rows = listTraps(system, { ...filters, rules, party, generated, search: flags.search })
    .map((trap): Row => ({ trap, ...(withOdds && { odds: oddsOf(trap) }) }))
    .filter((row) => danger === undefined || row.odds?.danger === danger)
    .sort(ORDERS[order]);
  if (flags.json) {
    printJson(
      rows.map(({ trap: { id, name, system, level, type, ref }, odds }) => ({
        id,
        name,
        system,
        level,
        type,
        ref,
        odds,
      })),
    );
    return;
  }
  const oddsColumns: Column<Row>[] = [
    { heading: "Danger", left: true, cell: ({ odds }) => `${odds?.danger}${odds?.partial ? " (partial)" : ""}` },
    figure("Any down", "anyDown"),
    figure("Any dead", "anyDead"),
    figure("Most lost", "shareLost"),
  ];
  const text = (heading: string, of: (trap: Trap) => string | undefined): Column<Row>[] =>
    rows.some(({ trap }) => of(trap)) ? [{ heading, left: true, cell: ({ trap }) => of(trap) ?? "" }] : [];
  const columns: Column<Row>[] = [
    { heading: "Name", left: true, cell: ({ trap }) => trap.name },
    ...text("Rating", ({ level }) => (level === null ? undefined : system.terms.rating(level))),
    ...text("No.", ({ ref }) => ref),
    ...(withOdds
      ? oddsColumns
      : [{ heading: "Type", left: true, spare: true, cell: ({ trap }: Row) => trap.type ?? "" }]),
    { heading: "Id", left: true, spare: true, cell: ({ trap }) => trap.id },
  ];
  if (rows.length > 0) print(grid(rows, columns));
  else warn(`No trap matches.${generated ? "" : " Add --generated to look among the generator's designs too."}`);
}
