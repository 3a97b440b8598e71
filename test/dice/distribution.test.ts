import fc from "fast-check";
import { expect, test } from "vitest";
import { distribution, parseDice } from "../../src/api/index.ts";
import { mean } from "../../src/dice/distribution.ts";
import { everyRoll, expected } from "../support/brute-force.ts";

/** Notation, beside what it means in plain code. */
interface Meaning {
  readonly text: string;
  total(roll: (sides: number) => number): number;
}

const upTo = (max: number) => fc.integer({ min: 1, max });

const pool = fc
  .tuple(upTo(4), upTo(5), upTo(4), fc.constantFrom("", "kh", "kl"))
  .map(([count, sides, wanted, keep]): Meaning => {
    const kept = keep ? Math.min(count, wanted) : count;
    return {
      text: `${count}d${sides}${keep && keep + kept}`,
      total: (roll) =>
        Array.from({ length: count }, () => roll(sides))
          .sort((a, b) => (keep === "kh" ? b - a : a - b))
          .slice(0, kept)
          .reduce((sum, face) => sum + face),
    };
  });

const number = upTo(9).map((value): Meaning => ({ text: String(value), total: () => value }));

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  x: (a, b) => a * b,
  "/": (a, b) => Math.floor(a / b),
  "<=": (a, b) => Number(a <= b),
  "==": (a, b) => Number(a === b),
};

function joined(left: fc.Arbitrary<Meaning>, right: fc.Arbitrary<Meaning>, signs: string[]): fc.Arbitrary<Meaning> {
  return fc.tuple(left, fc.constantFrom(...signs), right).map(([a, sign, b]) => ({
    text: `(${a.text}) ${sign} (${b.text})`,
    total: (roll) => ARITHMETIC[sign]?.(a.total(roll), b.total(roll)) as number,
  }));
}

const term = fc.oneof(pool, number);
const pair = joined(term, term, Object.keys(ARITHMETIC));
const notation = fc.oneof(
  pool,
  pair,
  joined(pair, term, Object.keys(ARITHMETIC)),
  joined(term, pair, ["+", "-", "x", "<="]),
);

test("a distribution equals a count over every face, whether the notation is as typed or as tidied", () => {
  fc.assert(
    fc.property(notation, ({ text, total }) => {
      const endings = everyRoll(total, 2_000);
      fc.pre(endings !== undefined);
      for (const dice of [parseDice(text), parseDice(` ${parseDice(text).text}`)]) {
        const { min, chances } = distribution(dice);
        const errors = chances.map((chance, index) => chance - expected(endings, (sum) => sum === min + index));
        expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-12);
        expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
        expect(endings.every(({ result }) => result >= dice.min && result <= dice.max)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a large pool keeps its highest or lowest faces as a small one does", () => {
  const faces = Array.from({ length: 40 }, (_, index) => ((index * 7) % 40) + 1);
  expect(["40d40kh2", "40d40kl2"].map((typed) => parseDice(typed).total(faces))).toEqual([79, 3]);
});

test("the rarest totals of a large pool keep their precision", () => {
  const { chances } = distribution(parseDice("100d6"));
  expect((chances.at(-1) as number) * 6 ** 100).toBeCloseTo(1, 10);
  expect((chances.at(-2) as number) * 6 ** 100).toBeCloseTo(100, 8);
});

test.each([
  ["1000d6", 3_500],
  ["4d6kh3", 15_869 / 1_296],
  ["2d20kh1", 13.825],
  ["1000d2kh3", 6],
  ["1000d6kl10", 10],
])("the mean of %s is %d", (typed, average) => {
  expect(mean(distribution(parseDice(typed)))).toBeCloseTo(average, 8);
});
