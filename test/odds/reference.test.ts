import { describe, expect, test } from "vitest";
import { findTrap, loadSystem, makeParty, odds } from "../../src/api/index.ts";
import { WORKLOADS, type Workload } from "../support/workloads.ts";

const starfinder = await loadSystem("starfinder");

function soldiers(count: number, figures: Record<string, number>) {
  const entries = Array.from({ length: count }, (_, index) => ({ name: `S${index}`, class: "soldier", level: 1 }));
  return makeParty(
    starfinder,
    entries.map((entry) => ({ ...entry, ...figures })),
  );
}

test.each(Object.entries<Workload>(WORKLOADS))("%s gives its exact answer", (_name, { solve, down, meanDamage }) => {
  const victim = solve();
  expect(victim.exact).toBe(true);
  expect(victim.down).toBeCloseTo(down, 11);
  if (meanDamage !== undefined) expect(victim.meanDamage).toBeCloseTo(meanDamage, 9);
});

describe("published traps", () => {
  test("the Jolting Console drops a first-level soldier about two times in five", () => {
    const party = soldiers(1, { reflex: 3, stamina: 7, hp: 11 });
    const [soldier] = odds(starfinder, findTrap(starfinder, "jolting console"), { party, approach: "sprung" }).members;
    expect(soldier?.down).toBeCloseTo(0.397087, 6);
    expect(soldier?.dead).toBeCloseTo(0.01794, 6);
    expect(soldier?.meanDamage).toBeCloseTo(15.625, 10);
  });

  test("three who are caught in the Explosive Detonation share one damage roll", () => {
    const party = soldiers(3, { reflex: 6, stamina: 25, hp: 30 });
    const answer = odds(starfinder, findTrap(starfinder, "explosive detonation"), { party, approach: "sprung" });
    expect(answer.exact).toBe(true);
    expect(answer.party.anyDown).toBeCloseTo(0.364254, 6);
    expect(answer.party.allDown).toBeCloseTo(0.066679, 6);
  });
});
