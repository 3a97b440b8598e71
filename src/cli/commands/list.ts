import type { GivenContext } from "../../api/context.ts";
import { oneOf } from "../../api/errors.ts";
import type { Trap } from "../../api/index.ts";
import { labelled } from "../../api/inputs.ts";
import { LIST_ORDERS, type ListRow, trapList } from "../../api/listing.ts";
import { listed } from "../../api/wording.ts";
import { contextFor, LABELS, partyName } from "../context.ts";
import { type FilterFlags, filtersOf } from "../filters.ts";
import type { Flags } from "../flags.ts";
import { oddsColumns } from "../render/list-odds.ts";
import { type Column, grid, wrapped } from "../render/text.ts";
import { print, printJson, style, warn } from "../terminal.ts";

interface ListFlags extends Flags, FilterFlags {
  readonly search?: string;
  readonly generated?: boolean;
  readonly sort?: string;
}

function rowJson({ trap, odds }: ListRow): object {
  const { id, name, system, level, type, ref } = trap;
  return { id, name, system, level, type, ref, odds };
}

function columnsFor({ system, party }: GivenContext, rows: readonly ListRow[]): Column<ListRow>[] {
  const unlessEmpty = (heading: string, of: (trap: Trap) => string | undefined): Column<ListRow>[] =>
    rows.some(({ trap }) => of(trap)) ? [{ heading, left: true, cell: ({ trap }) => of(trap) ?? "" }] : [];
  const partyLevel = party ? [] : unlessEmpty("For", (trap) => `level ${system.traps.levelFor(trap)}`);
  const type: Column<ListRow> = { heading: "Type", left: true, spare: true, cell: ({ trap }) => trap.type ?? "" };
  return [
    { heading: "Name", left: true, cell: ({ trap }) => trap.name },
    ...unlessEmpty("Rating", ({ level }) => (level === null ? undefined : system.terms.rating(level))),
    ...unlessEmpty("No.", ({ ref }) => ref),
    ...(rows[0]?.odds ? [...partyLevel, ...oddsColumns(rows)] : [type]),
    { heading: "Id", left: true, spare: true, cell: ({ trap }) => trap.id },
  ];
}

function noteLines({ party }: GivenContext, [first]: readonly ListRow[], flags: Flags): string[] {
  if (!first?.odds) return [];
  const names = first.odds.members.map(({ name }) => name);
  const whom = party ? partyName(party, flags) : `the default party (${listed(names)}), at the level in each row`;
  const note = `The odds are for ${whom}, reacting once a trap goes off. ~ marks a sampled figure.`;
  return wrapped(note).map((line) => style.dim(line));
}

export async function listCommand(systemId: string | undefined, flags: ListFlags): Promise<void> {
  const { sort, search, size } = flags;
  const context = await contextFor(systemId, flags);
  const filters = filtersOf(context.system, flags);
  const order = sort === undefined ? undefined : labelled("--sort", () => oneOf("an order", sort, LIST_ORDERS));
  const generated = flags.generated || filters.rating !== undefined;
  const rows = trapList(context, { ...filters, order, generated, search, size, labels: LABELS });
  if (flags.json) printJson(rows.map(rowJson));
  else if (rows.length > 0) print([...grid(rows, columnsFor(context, rows)), ...noteLines(context, rows, flags)]);
  else warn(`No trap matches.${generated ? "" : " Add --generated to look among the generator's designs too."}`);
}
