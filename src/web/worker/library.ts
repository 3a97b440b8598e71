import MiniSearch from "minisearch";
import {
  briefOdds,
  type Danger,
  findTable,
  listTraps,
  loadSystem,
  type RollTable,
  rollTable,
  rollThrough,
  type System,
  type Trap,
  withPacks,
} from "../../api/index.ts";
import { cached } from "../../common/memo.ts";
import { featuresOf } from "../../engine/effect-tree.ts";
import { type Setting, seat } from "./setting.ts";

const FACETS = ["rating", "family", "trigger", "place"] as const;
type Facet = (typeof FACETS)[number];

export interface Entry extends Readonly<Record<Facet, readonly string[]>> {
  /** It starts with the system's id, as an address needs, even where the thing's own does not. */
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly isTable: boolean;
}

type Source = Pick<Setting, "system" | "packs">;

interface Book {
  readonly entry: Entry;
  readonly text: string;
  readonly trap?: Trap;
}

const inSystem = ({ id: system }: System, id: string): string => (id.startsWith(`${system}/`) ? id : `${system}/${id}`);
const systemOf = async ({ system, packs = [] }: Source): Promise<System> => withPacks(await loadSystem(system), packs);

function booksOf(system: System): Map<string, Book> {
  const named = ({ id, name }: Trap | RollTable): Pick<Entry, "id" | "name" | "system"> => ({
    id: inSystem(system, id),
    name,
    system: system.id,
  });
  const traps = listTraps(system, { generated: true }).map((trap): Book => {
    const { level, type, trigger, places = [], ref, reveal, description } = trap;
    const facets = {
      rating: level === null ? [] : [system.terms.rating(level)],
      family: type ? [type] : [],
      trigger: [trigger.kind],
      place: places,
    };
    return {
      trap,
      entry: { ...named(trap), ...facets, isTable: false },
      text: [ref, reveal, description, ...featuresOf(trap)].join(" "),
    };
  });
  const tables = system.tables.map(
    (table): Book => ({
      entry: { ...named(table), isTable: true, family: ["table"], rating: [], trigger: [], place: [] },
      text: `${table.id} ${table.rows.map(({ text }) => text).join(" ")}`,
    }),
  );
  return new Map([...traps, ...tables].map((book) => [book.entry.id, book]));
}

const shelves = new Map<string, Promise<Map<string, Book>>>();
let indexed: { key: string; index: MiniSearch } | undefined;

function shelf({ system, packs }: Source): Promise<Map<string, Book>> {
  return cached(shelves, JSON.stringify([system, packs]), () => systemOf({ system, packs }).then(booksOf));
}

function indexOf(sources: readonly Source[], books: ReadonlyMap<string, Book>): MiniSearch {
  const key = JSON.stringify(sources.map(({ packs }) => packs));
  if (indexed?.key !== key) {
    indexed = { key, index: new MiniSearch({ fields: ["name", "text"] }) };
    indexed.index.addAll([...books.values()].map(({ entry: { id, name }, text }) => ({ id, name, text })));
  }
  return indexed.index;
}

/** A swap of two letters is two edits. */
const fuzzy = (term: string): number => (/\d/.test(term) || term.length < 4 ? 0 : term.length < 6 ? 1 : 2);

export type Filters = Readonly<Partial<Record<Facet | "system" | "q", string>>>;

/** What matches, the best first, and the values that each filter can take in the chosen system. */
export async function search(
  filters: Filters,
  sources: readonly Source[],
): Promise<{ entries: Entry[]; facets: Record<Facet, string[]> }> {
  const books = new Map((await Promise.all(sources.map(shelf))).flatMap((one) => [...one]));
  const chosen = ({ system }: Entry): boolean => !filters.system || system === filters.system;
  const all = [...books.values()].map(({ entry }) => entry).filter(chosen);
  const words = filters.q?.trim().slice(0, 100);
  const hits =
    words && indexOf(sources, books).search(words, { prefix: true, fuzzy, combineWith: "AND", boost: { name: 5 } });
  const fits = (entry: Entry): boolean =>
    FACETS.every((facet) => !filters[facet] || entry[facet].includes(filters[facet]));
  const valuesOf = (facet: Facet): string[] =>
    [...new Set(all.flatMap((entry) => entry[facet]))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return {
    entries: (hits ? hits.flatMap(({ id }) => books.get(id)?.entry ?? []).filter(chosen) : all).filter(fits),
    facets: Object.fromEntries(FACETS.map((facet) => [facet, valuesOf(facet)])) as Record<Facet, string[]>,
  };
}

export interface Risk {
  readonly danger: Danger;
  readonly summary: string;
  readonly partyName: string;
  readonly severity: number;
}

export async function dangers(setting: Setting, ids: readonly string[]): Promise<Risk[]> {
  const [{ system, ...situation }, books] = await Promise.all([seat(setting), shelf(setting)]);
  return ids.map((id) => {
    const { danger, summary, partyName, severity } = briefOdds(system, books.get(id)?.trap as Trap, situation);
    return { danger, summary, partyName, severity };
  });
}

function tableIn(system: System, id: string): RollTable {
  return system.tables.find((one) => inSystem(system, one.id) === id) ?? findTable(system, id);
}

export async function table(source: Source, id: string): Promise<RollTable> {
  const system = await systemOf(source);
  const found = tableIn(system, id);
  const rows = found.rows.map((row) => ({
    ...row,
    ...(row.trap && { trap: inSystem(system, row.trap) }),
    ...(row.table && { table: inSystem(system, row.table) }),
  }));
  return { ...found, rows };
}

/** The face, and its row's text with any dice in it rolled. */
export async function rollOn(source: Source, id: string, seed: string): Promise<{ face: number; text?: string }> {
  const system = await systemOf(source);
  const found = tableIn(system, id);
  return { face: rollTable(found, seed).face, text: rollThrough(system, found, seed).steps[0]?.text };
}
