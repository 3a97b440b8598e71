import { expect, test } from "vitest";
import { defaultParty, findTrap, listTraps, loadSystem, odds, SYSTEM_IDS } from "../../src/api/index.ts";
import { briefOdds } from "../../src/engine/odds/brief.ts";
import { isPlainlyMild } from "../../src/engine/odds/glance.ts";
import { chancesAgree } from "../agreement/power.ts";
import { sampleOfTraps } from "../support/thorough.ts";

/** What a list must sample rests on at least so many runs. */
const ROUGH_RUNS = 1_000;

const near = (figures: object) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(Number(value), 9)]));

test.each(SYSTEM_IDS)("in %s, a list gives the danger and the members' figures of the full odds", async (id) => {
  const system = await loadSystem(id);
  const party = defaultParty(system, 5);
  const traps = listTraps(system).filter(({ name }, index) => index < 20 || index % 12 === 0 || /fire/i.test(name));
  for (const trap of sampleOfTraps(traps, 8)) {
    const brief = briefOdds(system, trap, { party });
    const full = odds(system, trap, { party });
    expect([brief.danger, brief.partial], trap.id).toEqual([full.danger, full.partial]);
    const agrees = (what: string, listed: number, solved: number, exact: boolean): void => {
      const rough = { value: listed, runs: ROUGH_RUNS };
      const close = exact ? Math.abs(listed - solved) < 1e-9 : chancesAgree(rough, { value: solved, runs: full.runs });
      expect(close, `${trap.id}, ${what}: listed ${listed}, solved ${solved}`).toBe(true);
    };
    full.members.forEach((member, index) => {
      const listed = brief.members[index];
      const { exact, meanDamage, conditions } = member;
      for (const figure of ["harmed", "down", "dead"] as const) agrees(figure, listed[figure], member[figure], exact);
      for (const figure of ["finallyDead", "lost"] as const) agrees(figure, listed[figure], member[figure], full.exact);
      if (exact)
        expect(listed, trap.id).toMatchObject({ exact, ...near({ meanDamage }), conditions: near(conditions) });
    });
    for (const figure of ["anyDown", "anyDead", "anyFinallyDead", "allDown"] as const)
      agrees(figure, brief[figure], full.party[figure], full.party.exact);
  }
});

test("party figures that were sampled are marked, and come with their intervals", async () => {
  const system = await loadSystem("starfinder");
  const { exact, anyDown, intervals } = briefOdds(system, findTrap(system, "trash-compactor"));
  const [low, high] = intervals.anyDown;
  expect(exact).toBe(false);
  expect(low).toBeLessThan(anyDown);
  expect(high).toBeGreaterThan(anyDown);
  expect(high - low).toBeLessThan(2 / Math.sqrt(ROUGH_RUNS));
});

test("a trap that a glance finds mild is never one whose odds are deadly, and some are found mild", async () => {
  const starfinder = await loadSystem("starfinder");
  const situation = { party: defaultParty(starfinder, 5, 2) };
  const mild = listTraps(starfinder).filter((trap) => isPlainlyMild(starfinder, trap, situation, 0.25));
  expect(mild.length).toSatisfy((count) => count > 0 && count < listTraps(starfinder).length);
  expect(mild.map((trap) => briefOdds(starfinder, trap, situation).danger)).not.toContain("deadly");
});
