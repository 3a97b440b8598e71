/** Searching the traps and tables of several systems, by words and by filters. */

import type { Danger } from "../model/danger.ts";
import { resolveContext } from "./context.ts";
import { listedOdds } from "./listing.ts";
import { type Preview, previewOf } from "./search/previews.ts";
import { FACETS, type Facet, type SearchEntry, type SearchSource, type Shelved, shelfOf } from "./search/shelves.ts";
import { idsWith } from "./search/words.ts";

export type { KeptTrap, Unfinished } from "./search/shelves.ts";
export type { Preview, SearchEntry, SearchSource };

/** With `own`, only the GM's own are found. */
type SearchFilters = Readonly<Partial<Record<Facet | "q" | "own", string>>>;

function fits({ entry, onlyIn, isOffLevel }: Shelved, filters: SearchFilters): boolean {
  if ((onlyIn && onlyIn !== filters.place) || (isOffLevel && !filters.q?.trim())) return false;
  if (filters.own && !entry.origin) return false;
  return FACETS.every((facet) => !filters[facet] || entry[facet].includes(filters[facet]));
}

function withWords(words: string, fitting: readonly Shelved[], all: readonly Shelved[]): SearchEntry[] {
  const things = new Map(all.map(({ entry: { id, name }, text }) => [id, { id, name, text }]));
  const entries = new Map(fitting.map(({ entry }) => [entry.id, entry]));
  return idsWith(words, [...things.values()]).flatMap((id) => entries.get(id) ?? []);
}

/** What matches, the best first, and the values that each filter can take. There is one source for each system. */
export async function search(
  filters: SearchFilters,
  sources: readonly SearchSource[],
): Promise<{ entries: SearchEntry[]; facets: Record<Facet, string[]> }> {
  const itemsAt = async (rating?: string): Promise<Shelved[]> =>
    (await Promise.all(sources.map((source) => shelfOf(source, rating)))).flatMap(({ items }) => items);
  const usual = await itemsAt();
  const all = filters.rating ? await itemsAt(filters.rating) : usual;
  const fitting = all.filter((item) => fits(item, filters));
  const words = filters.q?.trim();
  const ownFirst = (a: SearchEntry, b: SearchEntry): number => Number(!a.origin) - Number(!b.origin);
  const valuesOf = (facet: Facet): string[] =>
    [...new Set(usual.flatMap(({ entry }) => entry[facet]))].sort((a, b) =>
      a.localeCompare(b, "en", { numeric: true }),
    );
  return {
    entries: words ? withWords(words, fitting, all) : fitting.map(({ entry }) => entry).sort(ownFirst),
    facets: Object.fromEntries(FACETS.map((facet) => [facet, valuesOf(facet)])) as Record<Facet, string[]>,
  };
}

/** By id, for entries that a search with this filter of `rating` gave. */
export async function previews(
  sources: readonly SearchSource[],
  ids: readonly string[],
  rating?: string,
): Promise<Map<string, Preview>> {
  const wanted = new Set(ids);
  const shelves = await Promise.all(sources.map((source) => shelfOf(source, rating)));
  return new Map(
    shelves.flatMap((shelf) =>
      shelf.items.filter(({ entry }) => wanted.has(entry.id)).map((item) => [item.entry.id, previewOf(shelf, item)]),
    ),
  );
}

export interface EntryRisk {
  readonly danger: Danger;
  readonly summary: string;
  readonly partyName: string;
  readonly severity: number;
}

/** As `previews`. What is not a trap has no risk. */
export async function dangers(
  source: SearchSource,
  ids: readonly string[],
  rating?: string,
): Promise<(EntryRisk | undefined)[]> {
  const [context, { items }] = await Promise.all([resolveContext(source), shelfOf(source, rating)]);
  return ids.map((id) => {
    const trap = items.find(({ entry }) => entry.id === id)?.trap;
    if (!trap) return undefined;
    const { danger, summary, partyName, severity } = listedOdds(context, trap);
    return { danger, summary, partyName, severity };
  });
}
