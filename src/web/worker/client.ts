import { type Remote, wrap } from "comlink";
import type { WorkerApi } from "./worker.ts";

/** The library runs in workers, so the page never waits on it. */

interface Connection {
  readonly thread: Worker;
  readonly api: Remote<WorkerApi>;
}

function startWorker(): Connection {
  const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { thread, api: wrap<WorkerApi>(thread) };
}

let shared: Connection | undefined;
const idle: Connection[] = [];

/** The one worker that all quick work shares. */
export function worker(): Remote<WorkerApi> {
  shared ??= startWorker();
  return shared.api;
}

/** Long work has a worker to itself, which is stopped if the answer is no longer wanted. */
export async function longWork<T>(signal: AbortSignal, work: (api: Remote<WorkerApi>) => Promise<T>): Promise<T> {
  const connection = idle.pop() ?? startWorker();
  const stop = (): void => connection.thread.terminate();
  signal.addEventListener("abort", stop);
  try {
    return await work(connection.api);
  } finally {
    signal.removeEventListener("abort", stop);
    if (!signal.aborted) idle.push(connection);
  }
}
