import { describe, expect, test } from "vitest";
import { findTrap } from "../../src/api/index.ts";
import { fraction, seeded } from "../../src/dice/random.ts";
import { damage } from "../support/effects.ts";
import { plainTrap } from "../support/plain-system.ts";
import { firstOf, systems } from "./cases.ts";
import { compare } from "./compare.ts";
import type { Sabotage } from "./plays.ts";
import { chancesAgree, ERROR, playsNeeded } from "./power.ts";

const { dnd5e, starfinder } = systems;

function caught(system, trap, question, sabotage?: Sabotage): string[] {
  return compare(system, trap, question, sabotage).disagreements.map(({ what }) => what);
}

describe("play that is broken on purpose is caught", () => {
  const spores = findTrap(starfinder, "mind-spores");
  // The soldier's save is an even chance, which is where an error is hardest to see.
  const soldier = { approach: "sprung", party: firstOf(starfinder, 5, 1) } as const;

  test("when a d20 rolls one too high, which shifts a chance by 5 points", () => {
    const loaded: Sabotage = (_scene, diceSource) => {
      const roll = diceSource.roll;
      diceSource.roll = (request, dice) => ({ ...roll(request, dice), ...(dice.text === "1d20" && { modifier: 1 }) });
    };
    expect(caught(starfinder, spores, soldier)).toEqual([]);
    expect(caught(starfinder, spores, soldier, loaded)).toContain("Soldier harmed");
  });

  const club = plainTrap([damage("1d6+8")], { system: "dnd5e", notice: { skill: "perception", dc: 30 } });
  const fighter = { approach: "reacting", party: firstOf(dnd5e, 1, 1) } as const;

  test("when it never harms anyone", () => {
    const harmless: Sabotage = ({ driver }) => {
      driver.hurt = () => {};
    };
    expect(caught(dnd5e, club, fighter, harmless)).toEqual(
      expect.arrayContaining(["Fighter harmed", "Fighter down", "Fighter finallyDead", "Fighter meanDamage"]),
    );
  });

  test("when every death save passes, which shows only once the trap is over", () => {
    const lucky: Sabotage = ({ driver }) => {
      driver.check = (_ask, then) => then("success");
    };
    expect(caught(dnd5e, club, fighter, lucky)).toEqual([
      "Fighter finallyDead",
      "anyFinallyDead",
      "anyDeadOrLost",
      "0 deaths",
      "1 deaths",
    ]);
  });
});

describe("the comparison has the error rates that it claims", () => {
  /** The chance of each count of successes in so many tries. */
  function binomial(tries: number, chance: number): number[] {
    const logs = [tries * Math.log(1 - chance)];
    for (let count = 1; count <= tries; count++)
      logs.push(logs[count - 1] + Math.log(((tries - count + 1) / count) * (chance / (1 - chance))));
    return logs.map(Math.exp);
  }

  function chanceOfAlarm(solved: number, truth: number): number {
    const runs = playsNeeded(undefined);
    return binomial(runs, truth).reduce(
      (sum, chance, count) => sum + (chancesAgree({ value: count / runs, runs }, { value: solved }) ? 0 : chance),
      0,
    );
  }

  test.each([0.001, 0.06, 0.25, 0.475, 0.5, 0.9])("against an exact chance of %d", (solved) => {
    expect(chanceOfAlarm(solved, solved)).toBeLessThan(1.2e-5);
    for (const truth of [solved - ERROR, solved + ERROR].filter((chance) => chance > 0))
      expect(chanceOfAlarm(solved, truth)).toBeGreaterThan(0.895);
  });

  test("against odds that are sampled too", () => {
    const random = seeded("power");
    const sample = (runs: number, chance: number) => {
      let count = 0;
      for (let run = 0; run < runs; run++) count += Number(fraction(random) < chance);
      return { value: count / runs, runs };
    };
    const alarms = (truth: number): number =>
      Array.from({ length: 200 }).filter(() => !chancesAgree(sample(playsNeeded(10_000), truth), sample(10_000, 0.5)))
        .length;
    expect(alarms(0.5)).toBe(0);
    // 180 are expected, with a standard deviation of 4.
    expect(alarms(0.5 + ERROR)).toBeGreaterThan(165);
  });
});
