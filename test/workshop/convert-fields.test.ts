import { expect, test } from "vitest";
import { readTrap, writeTrap } from "../../src/api/formats.ts";
import { findTrap, listTraps, loadSystem, type System, type Trap } from "../../src/api/index.ts";
import { convert } from "../../src/workshop/convert/convert.ts";

const oldskull = await loadSystem("oldskull");
const starfinder = await loadSystem("starfinder");
const dnd5e = await loadSystem("dnd5e");
const ironAether = await loadSystem("iron-aether");
const ettes = await loadSystem("ettes");

/** An alarm with these fields changed, converted for level 5 and read back from a file. */
function converted(fields: Partial<Trap>, to: System) {
  const original = { ...findTrap(oldskull, "Alarm, Beckons Nothing"), ...fields };
  const { trap, lost } = convert(oldskull, original, to, { level: 5 });
  return { trap: readTrap(to, writeTrap(trap, "t.json"), "t.json"), lost: lost.join("\n") };
}

test("30 feet to safety is 9 metres, or 6 hexes", () => {
  expect([dnd5e, ironAether, ettes].map((to) => converted({ exit: 30 }, to).trap.exit)).toEqual([30, 9, 6]);
});

test("9 metres to safety is 30 feet", () => {
  const original = { ...(listTraps(ironAether)[0] as Trap), exit: 9 };
  expect(convert(ironAether, original, dnd5e).trap.exit).toBe(30);
});

test("a condition keeps its speed, its course and its loss, and forbids the new system's rolls", () => {
  const each = [{ kind: "condition", name: "fleeing" }] as const;
  const rule = { about: "sealed in amber", speed: 0.5, away: true, loss: "sealed in amber" };
  const { trap, lost } = converted(
    {
      effects: [{ kind: "condition", name: "sealed" }],
      conditions: {
        sealed: {
          ...rule,
          forbids: ["notice", "traps", "dex", "wand"],
          course: { every: { amount: 2, unit: "turn" }, each },
        },
      },
    },
    starfinder,
  );
  expect(trap.conditions?.sealed).toEqual({
    ...rule,
    forbids: ["notice", "disable", "reflex"],
    course: { every: { amount: 20, unit: "minute" }, each: [{ kind: "condition", name: "panicked" }] },
  });
  expect(lost).toContain('ruled out "wand"');
});

test("blindness for good is still a loss in a system that has its own blindness", () => {
  const conditions = { blinded: { about: "cannot see", loss: "blinded for good" } };
  const { trap } = converted({ effects: [{ kind: "condition", name: "blinded" }], conditions }, dnd5e);
  expect(trap.conditions?.blinded).toMatchObject({
    loss: "blinded for good",
    modifiers: dnd5e.conditions.blinded?.modifiers,
  });
});

test("a condition with no effect keeps its reason", () => {
  const conditions = { dyed: { about: "bright blue", noEffect: "It only shows." } };
  const { trap } = converted({ effects: [{ kind: "condition", name: "dyed" }], conditions }, dnd5e);
  expect(trap.conditions).toEqual(conditions);
});

test("jaws that hold a hand wound it, hold it and then call for the save", () => {
  const { trap } = convert(starfinder, findTrap(starfinder, "starfinder/strongbox-jaws"), dnd5e, { level: 5 });
  expect(trap.effects).toMatchObject([{ hit: [{ kind: "damage" }, { kind: "move" }, { kind: "test" }] }]);
});
