import { describe, expect, test } from "vitest";
import { type Action, act, listTraps, type Trap } from "../../src/api/index.ts";
import { type Roll, skilled, system, Table } from "./table.ts";

const search = { kind: "search", member: "Ana" } as const;
const seed = "s3cr3t-s33d";
const TRAPS = [
  ...listTraps(system),
  ...listTraps(system, { generated: true, rating: 8 }).filter((_, index) => index % 6 === 0),
];

/** Even taking 20 with help, these two cannot reach DC 17. */
const blind = (trap: Trap | string | null): Table => new Table(trap, [skilled(-6), skilled(-6)], { seed });

describe("a failed search reads as a search where there is no trap", () => {
  const SEARCHES: [string, Action, Roll[]][] = [
    ["rolled", search, [20]],
    ["taking 10", { ...search, manner: "take-10" }, []],
    ["taking 20", { ...search, manner: "take-20" }, []],
    ["with aid", { ...search, aid: ["Bo"] }, [20, 20]],
    ["taking 20 with aid", { ...search, aid: ["Bo"], manner: "take-20" }, [20]],
  ];

  // The same scripted rolls serve both games, so the players are asked for the same dice too.
  test.each(SEARCHES)("%s", (_, action, rolls) => {
    const told = (trap: Trap | null): string =>
      blind(trap)
        .do(action, ...rolls)
        .do({ ...search, member: "Bo" }, 1).told;
    const nothing = told(null);
    expect(nothing).toContain("finds nothing");
    for (const trap of TRAPS) expect(told(trap), trap.id).toBe(nothing);
  });

  test("while an onset delay that nobody has noticed counts down", () => {
    const told = (trap: string | null): string => {
      const table = blind(trap).do({ kind: "condition", member: "Bo", name: "dazzled", rounds: 4 });
      table
        .enter()
        .do(search, 20)
        .do({ ...search, aid: ["Bo"] }, 20, 20)
        .wait(5);
      expect(table.view.pressing).toBe(false);
      return table.do({ ...search, manner: "take-10" }).do({ kind: "leave", member: "Bo" }).told;
    };
    expect(told("soul-upload")).toBe(told(null));
  });

  test("the faces and modifiers that it uses up are the same", () => {
    const outcome = (trap: string | null): unknown => {
      const table = blind(trap)
        .do({ kind: "faces", faces: [2, 5] })
        .do({ kind: "modifier", member: "Ana", value: 1 });
      const { faces, sheets } = table.do(search).game.now.state;
      return [faces, sheets];
    };
    expect(outcome("pit")).toEqual(outcome(null));
  });

  test("no roll finds a trap where there is none", () => {
    expect(new Table(null).do(search, { outcome: "success" }).view.found).toBe(false);
  });
});

describe("before a trap is found", () => {
  test("one who slips past it, or fails to spot it, reads as one who walks through an empty room", () => {
    const flier = [{ flying: true, trapSpotter: true }];
    expect(new Table("pit", flier).enter(1).told).toBe(new Table(null, flier).enter().told);
  });

  test("nothing that the GM does to it shows", () => {
    for (const as of ["avoided", "jammed", "reset"] as const)
      expect(blind("pit").do({ kind: "mark", as }).told).toBe("[]");
    expect(blind("pit").do({ kind: "check", member: "Ana", skill: "perception", dc: 17 }, 1).told).toBe("[]");
  });
});

test("the players never see a DC, the id or the seed, even once it has gone off", () => {
  for (const trap of TRAPS) {
    const table = new Table(trap, [{}, {}], { seed });
    table.game = act(system, table.game, { kind: "auto", approach: "careful" });
    for (const secret of [/\bDC\b/, trap.id, seed]) expect(table.told, trap.id).not.toMatch(secret);
  }
});
