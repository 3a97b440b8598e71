import { expect, test } from "vitest";
import { act, findTrap, startGame } from "../../src/api/index.ts";
import { chanceToPass } from "../../src/engine/chances.ts";
import { type CheckRequest, FRESH } from "../../src/model/check.ts";
import { delvers, type Figures, system } from "./support.ts";

/** The chance of a roll for someone who has lost so many points of STR and DEX. */
function chance(request: CheckRequest, figures: Figures, lost: number): number {
  const conditions = [{ name: "sapped", rule: { about: "weak", modifiers: { str: -lost, dex: -lost } } }];
  const [member] = delvers(figures).members;
  const check = member && system.check(request, member, { ...FRESH, conditions }, { "dex-on-saves": "yes" });
  return check ? chanceToPass(check) : Number.NaN;
}

const task = (skill: string, ...traits: string[]): CheckRequest => ({ role: "task", skill, traits });
const SHOT: CheckRequest = { role: "attack", skill: "ac", bonus: 3 };

// biome-ignore format: one case to a line
test.each<[string, CheckRequest, Figures, number, number]>([
  ["an easy DEX check, from 12 to 7", task("dex", "easy"), {}, 0.65, 0.4],
  ["Bend Bars, from 17 to 12", task("bars"), { str: 17 }, 0.13, 0.04],
  ["Bend Bars, from 18/76 to 13", task("bars"), { str: 18, exceptional: 76 }, 0.3, 0.04],
  ["Open Doors, from 12 to 7", task("doors"), {}, 2 / 6, 1 / 6],
  ["Find Traps, from 14 to 9", task("traps"), { dex: 14, skills: { traps: 40 } }, 0.4, 0.3],
  ["Open Locks, from 17 to 12", task("locks"), { dex: 17, skills: { locks: 50 } }, 0.5, 0.4],
  ["a save to dodge, from 17 to 12", task("spells", "dodge"), { dex: 17 }, 0.4, 0.25],
  ["an attack on AC 5, from 17 to 12", SHOT, { dex: 17 }, 0.4, 0.55],
  ["an attack from below, which DEX never helped against", { ...SHOT, traits: ["below"] }, { dex: 17 }, 0.55, 0.55],
  ["a climb, which no score bears on", task("climb"), {}, 0.25, 0.25],
])("lost points tell on %s", (_roll, request, figures, before, after) => {
  expect(chance(request, figures, 0)).toBeCloseTo(before, 12);
  expect(chance(request, figures, 5)).toBeCloseTo(after, 12);
});

test("a Symbol of Pain's 2 points of DEX tell on a later search", () => {
  const trap = findTrap(system, "Symbol of Pain");
  let game = startGame(system, trap, { seed: "pain", party: delvers({}) });
  game = act(system, game, { kind: "spring", member: "Ana" }, [{ outcome: "failure" }, { outcome: "failure" }]);
  game = act(system, game, { kind: "check", member: "Ana", skill: "traps" });
  expect(game.now.events.at(-1)?.text).toContain("- 10 (DEX now)");
});

test("weakness gas takes the points rolled off later rolls, until it wears off", () => {
  let game = startGame(system, findTrap(system, "Gas Vent, Weakness"), { seed: "gas", party: delvers({}) });
  game = act(system, game, { kind: "spring", member: "Ana" }, [{ outcome: "failure" }, { faces: [3, 4] }]);
  const check = () => act(system, game, { kind: "check", member: "Ana", skill: "dex" }).now.events.at(-1)?.text;
  expect(check()).toMatch(/\d - 7 = /);
  game = act(system, game, { kind: "wait", rounds: 60 });
  expect(check()).not.toContain("- 7");
});
