import { describe, expect, test } from "vitest";
import { type Action, findTrap } from "../../src/api/index.ts";
import { type Figures, refusal, skilled, system, Table } from "../play/table.ts";

const respond = (response: number, member: string, more: { subject?: string; item?: string } = {}): Action => ({
  kind: "respond",
  response,
  member,
  ...more,
});
const leave = { kind: "leave", member: "Ana" } as const;
const attack = { kind: "attack", member: "Ana" } as const;

describe("Pit Trap", () => {
  test("those in the square who miss Reflex DC 11 fall for 2d6, and climb or are pulled out", () => {
    const table = new Table("pit", [{}, {}, {}, { flying: true }]).enter(10, 9, 11, 1, 4);
    expect([table.damage, table.positions]).toEqual([
      [9, 0, 4, 0],
      ["held", "area", "held", "area"],
    ]);
    expect(refusal(() => table.do(leave))).toBe("not-now");
    expect(table.do(respond(0, "Ana"), 4).positions[0]).toBe("held");
    table.do(respond(0, "Ana"), 5).do(respond(1, "Bo", { subject: "Cy" }));
    expect([table.positions, table.view.xp]).toEqual([["clear", "area", "clear", "area"], 200]);
  });

  test("DC 12 only opens the trapdoor, and DC 18 jams it", () => {
    expect(new Table("pit").found().disable(0, 2).enter().view.status).toBe("spent");
    expect([7, 8].map((face) => new Table("pit").found().disable(1, face).view.status)).toEqual(["armed", "disabled"]);
  });
});

describe("Trash Compactor Trap", () => {
  /** Ana falls for 10 and Bo keeps his feet. Both beat the trap's initiative of 11. */
  const fallen = (ana: Figures = {}): Table =>
    new Table("trash-compactor", [{ ...skilled(15), ...ana }, {}]).enter(17, 10, 18, 1, 20, 20);

  test("it crushes for 2d6, 8d6 and 32d6, opens on round 4, ends on round 7 and resets a minute later", () => {
    const table = fallen();
    expect(table.positions).toEqual(["held", "clear"]);
    expect(table.wait(1, 14, 7).asked).toEqual(["1d20", "2d6"]);
    expect(table.wait(1, 15, 29).asked).toEqual(["1d20", "8d6"]);
    expect(table.wait(1, 14, 112).asked).toEqual(["1d20", "32d6"]);
    expect([table.damage, table.ana.position]).toEqual([[10 + 7 + 14 + 112, 0], "held"]);
    expect(table.wait(1).ana.position).toBe("area");
    expect(table.wait(2).view).toMatchObject({ status: "sprung", xp: 0 });
    expect(table.wait(1).view).toMatchObject({ status: "spent", round: 7, resetsIn: 10, xp: 1_600 });
    expect(table.wait(10).view.status).toBe("armed");
  });

  test("those who lose initiative have no turn before the walls move", () => {
    const { members } = new Table("trash-compactor", [{}, {}]).enter(1, 3, 1, 3, 5, 15, 14).view;
    expect(members.map(({ acted }) => acted)).toEqual([false, true]);
  });

  test("each Engineering DC 19 puts everything back by a round", () => {
    expect(fallen().disable(0, 3).wait(1, 1, 2).damage[0]).toBe(12);
    const table = fallen().disable(0, 4).wait(1).disable(0, 4).wait(1);
    expect(table.wait(1, 1, 2).asked).toEqual(["1d20", "2d6"]);
    expect(table.wait(6, 1, 8, 1, 32).view).toMatchObject({ round: 9, resetsIn: 10 });
  });

  test("Engineering DC 25 opens the door from inside, and the walls crush whoever stays", () => {
    expect(refusal(() => fallen().do({ kind: "disable", member: "Bo", way: 1 }))).toBe("not-now");
    expect(fallen().disable(1, 9).ana.position).toBe("held");
    // She spends one move getting up, and the other covers 30 of the 40 ft. that the refuse makes of the way out.
    const table = fallen().disable(1, 10).wait(1, 1, 2).do(leave);
    expect(table.ana.position).toBe("area");
    table.wait(1, 1, 8).do(leave).wait(5);
    expect([table.damage[0], table.view.status]).toEqual([20, "spent"]);
  });

  test("Athletics DC 32 climbs the chute", () => {
    expect([16, 17].map((face) => fallen().do(respond(0, "Ana"), face).ana.position)).toEqual(["held", "clear"]);
  });

  test("69 damage past hardness 20 wrecks the gears, and the door is still to be opened", () => {
    const table = fallen().do(attack, 10, 88).wait(1, 1, 2).do(attack, 10, 21).wait(50);
    expect([table.view.status, table.damage[0], table.ana.position]).toEqual(["disabled", 12, "held"]);
    expect(table.disable(1, 10).ana.position).toBe("area");
  });

  test("the walls spare the amorphous, and evasion works against them", () => {
    expect(fallen({ amorphous: true }).wait(7).damage[0]).toBe(10);
    expect(fallen({ evasion: true }).wait(7, 15, 15, 15).damage[0]).toBe(10);
  });
});

describe("Mind Spores Trap", () => {
  const addled = (): Table => new Table("mind-spores", [{}, {}]).enter(15, 2, 16);
  const passes = (skill: string, dc: number): boolean =>
    /success/.test(addled().do({ kind: "check", member: "Ana", skill, dc }, 10).view.events.at(-1)?.text ?? "");

  test("Will DC 16 negates, and otherwise it lasts 1d4 hours", () => {
    const table = addled();
    expect(table.wait(1_199).conditions).toEqual([["addled"], []]);
    expect(table.wait(1).conditions).toEqual([[], []]);
  });

  test.each([
    ["engineering", 16],
    ["perception", 16],
    ["will", 6],
    ["cha", 6],
    ["bluff", 6],
    ["athletics", 20],
    ["reflex", 10],
    ["fort", 10],
    ["con", 10],
  ])("it is -4 to mental rolls only: a 10 for %s comes to %i", (skill, total) => {
    expect([passes(skill, total), passes(skill, total + 1)]).toEqual([true, false]);
  });

  test("a second dose does not stack", () => {
    const table = addled().wait(600).enter(19, 1, 20);
    expect(table.disable(0, 18).view.status).toBe("disabled");
  });
});

describe("Hacker's Curse Trap", () => {
  const gear = [
    { name: "rifle", level: 8, use: "weapon" },
    { name: "suit", level: 9, use: "armor" },
    { name: "kit", level: 7, use: "engineering" },
  ];
  /** Bo is out of range. The kit gets no save, the rifle fails at 8 + 8, and the suit rolls this face. */
  const cursed = (suit: number): Table =>
    new Table("hackers-curse", [{ gear }, { ...skilled(20), gear: [{ name: "comm", level: 1 }] }], {
      caught: ["Ana"],
    }).enter(8, suit);

  test("only items of level 8 or more save, each for itself", () => {
    expect(cursed(8).conditions).toEqual([["cursehacked rifle", "cursehacked kit"], []]);
  });

  test("an item uses its carrier's Will if that is better", () => {
    expect(new Table("hackers-curse", [{ gear, will: 12 }]).enter(5, 4).conditions).toEqual([
      ["cursehacked suit", "cursehacked kit"],
    ]);
  });

  test("the -4 falls only on what a cursed item is used for", () => {
    const last = (skill: string): string | undefined =>
      cursed(8).do({ kind: "check", member: "Ana", skill, dc: 20 }, 10).view.events.at(-1)?.text;
    expect(last("engineering")).toContain("= 16");
    expect(last("computers")).toContain("= 20");
  });

  test("a cursed weapon is -4 to hit, and cursed armor -4 AC", () => {
    const { conditions } = findTrap(system, "hackers-curse");
    const laser = (item: string): Table =>
      new Table({ ...findTrap(system, "laser-blast"), conditions }, [{ gear }])
        .do({ kind: "condition", member: "Ana", name: `cursehacked@${item}` })
        .found();
    expect(laser("rifle").do(attack, 7).do(attack, 8, 29).view.status).toBe("disabled");
    expect(laser("suit").enter(5, 4).damage).toEqual([4]);
    expect(laser("rifle").enter(8).damage).toEqual([0]);
  });

  test("Computers DC 35 cleans one item in 10 minutes, and remove affliction needs no roll", () => {
    const scrub = respond(0, "Bo", { subject: "Ana", item: "kit" });
    const table = cursed(8).do(scrub, 14);
    expect(table.conditions[0]).toHaveLength(2);
    expect([table.do(scrub, 15).conditions[0], table.view.round]).toEqual([["cursehacked rifle"], 200]);
    expect(table.wait(1_000_000).do(respond(1, "Bo", { subject: "Ana" })).conditions).toEqual([[], []]);
  });

  test("it spreads by touch, even once the console is disabled", () => {
    expect(cursed(8).disable(1, 15).do(respond(2, "Bo")).conditions[1]).toEqual(["cursehacked comm"]);
  });
});

describe("Explosive Detonation Trap", () => {
  test("one roll of 8d12 hits all in its radius, and each saves at DC 18", () => {
    const table = new Table("explosive-detonation", [{}, {}, {}], { caught: ["Ana", "Bo"] }).enter(17, 51, 18);
    expect([table.damage, table.view.xp]).toEqual([[51, 25, 0], 6_400]);
  });
});

describe("Nanoflechette Launcher Trap", () => {
  const sealed = (): Table => new Table("nanoflechette-launcher", [skilled(20)]).enter(1, 18);

  test("it seals the room, and attacks each one in it for 10 rounds", () => {
    const table = new Table("nanoflechette-launcher", [{}, {}]).enter(1, 1, 1);
    for (let round = 0; round < 9; round++) table.wait(1, 5, 10, 4);
    expect(table.positions).toEqual(["held", "held"]);
    table.wait(1, 4, 5, 7);
    expect([table.damage, table.positions]).toEqual([
      [90, 7],
      ["area", "area"],
    ]);
    expect(table.view).toMatchObject({ status: "spent", resetsIn: 10, xp: 12_800 });
  });

  test("each aperture closed at DC 29 takes off 1d12, and the last one ends it", () => {
    const table = sealed().disable(0, 8);
    const dice = [table.wait(1, 5, 12).asked[1]];
    for (let closed = 1; closed < 5; closed++) dice.push(table.disable(0, 9).wait(1, 5, 12).asked[1]);
    expect(dice).toEqual(["6d12", "5d12", "4d12", "3d12", "2d12"]);
    expect([table.disable(0, 9).wait(20).view.status, table.ana.position]).toEqual(["disabled", "area"]);
  });

  test("40 damage past hardness 10 destroys one aperture, and the rest of the blow is lost", () => {
    const table = sealed().do(attack, 17, 49);
    expect(table.wait(1, 5, 12).asked[1]).toBe("6d12");
    expect(table.do(attack, 17, 100).wait(1, 5, 12).asked[1]).toBe("5d12");
    expect(table.do(attack, 17, 49).wait(1, 5, 12).asked[1]).toBe("5d12");
  });

  test("Engineering DC 35 opens the door, and it fires on at an empty room", () => {
    const table = sealed().disable(1, 14).wait(1, 1);
    expect(refusal(() => table.do(leave))).toBe("not-now");
    expect(table.disable(1, 15).wait(1, 1).do(leave).wait(8).view.status).toBe("spent");
  });
});

describe("Obedience Implant Trap", () => {
  const chipped = (): Table => new Table("obedience-implant", [{ will: 5 }, {}]).enter(3, 13, 15);
  const surgery = respond(0, "Bo", { subject: "Ana" });

  test("a wound and a failed Will DC 21 dominate for 12 days", () => {
    expect(new Table("obedience-implant", [{ will: 5 }]).enter(3, 13, 16).conditions).toEqual([[]]);
    expect(chipped().ana.conditions).toEqual([{ name: "dominated", rounds: 12 * 24 * 600 }]);
    expect(refusal(() => chipped().disable(0))).toBe("cannot-act");
  });

  test("surgery is a minute and Medicine DC 28, and a failure cuts for 3d6 and leaves the chip", () => {
    const table = chipped().do(surgery, 17, 9);
    expect([table.asked[1], table.damage, table.conditions[0], table.view.round]).toEqual([
      "3d6",
      [22, 0],
      ["dominated"],
      10,
    ]);
    expect(table.do(surgery, 18).conditions[0]).toEqual([]);
  });

  test("a later save frees the victim for 1 round only", () => {
    const table = chipped().do(respond(1, "Ana"), 15);
    expect(refusal(() => table.do(leave))).toBe("cannot-act");
    expect(table.do(respond(1, "Ana"), 16).do(leave).conditions[0]).toEqual(["dominated"]);
  });
});

describe("Disintegration Chamber Trap", () => {
  test("a round later it deals 14d12, or 4d12 on Fortitude DC 22, whatever the defences", () => {
    const tough = { fort: 10, dr: 10, resist: { fire: 10 } };
    const table = new Table("disintegration-chamber", [tough, tough]).enter();
    expect([table.told.includes("glare"), table.view.found]).toEqual([false, false]);
    expect(table.wait(1, 11, 90, 12, 25).asked).toEqual(["1d20", "14d12", "1d20", "4d12"]);
    expect([table.damage, table.view.resetsIn, table.view.xp]).toEqual([[90, 25], 10, 38_400]);
  });

  test("one who knows of it has a round to get out", () => {
    expect(new Table("disintegration-chamber").found().enter().do(leave).wait(1).damage).toEqual([0]);
  });
});

describe("Soul Upload Trap", () => {
  const priest = { class: "mystic", level: 17, will: 10, ...skilled(30) };
  const uploaded = (): Table => new Table("soul-upload", [{ will: 10 }, priest]).enter().wait(9).wait(1, 13, 14);

  test("a minute later a failed Will DC 24 kills with no damage, and it is armed again at once", () => {
    const { members, status, xp } = uploaded().view;
    expect(members).toMatchObject([{ dead: true, damage: 0, conditions: [{ name: "uploaded" }] }, { dead: false }]);
    expect([status, xp]).toEqual(["armed", 102_400]);
  });

  test("it can be stopped during the minute", () => {
    expect(new Table("soul-upload", [priest]).found().enter().wait(9).disable(1, 10).wait(20).ana.dead).toBe(false);
  });

  test("a hack frees the soul in a round for each tier, and a failed one leaves the wipe module to the GM", () => {
    const hack = respond(0, "Bo", { subject: "Ana" });
    const table = uploaded().do(hack, 14);
    expect(table.view.rulings).toEqual([expect.stringContaining("wipe module")]);
    expect(refusal(() => table.wait(1))).toBe("ruling-due");
    const freed = uploaded().do(hack, 15);
    expect([freed.conditions[0], freed.ana.dead, freed.view.round]).toEqual([[], true, 18]);
  });

  test("raise dead needs a caster level check at DC 32", () => {
    const raise = respond(1, "Bo", { subject: "Ana" });
    const table = uploaded().do(raise, 14);
    expect(table.view.rulings).toEqual([]);
    table
      .do(raise, 15)
      .do({ kind: "gauge", member: "Ana", gauge: "hp", value: 5 })
      .do({ kind: "ruling", text: "raised" });
    expect(table.ana).toMatchObject({ dead: false, down: false, conditions: [] });
  });
});
