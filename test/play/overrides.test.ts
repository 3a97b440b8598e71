import { describe, expect, test } from "vitest";
import { type Action, type Answer, act, rollDue, startGame, undo } from "../../src/api/index.ts";
import { homebrew, type Roll, refusal, system, Table } from "./table.ts";

const member = "Ana";
const enter = { kind: "enter", member } as const;
const console = (): Table => new Table("jolting-console", [{}, {}]);
const lastLine = ({ view }: Table): string | undefined => view.events.at(-1)?.text;

describe("the GM's word", () => {
  // biome-ignore format: the override, its rolls, what to look at afterwards and what it must be
  const OVERRIDES: [Action, Roll[], (table: Table) => unknown, unknown][] = [
    [{ kind: "spring", member: "Bo", caught: ["Bo"] }, [1, 9], (t) => [t.damage, t.positions], [[0, 9], ["clear", "area"]]],
    [{ kind: "place", members: ["Bo"], position: "held" }, [], (t) => t.positions, ["area", "held"]],
    [{ kind: "mark", as: "found" }, [], (t) => t.view.found, true],
    [{ kind: "mark", as: "jammed" }, [], (t) => [t.enter().view.status, t.view.xp], ["disabled", 800]],
    [{ kind: "mark", as: "avoided" }, [], (t) => [t.view.status, t.view.xp], ["armed", 800]],
    [{ kind: "mark", as: "reset" }, [], (t) => t.view.status, "armed"],
    [{ kind: "check", member, skill: "athletics", dc: 15, modifier: 2 }, [3], lastLine, expect.stringMatching(/= 15 vs. DC 15, success/)],
    [{ kind: "modifier", member, value: 2 }, [], (t) => t.enter(12, 20).wait(1).enter(12, 20).damage, [10 + 20, 0]],
    [{ kind: "declare", member, outcome: "success" }, [], (t) => t.enter(20).wait(1).enter(1, 20).damage, [10 + 20, 0]],
    [{ kind: "damage", member, amount: "2d6", type: "fire" }, [9], (t) => t.left, [191, 100, 8]],
    [{ kind: "gauge", member, gauge: "hp", value: 40 }, [], (t) => t.left, [200, 40, 8]],
    [{ kind: "gauge", member, gauge: "resolve", value: -20, relative: true }, [], (t) => t.left, [200, 100, 0]],
    [{ kind: "condition", member, name: "shaken", rounds: 2 }, [], (t) => [t.enter(15, 20).damage, t.wait(2).conditions], [[20, 0], [[], []]]],
    [{ kind: "condition", member, name: "dead" }, [], (t) => [t.ana.dead, t.do({ kind: "recover", member, name: "dead" }).ana.dead], [true, false]],
    [{ kind: "recover", member: "Bo", name: "prone" }, [], (t) => t.conditions, [[], []]],
    [{ kind: "ruling", text: "The fuse blows." }, [], lastLine, "Ruling: The fuse blows."],
    [{ kind: "faces", faces: [14, 6, 6, 6, 6, 6, 6] }, [], (t) => t.enter().damage, [18, 0]],
  ];

  test.each(OVERRIDES)("%j takes effect in no time, and undoes", (action, rolls, look, expected) => {
    const table = console();
    if (action.kind === "recover") table.do({ kind: "condition", member: "Bo", name: "prone" });
    const before = table.game;
    expect(undo(system, table.do(action, ...rolls).game)).toEqual(before);
    expect(table.view.round).toBe(0);
    expect(look(table)).toEqual(expected);
  });

  test("what a member is given counts against an attack on them", () => {
    const laser = (): Table => new Table("laser-blast");
    expect(laser().do({ kind: "modifier", member, value: 2 }).enter(10).damage).toEqual([0]);
    expect(laser().do({ kind: "declare", member, outcome: "success" }).enter().damage).toEqual([0]);
    expect(laser().do({ kind: "declare", member, outcome: "failure" }).enter(4).damage).toEqual([4]);
  });

  test("the GM can call for any skill or ability, whether or not a trap uses it", () => {
    const table = new Table(null, [{ modifiers: { dex: 3, str: 4 } }, { skills: { stealth: 9 } }]);
    const total = (who: string, skill: string): string | undefined =>
      lastLine(table.do({ kind: "check", member: who, skill, dc: 15 }, 10))?.match(/= (\d+)/)?.[1];
    expect([total("Ana", "stealth"), total("Bo", "stealth"), total("Ana", "str")]).toEqual(["13", "19", "14"]);
    expect(refusal(() => total("Ana", "culture"))).toBe("untrained");
  });

  test("jamming a running trap stops it", () => {
    const table = new Table("nanoflechette-launcher").enter(1, 1).do({ kind: "mark", as: "jammed" }).wait(30);
    expect([table.view.status, table.positions]).toEqual(["disabled", ["area"]]);
  });

  test("the GM can spring a trap that is disabled", () => {
    expect(console().do({ kind: "mark", as: "jammed" }).do({ kind: "spring", member }, 1, 6).damage).toEqual([6, 0]);
  });

  test.each([
    { kind: "gauge", member, gauge: "hp", value: -1 },
    { kind: "gauge", member, gauge: "luck", value: 1 },
    { kind: "check", member: "Zed", skill: "will", dc: 10 },
    { kind: "check", member, skill: "wil", dc: 10 },
    { kind: "damage", member, amount: "999999999d999999999" },
    { kind: "recover", member, name: "prone" },
    { kind: "condition", member, name: " " },
    { kind: "faces", faces: [0] },
    { kind: "wait", rounds: 0 },
    { kind: "dance" },
  ] as Action[])("%j is refused", (action) => {
    expect(refusal(() => act(system, console().game, action))).toBeDefined();
  });
});

describe("the table's dice", () => {
  test("rollDue names each roll in turn, and changes nothing", () => {
    const { game } = new Table("jolting-console", [{ reflex: 3 }]);
    const before = structuredClone(game);
    const save = { label: "Ana, Reflex save", dice: "1d20", sides: [20], bonus: 3, target: "DC 14" };
    expect(rollDue(system, game, enter)).toEqual(save);
    expect(rollDue(system, game, enter, [{ faces: [5] }])).toMatchObject({ dice: "6d6" });
    expect(rollDue(system, game, enter, [{ faces: [5] }, {}])).toBeUndefined();
    expect(game).toEqual(before);
  });

  test("an announced total includes the bonus", () => {
    const damage = (total: number): number =>
      new Table("jolting-console", [{ reflex: 3 }]).enter({ total }, 20).ana.damage;
    expect([damage(13), damage(14)]).toEqual([20, 10]);
  });

  test("a total that only a natural 1 explains fails, and one below it is no natural 1", () => {
    const damage = (total: number): number =>
      new Table("jolting-console", [{ reflex: 20 }]).enter({ total }, 20).ana.damage;
    expect([damage(21), damage(19)]).toEqual([20, 10]);
  });

  test("a modifier can come with the roll", () => {
    expect(console().enter({ faces: [12], modifier: 2 }, { total: 20, modifier: 4 }).ana.damage).toBe(12);
  });

  test("faces typed in advance are used in order, and then the seed takes over", () => {
    const { game } = new Table("jolting-console", [{}], { faces: [3, 6, 5] });
    const [save, damage] = act(system, game, enter).steps[0]?.rolls ?? [];
    expect([save?.faces, damage?.faces?.slice(0, 2), damage?.faces?.length]).toEqual([[3], [6, 5], 6]);
  });

  test.each<Answer[]>([
    [{ faces: [21] }],
    [{ faces: [0] }],
    [{ faces: [2.5] }],
    [{ faces: [3, 4] }],
    [{ total: 99 }],
    [{ faces: [3] }, { faces: [7] }],
    [{ faces: [3] }, { total: 37 }],
    [{ faces: [3] }, { outcome: "success" }],
  ])("a roll that the dice cannot make is refused: %j %j", (...answers) => {
    expect(refusal(() => act(system, console().game, enter, answers))).toMatch(/^bad-/);
  });

  test("a wrong face typed in advance names the die that is due", () => {
    const { game } = new Table("jolting-console", [{}], { faces: [3, 7] });
    expect(() => act(system, game, enter)).toThrow(/7 is not a face of a d6/);
  });

  test("a modifier cannot pick a victim who is not there", () => {
    const trap = homebrew({ effects: [{ kind: "targets", who: "random", effects: [{ kind: "damage", amount: 1 }] }] });
    expect(refusal(() => new Table(trap, [{}, {}]).enter({ faces: [2], modifier: 1 }))).toBe("bad-face");
  });

  test("a step taken again after an undo rolls the same dice", () => {
    const played = act(system, console().game, enter);
    expect(act(system, undo(system, played), enter)).toEqual(played);
    expect(refusal(() => undo(system, console().game))).toBe("not-now");
  });

  test("a seed that could not be saved is refused at the start", () => {
    expect(refusal(() => startGame(system, null, { seed: "a\nb" }))).toBe("bad-value");
  });
});
