import { describe, expect, test } from "vitest";
import * as library from "../../src/api/index.ts";
import { rollThrough } from "../../src/engine/catalogue/table-rolls.ts";
import { withPacks } from "../../src/engine/catalogue/with-packs.ts";
import { checkedPack, readPack, writePack } from "../../src/files/pack.ts";
import { checkedRecord } from "../../src/files/stored-records/check.ts";
import { readTrap, writeTrap } from "../../src/files/trap.ts";
import { commandLine } from "../cli/run.ts";
import { placed, problemsOf } from "../formats/problems.ts";
import { sampleOfTraps, THOROUGH } from "../support/thorough.ts";

const { cardFor, defaultParty, findTable, findTrap, listTraps, loadSystem, odds, rollTraps, SYSTEM_IDS } = library;
const [starfinder, oldskull] = await Promise.all([loadSystem("starfinder"), loadSystem("oldskull")]);

const CELLAR = `system: starfinder
name: Cellar
traps:
  - name: Scalding Pipe
    level: 1
    clue: The wall is warm.
    notice: { skill: perception, dc: 21 }
    effects: [{ kind: damage, amount: 1d6, type: fire }]
tables:
  - name: Cellar
    dice: 2d6
    rows:
      - { low: 2, high: 6, text: 2d4+10 rats }
      - { low: 7, table: Pipes }
      - { high: 12, trap: laser blast }
  - name: Pipes
    rows: [{ trap: Scalding Pipe }]
`;
const cellar = readPack(starfinder, CELLAR, "cellar.yaml");
const table = (rows, more = {}) => ({ tables: [{ name: "T", rows, ...more }] });
const codes = (value) => problemsOf(() => checkedPack(starfinder, value)).map(({ code }) => code);

describe("reading a pack", () => {
  test("ranges are filled in, and rows lead to ids", () => {
    expect(cellar.tables[0].rows).toEqual([
      { low: 2, high: 6, text: "2d4+10 rats" },
      { low: 7, high: 7, text: "Pipes", table: "homebrew/pipes" },
      { low: 8, high: 12, text: "Laser Blast Trap", trap: "starfinder/laser-blast" },
    ]);
    expect(checkedPack(starfinder, table(["a", "b", "c"])).tables[0].dice).toBe("1d3");
  });

  test.each(["a.yaml", "a.json"])("it reads back equal from %s", (file) => {
    expect(readPack(starfinder, writePack(cellar, file), file)).toEqual(cellar);
  });

  test.each(SYSTEM_IDS)(
    "the traps of %s read back with the same cards and odds",
    async (id) => {
      const system = await loadSystem(id);
      const all = sampleOfTraps(listTraps(system, { generated: true }));
      const back = checkedPack(system, JSON.parse(writePack({ system: id, traps: all, tables: [] }, "a.json"))).traps;
      expect(back.map((trap) => cardFor(system, trap))).toEqual(all.map((trap) => cardFor(system, trap)));
      for (const trap of all.filter((_, index) => index % Math.ceil(all.length / (THOROUGH ? 6 : 2)) === 0))
        expect(odds(system, readTrap(system, writeTrap(trap, "a.yaml"), "a.yaml"))).toEqual(odds(system, trap));
    },
    60_000,
  );

  test("the mistakes of all its traps and tables come together, each at its line", () => {
    const wrong = CELLAR.replace("type: fire", "type: frie")
      .replace("clue:", "clew:")
      .replace("high: 6", "high: 5")
      .replace("trap: Scalding Pipe", "table: Cellar");
    expect(placed(() => readPack(starfinder, wrong, "p.yaml")).map((one) => one.replace(/:\d+ /, " "))).toEqual([
      "p.yaml:6 unknown-field",
      "p.yaml:8 unknown-term",
      "p.yaml:14 table-gap",
      "p.yaml:17 table-loop",
    ]);
  });

  test.each([
    [
      "table-overlap",
      table([
        { low: 1, high: 3, text: "a" },
        { low: 3, high: 4, text: "b" },
      ]),
    ],
    ["table-gap", table(["a", "b"], { dice: "1d4" })],
    ["table-loop", table([{ table: "T" }])],
    ["unknown-trap", table([{ trap: "Nonesuch" }])],
    ["unknown-table", table([{ table: "Nonesuch" }])],
    ["unknown-field", table([{ text: "a", hihg: 1 }])],
    ["missing-field", table([{ low: 1 }])],
    ["bad-dice", table(["a"], { dice: "some" })],
    ["same-name", { traps: [cellar.traps[0], cellar.traps[0]] }],
    ["newer-version", { version: 2, traps: [] }],
    ["other-system", { system: "oldskull", traps: [] }],
    ["limit", { traps: Array(2_001).fill({}) }],
    [
      "limit",
      {
        tables: Array.from({ length: 33 }, (_, n) => ({
          name: `T${n}`,
          rows: [n < 32 ? { table: `T${n + 1}` } : "end"],
        })),
      },
    ],
  ])("%s is refused", (code, value) => {
    expect(codes(value)).toEqual([code]);
  });

  test("too much text, nesting, aliasing or repeating is refused", () => {
    const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
    const nested = (depth, times) =>
      depth === 0 ? [{ kind: "damage", amount: 1 }] : [{ kind: "repeat", times, effects: nested(depth - 1, times) }];
    const holding = (effects) => JSON.stringify({ traps: [{ ...cellar.traps[0], effects }] });
    const texts = [
      " ".repeat(5_000_001),
      ["a0: &a0 x", ...bomb].join("\n"),
      holding(nested(33, 1)),
      holding(nested(3, 100)),
    ];
    for (const text of texts)
      expect(problemsOf(() => readPack(starfinder, text, "p.yaml"))).toMatchObject([{ code: "limit" }]);
  });

  test("a backup's pack is checked", () => {
    const kept = (pack) =>
      problemsOf(() => checkedRecord({ id: "a", kind: "pack", updated: 1, data: { pack } }, () => starfinder));
    expect(kept(cellar)).toEqual([]);
    expect(kept({ ...cellar, traps: [] })).toMatchObject([{ code: "unknown-trap" }]);
  });
});

describe("a system with packs", () => {
  const system = withPacks(starfinder, [cellar]);
  const party = defaultParty(starfinder, 1);
  const rolled = (from, more = {}) =>
    Array.from({ length: 150 }, (_, seed) => rollTraps(from, { party, seed: `${seed}`, ...more })[0].name);
  const own = (names) => names.filter((name) => name === "Scalding Pipe").length;

  test("its trap is found by name and by id", () => {
    for (const wanted of ["scalding", "homebrew/scalding-pipe"])
      expect(findTrap(system, wanted)).toEqual(cellar.traps[0]);
  });

  test("about one roll in three is its trap, where that fits", () => {
    // 150 rolls at 1 in 3 have a mean of 50 and a deviation of 5.8.
    expect(Math.abs(own(rolled(system)) - 50)).toBeLessThan(18);
    expect(own(rolled(system, { rating: 9 }))).toBe(0);
    expect(own(rolled(withPacks(starfinder, [cellar], "only")))).toBe(150);
  });

  test("a system that rolls on tables mixes them in too", () => {
    const pack = checkedPack(oldskull, { name: "Mine", notice: { skill: "traps" }, effects: [] });
    const traps = rollTraps(withPacks(oldskull, [pack]), { party: defaultParty(oldskull, 1), seed: "a", count: 150 });
    expect(Math.abs(traps.filter(({ name }) => name === "Mine").length - 50)).toBeLessThan(18);
  });

  test("an id that is taken is changed, and its rows follow", () => {
    const pit = { ...findTrap(starfinder, "starfinder/pit"), name: "Deep Pit" };
    const both = withPacks(starfinder, [cellar, cellar, { traps: [pit], tables: [] }]);
    expect(findTable(both, "homebrew/pipes-2").rows[0].trap).toBe("homebrew/scalding-pipe-2");
    expect(["starfinder/pit", "homebrew/pit"].map((id) => findTrap(both, id).name)).toEqual(["Pit Trap", "Deep Pit"]);
  });

  test("a row's dice are rolled, and a row is followed to its trap", () => {
    const first = findTable(system, "Cellar");
    const rats = Array.from({ length: 200 }, (_, seed) => rollThrough(system, first, `${seed}`, 2).steps[0].text);
    expect([...new Set(rats)].sort()).toEqual([12, 13, 14, 15, 16, 17, 18].map((count) => `${count} (2d4+10) rats`));
    expect(rollThrough(system, first, "a", 7)).toMatchObject({
      steps: [{ face: 7 }, { face: 1 }],
      trap: "homebrew/scalding-pipe",
    });
  });
});

describe("--pack", () => {
  const { run, json } = commandLine({
    "cellar.yaml": CELLAR,
    "more.yaml": "tables: [{ name: More, rows: [{ table: Pipes }] }]",
  });

  test("its traps are rolled, solved and played", () => {
    expect(json("roll --pack cellar.yaml --only-pack").traps[0].name).toBe("Scalding Pipe");
    expect(json("odds homebrew/scalding-pipe --pack cellar.yaml").members[0].meanDamage).toBeCloseTo(3.5);
    expect(json("play scalding --pack cellar.yaml --auto --dice 4").members[0].damage).toBe(4);
  }, 60_000);

  test("a table may lead into an earlier pack", () => {
    expect(json("table more --roll --pack cellar.yaml --pack more.yaml").result.trap).toBe("homebrew/scalding-pipe");
    expect(run("show homebrew/scalding-pipe").stderr).toContain("--pack");
  }, 60_000);
});
