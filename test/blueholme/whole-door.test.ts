import { describe, expect, test } from "vitest";
import { aside, MAGE, oddsOf, THIEF, table } from "./table.ts";

const close = (actual, expected) => expect(actual).toBeCloseTo(expected, 9);
const unaware = { approach: "unaware" };
const careful = { approach: "careful" };
/** The chance that the pit stays shut until a task with this chance has worked once. */
const spared = (chance) => ((2 / 3) * chance) / (1 - (2 / 3) * (1 - chance));

describe("the odds of a whole door", () => {
  test.each([
    ["open", 2 / 3],
    ["stuck", spared(0.4)],
    ["barred", spared(8 / 9) * (2 / 3)],
    ["locked", spared(2 / 3) * (2 / 3)],
    ["magic-lock", spared(0.4) ** 3],
  ])("a pit has its chance for each turn of work: %s", (lock, stays) => {
    const answer = oddsOf(`pit.${lock}`, [{ str: 8 }, { ...THIEF, str: 5 }], unaware);
    expect(answer.exact).toBe(true);
    close(answer.goesOff, 1 - stays);
  });

  test("the pit takes whoever is at work, and the needle whoever opens", () => {
    const [opener, picker] = oddsOf("pit.locked", [{}, THIEF], unaware).members;
    close(picker.harmed, 1 - spared(2 / 3));
    close(opener.harmed, spared(2 / 3) / 3);
    const stabbed = oddsOf("poison-needle.locked", [{}, THIEF], unaware).members;
    close(stabbed[0].dead, 0.55);
    expect(stabbed[1].dead).toBe(0);
    close(oddsOf("poison-needle.stuck", [{}, { str: 17 }], unaware).members[1].dead, 0.55);
  });

  test("a careful party searches once each, and its thief has one try", () => {
    const party = [{ int: 9 }, { ...THIEF, level: 5 }];
    const missed = 0.91 / 4;
    const blade = oddsOf("blade.stuck", party, careful);
    close(blade.notice, 1 - missed);
    close(blade.disarm, 3 / 4);
    close(blade.goesOff, missed);
    close(oddsOf("darts", party, careful).goesOff, missed + (1 - missed) / 4);
    close(oddsOf("pit.stuck", party, careful).goesOff, missed * (1 - spared(0.65)));
  });

  test("a door that nobody can open springs nothing", () => {
    const answer = oddsOf("blade.magic-lock", [{ ...MAGE, str: 4, knock: false }], unaware);
    expect([answer.goesOff, aside(answer, "gets-through")]).toEqual([0, 0]);
  });

  test("the asides give the turns and the wandering monsters", () => {
    const stuck = oddsOf("no-trap.stuck", [{ str: 6 }, { str: 10 }]);
    close(aside(stuck, "turns"), 2);
    expect(stuck.asides[0].text).toMatch(/B is the quickest to force it/);
    // An even turn 2k is reached with a chance of 2 / 4^k, and has a check.
    close(aside(stuck, "wandering-checks"), 2 / 3);
    close(aside(stuck, "wandering"), ((1 / 2) * (1 / 6)) / (1 - (1 / 4) * (5 / 6)));

    const broken = oddsOf("no-trap.magic-lock", [{ str: 10 }]);
    const turns = Array.from({ length: 200 }, (_, index) => index + 3);
    const mean = (of) => turns.reduce((sum, n) => sum + (((n - 1) * (n - 2)) / 2) * 0.5 ** n * of(n), 0);
    close(aside(broken, "turns"), 6);
    close(
      aside(broken, "wandering-checks"),
      mean((n) => n + Math.floor(n / 2)),
    );
    close(
      aside(broken, "wandering"),
      mean((n) => 1 - 0.5 ** n * (5 / 6) ** Math.floor(n / 2)),
    );
  });
});

describe("a door, turn by turn", () => {
  test("the thief finds the needle, removes it and picks the lock at the second try", () => {
    const at = table("poison-needle.locked", [{}, THIEF], [11, 3, 3, 2, 3]);
    expect(at.search("A").view().found).toBe(false);
    expect(at.search("B").remove("B").view().status).toBe("disabled");
    expect(at.open("B", "pick").ways()).toContain("pick");
    expect(at.open("B", "pick").ways()).toEqual(["open"]);
    expect(at.view().clock).toBe("5 turns");
    expect(at.open("A", "open").ways()).toEqual([]);
    expect(at.log().match(/wandering monster check/g)).toHaveLength(2);
    expect([at.unused(), at.view().members[0].dead]).toEqual([[], false]);
    expect(() => at.open("A", "open")).toThrow(/nothing left to open/);
  });

  test("only a thief removes a trap, and only once; a failure leaves it armed", () => {
    const at = table("blade", [{}, THIEF], [3, 2]).search("B").remove("B");
    expect(at.view().status).toBe("armed");
    expect(() => at.remove("B")).toThrow(/one try/);
    expect(() => at.remove("A")).toThrow(/cannot attempt Remove Trap/);
  });

  test("failed acid jams the lock against acid and picks, and the policy then pries", () => {
    const at = table("blade.locked", [{ str: 20 }, THIEF], [14]).open("B", "acid");
    expect(at.ways()).toEqual(["pry", "break"]);
    expect(() => at.open("B", "pick")).toThrow(/not a way that can still open it/);
    const heard = at.do({ kind: "auto", approach: "unaware" }).heard();
    expect(heard.filter((line) => line === "A sets out to pry it.")).toHaveLength(3);
    expect(table("blade.locked", [THIEF], [13]).open("A", "acid").ways()).toEqual(["open"]);
  });

  test("each lock has its own ways through", () => {
    const ways = (lock) => table(`no-trap.${lock}`, [THIEF, MAGE]).ways();
    expect(ways("open")).toEqual(["open", "knock"]);
    expect(ways("stuck")).toEqual(["force", "pry", "break", "knock"]);
    expect(ways("barred")).toEqual(["lift", "pry", "break", "knock"]);
    expect(ways("barred.chest")).toEqual(["pick", "acid", "pry", "break", "knock"]);
    expect(ways("magic-lock")).toEqual(["break", "knock", "dispel"]);
    expect(() => table("no-trap.stuck", [MAGE]).open("A", "pry")).toThrow(/A cannot pry it/);
  });

  test("breaking takes three successes, is at -4 with a makeshift tool, and is noisy", () => {
    const at = table("blade.magic-lock", [{ str: 13, sledge: false }], [9, 10, 1, 9, 12]);
    for (let turn = 0; turn < 3; turn++) expect(at.open("A", "break").view().status).toBe("armed");
    expect(at.open("A", "break").view()).toMatchObject({ status: "spent", clock: "4 turns" });
    expect(at.log().match(/\(4\+ on d6\)/g)).toHaveLength(4);
    expect(at.unused()).toEqual([]);
  });

  test("the pit opens before the task, which is lost, and then catches nobody else", () => {
    const at = table("pit.stuck", [{ hp: 9 }, {}], [3, 14, 2, 12, 3, 4, 13]).open("A", "force");
    expect(at.log()).toMatch(/forfeits surprise/);
    expect(at.open("A", "force").view().members[0]).toMatchObject({ damage: 3, position: "held" });
    expect(() => at.open("A", "force")).toThrow(/A is held/);
    expect([at.open("B", "force").ways(), at.unused()]).toEqual([[], []]);
    expect(at.do({ kind: "respond", member: "A", response: 0 }).view().members[0].position).toBe("clear");
  });

  test("a search does not roll for the pit, a removal does, and work beside a known pit does not", () => {
    expect(table("pit", [THIEF], [3, 1]).search("A").remove("A").view().members[0].position).toBe("held");
    const at = table("pit.stuck", [THIEF], [3, 1]).search("A").open("A", "force");
    expect([at.view().status, at.ways(), at.unused()]).toEqual(["armed", [], []]);
  });

  test("darts fire at a failed pick or a failed removal, but not at a search", () => {
    expect(table("darts.locked", [THIEF], [1]).search("A").view().status).toBe("armed");
    expect(table("darts", [THIEF], [3, 2]).search("A").remove("A").view().status).toBe("spent");
    const at = table("darts.locked", [{ ...THIEF, hp: 9 }], [1, 2, 9, 10, 4]).open("A", "pick");
    expect([at.view().members[0].damage, at.unused()]).toEqual([4, []]);
  });

  test("Knock finds no victim for a needle, a blade or a pit, but gas and darts still reach", () => {
    for (const id of ["poison-needle", "blade", "pit", "poison-spiked-pit"]) {
      const at = table(`${id}.magic-lock`, [MAGE], [1]).open("A", "knock");
      expect([at.ways(), at.unused(), at.view().members[0].damage]).toEqual([[], [1], 0]);
    }
    const gassed = table("poison-gas.locked", [{}, {}, {}, {}, MAGE], [1, 1, 1, 1, 1]).open("E", "knock");
    expect(gassed.view().members.map(({ dead }) => dead)).toEqual([true, true, true, true, false]);
    expect(table("darts", [MAGE], [1, 8, 3]).open("A", "knock").view().members[0].damage).toBe(3);
    const dispelled = table("darts.magic-lock", [MAGE]).open("A", "dispel");
    expect([dispelled.view().status, dispelled.ways()]).toEqual(["armed", ["open", "knock"]]);
  });

  test("sleepers wake in their own time, or when the poison is neutralized", () => {
    const at = table("sleep-gas", [{}, {}, {}], [1, 11, 2, 1, 6, 12]).open("A", "open");
    const asleep = () => at.view().members.map(({ conditions }) => conditions.length > 0);
    expect(() => at.search("A")).toThrow(/asleep/);
    at.do({ kind: "wait", rounds: 119 });
    expect(asleep()).toEqual([true, true, false]);
    at.do({ kind: "wait", rounds: 1 });
    expect(asleep()).toEqual([false, true, false]);
    at.do({ kind: "respond", member: "C", response: 0 });
    expect(asleep()).toEqual([false, false, false]);
  });

  test("under the rulebook a dwarf who has not searched notices a trap on 1-2, and the work stops", () => {
    const play = (...faces) => table("blade", [{}, { race: "dwarf" }], faces, { skills: "rulebook" });
    expect(play(2).open("A", "open").view()).toMatchObject({ found: true, status: "armed" });
    expect(play(3).open("A", "open").view().status).toBe("spent");
    expect(play(5, 1).search("B").open("A", "open").view().status).toBe("spent");
    close(oddsOf("blade", [{ race: "dwarf" }], { approach: "unaware", rules: { skills: "rulebook" } }).goesOff, 2 / 3);
  });

  test("the policy passes over one who is down", () => {
    const at = table("no-trap.stuck", [{ str: 18 }, {}]).do({ kind: "damage", member: "A", amount: "50" });
    const heard = at.do({ kind: "auto", approach: "unaware" }).heard();
    expect(new Set(heard.filter((line) => line.includes("sets out")))).toEqual(new Set(["B sets out to force it."]));
  });
});
