import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EntryRisk, SearchEntry } from "../../api/search.ts";
import { capitalised, counted } from "../../api/wording.ts";
import { DangerBadge } from "../components/card.tsx";
import { Button, Input, Problem, Select, Tick } from "../components/controls.tsx";
import { contextFor } from "../storage/preferences.ts";
import { useAnswer } from "../worker/answers.ts";
import { longWork, worker } from "../worker/client.ts";
import { address, go, type Query } from "./route.ts";

const PAGE = 60;
const BATCH = 25;

/** By the context that they were worked out for, and then by trap. */
const risks = new Map<string, Map<string, EntryRisk>>();

function risksIn(system: string): Map<string, EntryRisk> {
  const key = JSON.stringify(contextFor(system));
  if (!risks.has(key)) risks.set(key, new Map());
  return risks.get(key) as Map<string, EntryRisk>;
}

function workOutRisks(
  entries: readonly SearchEntry[],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  return longWork(signal, async (api) => {
    let done = 0;
    for (const system of new Set(entries.map((entry) => entry.system))) {
      const context = contextFor(system);
      const known = risksIn(system);
      const ids = entries.filter((entry) => entry.system === system && !entry.isTable).map(({ id }) => id);
      for (let from = 0; from < ids.length; from += BATCH) {
        const batch = ids.slice(from, from + BATCH).filter((id) => !known.has(id));
        for (const [index, risk] of (await api.library.dangers(context, batch)).entries())
          known.set(batch[index] as string, risk);
        onProgress((done + from) / entries.length);
      }
      done += ids.length;
    }
  });
}

export function LibraryScreen({ query }: { query: Query }): JSX.Element {
  const { sort, shown, ...filters } = query;
  const systems = Object.keys(SYSTEM_NAMES);
  const contexts = systems.map((id) => contextFor(id));
  const found = useAnswer([filters, contexts], () => worker().library.search(filters, contexts));
  const { entries = [], facets } = found.value ?? {};
  const [progress, setProgress] = useState(0);
  const sorting = useAnswer([sort, entries.map(({ id }) => id), contexts], async (signal) => {
    setProgress(0);
    if (sort) await workOutRisks(entries, signal, setProgress);
  });
  const known = new Map(sort ? systems.flatMap((id) => [...risksIn(id)]) : []);
  const score = ({ id }: SearchEntry): number => known.get(id)?.severity ?? -1;
  const ordered = sort && !sorting.pending ? entries.toSorted((a, b) => score(b) - score(a)) : entries;
  const set = (more: Query): void => go(address("library", { ...query, shown: undefined, ...more }), "replace");
  const count = Number(shown) || PAGE;
  return (
    <>
      <h1>Library</h1>
      <Filters {...{ query, facets, set }} />
      <Problem text={found.error ?? sorting.error} />
      {sort && sorting.pending && <progress aria-label="Working out the odds" value={progress} />}
      <p class="small" role="status">
        {found.value ? `${counted(entries.length, "result")}.` : "Opening the library…"}
      </p>
      <ul class="results" aria-busy={found.pending || sorting.pending}>
        {ordered.slice(0, count).map(({ id, name, system, isTable, rating, family }) => {
          const risk = known.get(id);
          return (
            <li key={id}>
              <a href={address(isTable ? "table" : "trap", { id })}>
                <b>{name}</b>
                <span class="small">{[SYSTEM_NAMES[system], ...rating, ...family].join(" · ")}</span>
                {risk && (
                  <span class="small">
                    <DangerBadge danger={risk.danger} /> {risk.summary} For {risk.partyName}.
                  </span>
                )}
              </a>
            </li>
          );
        })}
      </ul>
      {ordered.length > count && <Button onPress={() => set({ shown: String(count + 4 * PAGE) })}>Show more</Button>}
    </>
  );
}

interface FiltersProps {
  readonly query: Query;
  /** The values that each filter can take. */
  readonly facets?: Readonly<Record<string, readonly string[]>>;
  set(more: Query): void;
}

function Filters({ query, facets, set }: FiltersProps): JSX.Element {
  return (
    <search class="filters">
      <Input
        quiet
        type="search"
        label="Search traps and tables"
        placeholder="Search traps and tables"
        value={query.q}
        onType={(q) => set({ q })}
      />
      <div class="grid">
        <Select
          quiet
          label="System"
          value={query.system}
          options={[["", "Any system"], ...Object.entries(SYSTEM_NAMES)]}
          onPick={(system) => set({ system, rating: "", family: "" })}
        />
        {Object.entries(facets ?? {}).map(([facet, values]) => (
          <Select
            key={facet}
            quiet
            label={capitalised(facet)}
            value={query[facet]}
            options={[["", `Any ${facet}`], ...values]}
            onPick={(value) => set({ [facet]: value })}
          />
        ))}
      </div>
      <Tick checked={Boolean(query.sort)} onTick={(on) => set({ sort: on ? "danger" : "" })}>
        Sort by danger to my party
      </Tick>
    </search>
  );
}
