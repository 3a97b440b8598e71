import { parse } from "yaml";
import { type Random, seeded } from "../../src/api/index.ts";

/** Damages a fixture: as text, as the value that it holds, or by repeating a piece of it until it is huge. */

// biome-ignore format: a table
const SCRAPS = [
  ..."\n\t\r ;,|:.()[]{}<>\"'-+*/^#&!?%=@`~_\\0dx\u00A0\u2013\u0301\uFEFF\uFFFD\uD83D\u001B\u0130", "", "\n\n", ", ", ". ",
  "1d0", "1d1", "1000d10000", "d%", "kh", " DC ", " or ", " and ", " plus ", " to 1", "Effect ", "; Duration 3 rounds",
  "null", "---\n", "```\n", "&a ", "*a", "<<: ", "- ", "[[", "**", "<p>", "__proto__", "constructor", "\u{1F3B2}",
];
const NUMBERS = [0, 1, 2, -1, 0.5, 7, 50, 99, 101, 1000, 3999, 99_999, 1e6, 1e9, 2 ** 31, 1e21, 1e308];
// biome-ignore format: a table
const ODDITIES = [
  null, true, false, "", " ", "constructor", "__proto__", "toString", "1d0", "1d6-9", "100d100", "1/0", "round", "victim.x",
  [], [[]], [null], [{}], {}, { toString: 1, valueOf: 1 }, { length: 1e9 }, { kind: "constructor" },
  JSON.parse('{"__proto__": {"kind": 1}}'), ...NUMBERS,
];
/** Just inside the longest line that is read, and long enough that work which grows with its square never ends. */
const FLOODS = [400, 4_000, 400_000];

const below = (random: Random, count: number): number => (random.next() >>> 0) % count;
const pick = <T>(random: Random, list: readonly T[]): T => list[below(random, list.length)] as T;

function editText(random: Random, text: string): string {
  const at = below(random, text.length + 1);
  const put = (piece: string, cut = 0): string => text.slice(0, at) + piece + text.slice(at + cut);
  const swap = (pattern: RegExp, by: (all: string[]) => unknown): string => {
    const all = [...text.matchAll(pattern)];
    const one = pick(random, all);
    if (!one) return text;
    return text.slice(0, one.index) + by(all.map(([found]) => found)) + text.slice(one.index + one[0].length);
  };
  return pick(random, [
    () => put(pick(random, SCRAPS)),
    () => put(pick(random, SCRAPS), below(random, 12)),
    () => put(text.slice(below(random, text.length + 1)).slice(0, 40)),
    () => (below(random, 4) ? put("", below(random, 80)) : text.slice(0, at)),
    () => swap(/\d+/g, () => pick(random, NUMBERS)),
    () => swap(/\d+/g, () => below(random, 30)),
    () => swap(/\w+/g, (words) => pick(random, below(random, 3) ? words : SCRAPS)),
    () => swap(/.*\n/g, (lines) => pick(random, ["", pick(random, lines), pick(random, lines) + pick(random, lines)])),
  ])();
}

function flood(random: Random, text: string): string {
  const at = below(random, text.length + 1);
  const line = text.lastIndexOf("\n", at) + 1;
  const [from, piece] = pick(random, [
    [at, pick(random, SCRAPS)],
    [at, text.slice(at, at + 1)],
    [at, text.slice(at, at + 1 + below(random, 20))],
    [line, text.slice(line, text.indexOf("\n", line) + 1)],
    [0, text],
  ] as const);
  return text.slice(0, from) + piece.repeat(pick(random, FLOODS) / (piece.length || 1)) + text.slice(from);
}

type Slot = [holder: Record<string, unknown>, key: string];

function slotsIn(value: unknown): Slot[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key] as Slot, ...slotsIn(inner)]);
}

/** Most edits of YAML or JSON as text only break its syntax. These reach the checks behind it. */
function editValue(random: Random, text: string): string {
  const root = { value: /^[{[]/.test(text) ? JSON.parse(text) : parse(text) };
  const slots = slotsIn(root);
  for (let edits = 1 + below(random, 2); edits > 0; edits--) {
    const [holder, key] = pick(random, slots);
    const [other, otherKey] = pick(random, slots);
    const old = holder[key];
    const [alike, alikeKey] = pick(
      random,
      slots.filter(([one, name]) => (one === holder && name === key) || typeof one[name] === typeof old),
    );
    const varied = (): unknown => {
      if (typeof old === "number") return pick(random, [...NUMBERS, old + 1, old - 1, -old]);
      if (typeof old === "string") return (below(random, 8) ? editText : flood)(random, old);
      if (!Array.isArray(old)) return { ...(old as object), [otherKey]: other[otherKey] };
      const copies = pick(random, [2, 2, 40, FLOODS.at(-1) / JSON.stringify(old).length]);
      return Array.from({ length: copies }, () => old).flat();
    };
    const made = pick(random, [varied, varied, () => pick(random, ODDITIES), () => alike[alikeKey], () => undefined])();
    holder[key] = made === undefined ? made : JSON.parse(JSON.stringify(made));
  }
  return JSON.stringify(root.value) ?? "";
}

export function mutated(text: string, isValue: boolean, seed: string): string {
  const random = seeded(seed);
  if (isValue && below(random, 4)) return editValue(random, text);
  let damaged = text;
  for (let edits = 1 + below(random, 3); edits > 0; edits--) damaged = editText(random, damaged);
  return below(random, 6) ? damaged : flood(random, pick(random, [text, damaged]));
}
