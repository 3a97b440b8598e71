import { expect, test } from "vitest";
import { readTrap, writeTrap } from "../../src/api/formats.ts";
import { cardFor, findTrap, listTraps, loadSystem, makeParty, type OddsOptions, odds } from "../../src/api/index.ts";

export const system = await loadSystem("oldskull");

export type Figures = Readonly<Record<string, unknown>>;

/** 12 in everything, so an easy check passes 13 times in 20. A save vs. poison passes 8 in 20, and vs. spells 5. */
const PLAIN = {
  class: "fighter",
  level: 3,
  str: 12,
  int: 12,
  wis: 12,
  dex: 12,
  con: 12,
  cha: 12,
  hp: 20,
  ac: 5,
  armor: "chain",
  saves: { poison: 13, petrify: 14, wand: 15, breath: 16, spells: 16 },
};
const NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"];

/** Ana, Bo and so on, each a plain human fighter but for these figures. */
export function delvers(...members: Figures[]) {
  return makeParty(
    system,
    members.map((figures, index) => ({ name: NAMES[index], ...PLAIN, ...figures })),
  );
}

export function oddsOf(name: string, members: Figures[] = [{}], options: OddsOptions = {}) {
  return odds(system, findTrap(system, name, options), { party: delvers(...members), approach: "sprung", ...options });
}

/** What a trap does to one plain fighter, with these figures changed. */
export function alone(name: string, figures: Figures = {}, options: OddsOptions = {}) {
  const [member] = oddsOf(name, [figures], options).members;
  return member as NonNullable<typeof member>;
}

/** Every listed trap of a family is valid as a file, and has a card. */
export function testFamily(type: string): void {
  const traps = listTraps(system).filter((trap) => trap.type === type);
  test(`every ${type} trap reads back from a file, and has a card`, () => {
    expect(traps).not.toEqual([]);
    for (const trap of traps) {
      expect(readTrap(system, writeTrap(trap, "trap.json"), "trap.json"), trap.id).toEqual(trap);
      expect(JSON.stringify(cardFor(system, trap)), trap.id).not.toMatch(/undefined|NaN|victim\./);
    }
  });
}
