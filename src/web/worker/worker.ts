import { expose, type ProxyMarked } from "comlink";
import * as sheets from "./sheets.ts";

type Module = Record<string, (...args: unknown[]) => unknown>;

/** A module's functions. It is loaded when one of them is first called. */
function lazily<M extends object>(load: () => Promise<M>): M & ProxyMarked {
  const later =
    (name: string) =>
    async (...args: unknown[]) =>
      ((await load()) as Module)[name]?.(...args);
  return new Proxy({}, { get: (_module, name) => later(String(name)) }) as M & ProxyMarked;
}

// The first screen needs only `sheets`. What it imports must not come through the library's index, or all of that loads too.
const api = {
  ...sheets,
  games: lazily(() => import("./games.ts")),
  library: lazily(() => import("./library.ts")),
  parties: lazily(() => import("./parties.ts")),
  links: lazily(() => import("./links.ts")),
  backups: lazily(() => import("./backups.ts")),
  fields: lazily(() => import("./fields.ts")),
  dungeons: lazily(() => import("./dungeons.ts")),
  packs: lazily(() => import("./packs.ts")),
  tuning: lazily(() => import("./tuning.ts")),
  importing: lazily(() => import("./importing.ts")),
  exporting: lazily(() => import("./exporting.ts")),
};

export type WorkerApi = typeof api;

expose(api);
