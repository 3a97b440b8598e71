import { useEffect } from "preact/hooks";
import type { Dealt, DetailedReport, RollQuery } from "../../api/detailed-report.ts";
import { address, go, type Query } from "../screens/route.ts";
import { cached, keepInCache } from "../storage/database.ts";
import { type AppContext, contextFor, preferences } from "../storage/preferences.ts";
import { avoidedBy, dealtBy, rememberDealt, rememberRoll, rollAt } from "../storage/rolls.ts";
import { useAnswer } from "../worker/answers.ts";
import { longWork, worker } from "../worker/client.ts";
import { contextOfChoice } from "./context-selects.tsx";

/**
 * In a roll's address, `level` and `party` say whom the trap was rolled for, and `keep` what was kept of the roll
 * before. What the GM has changed since is apart, in `for` and `locks`, and does not change the trap. With
 * `down`, a percentage, it is a set piece.
 */

export function rolledFor({ system = preferences().system, party = "", level }: Query): AppContext {
  return contextFor(system, party, Number(level ?? preferences().level));
}

/** Who meets the trap on the card. */
export function shownFor(query: Query): AppContext {
  const first = rolledFor(query);
  return query.for ? contextOfChoice(first.system, query.for, first.level) : first;
}

export const NO_LOCKS = "none";

export function locksIn({ keep, locks = keep }: Query): string[] {
  return !locks || locks === NO_LOCKS ? [] : locks.split(",");
}

/** A trap of the GM's own is shown as they have since edited it. */
function asNow(dealt: Dealt, { packs = [] }: AppContext): Dealt {
  const edited = packs.flatMap(({ traps }) => traps).filter(({ id }) => id === dealt.trap.id);
  return edited.length === 1 ? { ...dealt, trap: edited[0] ?? dealt.trap } : dealt;
}

/** Rolls the trap at an address, and stores nothing. */
export function deal(query: Query, signal: AbortSignal): Promise<DetailedReport> {
  const { seed = "", place, danger, lender, from, down } = query;
  const first = rolledFor(query);
  const request: RollQuery = {
    seed,
    place,
    danger,
    lender,
    from,
    keep: query.keep?.split(","),
    down: down ? Number(down) / 100 : undefined,
    bookOnly: !!query.book,
    avoid: avoidedBy(seed),
  };
  const isSlow = danger || lender || down;
  return isSlow ? longWork(signal, (api) => api.roll(first, request)) : worker().roll(first, request);
}

/** A roll that was begun before the GM asked for it. */
export interface Begun {
  readonly coming: Promise<DetailedReport>;
  readonly work: AbortController;
  readonly ready?: DetailedReport;
}

let expected: { readonly key: string; readonly begun: Begun } | undefined;

const keyOf = (query: Query): string => JSON.stringify([shownFor(query), rollAt(address("roll", query))]);

/** The roll at this address is not to be made again. */
export function expectRoll(query: Query, begun: Begun): void {
  expected = { key: keyOf(query), begun };
}

const begunAt = (key: string): Begun | undefined => (expected?.key === key ? expected.begun : undefined);

function keepDealt(query: Query, { trap, steps, lost, seed = query.seed }: DetailedReport): Dealt {
  const dealt = { trap, steps, lost };
  rememberDealt(rollAt(address("roll", { ...query, seed })), dealt);
  return dealt;
}

/** The same seed deals another trap once its party has been edited, so a roll that was made before is not made again. */
async function reportFor(query: Query, signal: AbortSignal, begun?: Begun): Promise<DetailedReport> {
  const context = shownFor(query);
  // Once its worker is stopped, it will never come.
  signal.addEventListener("abort", () => {
    begun?.work.abort();
    if (expected?.begun === begun) expected = undefined;
  });
  const known = !begun && (await dealtBy(rollAt(address("roll", query))));
  if (known) return worker().showDealt(context, asNow(known, context));
  const report = await (begun?.coming ?? deal(query, signal));
  const dealt = keepDealt(query, report);
  return query.for ? { ...(await worker().showDealt(context, dealt)), seed: report.seed } : report;
}

interface Rolling {
  readonly report?: DetailedReport;
  readonly pending: boolean;
  readonly error?: string;
}

/** Gives the roll at an address, from the cache if it was the last, and puts it first among the recent ones. */
export function useRoll(query: Query): Rolling {
  const at = address("roll", query);
  const key = keyOf(query);
  const [known, begun] = [cached<DetailedReport>(key), begunAt(key)];
  const answer = useAnswer(key, (signal) => reportFor(query, signal, begun), known ?? begun?.ready);
  const { value: report, pending: asking } = answer;
  // The roll took another seed, to avoid a recent trap.
  const moved = !asking && report?.seed !== undefined && report.seed !== query.seed;
  const pending = asking || moved;
  useEffect(() => {
    if (begun && !asking) {
      if (report) keepDealt(query, report);
      expected = undefined;
    }
    if (moved) go(address("roll", { ...query, seed: report.seed }), "replace");
    if (!report || pending) return;
    if (!known) keepInCache(key, report);
    rememberRoll({ name: report.trap.name, address: at, clue: report.trap.clue, id: report.trap.id });
  }, [report, pending, moved, at]);
  return { report, pending, error: answer.error };
}
