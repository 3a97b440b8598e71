import { describe, expect, test } from "vitest";
import { readGame, writeGame } from "../../src/api/formats.ts";
import {
  type Action,
  type Answer,
  act,
  cardFor,
  findTrap,
  listTraps,
  playerLog,
  type Rules,
  rollDue,
  startGame,
  viewGame,
} from "../../src/api/index.ts";
import { alone, delvers, type Figures, oddsOf, system } from "./support.ts";

const ARROW = "oldskull/arrow-trap";
const THIEF = { class: "thief" };
const FOUND: Action = { kind: "mark", as: "found" };
const PASS: Answer = { outcome: "success" };
const FAIL: Answer = { outcome: "failure" };
const ana = { member: "Ana" };

function table(id: string | null, members: Figures[] = [{}], rules: Rules = {}) {
  const trap = id === null ? null : findTrap(system, id, { rules });
  let game = startGame(system, trap, { seed: "table", party: delvers(...members), rules });
  const at = {
    do(action: Action, ...answers: Answer[]) {
      game = act(system, game, action, answers);
      return at;
    },
    due: (action: Action) => rollDue(system, game, action),
    view: () => viewGame(system, game),
    log: () => game.now.events.map(({ text }) => text).join("\n"),
    heard: () => playerLog(game),
  };
  return at;
}

const aside = (id: string, trap: string, member: Figures, rules: Rules = {}) =>
  oddsOf(trap, [member], { approach: "careful", rules }).asides.find((one) => one.id === id)?.value;

describe("finding", () => {
  const SIX = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"];

  test.each([
    [undefined, 5, 0],
    ["careful", 20, 1],
    ["spell", 1, 0],
  ])("six searchers over 100' by 100' (%s) take %i rounds", (manner, rounds, wanderings) => {
    const at = table(null, Array(6).fill({})).do({ kind: "sweep", members: SIX, area: 10_000, manner });
    expect(at.view().round).toBe(rounds);
    expect(at.heard()).toHaveLength(6);
    expect(at.log().match(/wandering monster check/g) ?? []).toHaveLength(wanderings);
  });

  test("a busy dungeon has a wandering monster check every five minutes", () => {
    const at = table(null, [{}], { "wandering-minutes": 5 }).do({ kind: "wait", rounds: 20 });
    expect(at.log()).toContain("4 wandering monster checks");
  });

  const doorsFound = (id: string | null, race: string, door: string) =>
    Array.from({ length: 600 }, (_, seed) => {
      const rules = { "hidden-door": door };
      const trap = id === null ? null : findTrap(system, id);
      const game = startGame(system, trap, { seed: String(seed), party: delvers({ race }), rules });
      const log = playerLog(act(system, game, { kind: "search", ...ana }, [FAIL]));
      return log.map(({ text }) => text).join(" ");
    });

  test.each([
    ["human", "none", 0],
    ["human", "secret", 100],
    ["elf", "secret", 200],
    ["half-elf", "concealed", 300],
  ])("a search for traps by a %s finds a hidden door (%s) about %i times in 600", (race, door, times) => {
    const found = doorsFound(null, race, door).filter((log) => log.includes(`comes upon a ${door} door`)).length;
    expect(Math.abs(found - times)).toBeLessThanOrEqual(times && 40);
  });

  test("a trap that is not found changes nothing that the players see of a hidden door", () => {
    expect(doorsFound(ARROW, "elf", "secret")).toEqual(doorsFound(null, "elf", "secret"));
  });

  test("a very long wait counts every wandering monster check, and can be saved", () => {
    const start = startGame(system, null, { seed: "table", party: delvers({}) });
    const game = act(system, start, { kind: "wait", rounds: 1_200_000 });
    const log = game.now.events.map(({ text }) => text).join("\n");
    const come = /60,000 wandering monster checks .*something comes on ([\d,]+)/.exec(log)?.[1] ?? "";
    // One in six is 10,000, with a standard deviation of 91.
    expect(Math.abs(Number(come.replace(",", "")) - 10_000)).toBeLessThan(400);
    const saved = writeGame(system, game);
    expect(saved.length).toBeLessThan(200_000);
    expect(readGame(system, saved, "game.json").now.events).toEqual(game.now.events);
  });

  test.each([
    ["fighter", 10],
    ["monk", 5.5],
    ["assassin", 4.5],
    ["thief", 3.5],
  ])("a %s searches a door in a round, or with care in %f on average", (calling, rounds) => {
    for (const door of [`${ARROW}.at-door`, `${ARROW}.at-door.by-heat-detection`]) {
      expect(aside("search-rounds", door, { class: calling })).toBe(1);
      expect(aside("search-rounds", door, { class: calling }, { search: "careful" })).toBeCloseTo(rounds, 10);
    }
  });

  test("each has a roll, care adds 10, and a spell is sure", () => {
    const notice = (search: string) => oddsOf(ARROW, [{}, THIEF], { rules: { search } }).notice;
    expect(["normal", "careful", "spell"].map(notice)).toEqual(
      [1 - 0.85 * 0.7, 1 - 0.75 * 0.6, 1].map((chance) => expect.closeTo(chance, 12)),
    );
    expect(
      table(ARROW, [{ dex: 3 }])
        .do({ kind: "search", ...ana, manner: "spell" })
        .view().found,
    ).toBe(true);
  });

  test("01 succeeds for anyone who has some chance, whatever the penalty", () => {
    const found = (dex: number) =>
      table(ARROW, [{ dex }])
        .do({ kind: "check", ...ana, skill: "traps", modifier: -50 }, { faces: [1] })
        .log();
    expect(found(12)).toContain("success");
    expect(found(3)).toContain("failure");
  });

  test("to the players, a failed search is a search where there is no trap", () => {
    const hidden = listTraps(system).filter(({ notice }) => notice.skill === "traps");
    const fitted = ["at-door.locked", "by-fuse", "by-rune.keyed", "by-lever-bypass"].map((part) => `${ARROW}.${part}`);
    const searches: Action[] = [
      { kind: "search", ...ana },
      { kind: "search", ...ana, manner: "careful" },
      { kind: "sweep", members: ["Ana"], area: 2_000 },
    ];
    const after = (id: string | null, search: Action) => {
      const at = table(id, [{ ...THIEF, race: "dwarf" }])
        .do({ kind: "faces", faces: [100] })
        .do(search);
      return [at.heard(), at.view().round];
    };
    for (const search of searches) {
      const nothing = after(null, search);
      for (const id of [...hidden.filter((_, index) => index % 10 === 0).map(({ id }) => id), ...fitted])
        expect(after(id, search), id).toEqual(nothing);
    }
  });
});

describe("the 10' pole", () => {
  const probing = { approach: "unaware", rules: { pole: "probing" } } as const;

  test("1: gives a save where there was none", () => {
    // Half of 1d6, rounded down, is 1.5 on average.
    expect(alone(ARROW, {}, probing).meanDamage).toBeCloseTo(0.4 * (0.75 * 3.5 + 0.25 * 1.5), 10);
  });

  test("2: adds 4 to a save", () => {
    expect(alone("Acid Jet", {}, probing).meanDamage).toBeCloseTo(0.55 * 7.5 + 0.45 * 4.5, 10);
  });

  test("3: finds a covered pit, unless it is only carried", () => {
    const goesOff = (pole: string) => oddsOf("10' lidded pit", [{}], { ...probing, rules: { pole } }).goesOff;
    expect(["probing", "two-hands"].map(goesOff)).toEqual([0, 1]);
  });

  test("4: leaves a monster only the usual chance to surprise", () => {
    const log = (pole: string) =>
      table("Mimic, Dungeon, Small", [{}], { pole })
        .do({ kind: "enter", ...ana })
        .log();
    expect(log("probing")).toContain("only the usual chance to surprise");
    expect(log("none")).not.toContain("only the usual chance to surprise");
  });

  test("5: neither sets off nor finds what needs a touch", () => {
    const at = table("oldskull/contact-poison-type-a.at-treasure", [{}], probing.rules).do({ kind: "enter", ...ana });
    expect(at.view()).toMatchObject({ status: "armed", found: false });
  });

  test("6: is no help against a wide area, and opens no door or chest", () => {
    expect(alone("Gas Vent, Sleep", {}, probing).harmed).toBeCloseTo(0.6, 12);
    for (const site of ["door", "container"])
      expect(alone(`${ARROW}.at-${site}`, {}, probing).meanDamage).toBeCloseTo(0.4 * 3.5, 10);
  });
});

describe("triggers", () => {
  const LOCKED = `${ARROW}.at-door.locked`;
  const line = (id: string, label: string) =>
    cardFor(system, findTrap(system, id)).sections.find((one) => one.label === label)?.lines[0];

  test("picking or breaking a trapped lock springs it, and its key does not", () => {
    for (const way of ["pick", "break"])
      expect(
        table(LOCKED, [THIEF])
          .do({ kind: "open", ...ana, way })
          .view().status,
      ).toBe("spent");
    expect(
      table(LOCKED)
        .do({ kind: "bypass", ...ana, withKey: true })
        .view(),
    ).toMatchObject({ status: "bypassed", xp: 0 });
  });

  test("the card of a locked trap tells of the lock, whatever else is fitted", () => {
    expect(line(`${LOCKED}.by-heat-detection`, "Trigger")).toMatch(/body heat, or picking or breaking the lock/);
    expect(line(`${LOCKED}.by-lever-bypass`, "Key")).toMatch(/own key/);
  });

  test("a search shows how a door sets off works that are elsewhere", () => {
    expect(line("oldskull/deadfall.at-door", "Notice")).toContain("from the door's catch");
    for (const id of ["deadfall", "deadfall.at-door.by-rune", "poisoned-needle-type-a.at-door"])
      expect(line(`oldskull/${id}`, "Notice")).not.toContain("wire");
  });

  test("a timer gives no sign until it runs out", () => {
    const at = table(`${ARROW}.by-fuse.timer-3`)
      .do({ kind: "enter", ...ana })
      .do({ kind: "wait", rounds: 2 });
    expect(at.view()).toMatchObject({ status: "sprung", found: false });
    expect(at.do({ kind: "wait", rounds: 1 }).view()).toMatchObject({ status: "spent", found: true });
  });

  test("a lever must be found first, and a key or a password just works", () => {
    const lever = table(`${ARROW}.by-lever-bypass`)
      .do({ kind: "bypass", ...ana }, FAIL)
      .do({ kind: "bypass", ...ana }, PASS);
    expect(lever.view().status).toBe("armed");
    expect(lever.do({ kind: "bypass", ...ana }).view().status).toBe("bypassed");
    for (const by of ["key", "password", "clockwork"])
      expect(
        table(`${ARROW}.by-${by}-bypass`)
          .do({ kind: "bypass", ...ana, withKey: true })
          .view().status,
      ).toBe("bypassed");
  });

  test("only a magical trap can be keyed, and it spares only denizens", () => {
    const goesOff = (denizen: boolean) =>
      oddsOf(`${ARROW}.by-rune.keyed`, [{ denizen }], { approach: "unaware" }).goesOff;
    expect([true, false].map(goesOff)).toEqual([0, 1]);
    expect(() => findTrap(system, `${ARROW}.keyed`)).toThrow(/not magical/);
  });

  test("a flier misses a plate, and the dark fools a light sensor", () => {
    const unaware = { approach: "unaware" } as const;
    expect(oddsOf(`${ARROW}.by-pressure-plate`, [{ flying: true }], unaware).goesOff).toBe(0);
    expect(oddsOf(`${ARROW}.by-light-detection`, [{}], { ...unaware, rules: { light: "none" } }).goesOff).toBe(0);
  });
});

describe("removing", () => {
  test.each([
    [{ race: "elf" }, 17],
    [{ race: "halfling" }, 15],
    [{ race: "half-orc" }, 15],
    [{ race: "gnome" }, 13],
    [{ race: "dwarf" }, 11],
    [{ class: "monk", level: 18 }, 2],
    // Half of 1d10, rounded up.
    [{ class: "thief", level: 3, dex: 16 }, 3],
  ])("%o takes %f rounds on average", (figures, rounds) => {
    expect(aside("removal-rounds", ARROW, figures)).toBeCloseTo(rounds, 10);
  });

  test.each([
    ["assassin", [11, 11, 9, 7, 5.5, 5.5, 5.5, 4.5, 4.5, 4.5, 3.5, 3.5, 3.5, 2.5, 2.5]],
    ["thief", [9, 7, 5.5, 5.5, 5.5, 4.5, 4.5, 4.5, 3.5, 3.5, 3.5, 2.5, 2.5, 2.5, 2, 2, 2, 1.5, 1.5, 1.5, 1]],
  ])("the %s gets quicker with each level", (calling, means) => {
    const found = means.map((_, index) => aside("removal-rounds", ARROW, { class: calling, level: index + 1 }));
    expect(found).toEqual(means.map((mean) => expect.closeTo(mean, 10)));
  });

  test.each([
    [30, "yes", 0.2],
    [80, "yes", 0.05],
    [30, "always", 1],
    [30, "no", 0],
  ])("with skill %i and mishap=%s, a failure sets it off with a chance of %f", (traps, mishap, chance) => {
    const found = oddsOf(ARROW, [{ ...THIEF, skills: { traps } }], { rules: { mishap, removal: "disarm" } });
    expect(found.disarm).toBeCloseTo(traps / 100, 12);
    expect(found.mishap).toBeCloseTo((1 - traps / 100) * chance, 12);
  });

  test("each has one try, and knows of a failure", () => {
    const at = table(ARROW, [THIEF, {}])
      .do(FOUND)
      .do({ kind: "disable", ...ana }, FAIL);
    expect(at.heard().at(-1)?.text).toBe("Ana fails, and knows it.");
    expect(() => at.do({ kind: "disable", ...ana })).toThrow(/one try/);
    expect(at.do({ kind: "disable", member: "Bo" }, PASS).view().status).toBe("disabled");
  });

  test("removal can be kept for thieves", () => {
    expect(oddsOf(ARROW, [{}], { rules: { "who-disarms": "thieves", removal: "disarm" } }).disarm).toBe(0);
  });

  test.each([
    [ARROW, "safest", ["traps", "none"]],
    [ARROW, "disarm", ["traps"]],
    [ARROW, "remote", ["none"]],
    [`${ARROW}.by-rune`, "safest", ["traps", "none"]],
    [`${ARROW}.by-rune`, "dispel", ["dispel"]],
    [`${ARROW}.at-container`, "safest", ["traps"]],
    [`${ARROW}.at-container`, "remote", ["none"]],
    [`${ARROW}.by-manned-post`, "safest", ["traps"]],
    ["oldskull/alarm-beckons-ml4", "safest", ["traps"]],
    ["oldskull/dweomer-bubble", "safest", ["none"]],
  ])("at %s, removal=%s leaves a careful party %j", (id, removal, skills) => {
    const { members } = delvers({});
    const ways = system.prepare(findTrap(system, id), members, { removal }).disable;
    expect(ways?.filter(({ byChoice }) => !byChoice).map(({ skill }) => skill)).toEqual(skills);
  });

  test.each([
    ["mage", 4, 0],
    ["mage", 5, 0.42],
    ["cleric", 11, 0.6],
    ["fighter", 20, 0],
    // A paladin of level 13 casts at level 5, and never above 8.
    ["paladin", 13, 0.42],
    ["paladin", 20, 0.48],
  ])("a %s of level %i dispels level 9 magic with a chance of %f", (calling, level, chance) => {
    const { disarm } = oddsOf(`${ARROW}.by-rune`, [{ class: calling, level }], { rules: { removal: "dispel" } });
    expect(disarm).toBeCloseTo(chance, 12);
  });

  test.each([
    [0, 0, 100],
    [1, 100, 200],
    [2, 200, 400],
    [3, 350, 700],
    [4, 500, 1_000],
    [5, 750, 1_500],
    [6, 1_000, 2_000],
    [7, 1_250, 2_500],
    [8, 1_500, 3_000],
    [9, 2_000, 4_000],
    [10, 2_500, 5_000],
  ])("Lethality %i earns %i XP, or %i for a thief", (level, plain, skilled) => {
    const trap = listTraps(system).find((one) => one.level === level && one.disable[0]?.skill === "traps");
    const earned = (calling: string) =>
      table(trap?.id as string, [{ class: calling }])
        .do(FOUND)
        .do({ kind: "disable", ...ana }, PASS)
        .view().xp;
    expect(["fighter", "thief", "assassin", "monk"].map(earned)).toEqual([plain, skilled, skilled, skilled]);
  });

  test("setting it off from a distance earns XP; going around it or suffering it does not", () => {
    const after = (action: Action) => table(ARROW).do(FOUND).do(action).view();
    expect(after({ kind: "disable", ...ana, way: 1 })).toMatchObject({ xp: 200, members: [{ damage: 0 }] });
    expect([after({ kind: "mark", as: "avoided" }).xp, after({ kind: "enter", ...ana }).xp]).toEqual([0, 0]);
  });
});

describe("ability checks", () => {
  const heave = (grade: string): Action => ({ kind: "check", ...ana, skill: "str", traits: [grade] });
  const result = (str: number, faces: number[]) =>
    /(catastrophic failure|phenomenal success|bare success|failure|success)\.$/m.exec(
      table(null, [{ str }]).do(heave("hard"), { faces }).log(),
    )?.[1];

  test.each([
    // The book calls the first catastrophic, against its own rule.
    [[1, 13, 10], "failure"],
    [[5, 19, 3], "failure"],
    [[4, 12, 14], "bare success"],
    [[13, 5, 20], "success"],
    [[20, 20, 20], "phenomenal success"],
  ])("STR 16 heaves at the boulder with %o: %s", (faces, outcome) => {
    expect(result(16, faces)).toBe(outcome);
  });

  test("a 1 is catastrophic up to a score of 6, and a 20 phenomenal from 15", () => {
    expect([6, 7, 19].map((str) => result(str, [1, 1, 1]))).toEqual(["catastrophic failure", "failure", "failure"]);
    expect([14, 15].map((str) => result(str, [20, 20, 20]))).toEqual(["success", "phenomenal success"]);
  });

  test.each([
    [false, ["1d20", "2d20kl1", "3d20kl1"]],
    [true, ["2d20kh1", "1d20", "2d20kl1"]],
  ])("skilled: %s", (str, dice) => {
    const at = table(null, [{ skilled: { str } }]);
    expect(["easy", "average", "hard"].map((grade) => at.due(heave(grade))?.dice)).toEqual(dice);
  });
});

describe("wounds", () => {
  const hurt = (amount: number): Action => ({ kind: "damage", ...ana, amount: String(amount) });
  const dead = (at: ReturnType<typeof table>) => at.view().members[0]?.dead;

  test("the fallen lose 1 hit point a round, and die at -10", () => {
    const at = table(null).do(hurt(27)).do({ kind: "wait", rounds: 2 });
    expect(at.view().members[0]).toMatchObject({ damage: 29, dead: false });
    expect(dead(at.do({ kind: "wait", rounds: 1 }))).toBe(true);
  });

  test("aid stops the bleeding, but any further wound kills", () => {
    const at = table(null, [{}, {}]).do(hurt(20)).do({ kind: "care", care: "aid", member: "Bo", subject: "Ana" });
    expect(dead(at.do({ kind: "wait", rounds: 30 }))).toBe(false);
    expect(dead(at.do(hurt(1)))).toBe(true);
  });
});
