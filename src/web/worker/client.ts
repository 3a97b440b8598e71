import { type Remote, wrap } from "comlink";
import type { Desk } from "./worker.ts";

/** The library runs in workers, so the page never waits on it. */

interface Hand {
  readonly worker: Worker;
  readonly desk: Remote<Desk>;
}

function hire(): Hand {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { worker, desk: wrap<Desk>(worker) };
}

let first: Hand | undefined;
const idle: Hand[] = [];

/** For quick work. */
export function desk(): Remote<Desk> {
  first ??= hire();
  return first.desk;
}

/** Long work has a worker to itself, which is stopped if the answer is no longer wanted. */
export async function longWork<T>(signal: AbortSignal, work: (desk: Remote<Desk>) => Promise<T>): Promise<T> {
  const hand = idle.pop() ?? hire();
  const stop = (): void => hand.worker.terminate();
  signal.addEventListener("abort", stop);
  try {
    return await work(hand.desk);
  } finally {
    signal.removeEventListener("abort", stop);
    if (!signal.aborted) idle.push(hand);
  }
}
