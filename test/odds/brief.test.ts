import { expect, test } from "vitest";
import { briefOdds } from "../../src/engine/odds/brief.ts";
import { defaultParty, findTrap, listTraps, loadSystem, odds, SYSTEM_IDS } from "../../src/index.ts";

const near = (figures: object) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(Number(value), 9)]));

test.each(SYSTEM_IDS)("in %s, a list gives the danger and the members' figures of the full odds", async (id) => {
  const system = await loadSystem(id);
  const party = defaultParty(system, 5);
  const traps = listTraps(system).filter(({ name }, index) => index < 20 || index % 12 === 0 || /fire/i.test(name));
  for (const trap of traps) {
    const [brief, full] = [briefOdds(system, trap, { party }), odds(system, trap, { party })];
    expect([brief.danger, brief.partial], trap.id).toEqual([full.danger, full.partial]);
    full.members.forEach(({ exact, harmed, down, dead, finallyDead, lost, meanDamage, conditions }, member) => {
      const figures = near({ harmed, down, dead, finallyDead, lost, meanDamage });
      expect(brief.members[member], trap.id).toMatchObject({ exact, ...figures, conditions: near(conditions) });
    });
    const { anyDown, anyDead, anyFinallyDead, allDown } = full.party;
    expect(brief, trap.id).toMatchObject(near({ anyDown, anyDead, anyFinallyDead, allDown, severity: full.severity }));
  }
});

test("party figures that were sampled are marked, and come with their intervals", async () => {
  const system = await loadSystem("starfinder");
  const { exact, anyDown, intervals } = briefOdds(system, findTrap(system, "trash-compactor"));
  const [low, high] = intervals.anyDown;
  expect(exact).toBe(false);
  expect(low).toBeLessThan(anyDown);
  expect(high).toBeGreaterThan(anyDown);
  // The 2,400 runs that a sample aims at give 2 points either way.
  expect(high - low).toBeLessThan(0.041);
});
