import { expect, test } from "vitest";
import { decodeText, systemOf } from "../../src/api/formats.ts";
import { InputError } from "../../src/common/errors.ts";
import { LIMITS } from "../../src/common/limits.ts";
import { readDocument } from "../../src/files/reading/document.ts";
import { checkedVersion } from "../../src/files/reading/version.ts";
import { placed, problemsOf } from "./problems.ts";

const read = (text: string): unknown => readDocument(text, "f", (value) => value);

function placeOf(text: string, ...path: (string | number)[]): string | undefined {
  const fail = (): never => {
    throw new InputError([{ code: "test", cause: "Wrong.", path }]);
  };
  return problemsOf(() => readDocument(text, "f", fail))[0]?.place;
}

test.each([
  ["UTF-8", [0x5a, 0xc3, 0xab]],
  ["UTF-8 with a mark", [0xef, 0xbb, 0xbf, 0x5a, 0xc3, 0xab]],
  ["little-endian UTF-16", [0xff, 0xfe, 0x5a, 0, 0xeb, 0]],
  ["big-endian UTF-16", [0xfe, 0xff, 0, 0x5a, 0, 0xeb]],
])("%s is decoded", (_name, bytes) => {
  expect(decodeText(Uint8Array.from(bytes))).toBe("Zë");
});

test("a letter lost to another encoding is refused in a value, and harmless in a comment", () => {
  expect(placed(() => read("a: 1\nname: Zo\uFFFD"))).toEqual(["f:2:7 bad-encoding"]);
  expect(read("# Zo\uFFFD\na: 1")).toEqual({ a: 1 });
});

test.each(["\n", "\r\n", "\r"])("a problem is placed at its field when lines end in %j", (end) => {
  expect(placeOf(["rows:", "  - low: 1", "  - { low: 2, high: 3 }"].join(end), "rows", 1, "high")).toBe("f:3:15");
});

test("a missing field is placed at what should hold it", () => {
  expect(placeOf('{\n\t"rows": [\n\t\t{ "low": 1 }\n\t]\n}', "rows", 0, "high")).toBe("f:3:3");
});

test("anchors and merges work", () => {
  expect(read("a: &base { hp: 5 }\nb: { <<: *base, ac: 3 }")).toEqual({ a: { hp: 5 }, b: { hp: 5, ac: 3 } });
});

test.each([
  ["a field given twice", "hp: 1\nhp: 2", "f:2:1 same-field"],
  ["a colon with no space after it", "{ name: A, hp:39 }", "f:1:12 bad-syntax"],
  ["text cut short by a comma", "{ text: Hello, friend }", "f:1:16 bad-syntax"],
  ["a second document", "a: 1\n---\nb: 2", "f:2:1 bad-syntax"],
  ["a tab for indentation", "a:\n\tb: 1", "f:2:1 bad-syntax"],
  ["text that starts with a star", "a: *click", "f:1:4 bad-syntax"],
  ["a file of comments", "# nothing\n", "f:1:1 empty-file"],
  ["a binary file", "PK\x03\x04\0\0", "f not-text"],
])("%s is refused, not guessed at", (_name, text, problem) => {
  expect(placed(() => read(text))).toEqual([problem]);
});

test.each([
  ["```yaml\na: 1\nb: 2\n```\nThat is all.", "Markdown code fence"],
  ["a:\n\t- b: 1\n\t  c: 2", "indented with a tab"],
  ["a:\u00A01\nb: 2", "no-break space"],
  ['// mine\n{\n\t"a": 1\n}', "cannot start with //"],
])("a slip of pasting is named (%#)", (text, cause) => {
  expect(problemsOf(() => read(text))).toMatchObject([{ cause: expect.stringContaining(cause) }]);
});

const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${new Array(9).fill(`*a${n}`)}]`);

test.each([
  ["too many bytes", "#".repeat(LIMITS.fileBytes + 1)],
  ["an alias bomb", ["a0: &a0 [x]", ...bomb].join("\n")],
  ["a list that holds itself", "&a [*a]"],
  ["a map that merges itself", "&a { <<: *a }"],
  ["deep brackets", "[".repeat(1_000_000)],
  ["deep block lists", "- ".repeat(1_000_000)],
])("%s is past the limits", (_name, text) => {
  expect(problemsOf(() => read(text)).map(({ code }) => code)).toEqual(["limit"]);
});

test("a file that is wrong throughout shows its first hundred problems", () => {
  const problems = problemsOf(() => read("a: 1\n".repeat(151)));
  expect(problems).toHaveLength(101);
  expect(problems.at(-1)?.cause).toBe("There are 50 more.");
});

test("control characters in a file do not reach a message", () => {
  expect(problemsOf(() => read('"\\e[2J": 1\n"\\e[2J": 2'))[0]?.cause).toBe('"\\x1b[2J" is given twice.');
});

test("a version is the first when left out, and refused when newer than we know", () => {
  expect([undefined, 1, "2"].map((version) => checkedVersion("game", version, 2))).toEqual([1, 1, 2]);
  expect(() => checkedVersion("game", 3, 2)).toThrow("This game was made by a newer Trapwright");
  expect(() => checkedVersion("game", 0.5, 2)).toThrow("is not a version");
});

test.each([
  ["p.yaml", "System: Starfinder\nmembers: []", "starfinder"],
  ["g.json", '{"trap": {"system": "ettes"}}', "ettes"],
  ["-", "name;class;level;System\nA;thief;1;\nB;thief;1;OldSkull", "oldskull"],
  ["p.csv", "name,class,level\nA,thief,1", undefined],
  ["p.yaml", "- { name: A }", undefined],
])("the system that %s declares is read in lower case", (file, text, system) => {
  expect(systemOf(text, file)).toBe(system);
});
