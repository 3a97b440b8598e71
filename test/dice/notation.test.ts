import { describe, expect, test } from "vitest";
import { distribution, InputError, parseDice } from "../../src/api/index.ts";

function problemWith(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error.problems[0];
    throw error;
  }
  return undefined;
}

describe("the notation that GMs type", () => {
  test.each<[string, number[], number, number, number]>([
    ["3d6+1", [1, 4, 6], 12, 4, 19],
    ["2D10 + 4", [10, 3], 17, 6, 24],
    ["d20", [7], 7, 1, 20],
    ["d%", [100], 100, 1, 100],
    ["4d6kh3", [1, 5, 2, 6], 13, 3, 18],
    ["4d6dl1", [1, 5, 2, 6], 13, 3, 18],
    ["4d6dh1", [1, 5, 2, 6], 8, 3, 18],
    ["2d20kl", [15, 4], 4, 1, 20],
    ["1d6x5", [3], 15, 5, 30],
    ["1d6 × 10", [3], 30, 10, 60],
    ["1d4xd6", [3, 5], 15, 1, 24],
    ["(2d4+1)x5", [2, 3], 30, 15, 45],
    ["1d4+2*3", [1], 7, 7, 10],
    ["1d8−1d4", [1, 4], -3, -3, 7],
    ["10-1d4-1", [2], 7, 5, 8],
    ["3d6/2", [1, 1, 3], 2, 1, 9],
    ["max(1, 1d4-2)", [1], 1, 1, 2],
    ["-1d4", [3], -3, -4, -1],
    ["0d6+7", [], 7, 7, 7],
  ])("%s with faces %j totals %i, and runs from %i to %i", (typed, faces, total, min, max) => {
    const dice = parseDice(typed);
    expect([dice.sides.length, dice.total(faces), dice.min, dice.max]).toEqual([faces.length, total, min, max]);
  });

  test("notation is tidied, and keeps only the brackets that matter", () => {
    const tidied = ["2D10 + 4", "((1d6))+(2)", "10-(1d4+1)"].map((typed) => parseDice(typed).text);
    expect(tidied).toEqual(["2d10+4", "1d6+2", "10-(1d4+1)"]);
  });
});

describe("bad notation", () => {
  test.each(["", "3d", "d", "3d6+", "(1d6", "1d6)", "1.5d6", "3d6 4", "fireball", "4d6kh5", "4d6kh0", "(1d4)d6"])(
    "%j is refused with a fix",
    (typed) => expect(problemWith(() => parseDice(typed))).toMatchObject({ code: "bad-dice", fix: expect.any(String) }),
  );

  test("the message gives the column", () => {
    expect(problemWith(() => parseDice("3d6+*2"))?.cause).toContain("column 5");
  });

  test.each(["1/0", "1d6/0", "1d6/(1d3-2)"])("%s is refused, for it can divide by zero", (typed) => {
    expect(problemWith(() => parseDice(typed))?.cause).toContain("zero");
  });
});

describe("limits", () => {
  test("a thousand dice and ten thousand sides are allowed", () => {
    expect(parseDice("1000d10000").max).toBe(10_000_000);
  });

  test.each([
    "999999999d999999999",
    "999999999d6",
    "1001d6",
    "600d6+600d6",
    "1d10001",
    "1d0",
    "1d6x999999999",
    "9".repeat(400),
    `${"9".repeat(400)}d6`,
    "1+".repeat(300),
  ])("case %# is refused as past a limit", (typed) => {
    expect(problemWith(() => parseDice(typed))?.code).toBe("limit");
  });

  test.each(["1000d10000", "1000d100kh500", "1d10000x1d10000"])("%s can be rolled but not solved", (typed) => {
    const dice = parseDice(typed);
    expect(problemWith(() => distribution(dice))?.code).toBe("limit");
  });
});
