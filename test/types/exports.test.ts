import ts from "typescript";
import { expect, test } from "vitest";
import { compilePublished } from "../support/published.ts";

const { checker, exports, resolved, isBuiltIn } = compilePublished();

test("every export has a doc comment in the published declarations", () => {
  const bare = exports.filter(({ symbol }) => symbol.getDocumentationComment(checker).length === 0);
  expect(exports.length).toBeGreaterThan(100);
  expect(bare.map(({ name }) => name)).toEqual([]);
});

/** The symbols that a declaration names as types, or as values after `typeof`. */
function namedIn(node) {
  const name = node.typeName ?? node.exprName ?? (ts.isExpressionWithTypeArguments(node) ? node.expression : undefined);
  const named = name ? [resolved(checker.getSymbolAtLocation(name))] : [];
  ts.forEachChild(node, (child) => void named.push(...namedIn(child)));
  return named;
}

test("every type in a public signature, at any depth, can be imported", () => {
  const exported = new Set(exports.map(({ symbol }) => symbol));
  const reached = new Set(exported);
  // A set's loop also visits what is added on the way.
  for (const { declarations } of reached) {
    for (const symbol of declarations.flatMap(namedIn)) if (!isBuiltIn(symbol)) reached.add(symbol);
  }
  const { Interface, TypeAlias, Class } = ts.SymbolFlags;
  const hidden = [...reached].filter(
    (symbol) => symbol.flags & (Interface | TypeAlias | Class) && !exported.has(symbol),
  );
  expect(hidden.map(({ name }) => name)).toEqual([]);
});

test("a name means one thing in all of the entry points", () => {
  const meanings = new Map(exports.map(({ name, symbol }) => [name, symbol]));
  expect(exports.filter(({ name, symbol }) => meanings.get(name) !== symbol).map(({ name }) => name)).toEqual([]);
});
