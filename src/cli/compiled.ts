/**
 * Loads the built command line's files together with what V8 made of them when they were built, since compiling them
 * takes longer than most commands do. Another version of Node finds nothing under its name, and compiles them as usual.
 */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

interface Loaded {
  readonly script: Script;
  readonly module: { exports: unknown };
}

const loaded = new Map<string, Loaded>();

const compiledAt = (path: string): string => `${path}.${process.version}-${process.platform}-${process.arch}.bin`;

/** As `require`. A relative name is one of the build's own files, which all lie in one folder. */
export function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const path = join(__dirname, name);
  const known = loaded.get(path);
  if (known) return known.module.exports;
  const script = new Script(`(function (exports, require, module, __filename) {${readFileSync(path, "utf8")}\n})`, {
    filename: path,
    cachedData: existsSync(compiledAt(path)) ? readFileSync(compiledAt(path)) : undefined,
  });
  const module = { exports: {} };
  loaded.set(path, { script, module });
  script.runInThisContext()(module.exports, load, module, path);
  return module.exports;
}

/** Saves every function that has run so far. V8 knows a source only by its length, so the file's name must hold a hash. */
export function saveCompiled(): void {
  for (const [path, { script }] of loaded)
    if (/-[\w-]{8}\d?\.cjs$/.test(path)) writeFileSync(compiledAt(path), script.createCachedData());
}
