import { describe, expect, test } from "vitest";
import {
  defaultParty,
  findTable,
  findTrap,
  listTraps,
  makeParty,
  odds,
  rollTraps,
  rowAt,
} from "../../src/api/index.ts";
import { crew, homebrew, system, Table } from "../play/table.ts";

/** CR, Perception, disable, initiative, EAC/KAC, good save, poor save, HP, attack, damage, save DC, and XP. */
const ROWS = [
  "1/2 17 12 +4 9/13 +3 +0 12 +9 2d6 11 200",
  "1 21 16 +6 10/14 +4 +1 19 +11 3d6 12 400",
  "2 23 18 +7 12/16 +5 +2 25 +12 4d6 13 600",
  "3 24 19 +8 13/17 +6 +3 38 +13 6d6 14 800",
  "4 26 21 +9 15/19 +7 +4 50 +14 4d10+2 15 1200",
  "5 27 22 +10 16/20 +8 +5 69 +15 4d12+4 15 1600",
  "6 29 24 +11 17/21 +9 +6 88 +17 6d12 16 2400",
  "7 30 25 +12 18/22 +10 +7 107 +19 8d10 17 3200",
  "8 32 27 +14 19/23 +11 +8 125 +20 8d12 18 4800",
  "9 33 28 +15 21/25 +12 +9 144 +22 10d10+5 18 6400",
  "10 35 30 +16 22/26 +13 +10 163 +23 10d12 19 9600",
  "11 36 31 +17 23/27 +14 +11 181 +24 12d12 20 12800",
  "12 38 33 +19 25/29 +15 +12 200 +27 12d12+5 21 19200",
  "13 39 34 +20 26/30 +16 +13 225 +28 14d12 21 25600",
  "14 41 36 +21 27/31 +17 +14 250 +29 14d12+7 22 38400",
  "15 42 37 +22 28/32 +18 +15 275 +30 14d12+15 23 51200",
  "16 44 39 +23 29/33 +19 +16 300 +31 16d12+15 24 76800",
  "17 45 40 +24 30/34 +20 +17 338 +32 16d12+30 24 102400",
  "18 47 42 +26 31/35 +21 +18 375 +33 16d12+45 25 153600",
  "19 48 43 +27 32/36 +22 +19 413 +34 16d12+60 26 204800",
  "20 50 45 +28 34/38 +23 +20 463 +35 16d12+75 27 307200",
].map((row) => row.split(" "));

describe("Table 11–14", () => {
  const table = findTable(system, "starfinder/11-14");

  test.each(ROWS)("CR %s has its printed figures and XP", (...row) => {
    const [cr] = row;
    const text = cr === "1/2" ? table.note : rowAt(table, Number(cr)).text;
    const figures = text?.slice(text.indexOf("CR 1/2") + 1 || 0).match(/\+?\d[\dd+/]*/g);
    expect(figures).toEqual([...row.slice(0, 4), ...String(row[4]).split("/"), ...row.slice(5, 11)]);
    expect(new Table(homebrew({ level: cr })).enter(1).view.xp).toBe(Number(row[11]));
  });
});

describe("the sample traps", () => {
  // biome-ignore format: one trap to a line
  const PRINTED = [
    ["pit", 0.5, "analog", 17, "engineering 12, engineering 18", "location", "manual", "reflex 11, 2d6 bludgeoning"],
    ["laser-blast", 1, "technological", 21, "engineering 15", "location", 10, "+11 eac, 3d6+1 fire"],
    ["jolting-console", 3, "technological", 24, "engineering 19", "touch", "immediate", "reflex 14, 6d6 electricity"],
    ["trash-compactor", 5, "technological", 27, "engineering 19, engineering 25", "location", 10,
      "reflex 18, 3d6 bludgeoning, reflex 15, 2d6 bludgeoning, reflex 15, 8d6 bludgeoning, reflex 15, 32d6 bludgeoning"],
    ["mind-spores", 6, "hybrid", 29, "engineering 24, mysticism 24", "location", 600, "will 16"],
    ["hackers-curse", 7, "hybrid", 30, "computers 25, mysticism 25", "touch", 10, "will 17"],
    ["explosive-detonation", 9, "technological", 33, "engineering 28", "proximity thermal 5", "none", "reflex 18, 8d12 fire"],
    ["nanoflechette-launcher", 11, "technological", 36, "engineering 29, engineering 35", "location", 10, "+25 kac, (apertures + 1)d12 piercing"],
    ["obedience-implant", 12, "hybrid", 38, "engineering 33, mysticism 33", "proximity visual 10", "manual", "+27 kac, 3d6+10 piercing, will 21"],
    ["disintegration-chamber", 14, "technological", 41, "engineering 36", "location", 10, "fort 22, 14d12, 4d12"],
    ["soul-upload", 17, "hybrid", 45, "computers 45, mysticism 40", "location", "immediate", "will 24"],
  ] as const;

  /** Every save, attack and damage roll in a tree of effects, in order. */
  function rollsIn(node: unknown): string[] {
    if (typeof node !== "object" || node === null) return [];
    const { kind, skill, dc, bonus, against, amount, type } = node as Record<string, string>;
    const own = { test: `${skill} ${dc}`, attack: `+${bonus} ${against}`, damage: `${amount} ${type ?? ""}`.trim() };
    return [
      ...Object.entries(own).flatMap(([key, text]) => (key === kind ? [text] : [])),
      ...Object.values(node).flatMap(rollsIn),
    ];
  }

  test("there are eleven, in order of CR", () => {
    expect(listTraps(system).map(({ id }) => id)).toEqual(PRINTED.map(([id]) => `starfinder/${id}`));
  });

  test.each(PRINTED)("%s has its printed figures", (id, ...printed) => {
    const { level, type, notice, disable, trigger, reset, effects } = findTrap(system, id);
    expect([
      level,
      type,
      notice.dc,
      disable.map(({ skill, dc }) => `${skill} ${dc}`).join(", "),
      trigger.kind === "proximity" ? `proximity ${trigger.sense} ${trigger.range}` : trigger.kind,
      reset.kind === "timed" ? reset.rounds : reset.kind,
      rollsIn(effects).join(", "),
    ]).toEqual(printed);
  });

  test("the two that roll initiative have their printed bonuses and parts", () => {
    expect(findTrap(system, "trash-compactor")).toMatchObject({
      initiative: 10,
      parts: [{ hp: 69, figures: { eac: 14, kac: 20, hardness: 20 } }],
    });
    expect(findTrap(system, "nanoflechette-launcher")).toMatchObject({
      initiative: 17,
      parts: [{ count: 5, hp: 40, figures: { eac: 23, kac: 27, fort: 14, reflex: 11, hardness: 10 } }],
    });
  });

  test("a part with no printed figures has those of its CR, with Fortitude as its good save", () => {
    expect(findTrap(system, "laser-blast").parts).toMatchObject([
      { hp: 19, figures: { eac: 10, kac: 14, fort: 4, reflex: 1, hardness: 10 } },
    ]);
  });

  test("the Jolting Console drops a frail soldier two times in five", () => {
    const party = crew({ reflex: 3, stamina: 7, hp: 11 });
    const [soldier] = odds(system, findTrap(system, "jolting-console"), { party }).members;
    expect(soldier?.down).toBeCloseTo(0.397087, 6);
    expect(soldier?.dead).toBeCloseTo(0.01794, 6);
    expect(soldier?.meanDamage).toBeCloseTo(15.625, 9);
  });

  test("victims of one explosion share its damage roll", () => {
    const victim = { reflex: 6, stamina: 25, hp: 30 };
    const { party } = odds(system, findTrap(system, "explosive-detonation"), { party: crew(victim, victim, victim) });
    expect(party.anyDown).toBeCloseTo(0.364254, 6);
    expect(party.allDown).toBeCloseTo(0.066679, 6);
  });
});

describe("default characters", () => {
  // Stamina, HP, Resolve, EAC, KAC, Fortitude, Reflex, Will, Perception, and Engineering or the mystic's Mysticism.
  // biome-ignore format: a table reads best in columns
  test.each([
    [ 1, "Soldier",   [  7,  11,  5, 12, 15,  2,  2,  2,  0,  4]],
    [ 1, "Operative", [  6,  10,  5, 15, 16,  0,  6,  2,  5,  7]],
    [ 1, "Mechanic",  [  6,  10,  5, 13, 14,  2,  4,  0,  4,  9]],
    [ 1, "Mystic",    [  6,  10,  5, 13, 14,  0,  2,  6,  8,  8]],
    [ 5, "Soldier",   [ 40,  39,  7, 20, 22,  5,  4,  5,  1,  8]],
    [ 5, "Operative", [ 35,  34,  7, 20, 21,  2,  9,  5, 11, 13]],
    [ 5, "Mechanic",  [ 35,  34,  7, 18, 19,  5,  7,  2,  9, 15]],
    [ 5, "Mystic",    [ 35,  34,  7, 18, 19,  2,  4,  9, 13, 15]],
    [10, "Soldier",   [ 90,  74, 12, 27, 30,  9,  7,  9,  2, 13]],
    [10, "Operative", [ 80,  64, 12, 27, 29,  5, 14,  9, 18, 20]],
    [10, "Mechanic",  [ 80,  64, 12, 26, 28,  9, 11,  5, 15, 23]],
    [10, "Mystic",    [ 80,  64, 12, 26, 28,  5,  7, 14, 20, 23]],
    [20, "Soldier",   [220, 144, 19, 39, 42, 16, 11, 16,  4, 23]],
    [20, "Operative", [200, 124, 19, 39, 41, 10, 21, 16, 33, 34]],
    [20, "Mechanic",  [200, 124, 19, 36, 38, 16, 17, 10, 27, 38]],
    [20, "Mystic",    [200, 124, 19, 36, 38, 10, 11, 21, 32, 39]],
  ])("at level %i the %s follows the class tables", (level, name, figures) => {
    const [stamina, hp, resolve, eac, kac, fort, reflex, will, perception, disabling] = figures;
    expect(defaultParty(system, level).members.find((member) => member.name === name)).toMatchObject({
      stamina, hp, resolve, eac, kac, fort, reflex, will,
      skills: { perception, [name === "Mystic" ? "mysticism" : "engineering"]: disabling },
      evasion: name === "Operative" && level >= 2,
    });
  });

  test("a species gives its Hit Points and size", () => {
    const { members } = makeParty(system, [
      { name: "Quig", class: "technomancer", level: 2, species: "ysoki" },
      { name: "Obo", class: "solarian", level: 2, species: "vesk" },
    ]);
    expect(members).toMatchObject([
      { hp: 12, stamina: 10, size: "small" },
      { hp: 20, stamina: 14, size: "medium" },
    ]);
  });

  test.each([
    [5, 4, "easy", 4],
    [5, 4, "average", 5],
    [5, 5, "challenging", 6],
    [5, 3, "hard", 6],
    [5, 6, "epic", 9],
    [1, 4, "easy", 0.5],
    [20, 6, "epic", 20],
  ])("for level %i and %i members, %s is CR %d", (level, size, difficulty, cr) => {
    const [trap] = rollTraps(system, { seed: "apl", party: defaultParty(system, level, size), difficulty });
    expect(trap?.level).toBe(cr);
  });
});
