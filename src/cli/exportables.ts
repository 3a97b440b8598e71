/** What the arguments of `export` name: traps, tables, a pack, a system's catalogue or a stocked dungeon. */

import type { GivenContext } from "../api/context.ts";
import { readDungeon } from "../api/dungeon.ts";
import { at, InputError, quote, refuse } from "../api/errors.ts";
import { type Exportable, isDungeon } from "../api/exporting.ts";
import { kindOfFile } from "../api/file-kinds.ts";
import { readPack, systemOf } from "../api/formats.ts";
import { findTable, listTraps, type Pack, SYSTEM_IDS } from "../api/index.ts";
import { distinctValues } from "../api/values.ts";
import { contextFor, thingsNamed, trapContextFor } from "./context.ts";
import { namesAFile, readMapFile } from "./files.ts";
import type { Flags } from "./flags.ts";

type FindFlags = Flags & { readonly generated?: boolean };
type Found = GivenContext & { readonly thing: Exportable };

const isFitted = (flags: Flags): boolean => (flags.set ?? flags.with ?? flags.trap) !== undefined;
const hasCode = (error: unknown, code: string): boolean =>
  error instanceof InputError && error.problems[0]?.code === code;

function asPack(context: GivenContext, contents: Partial<Pack>): Found {
  return { ...context, thing: { system: context.system.id, traps: [], tables: [], ...contents } };
}

async function inFile(path: string, flags: Flags): Promise<Found> {
  const { text } = await readMapFile(path);
  if (kindOfFile(text) === "dungeon") {
    const { system, dungeon } = await readDungeon(text, path);
    return { ...(await contextFor(system.id, flags)), thing: dungeon };
  }
  const context = await contextFor(systemOf(text, path), flags);
  return { ...context, thing: readPack(context.system, text, path) };
}

/** Its card has odds only if something gave a party. */
async function trapNamed(wanted: string, flags: Flags): Promise<Found> {
  const { trap, party, ...context } = await trapContextFor(wanted, flags);
  const hasParty = Boolean(flags.party ?? flags.level ?? flags.trap);
  return asPack({ ...context, party: hasParty ? party : undefined }, { traps: [trap] });
}

/** A trap's name wins over a table's, but a table's id wins over both. */
async function find(wanted: string, flags: FindFlags): Promise<Found> {
  const notATrap = (context: GivenContext, contents: Partial<Pack>): Found => {
    if (!isFitted(flags)) return asPack(context, contents);
    const cause = `--set, --with and --trap are for a trap, and ${quote(wanted)} is not one.`;
    return refuse("bad-flags", cause, "Leave them out.");
  };
  const id = wanted.toLowerCase();
  if (SYSTEM_IDS.includes(id)) {
    const context = await contextFor(id, flags);
    const { system, rules, party } = context;
    const traps = listTraps(system, { rules, party, generated: flags.generated });
    return notATrap(context, { name: `${system.name} traps`, traps });
  }
  if (namesAFile(wanted)) return isFitted(flags) ? trapNamed(wanted, flags) : inFile(wanted, flags);
  const implied = SYSTEM_IDS.find((known) => wanted.startsWith(`${known}/`));
  const context = await contextFor(implied, { pack: flags.pack, system: flags.system });
  const table = context.system.tables.find((one) => one.id === id);
  if (table) return notATrap(context, { tables: [table] });
  try {
    return await trapNamed(wanted, flags);
  } catch (asTrap) {
    if (!hasCode(asTrap, "unknown-trap")) throw asTrap;
    try {
      return notATrap(context, { tables: [findTable(context.system, wanted)] });
    } catch (asTable) {
      const isNumberedLikeATable = /\/\d[\d.-]*$/.test(wanted);
      throw hasCode(asTable, "unknown-table") && !isNumberedLikeATable ? asTrap : asTable;
    }
  }
}

function together(all: readonly Found[]): Found {
  const first = at(all, 0);
  if (all.length === 1) return first;
  const system = first.system.id;
  const packs = all.map(({ thing }) =>
    isDungeon(thing)
      ? refuse("bad-flags", "A dungeon cannot be exported with anything else.", "Export it alone.")
      : thing,
  );
  const other = packs.find((pack) => pack.system !== system);
  if (other)
    refuse("mixed-systems", `These are for both ${system} and ${other.system}.`, "Export each system's apart.");
  const traps = distinctValues(packs.flatMap((pack) => pack.traps));
  const tables = distinctValues(packs.flatMap((pack) => pack.tables));
  return asPack(first, { traps, tables });
}

/** Several things become one pack. */
export async function exportableFrom(words: readonly string[], flags: FindFlags): Promise<Found> {
  const found: Found[] = [];
  for (const wanted of await thingsNamed(words, flags)) found.push(await find(wanted, flags));
  return together(found);
}
