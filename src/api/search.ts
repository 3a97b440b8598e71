/** Searching the traps and tables of several systems, by words and by filters. */

import MiniSearch from "minisearch";
import { cached } from "../common/memo.ts";
import { listTraps } from "../engine/catalogue/listing.ts";
import { featuresOf } from "../engine/effect-tree.ts";
import type { Danger } from "../model/danger.ts";
import type { RollTable } from "../model/roll-table.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";
import type { ContextRequest } from "./context.ts";
import { resolveContext, resolveGiven } from "./context.ts";
import { listedOdds } from "./listing.ts";
import { inSystem } from "./table-lookup.ts";

const FACETS = ["rating", "family", "trigger", "place"] as const;
type Facet = (typeof FACETS)[number];

export interface SearchEntry extends Readonly<Record<Facet, readonly string[]>> {
  /** It starts with the system's id. */
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly isTable: boolean;
}

interface Searchable {
  readonly entry: SearchEntry;
  readonly text: string;
  readonly trap?: Trap;
}

function searchablesOf(system: System): Map<string, Searchable> {
  const named = ({ id, name }: Trap | RollTable): Pick<SearchEntry, "id" | "name" | "system"> => ({
    id: inSystem(system, id),
    name,
    system: system.id,
  });
  const traps = listTraps(system, { generated: true }).map((trap): Searchable => {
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
    (table): Searchable => ({
      entry: { ...named(table), isTable: true, family: ["table"], rating: [], trigger: [], place: [] },
      text: `${table.id} ${table.rows.map(({ text }) => text).join(" ")}`,
    }),
  );
  return new Map([...traps, ...tables].map((item) => [item.entry.id, item]));
}

const catalogues = new Map<string, Promise<Map<string, Searchable>>>();
let indexed: { key: string; index: MiniSearch } | undefined;

function catalogueOf({ system, packs }: ContextRequest): Promise<Map<string, Searchable>> {
  return cached(catalogues, JSON.stringify([system, packs]), () =>
    resolveGiven({ system, packs }).then((context) => searchablesOf(context.system)),
  );
}

function indexOf(sources: readonly ContextRequest[], items: ReadonlyMap<string, Searchable>): MiniSearch {
  const key = JSON.stringify(sources.map(({ packs }) => packs));
  if (indexed?.key !== key) {
    indexed = { key, index: new MiniSearch({ fields: ["name", "text"] }) };
    indexed.index.addAll([...items.values()].map(({ entry: { id, name }, text }) => ({ id, name, text })));
  }
  return indexed.index;
}

/** How many edits a word may be from what it finds. A swap of two letters is two edits. */
function fuzzy(term: string): number {
  if (/\d/.test(term) || term.length < 4) return 0;
  return term.length < 6 ? 1 : 2;
}

export type SearchFilters = Readonly<Partial<Record<Facet | "system" | "q", string>>>;

/** What matches, the best first, and the values that each filter can take in the chosen system. */
export async function search(
  filters: SearchFilters,
  sources: readonly ContextRequest[],
): Promise<{ entries: SearchEntry[]; facets: Record<Facet, string[]> }> {
  const items = new Map((await Promise.all(sources.map(catalogueOf))).flatMap((one) => [...one]));
  const chosen = ({ system }: SearchEntry): boolean => !filters.system || system === filters.system;
  const all = [...items.values()].map(({ entry }) => entry).filter(chosen);
  const words = filters.q?.trim().slice(0, 100);
  const hits =
    words && indexOf(sources, items).search(words, { prefix: true, fuzzy, combineWith: "AND", boost: { name: 5 } });
  const fits = (entry: SearchEntry): boolean =>
    FACETS.every((facet) => !filters[facet] || entry[facet].includes(filters[facet]));
  const valuesOf = (facet: Facet): string[] =>
    [...new Set(all.flatMap((entry) => entry[facet]))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return {
    entries: (hits ? hits.flatMap(({ id }) => items.get(id)?.entry ?? []).filter(chosen) : all).filter(fits),
    facets: Object.fromEntries(FACETS.map((facet) => [facet, valuesOf(facet)])) as Record<Facet, string[]>,
  };
}

export interface EntryRisk {
  readonly danger: Danger;
  readonly summary: string;
  readonly partyName: string;
  readonly severity: number;
}

export async function dangers(request: ContextRequest, ids: readonly string[]): Promise<EntryRisk[]> {
  const [context, items] = await Promise.all([resolveContext(request), catalogueOf(request)]);
  return ids.map((id) => {
    const { danger, summary, partyName, severity } = listedOdds(context, items.get(id)?.trap as Trap);
    return { danger, summary, partyName, severity };
  });
}
