/** The library's declarations in dist/, as the compiler of an outside program sees them. */

import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import manifest from "../../package.json" with { type: "json" };

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const OPTIONS = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  types: [],
  lib: ["lib.es2023.d.ts"],
};

/** The declaration file of each entry point, by the name that a program imports it by. */
const ENTRY_POINTS = Object.entries(manifest.exports).flatMap(([path, { types }]) =>
  types ? [{ entry: path.replace(".", manifest.name), file: join(ROOT, types) }] : [],
);

/** The language's own declarations, parsed once for all the programs. */
const builtIn = new Map();

/** Compiles the entry points, and beside them the declarations in `texts`, by file name. */
export function compilePublished(texts = new Map()) {
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile, getSourceFile } = host;
  host.getSourceFile = (path, ...how) => {
    if (!basename(path).startsWith("lib.")) return getSourceFile(path, ...how);
    if (!builtIn.has(path)) builtIn.set(path, getSourceFile(path, ...how));
    return builtIn.get(path);
  };
  host.readFile = (path) => texts.get(join(path)) ?? readFile(path);
  const program = ts.createProgram([...ENTRY_POINTS.map(({ file }) => file), ...texts.keys()], OPTIONS, host);
  const checker = program.getTypeChecker();
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exportsOf = (file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((symbol) => ({ name: symbol.name, symbol: resolved(symbol) }));
  const exports = ENTRY_POINTS.flatMap(({ entry, file }) => exportsOf(file).map((one) => ({ entry, ...one })));
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile())) ?? false;
  return { program, checker, exports, exportsOf, resolved, isBuiltIn };
}
