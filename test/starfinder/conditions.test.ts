import { expect, test } from "vitest";
import { findTrap, odds } from "../../src/api/index.ts";
import { crew, system, Table } from "../play/table.ts";
import { afflicted } from "../support/afflicted.ts";

const ENGINEER = { class: "mechanic", level: 1, kac: 20, modifiers: { dex: 4 }, skills: { engineering: 10 } };
const suffering = (...names: string[]) => afflicted(system, ENGINEER, names);

test("the blinded can neither search nor disarm, but can still heave a slab at -4", () => {
  const { chance } = suffering("blinded");
  expect(chance({ role: "notice", skill: "perception", dc: 1 })).toBeUndefined();
  expect(chance({ role: "disable", skill: "engineering", dc: 1 })).toBeUndefined();
  const heave = { role: "disable", skill: "athletics", dc: 11 } as const;
  expect(chance(heave)).toBeCloseTo(suffering().chance(heave) - 0.2, 12);
});

test("a round of flight is two moves of 30 ft., less what conditions take", () => {
  const names = ["staggered", "entangled", "blinded", "encumbered", "overburdened", "pinned"];
  expect(suffering().stride).toBe(60);
  expect(names.map((name) => Math.round(suffering(name).stride))).toEqual([30, 30, 30, 40, 10, 0]);
  expect(afflicted(system, { ...ENGINEER, speed: 20 }, []).stride).toBe(40);
});

test("a load caps what Dexterity adds to AC, and the stricter cap stands", () => {
  // +9 against KAC 20 hits on 11, and each point of AC is a twentieth.
  const hit = (...names: string[]) => suffering(...names).chance({ role: "attack", skill: "kac", bonus: 9 });
  expect(hit()).toBeCloseTo(0.5, 12);
  expect(hit("encumbered")).toBeCloseTo(0.6, 12);
  expect(hit("encumbered", "overburdened")).toBeCloseTo(0.7, 12);
});

test("a poison's victim recovers a step in a day when helpless, and then a step every two days", () => {
  const DAY = 14_400;
  // The needle hits for the least damage, and all four saves fail.
  const table = new Table("venom-latch.cr3.lid").enter(19, 3, 1).wait(3, 1, 1, 1);
  const days = Array.from({ length: 8 }, () => {
    const [state] = table.conditions[0];
    table.wait(DAY);
    return state?.replace(" (Dex)", "");
  });
  const expected = ["immobile", "staggered", "staggered", "stiffened", "stiffened", "sluggish", "sluggish", undefined];
  expect(days).toEqual(expected);
});

test("whoever the Stasis Column sends to a cell is lost to the party", () => {
  const trap = findTrap(system, "stasis-column.cr8.ward");
  const [ana] = odds(system, trap, { party: crew({}), approach: "sprung" }).members;
  // Will +0 against the DC 18 of CR 8.
  expect(ana.conditions["in a cell"]).toBeCloseTo(0.85, 12);
  expect(trap.conditions["in a cell"]).toMatchObject({ away: true, loss: "taken prisoner" });
});
