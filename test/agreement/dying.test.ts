import { expect, test } from "vitest";
import type { Effect, System, Trap } from "../../src/api/index.ts";
import { area, condition, damage, when } from "../support/effects.ts";
import { plainTrap } from "../support/plain-system.ts";
import { firstOf, systems } from "./cases.ts";
import { compare, meanOf } from "./compare.ts";
import type { Fate, Play, Question } from "./plays.ts";

/** Play tends the dying round by round, while the odds join up a chain for each patient. These traps strain that. */

const { starfinder } = systems;
const HELD: Effect = { kind: "move", to: "held" };
const victim = (...effects: Effect[]): Effect => ({ kind: "targets", who: "trigger", effects });
const others = (...effects: Effect[]): Effect => ({ kind: "targets", who: "others", effects });
const rounds = (count: number, ...each: Effect[]): Effect => ({ kind: "rounds", count, now: true, each });

const diesLater = ({ members, finallyDead }: Play): boolean =>
  members.some(({ dead }, index) => !dead && finallyDead[index]);
const fallen = ({ down, dead }: Fate): boolean => down && !dead;

/** Play agrees with the odds, and each thing that the case is about happens in at least 1 play in 20. */
function check(system: System, effects: Effect[], question: Question, ...events: ((play: Play) => boolean)[]): void {
  const trap: Trap = plainTrap(effects, {
    system: system.id,
    notice: { skill: system.table.searchSkill, dc: 30 },
    conditions: { dazed: { about: "cannot act", cannotAct: true } },
  });
  const { plays, disagreements } = compare(system, trap, question);
  expect(disagreements).toEqual([]);
  for (const [index, event] of events.entries()) expect(meanOf(plays, event), `event ${index}`).toBeGreaterThan(0.05);
}

test.each([
  ["dnd5e", "sprung", "1d8"],
  ["dnd5e", "reacting", "2d8"],
  ["oldskull", "reacting", "1d8"],
  ["iron-aether", "sprung", "2d8"],
] as const)("in %s, %s, people die inside a trap that goes on striking", (id, approach, blow) => {
  const question = { approach, party: firstOf(systems[id], 1, 2), rules: { "exit-distance": 60 } };
  check(systems[id], [rounds(4, area(damage(blow)))], question, (play) => play.members.some(({ dead }) => dead));
});

test.each([
  ["dnd5e", "1d6+9"],
  ["oldskull", "1d8+7"],
  ["ettes", "1d6+24"],
])("in %s, a patient who is held takes time to reach", (id, blow) => {
  const question = { approach: "reacting", party: firstOf(systems[id], 1, 2), rules: { "reach-rounds": 3 } } as const;
  check(systems[id], [victim(HELD, damage(blow))], question, (play) => play.members[0].dyingInHold, diesLater);
});

test.each([
  ["dnd5e", "1d4+8"],
  ["oldskull", "1d4+9"],
  ["ettes", "1d8+19"],
])("in %s, one helper has several patients", (id, blow) => {
  const system = systems[id];
  const question = { approach: "reacting", party: firstOf(system, 1, 4) } as const;
  check(system, [others(damage(blow))], question, (play) => play.members.filter(fallen).length === 3, diesLater);
});

test.each([
  ["dnd5e", "1d6+9"],
  ["oldskull", "1d8+7"],
])("in %s, the helpers must come round first", (id, blow) => {
  const effects = [victim(damage(blow)), others(when("1d6 > 1", [condition("dazed", "1d4+1")]))];
  const question = { approach: "reacting", party: firstOf(systems[id], 1, 3) } as const;
  check(systems[id], effects, question, (play) => play.members.some(({ stunned }) => stunned), diesLater);
});

test.each(["reacting", "sprung"] as const)("a Starfinder party that is short of Resolve, %s", (approach) => {
  const wounds = { Soldier: { stamina: 0, hp: 6, resolve: 2 }, Operative: { stamina: 0, resolve: 1 } };
  const question = { approach, party: firstOf(starfinder, 1, 2), wounds, rules: { "exit-distance": 60 } };
  check(starfinder, [rounds(2, area(damage("1d8")))], question, diesLater);
});
