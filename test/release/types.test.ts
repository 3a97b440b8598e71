import { expect, test } from "vitest";
import { compilePublished } from "../support/published.ts";
import { expectPromisesKept, here, textOf } from "./pin.ts";
import { declarationsOf, lossesBetween } from "./shapes.ts";

const PINNED = here("pinned.d.mts");
const published = compilePublished(new Map([[PINNED, `${textOf("types.txt")}export {};`]]));

test("every entry point keeps its exports", async () => {
  await expectPromisesKept(
    "exports.txt",
    published.exports.map(({ entry, name }) => [entry, name]),
  );
});

test("every export keeps its shape", async () => {
  const { program, exports, exportsOf } = published;
  const errors = program.getSemanticDiagnostics(program.getSourceFile(PINNED));
  expect(errors.map(({ messageText }) => messageText)).toEqual([]);
  expect(lossesBetween(published, exportsOf(PINNED), exports), "promised in types.txt, and broken").toEqual([]);
  // The list is written again only when something has been added, and not when a type is merely spelled another way.
  const added = lossesBetween(published, exports, exportsOf(PINNED));
  const text = added.length > 0 ? declarationsOf(published) : textOf("types.txt");
  await expect(text, `not yet in types.txt: ${added.join("; ")}`).toMatchFileSnapshot(here("types.txt"));
});

test.each([
  ["a member is renamed", "type A = { down: number }", "type A = { out: number }", ["A.down is gone"]],
  [
    "a member changes type",
    "type A = { a: number[] }",
    "type A = { a: string[] }",
    ["A.a[] was number, and is string"],
  ],
  ["a choice is dropped", 'type A = "a" | "b" | "c"', 'type A = "a" | "b"', ['A can no longer be "c"']],
  ["a parameter is needed", "function f(): void", "function f(seed: string): void", ["f now needs seed"]],
  ["an option is added", "function f(): void", "function f(seed?: string): void", []],
  ["a type is re-expressed", "type A = { a: 1 }", 'type A = Pick<B, "a">; interface B { a: 1; b: 2 }', []],
])("the comparison of shapes, when %s", (_, before, after, losses) => {
  const texts = new Map([before, after].map((text, index) => [here(`${index}.d.mts`), `export ${text};\nexport {};`]));
  const compiled = compilePublished(texts);
  expect(lossesBetween(compiled, ...[...texts.keys()].map(compiled.exportsOf))).toEqual(losses);
});
