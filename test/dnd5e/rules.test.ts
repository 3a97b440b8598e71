import { describe, expect, test } from "vitest";
import { readParty } from "../../src/api/formats.ts";
import { type Action, act, defaultParty, makeParty, rollDue, startGame, viewGame } from "../../src/api/index.ts";
import { against, alone, band, type Figures, half, homebrew, over, system } from "./support.ts";

const hurt = (amount: string | number, type = "fire") => ({ kind: "damage", amount, type });
const save = (skill: string, dc: number, failure: unknown[], more = {}) => ({
  kind: "test",
  skill,
  dc,
  failure,
  ...more,
});
const strike = (bonus: number, amount: string, range = "ranged") => ({
  kind: "attack",
  label: "bolt",
  bonus,
  against: "ac",
  traits: [range],
  hit: [hurt(amount)],
});
const is = (name: string) => ({ kind: "condition", name });
const mean = (effects: unknown[], member: Figures = {}) => alone(homebrew(effects), member).meanDamage;

describe("saves", () => {
  test.each(["str", "dex", "con", "int", "wis", "cha"])("a %s save uses its own bonus", (ability) => {
    expect(mean([save(ability, 15, [hurt(20)])], { saves: { [ability]: 4 } })).toBeCloseTo(10);
  });

  test("a natural 20 or 1 is nothing special", () => {
    expect(mean([save("dex", 21, [hurt(20)])])).toBeCloseTo(20);
    expect(mean([save("dex", 5, [hurt(20)])], { saves: { dex: 4 } })).toBe(0);
  });

  test("advantage and disadvantage roll twice, and cancel", () => {
    const dodge = save("dex", 11, [hurt(20)]);
    expect(mean([dodge], { advantage: ["dex"] })).toBeCloseTo(20 * 0.25);
    expect(mean([is("restrained"), dodge])).toBeCloseTo(20 * 0.75);
    expect(mean([is("restrained"), { ...dodge, traits: ["disadvantage"] }], { advantage: ["dex"] })).toBeCloseTo(10);
  });

  test("the stunned and the fallen fail Dexterity saves, but not Constitution saves", () => {
    expect(mean([is("stunned"), save("dex", 2, [hurt(20)])])).toBeCloseTo(20);
    expect(mean([is("stunned"), save("con", 2, [hurt(20)])])).toBeCloseTo(1);
    expect(mean([hurt(500), save("dex", 2, [hurt(20)])])).toBeCloseTo(520);
  });

  test("Evasion turns half into nothing and all into half, and leaves the rest of a failure", () => {
    const blast = (skill: string) => homebrew([save(skill, 11, [hurt("4d10"), is("prone")], { success: "half" })]);
    const nimble = alone(blast("dex"), { evasion: true });
    expect(nimble.meanDamage).toBeCloseTo(0.5 * over(4, 10, half));
    expect(nimble.conditions.prone).toBeCloseTo(0.5);
    expect(alone(blast("con"), { evasion: true }).meanDamage).toBeCloseTo(11 + 0.5 * over(4, 10, half));
    expect(mean([save("dex", 11, [hurt(20)])], { evasion: true })).toBeCloseTo(10);
  });
});

describe("attacks and damage", () => {
  test("a 20 always hits and doubles only the dice, and a 1 always misses", () => {
    expect(mean([strike(0, "2d6+3")], { ac: 40 })).toBeCloseTo(0.05 * 17);
    expect(mean([strike(30, "2d6+3")])).toBeCloseTo(0.9 * 10 + 0.05 * 17);
    const mild = alone(homebrew([strike(30, "2d6+3")]), {}, { rules: { "trap-crits": "no" } });
    expect(mild.meanDamage).toBeCloseTo(0.95 * 10);
  });

  test("the prone are easier to hit from near and harder from afar, and a near hit on the paralyzed is critical", () => {
    const hits = (state: string, range: string) => alone(homebrew([is(state), strike(0, "10", range)]), { ac: 11 });
    expect(hits("prone", "melee").meanDamage).toBeCloseTo(7.5);
    expect(hits("prone", "ranged").meanDamage).toBeCloseTo(2.5);
    expect(mean([is("paralyzed"), strike(0, "1d6", "melee")], { ac: 11 })).toBeCloseTo(0.75 * 7);
  });

  test("the unconscious are prone, so a shot from afar has no advantage", () => {
    // +0 hits AC 10 on 10 or more, and the 20 of a flat blow adds nothing.
    expect(mean([is("unconscious"), strike(0, "10")])).toBeCloseTo(10 * 0.55);
  });

  test("resistance comes after the save, and vulnerability after that", () => {
    const sure = [save("con", 1, [hurt(23)], { success: "half" })];
    expect(mean(sure, { resist: { fire: true } })).toBeCloseTo(5);
    expect(mean(sure, { resist: ["fire"], vulnerable: "cold, fire" })).toBeCloseTo(10);
    expect(mean(sure, { resist: ["cold"] })).toBeCloseTo(11);
    expect(mean(sure, { immune: ["fire"] })).toBe(0);
  });

  test("a blow kills when what is left at 0 equals the maximum", () => {
    const fate = alone(homebrew([hurt("4d10")]), { hp: 12 });
    expect(fate.down).toBeCloseTo(over(4, 10, (total) => total >= 12));
    expect(fate.dead).toBeCloseTo(over(4, 10, (total) => total >= 24));
    expect(alone(homebrew([hurt(6), hurt(18)]), { hp: 12 }).dead).toBe(1);
    expect(alone(homebrew([hurt(20), hurt(11)]), { hp: 12 }).dead).toBe(0);
  });
});

describe("finding and disarming", () => {
  const unaware = { approach: "unaware" } as const;
  const rig = (fields: Figures = {}) => homebrew([hurt(5)], fields);

  test("passive Perception is 10 plus the bonus, with no roll", () => {
    expect(against(rig(), { skills: { perception: 5 } }, unaware).goesOff).toBe(0);
    expect(against(rig(), { skills: { perception: 4 } }, unaware).goesOff).toBe(1);
    expect(against(rig(), { passive: 15 }, unaware).goesOff).toBe(0);
    expect(against(rig(), { passive: 15 }, { ...unaware, rules: { passive: "none" } }).goesOff).toBe(1);
    expect(against(rig(), { skills: { perception: 4 } }).notice).toBeCloseTo(0.5);
  });

  test("Investigation must be used on purpose", () => {
    const sleuth = { skills: { investigation: 6, perception: 20 } };
    expect(against("hidden-pit", sleuth, unaware).goesOff).toBe(1);
    expect(against("hidden-pit", sleuth).notice).toBeCloseTo(0.6);
    expect(against("hidden-pit", sleuth, { ...unaware, rules: { passive: "investigation-too" } }).goesOff).toBe(0);
  });

  test("thieves' tools are needed, unless a blade will do with disadvantage", () => {
    expect(against(rig()).disarm).toBe(0);
    expect(against(rig(), { tools: true }).disarm).toBeCloseTo(1);
    expect(against("collapsing-roof-srd51", { tools: true }).mishap).toBeCloseTo(0.7);
    expect(against("collapsing-roof-srd51").disarm).toBeCloseTo(0.3 ** 2);
  });

  test("failing by 5 sets off only a trap that says so, or any by a house rule", () => {
    const delicate = rig({ disable: [{ skill: "thieves-tools", dc: 15, label: "cut", traits: ["delicate"] }] });
    expect(against(delicate, { tools: true }).mishap).toBeCloseTo(10 / 16);
    expect(against(rig(), { tools: true }, { rules: { "botched-disarm": "by-5" } }).mishap).toBeCloseTo(10 / 16);
  });

  test("Help gives advantage, and the helper rolls nothing", () => {
    const start = startGame(system, rig(), { seed: "s", party: band({}, {}) });
    const ready = act(system, start, { kind: "faces", faces: [2, 15] });
    const found = (aid: string[]) =>
      JSON.stringify(act(system, ready, { kind: "search", member: "Ana", aid })).includes("finds a trap");
    expect([found([]), found(["Bo"])]).toEqual([false, true]);
  });

  test("Reliable Talent makes every roll at least 10", () => {
    expect(against("collapsing-roof-srd51", { skills: { "thieves-tools": 5 }, reliable: true }).disarm).toBeCloseTo(1);
  });
});

describe("death saves", () => {
  const after = (faces: number[], ...actions: Action[]) => {
    const start = startGame(system, null, { seed: "s", party: band({ hp: 10 }, {}) });
    const all: Action[] = [{ kind: "damage", member: "Ana", amount: "10" }, { kind: "faces", faces }, ...actions];
    return viewGame(
      system,
      all.reduce((game, action) => act(system, game, action), start),
    ).members[0];
  };
  const rounds = (count: number): Action[] => new Array(count).fill({ kind: "wait", rounds: 1 });

  test("three failures kill, and a 1 is two of them", () => {
    expect(after([9, 9], ...rounds(2))?.dead).toBe(false);
    expect(after([9, 1], ...rounds(2))?.dead).toBe(true);
  });

  test("three successes end the rolling, and a 20 brings them round", () => {
    expect(after([10, 10, 10, 1, 1], ...rounds(5))).toMatchObject({ down: true, dead: false });
    expect(after([20], ...rounds(1))?.down).toBe(false);
  });

  test("damage at 0 is a failure, and first aid is DC 10", () => {
    expect(after([1], ...rounds(1), { kind: "damage", member: "Ana", amount: "1" })?.dead).toBe(true);
    const aid: Action = { kind: "care", care: "first-aid", member: "Bo", subject: "Ana" };
    expect(after([10, 1, 1], aid, ...rounds(2))?.dead).toBe(false);
    expect(after([9, 1, 1], aid, ...rounds(2))?.dead).toBe(true);
  });
});

describe("characters", () => {
  const one = (entry: Figures) => makeParty(system, [{ name: "A", ...entry }]).members[0];

  test("hit points, saves and Expertise follow the class and level", () => {
    expect(one({ class: "Fighter", level: 1 })).toMatchObject({ hp: 12, saves: { str: 5, con: 4, dex: 2 } });
    expect(one({ class: "wizard", level: 20, con: 10 })).toMatchObject({ hp: 6 + 19 * 4, saves: { int: 11 } });
    expect(one({ class: "rogue", level: 6 })).toMatchObject({ evasion: false, skills: { "thieves-tools": 4 + 6 } });
    expect(one({ class: "cutpurse", like: "rogue", level: 7 })).toMatchObject({ evasion: true, tools: true });
  });

  test("Danger Sense is lost with sight, hearing or wits", () => {
    const dodge = save("dex", 11, [hurt(20)]);
    const barbarian = { class: "barbarian", level: 2, saves: { dex: 0 } };
    expect(mean([dodge], barbarian)).toBeCloseTo(20 * 0.25);
    for (const name of ["blinded", "deafened", "incapacitated"])
      expect(mean([is(name), dodge], barbarian)).toBeCloseTo(20 * 0.5);
  });

  test("a monk is immune to poison damage from level 10", () => {
    expect([9, 10].map((level) => mean([hurt(20, "poison")], { class: "monk", level }))).toEqual([20, 0]);
  });

  test("a bard adds half their proficiency to untrained checks from level 2", () => {
    const bards = [1, 2, 9].map((level) => band({ class: "bard", level, wis: 10 }).members[0]);
    expect(bards).toMatchObject([0, 1, 2].map((perception) => ({ skills: { perception } })));
  });

  test("given figures stand", () => {
    const given = { hp: 33, ac: 9, saves: { dex: -1 }, skills: { perception: 9 }, evasion: false };
    expect(one({ class: "rogue", level: 9, ...given })).toMatchObject(given);
  });

  test("a class that we do not list needs its hp or a likeness", () => {
    expect(() => one({ class: "artificer", level: 3 })).toThrow(/not a class that we list/);
  });

  test("the default party of every level is built again unchanged", () => {
    for (let level = 1; level <= 20; level++) {
      const party = defaultParty(system, level);
      expect(makeParty(system, party.members as never)).toEqual(party);
    }
  });

  test("a spreadsheet may list resistances in one cell", () => {
    const sheet = 'name,class,level,dex save,perception,resist\nA,monk,3,7,6,"fire, cold"\n';
    expect(readParty(system, sheet, "crew.csv").members[0]).toMatchObject({
      saves: { dex: 7 },
      skills: { perception: 6 },
      resist: { fire: true, cold: true },
    });
    expect(() => readParty(system, "name,class,level,resist,resist acid\nA,monk,3,fire,yes\n", "crew.csv")).toThrow(
      /already gives/,
    );
  });
});

test("a natural 20 on a trap's part doubles the dice", () => {
  const trap = homebrew([hurt(1)], { parts: [{ id: "chain", name: "chain", hp: 50, figures: { ac: 10 } }] });
  const found = act(system, startGame(system, trap, { seed: "a", party: band({}) }), { kind: "mark", as: "found" });
  const attack: Action = { kind: "attack", member: found.party.members[0].name, damage: "1d8+3" };
  const dice = [19, 20].map((face) => rollDue(system, found, attack, [{ faces: [face] }]).dice);
  expect(dice).toEqual(["1d8+3", "2d8+3"]);
});

test("a blow of two types that drops someone costs them no death save, where a second blow does", () => {
  const dies = (...effects: unknown[]) => alone(homebrew(effects), { hp: 10 }, { approach: "sprung" }).finallyDead;
  const oneBlow = dies(hurt(12, "piercing"));
  expect(dies(hurt(10, "piercing"), hurt(2, "poison"))).toBeCloseTo(oneBlow, 9);
  expect(dies(hurt(10, "piercing"), hurt(2, "piercing"))).toBeGreaterThan(oneBlow + 0.1);
});

describe("massive damage goes by the whole blow", () => {
  const killed = (effects: unknown[], member: Figures = {}) =>
    alone(homebrew(effects), { hp: 10, ...member }, { approach: "sprung" }).dead;

  test.each([
    ["10 left over kills", [hurt(14, "piercing"), hurt(6, "poison")], 1],
    ["9 left over does not", [hurt(14, "piercing"), hurt(5, "poison")], 0],
    ["the first type leaves them up", [hurt(6, "piercing"), hurt(7), hurt(7, "cold")], 1],
    ["they were hurt before", [hurt(6, "piercing"), hurt(8, "piercing"), hurt(6)], 1],
    ["they were down, and an earlier blow does not count", [hurt(15, "cold"), hurt(4, "cold"), hurt(5)], 0],
    ["they were down, and take their maximum", [hurt(10, "cold"), hurt(5, "cold"), hurt(5)], 1],
    // 2d6 comes to 8 or more 15 times in 36.
    ["dice", [hurt("1d6+12", "piercing"), hurt("1d6")], 15 / 36],
  ])("%s", (_name, effects, chance) => expect(killed(effects)).toBeCloseTo(chance, 9));

  test("in play too", () => {
    const sprung = (poison: number) => {
      const trap = homebrew([hurt(14, "piercing"), hurt(poison, "poison")]);
      const game = startGame(system, trap, { party: band({ hp: 10 }), seed: "blow" });
      return viewGame(system, act(system, game, { kind: "enter", member: "Ana" })).members[0].dead;
    };
    expect([sprung(5), sprung(6)]).toEqual([false, true]);
  });

  test("after resistance", () => {
    expect(killed([hurt(14, "piercing"), hurt(11)], { resist: ["fire"] })).toBe(0);
  });
});

test("the petrified resist all damage once, and by the rules of 2014 take none from poison", () => {
  const stone = is("petrified");
  expect(mean([hurt(9), stone, hurt(9)])).toBe(9 + 4);
  expect(mean([stone, hurt(9)], { resist: ["fire"] })).toBe(4);
  expect(mean([stone, hurt(9, "poison")], { edition: "2014" })).toBe(0);
  expect(mean([stone, hurt(9, "poison")], { edition: "2024" })).toBe(4);
  expect(alone(homebrew([stone, is("poisoned")])).conditions.poisoned ?? 0).toBe(0);
});

test.each([
  // With +0, DC 11 is failed on 10 faces, and with disadvantage 3 times in 4.
  [2, "2014", "con", 10],
  [3, "2014", "con", 15],
  [1, "2014", "str-check", 15],
  [1, "2024", "con", 12],
  [3, "2024", "str-check", 16],
])("exhaustion %i by the rules of %s, on a %s roll", (level, edition, skill, expected) => {
  const member = { edition, str: 10, saves: { con: 0 } };
  expect(mean([is(`exhaustion ${level}`), save(skill, 11, [hurt(20)])], member)).toBeCloseTo(expected, 9);
});
