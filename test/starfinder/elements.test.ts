import { describe, expect, test } from "vitest";
import type { Action } from "../../src/api/index.ts";
import { type Figures, homebrew, type Roll, refusal, skilled, Table } from "../play/table.ts";

const search = { kind: "search", member: "Ana" } as const;
const take = (number: 10 | 20, way = 0): Action => ({ kind: "disable", member: "Ana", way, manner: `take-${number}` });

describe("detecting a trap", () => {
  test("a search must meet the Perception DC", () => {
    expect([6, 7].map((face) => new Table("pit").do(search, face).view.found)).toEqual([false, true]);
  });

  test("a skill check has no natural 1 or 20", () => {
    expect(new Table("pit", [skilled(16)]).do(search, 1).view.found).toBe(true);
    expect(new Table("soul-upload").do(search, 20).view.found).toBe(false);
  });

  test("each member is offered one search", () => {
    const [offer] = new Table("pit", [{}, {}]).do(search, 1).view.offers;
    expect(offer?.who).toEqual([{ name: "Bo", chance: expect.closeTo(0.7) }]);
  });

  test("a searcher may take 10, or take 20 in 20 minutes", () => {
    expect(new Table("laser-blast").do({ ...search, manner: "take-10" }).view.found).toBe(false);
    expect(new Table("hackers-curse").do({ ...search, manner: "take-20" }).view).toMatchObject({
      found: true,
      round: 200,
    });
  });

  test("a helper rolls first against DC 10, and adds 2", () => {
    const found = (...rolls: Roll[]): boolean =>
      new Table("pit", [{}, skilled(0)]).do({ ...search, aid: ["Bo"] }, ...rolls).view.found;
    expect([found(10, 5), found(10, 4), found(9, 6)]).toEqual([true, false, false]);
  });

  test("nobody can aid a saving throw", () => {
    const save = { kind: "check", member: "Ana", skill: "will", dc: 15, aid: ["Bo"] } as const;
    expect(refusal(() => new Table("pit", [{}, {}]).do(save))).toBe("not-now");
  });

  test("a trap spotter rolls without searching, with their edge doubled, and stops short", () => {
    // The operative's edge is +3 at level 7.
    const spotter = [{ class: "operative", level: 7, trapSpotter: true }];
    expect(new Table("laser-blast", spotter).enter(8).view).toMatchObject({ found: true, status: "armed" });
    expect(new Table("laser-blast", spotter).enter(7, 1).view.status).toBe("spent");
  });
});

describe("triggers", () => {
  const goesOff = (trigger: Figures, figures: Figures): boolean =>
    new Table(homebrew({ trigger, effects: [{ kind: "damage", amount: 1 }] }), [figures]).enter().ana.damage > 0;
  const ELUSIVE = ["flying", "invisible", "silent", "heatless"];

  test.each([
    [{ kind: "location", sense: "weight" }, ["flying"]],
    [{ kind: "proximity", sense: "visual" }, ["invisible"]],
    [{ kind: "proximity", sense: "auditory" }, ["silent"]],
    [{ kind: "proximity", sense: "thermal" }, ["heatless"]],
    [{ kind: "location" }, []],
    [{ kind: "touch" }, []],
  ])("%j misses only those who are %j", (trigger, missed) => {
    expect(ELUSIVE.filter((flag) => !goesOff(trigger, { [flag]: true }))).toEqual(missed);
  });

  test("creatures smaller than Tiny set off only a trap that says so", () => {
    const sizes = ["fine", "diminutive", "tiny"];
    expect(sizes.map((size) => goesOff({ kind: "location" }, { size }))).toEqual([false, false, true]);
    expect(new Table("disintegration-chamber", [{ size: "fine" }]).enter().view.status).toBe("sprung");
  });

  test("a trap strikes only whoever set it off, unless it has multiple targets", () => {
    expect(new Table("jolting-console", [{}, {}]).do({ kind: "enter", member: "Bo" }, 1, 9).damage).toEqual([0, 9]);
  });
});

describe("disabling a trap", () => {
  test("it must be detected first", () => {
    expect(refusal(() => new Table("laser-blast").disable(0))).toBe("not-now");
  });

  test("it takes training in the skill", () => {
    expect(refusal(() => new Table("mind-spores", [{ skills: {} }]).found().disable(1))).toBe("untrained");
  });

  test("failing by 4 allows another try, and failing by 5 sets it off", () => {
    const table = new Table("jolting-console").found();
    expect(table.disable(0, 5).damage).toEqual([0]);
    expect(table.disable(0, 4, 1, 20).damage).toEqual([20]);
    expect(table.disable(0, 9).view.status).toBe("disabled");
  });

  test("it takes 2d4 rounds, and hacking a round for each tier", () => {
    const rounds = (trap: string, seed: string): number =>
      new Table(trap, [{}], { seed }).found().disable(0, 20).view.round;
    const times = Array.from({ length: 40 }, (_, seed) => rounds("laser-blast", String(seed)));
    expect([Math.min(...times), Math.max(...times)]).toEqual([2, 8]);
    expect(rounds("hackers-curse", "any")).toBe(3);
  });

  test("no kit is -2, and trapsmith's tools are +4", () => {
    const status = (tools: string, face: number): string =>
      new Table("jolting-console", [{ tools }]).found().disable(0, face).view.status;
    expect([status("none", 10), status("none", 11)]).toEqual(["armed", "disabled"]);
    expect([status("trapsmith", 4), status("trapsmith", 5)]).toEqual(["armed", "disabled"]);
  });

  test("either skill disables a hybrid trap", () => {
    for (const way of [0, 1]) expect(new Table("mind-spores").found().disable(way, 14).view.status).toBe("disabled");
  });

  test("a trap that needs two successes keeps the first through a failure", () => {
    const table = new Table(homebrew({ disable: [{ skill: "engineering", dc: 20, label: "cut", successes: 2 }] }));
    expect(table.found().disable(0, 10).disable(0, 9).view.status).toBe("armed");
    expect(table.disable(0, 10).view.status).toBe("disabled");
  });

  test("stages are beaten in order", () => {
    const disable = ["computers", "engineering"].map((skill, at) => ({ skill, dc: 20, label: skill, stage: at + 1 }));
    const table = new Table(homebrew({ disable })).found();
    expect(refusal(() => table.disable(1))).toBe("not-now");
    expect(table.disable(0, 10).view.status).toBe("armed");
    expect(table.disable(1, 10).view.status).toBe("disabled");
  });

  test("nobody takes 10 or 20 on an armed trap", () => {
    for (const number of [10, 20] as const)
      expect(refusal(() => new Table("laser-blast").found().do(take(number)))).toBe("not-now");
  });

  test("one whom the trap puts out of action does not finish a long task", () => {
    const table = new Table("soul-upload", [skilled(30)], { rules: { "soul-upload": "empties" } });
    // The search would take 200 rounds, and the upload comes after 10.
    expect(table.enter().do({ kind: "search", member: "Ana", manner: "take-20" }, 1).conditions).toEqual([
      ["uploaded"],
    ]);
    expect(table.told).toContain("Ana is interrupted.");
  });
});

describe("resets", () => {
  test("a timed trap is harmless until its time is up", () => {
    const table = new Table("laser-blast").enter(1).wait(9);
    expect(table.enter().view).toMatchObject({ status: "spent", resetsIn: 1 });
    expect(table.wait(1).enter(10, 5).damage).toEqual([5]);
  });

  test("an immediate reset fires once in every round", () => {
    const table = new Table("jolting-console").enter(1, 10).enter();
    expect([table.damage, table.offers[0]]).toEqual([[10], "Next round"]);
    expect(table.wait(1).enter(1, 10).damage).toEqual([20]);
  });

  test("a manual reset waits for someone to make it", () => {
    const table = new Table("obedience-implant").enter(1).wait(1_000_000).enter();
    expect(table.view.status).toBe("spent");
    expect(table.do({ kind: "mark", as: "reset" }).enter(3, 13, 20).damage).toEqual([13]);
  });

  test("a single-use trap stays spent, with nothing left to disable", () => {
    const table = new Table("explosive-detonation").enter(1, 8).wait(1_000_000).enter();
    expect([table.view.status, refusal(() => table.disable(0))]).toEqual(["spent", "not-now"]);
  });

  test("a trap that is disabled during its reset does not come back", () => {
    expect(new Table("laser-blast").enter(1).disable(0, 5).wait(1_000).enter().view.status).toBe("disabled");
  });

  test("no failure sets off a trap that is resetting", () => {
    expect(new Table("mind-spores").enter(20).disable(0, 1).view.status).toBe("spent");
  });

  test("taking 20 is 10 minutes, which fits a manual or 1-hour reset and not a 1-minute one", () => {
    expect(new Table("mind-spores").enter(20).do(take(20)).view).toMatchObject({ status: "disabled", round: 100 });
    expect(new Table("pit", [skilled(-2)]).enter(20).do(take(20, 1)).view.status).toBe("disabled");
    expect(refusal(() => new Table("laser-blast").enter(1).do(take(20)))).toBe("not-now");
  });

  test("taking 10 or 20 must be over before the trap resets", () => {
    const late = (left: number, number: 10 | 20): string | undefined =>
      refusal(() =>
        new Table("mind-spores")
          .enter(20)
          .wait(600 - left)
          .do(take(number)),
      );
    expect([late(100, 20), late(99, 20), late(8, 10), late(7, 10)]).toEqual([
      undefined,
      "not-now",
      undefined,
      "not-now",
    ]);
  });
});

describe("bypasses", () => {
  const bypass = { kind: "bypass", member: "Ana" } as const;
  const [find, open] = ["perception", "engineering"].map((skill) => ({ skill, dc: 20 }));
  const fitted = (kind: string, checks: Figures): Table =>
    new Table(homebrew({ bypass: { kind, label: kind, ...checks } })).found();

  test("a lock takes an Engineering check", () => {
    expect([9, 10].map((face) => fitted("lock", { open }).do(bypass, face).view.status)).toEqual(["armed", "bypassed"]);
  });

  test("a hidden switch takes a Perception check, and then simply works", () => {
    const table = fitted("hidden switch", { find }).do(bypass, 1).do(bypass, 10);
    expect(table.view.status).toBe("armed");
    expect(table.do(bypass).view.status).toBe("bypassed");
  });

  test("a hidden lock takes both", () => {
    const table = fitted("hidden lock", { find, open }).do(bypass, 10).do(bypass, 9);
    expect(table.view.status).toBe("armed");
    expect(table.do(bypass, 10).view.status).toBe("bypassed");
  });

  test("a bypass lasts until the trap is turned on again, and the party remembers where it is", () => {
    const table = fitted("hidden switch", { find }).do(bypass, 10).do(bypass).wait(1_000).enter();
    expect(table.do({ kind: "mark", as: "reset" }).view.status).toBe("armed");
    expect(table.do(bypass).view.status).toBe("bypassed");
  });

  test("the console's reader takes its key card, or Computers DC 19", () => {
    expect(new Table("jolting-console").do({ ...bypass, withKey: true }).enter().view.status).toBe("bypassed");
    const table = new Table("jolting-console").found();
    expect(table.do(bypass, 8).view.status).toBe("armed");
    expect(table.do(bypass, 4, 1, 6).damage).toEqual([6]);
    expect(table.do(bypass, 9).view.status).toBe("bypassed");
  });
});

describe("attacking a trap", () => {
  const attack = { kind: "attack", member: "Ana" } as const;
  const rifle = (): Table =>
    new Table("laser-blast", [{ weapon: { attack: 0, damage: "1d100", type: "slashing" } }]).found();

  test("hardness comes off every hit, and 0 HP destroys it", () => {
    const table = rifle().do(attack, 13).do(attack, 14, 10).do(attack, 14, 28);
    expect(table.view.status).toBe("armed");
    expect(table.do(attack, 14, 11).view.status).toBe("disabled");
  });

  test("energy targets its EAC, and it takes no critical hits", () => {
    expect(rifle().do({ ...attack, type: "fire" }, 10, 29).view.status).toBe("disabled");
    expect(rifle().do(attack, 20, 28).view.status).toBe("armed");
  });

  test("it saves for half, and its Will save is its poor one", () => {
    const status = (save: string, face: number): string =>
      rifle().do({ ...attack, save, dc: 15 }, face, 56).view.status;
    expect([status("fort", 10), status("fort", 11)]).toEqual(["disabled", "armed"]);
    expect([status("will", 13), status("will", 14)]).toEqual(["disabled", "armed"]);
  });

  test("bad damage, or a save with no DC, is refused before any roll", () => {
    for (const bad of [{ damage: "lots" }, { save: "reflex" }, { dc: 12 }, { save: "reflex", dc: 1.5 }])
      expect(refusal(() => rifle().do({ ...attack, ...bad }, 1))).toBeDefined();
  });

  test("destroying a part may set off a last effect", () => {
    const parts = [
      { id: "tank", name: "tank", hp: 5, figures: { kac: 10 }, lastEffect: [{ kind: "damage", amount: "2d6" }] },
    ];
    const table = new Table(homebrew({ parts }), [{}, {}]).found().do({ ...attack, member: "Bo" }, 10, 5, 9);
    expect([table.damage, table.view.status]).toEqual([[0, 9], "disabled"]);
  });
});

describe("experience", () => {
  test("disabling, avoiding and enduring each earn the XP of the CR", () => {
    const laser = (): Table => new Table("laser-blast").found();
    const ends = [laser(), laser().disable(0, 5), laser().do({ kind: "mark", as: "avoided" }), laser().enter(1)];
    expect(ends.map(({ view }) => view.xp)).toEqual([0, 400, 400, 400]);
  });

  test("it is earned once, however often the trap resets", () => {
    const { view } = new Table("laser-blast")
      .enter(1)
      .wait(10)
      .enter(1)
      .do({ kind: "mark", as: "reset" })
      .disable(0, 5);
    expect([view.xp, view.events.filter(({ kind }) => kind === "xp").length]).toEqual([400, 1]);
  });
});
