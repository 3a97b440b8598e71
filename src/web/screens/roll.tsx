import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Lost } from "../components/card.tsx";
import { PartySelect, SystemSelect } from "../components/context-selects.tsx";
import { Button, Chips, Fold, Problem, Select } from "../components/controls.tsx";
import { Icon } from "../components/icon.tsx";
import { TrapReportView } from "../components/trap-report.tsx";
import { freshId } from "../storage/ids.ts";
import { contextFor, preferences } from "../storage/preferences.ts";
import { cached, change, keepInCache, one } from "../storage/store.ts";
import { useAnswer } from "../worker/answers.ts";
import { longWork, worker } from "../worker/client.ts";
import type { Sheet, Wish } from "../worker/sheets.ts";
import { address, go, type Query } from "./route.ts";

const PLACES = ["door", "chest", "corridor", "room", "stairs", "console"];
const DANGERS = ["nuisance", "hurts", "deadly"];
const MOST_RECENT = 20;

/** The address of a new roll, for the party that is now chosen in that system. */
function freshRoll(system: string, more: Query = {}): string {
  const { level, partyId } = contextFor(system);
  return address("roll", { system, level: String(level), party: partyId, ...more, seed: freshId() });
}

/** With no roll in the address, the last one comes back, unless another party has been chosen since. */
function opening(): string {
  const { system } = preferences();
  const last = one("recent", "recent")?.rolls[0]?.address;
  const fresh = freshRoll(system);
  const seating = (to: string): string => to.replace(/&(place|danger|lender|from|keep|seed)=.*/, "");
  return last && seating(last) === seating(fresh) ? last : fresh;
}

export function RollScreen({ query }: { query: Query }): JSX.Element | null {
  useLayoutEffect(() => {
    if (!query.seed) go(query.system ? address("roll", { ...query, seed: freshId() }) : opening(), "replace");
  }, [query.seed]);
  return query.seed ? <Roll query={query} seed={query.seed} /> : null;
}

function Roll({ query, seed }: { query: Query; seed: string }): JSX.Element {
  const { system = preferences().system, place, danger, lender, from } = query;
  const context = contextFor(system, query.party ?? "", Number(query.level ?? preferences().level));
  const request: Wish = { seed, place, danger, lender, from, keep: query.keep?.split(",") };
  const key = JSON.stringify([context, request]);
  const known = cached<Sheet>(key);
  const answer = useAnswer(
    key,
    async (signal) =>
      known ??
      (danger || lender ? longWork(signal, (api) => api.roll(context, request)) : worker().roll(context, request)),
  );
  const report = known ?? answer.value;
  const pending = !known && answer.pending;
  const [locks, setLocks] = useState<readonly string[]>(request.keep ?? []);
  useEffect(() => setLocks(request.keep ?? []), [seed]);
  useEffect(() => {
    if (!report || pending) return;
    if (!known) keepInCache(key, report);
    const roll = { name: report.trap.name, address: address("roll", query) };
    if (one("recent", "recent")?.rolls[0]?.address === roll.address) return;
    change("recent", "recent", (before) => ({
      rolls: [roll, ...(before?.rolls ?? []).filter((old) => old.address !== roll.address)].slice(0, MOST_RECENT),
    }));
  }, [report, pending]);
  const again = (more: Query = {}): void => {
    const kept = locks.length > 0 ? { from: report?.trap.id ?? from, keep: locks.join() } : {};
    const { level, partyId } = context;
    // With a lock on, the GM is at the locks. Otherwise the new card is read from its top.
    if (locks.length === 0) scrollTo(0, 0);
    go(
      address("roll", {
        system,
        level: String(level),
        party: partyId,
        place,
        danger,
        lender,
        ...kept,
        ...more,
        seed: freshId(),
      }),
    );
  };
  const toggle = (part: string): void =>
    setLocks(locks.includes(part) ? locks.filter((one) => one !== part) : [...locks, part]);
  const lending = (
    <div class="lending">
      <Select
        quiet
        label="Where traps come from"
        value={lender}
        options={Object.entries(SYSTEM_NAMES).map(([id, name]) =>
          id === system ? ["", "Roll this system's own traps"] : [id, `Roll in ${name}, and convert`],
        )}
        onPick={(picked) => again({ lender: picked, from: undefined, keep: undefined })}
      />
    </div>
  );
  return (
    <>
      <div class="choices">
        <div class="row even">
          <SystemSelect system={system} onPick={(picked) => go(freshRoll(picked, { danger }))} />
          <PartySelect context={context} onPick={() => go(freshRoll(system, { place, danger, lender }))} />
        </div>
        <Chips label="Place" value={place} options={PLACES} onPick={(picked) => again({ place: picked })} />
        <Chips label="Danger" value={danger} options={DANGERS} onPick={(picked) => again({ danger: picked })} />
      </div>
      {lender && lending}
      {pending && <progress class="floating" aria-label="Rolling" />}
      {answer.error && (
        <div class="panel">
          <h1>No trap</h1>
          <Problem text={answer.error} />
          <Button onPress={() => go(freshRoll(system in SYSTEM_NAMES ? system : preferences().system))}>
            Roll with no filters
          </Button>
        </div>
      )}
      {report && (
        <TrapReportView
          {...{ report, context, pending }}
          buttons={
            <Button icon="roll" onPress={() => again()}>
              Reroll
            </Button>
          }
        >
          <Lost lost={report.lost} />
          {!lender && (
            <fieldset class="chips locks">
              <legend>Lock what you like, and reroll the rest</legend>
              {Object.entries(report.parts).map(([part, text]) => (
                <button key={part} type="button" aria-pressed={locks.includes(part)} onClick={() => toggle(part)}>
                  <Icon name={locks.includes(part) ? "locked" : "unlocked"} />
                  <span>
                    <b>{part}</b> {text}
                  </span>
                </button>
              ))}
            </fieldset>
          )}
          {!lender && Object.keys({ ...report.trap.options, ...report.trap.parameters }).length > 0 && (
            <div class="row tools fill">
              <a class="button" href={address("trap", { id: `${system}/${report.trap.id.replace(`${system}/`, "")}` })}>
                Adjust its options and numbers
              </a>
            </div>
          )}
          {!lender && lending}
          {report.steps.length > 0 && <Rolled steps={report.steps} />}
          <Fold title="Recent rolls">
            <ol class="links">
              {one("recent", "recent")?.rolls.map((roll) => (
                <li key={roll.address}>
                  <a href={roll.address}>{roll.name}</a>
                </li>
              ))}
            </ol>
            <p class="small">This roll's seed is {seed}.</p>
          </Fold>
        </TrapReportView>
      )}
    </>
  );
}

function Rolled({ steps }: Pick<Sheet, "steps">): JSX.Element {
  return (
    <Fold title="The rolls that led here">
      <ol class="small">
        {steps.map(({ table, name, dice, face, text, note }) => (
          <li key={name}>
            {table ? <a href={address("table", { id: table, face: String(face) })}>{name}</a> : name}: {face} on {dice},{" "}
            <b>{text}</b>
            {note && ` (${note})`}
          </li>
        ))}
      </ol>
    </Fold>
  );
}
