import { expect, test } from "vitest";
import { findTrap } from "../../src/api/index.ts";
import { chanceToPass } from "../../src/engine/chances.ts";
import { forbiddenBy } from "../../src/engine/interpreter/status.ts";
import { type CheckRequest, FRESH, type MemberStatus } from "../../src/model/check.ts";
import { delvers, type Figures, system } from "./support.ts";

/** The conditions of nets, lodestones, water and darkness, in the rolls that they change. */

function suffering(trap: string, name: string, item?: string): MemberStatus {
  const rule = findTrap(system, trap).conditions?.[name];
  if (!rule) throw new Error(`${trap} has no condition ${name}`);
  return { ...FRESH, conditions: [{ name, rule, item }] };
}

function chance(request: CheckRequest, status: MemberStatus, figures: Figures = {}): number[] {
  return delvers(figures).members.flatMap((member) => {
    const check = system.check(request, member, status, {});
    return check ? [chanceToPass(check)] : [];
  });
}

/** A level 5 fighter hits AC 0 on 16. */
const SWORD: CheckRequest = { role: "attack", skill: "ac", bonus: 5 };
const about = (value: number) => [expect.closeTo(value, 10)];

test("one who is pinned to a lodestone loses shield and DEX, and is no easier to hit than that", () => {
  const pinned = suffering("Lodestone, Magical, Small Room", "pinned");
  // AC 2 becomes 5, which is hit on 11.
  expect(chance(SWORD, pinned, { ac: 2, shield: true, dex: 16 })).toEqual(about(0.5));
});

test("armor at the bottom of a pit protects nobody", () => {
  // AC 5 becomes 10, which is hit on 6.
  expect(chance(SWORD, suffering("30' underwater pit", "sunk", "armor"))).toEqual(about(0.75));
});

test("a net spoils one spell in five and helps attackers, and a hooked one stops all casting", () => {
  const dispel: CheckRequest = { role: "disable", skill: "dispel", dc: 9 };
  const snagged = suffering("net-beckons-ml4", "snagged");
  expect(chance(dispel, snagged, { class: "mage", level: 9 })).toEqual(about(0.5 * 0.8));
  // AC 3 becomes 5 without DEX, and is hit on 11 less 2.
  expect(chance(SWORD, snagged, { ac: 3, dex: 16 })).toEqual(about(0.6));
  expect(forbiddenBy(suffering("net-hooked-beckons-ml4", "snagged"), dispel)).toBe("snagged");
});

test("a human whose torch has blown out cannot search, and is at -4 to hit", () => {
  const dark = suffering("Gust of Wind (Mundane), Entrance to Room without Monsters", "lightless");
  expect(forbiddenBy(dark, { role: "notice", skill: "traps" })).toBe("lightless");
  // A level 3 fighter hits AC 10 on 8, and now on 12.
  expect(chance({ role: "task", skill: "hit", dc: 10 }, dark)).toEqual(about(0.45));
});
