import { listTraps, type Trap } from "../../api/index.ts";
import { oneOf } from "../../common/errors.ts";
import { listed } from "../../common/words.ts";
import { type BriefOdds, briefOdds } from "../../engine/odds/brief.ts";
import { type FilterFlags, filtersOf } from "../filters.ts";
import { oddsColumns } from "../render/list-odds.ts";
import { type Column, grid, wrapped } from "../render/text.ts";
import { type Flags, flagged, partyName, partyOfLevel, settingFor } from "../setting.ts";
import { print, printJson, style, warn } from "../terminal.ts";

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
  const levelOf = (trap: Trap): number => system.traps.levelFor(trap);
  const oddsOf = (trap: Trap): BriefOdds =>
    briefOdds(system, trap, { rules, party: party ?? partyOfLevel(system, levelOf(trap), flags) });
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
  const partyLevel: Column<Row> = { heading: "For", left: true, cell: ({ trap }) => `level ${levelOf(trap)}` };
  const text = (heading: string, of: (trap: Trap) => string | undefined): Column<Row>[] =>
    rows.some(({ trap }) => of(trap)) ? [{ heading, left: true, cell: ({ trap }) => of(trap) ?? "" }] : [];
  const columns: Column<Row>[] = [
    { heading: "Name", left: true, cell: ({ trap }) => trap.name },
    ...text("Rating", ({ level }) => (level === null ? undefined : system.terms.rating(level))),
    ...text("No.", ({ ref }) => ref),
    ...(withOdds
      ? [...(party ? [] : [partyLevel]), ...oddsColumns(rows)]
      : [{ heading: "Type", left: true, spare: true, cell: ({ trap }: Row) => trap.type ?? "" }]),
    { heading: "Id", left: true, spare: true, cell: ({ trap }) => trap.id },
  ];
  const names = rows[0]?.odds?.members.map(({ name }) => name) ?? [];
  const whom = party ? partyName(party, flags) : `the default party (${listed(names)}), at the level in each row`;
  const note = withOdds
    ? wrapped(`The odds are for ${whom}, reacting once a trap goes off. ~ marks a sampled figure.`)
    : [];
  if (rows.length > 0) print([...grid(rows, columns), ...note.map((line) => style.dim(line))]);
  else warn(`No trap matches.${generated ? "" : " Add --generated to look among the generator's designs too."}`);
}
