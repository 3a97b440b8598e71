import { describe, expect, test } from "vitest";
import { readTrap, writeTrap } from "../../src/api/formats.ts";
import { defaultParty, findTrap, loadSystem, makeParty, odds } from "../../src/api/index.ts";
import { rescale } from "../../src/workshop/tune/rescale.ts";
import { tune } from "../../src/workshop/tune/tune.ts";

const starfinder = await loadSystem("starfinder");
const homebrew = (effects: unknown[]) =>
  readTrap(
    starfinder,
    JSON.stringify({ name: "Test", clue: "A hum.", notice: { skill: "perception", dc: 20 }, effects }),
    "t.json",
  );
const party = makeParty(starfinder, [{ name: "Ada", class: "soldier", level: 1, stamina: 10, hp: 10, fort: 0 }]);
const poison = homebrew([{ kind: "test", skill: "fort", dc: 11, failure: [{ kind: "death" }] }]);

describe("tuning", { timeout: 60_000 }, () => {
  test("a save or die is tuned by its DC alone", () => {
    // At +0, DC 6 fails on 1 to 5.
    const { trap, changes, reached } = tune(starfinder, poison, { party, dead: 0.25 });
    expect(reached).toBe(true);
    expect(trap.effects).toEqual([{ ...poison.effects[0], dc: 6 }]);
    expect(changes).toContainEqual({ what: "Save", before: "Fortitude DC 11", after: "Fortitude DC 6" });
  });

  test("a trap that is on target already keeps its figures", () => {
    expect(tune(starfinder, poison, { party, down: 0.51 }).trap.effects).toEqual(poison.effects);
  });

  test("where it cannot, it says why and gives the nearest", () => {
    // A natural 1 always fails.
    const floor = tune(starfinder, poison, { party, dead: 0 });
    expect(floor).toMatchObject({ reached: false, why: expect.stringContaining("kills outright") });
    expect(floor.achieved).toBeLessThanOrEqual(0.2);
    const sleep = homebrew([{ kind: "condition", name: "asleep" }]);
    expect(tune(starfinder, sleep, { party, down: 0.25 }).why).toContain("deals no damage");
  });

  test.each([
    ["starfinder", "laser blast", 3],
    // Its drafts must be sampled, so few can be tried.
    ["starfinder", "disintegration chamber", 14],
    ["oldskull", "oldskull/bolt-trap", 2],
    // Its fixed damage drops nobody, and then most of them.
    ["oldskull", "oldskull/stair-slide-to-lair-ml6-descending-one-level", 16],
    ["blueholme", "blueholme/pit", 3],
    ["iron-aether", "iron-aether/cave-in", 3],
    ["ettes", "mine", 3],
  ])("%s: %s comes within 2 points, in dice that people own, and reads back", async (id, name, level) => {
    const system = await loadSystem(id);
    const original = findTrap(system, name);
    const party = defaultParty(system, level);
    const { trap } = tune(system, original, { party, down: 0.25 });
    const kept = readTrap(system, writeTrap(trap, "t.json"), "t.json");
    expect(Math.abs(odds(system, kept, { party }).party.anyDown - 0.25)).toBeLessThanOrEqual(0.02);
    expect(kept).toMatchObject({ id: expect.stringMatching(/^tuned\//), clue: original.clue, notice: original.notice });
    // The slide's even chance of dropping a weapon is the book's own percentile roll.
    const effects = JSON.stringify(kept.effects).replace("1d100 <= 50", "");
    for (const [, count, sides] of effects.matchAll(/(\d*)d(\d+)/g)) {
      expect(Number(count)).toBeLessThanOrEqual(20);
      expect([2, 3, 4, 6, 8, 10, 12, 20]).toContain(Number(sides));
    }
  });

  test("a share of hit points is that of whoever sets it off", () => {
    // 2d6 averages 7 of Ada's 20, and 10 is half.
    const { trap } = tune(starfinder, homebrew([{ kind: "damage", amount: "2d6" }]), { party, hurt: 0.5 });
    expect(trap.effects).toEqual([{ kind: "damage", amount: expect.stringMatching(/^2d6\+3$|^3d6$/) }]);
  });

  test("Lethality follows the new maximum damage", async () => {
    const oldskull = await loadSystem("oldskull");
    const { trap } = tune(oldskull, findTrap(oldskull, "oldskull/bolt-trap"), {
      party: defaultParty(oldskull, 8),
      down: 0.25,
    });
    const [, count, sides, added = 0] = /"amount":"(\d+)d(\d+)(\+\d+)?"/.exec(JSON.stringify(trap.effects)) ?? [];
    const most = Number(count) * Number(sides) + Number(added);
    expect(trap.level).toBe([0, 5, 10, 20, 30, 40, 50, 65, 80, 100].filter((top) => most > top).length);
  });

  test("a rescaled trap takes the same share at its new level", () => {
    const original = findTrap(starfinder, "laser blast");
    const { trap } = rescale(starfinder, original, { party: defaultParty(starfinder, 12) });
    const share = (one: typeof trap, level: number) => {
      const [first] = odds(starfinder, one, { party: defaultParty(starfinder, level) }).members;
      return (first?.meanDamage ?? 0) / (first?.hp ?? 1);
    };
    expect(Math.abs(share(trap, 12) / share(original, 1) - 1)).toBeLessThanOrEqual(0.2);
    expect(trap.level).toBeGreaterThanOrEqual(10);
  });

  test.each([{}, { down: 0.2, dead: 0.1 }, { down: 25 }, { hurt: Number.NaN }])("%j is refused", (options) => {
    expect(() => tune(starfinder, poison, options)).toThrow(/one target|from 0 to 1/);
  });
});

test("tuning leaves a cure as it is, since it has no bearing on the risk", async () => {
  const system = await loadSystem("starfinder");
  const implant = findTrap(system, "obedience implant");
  const { trap } = tune(system, implant, { down: 0.25 });
  expect(JSON.stringify(implant.responses)).toContain('"damage"');
  expect(trap.effects).not.toEqual(implant.effects);
  expect(trap.responses).toEqual(implant.responses);
});
