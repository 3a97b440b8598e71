import { readTrap } from "../../src/api/formats.ts";
import { findTrap, loadSystem, makeParty, type OddsOptions, odds, type Trap } from "../../src/api/index.ts";
import { at } from "../../src/common/errors.ts";

export const system = await loadSystem("dnd5e");

export type Figures = Record<string, unknown>;

/** Members of no class: every score is 10, so every bonus is +0 unless it is given. */
export const band = (...members: Figures[]) =>
  makeParty(
    system,
    members.map((given, index) => ({
      name: ["Ana", "Bo", "Cy", "Di"][index],
      class: "hireling",
      level: 1,
      hp: 500,
      ...given,
    })),
  );

export const named = (id: string) => findTrap(system, `dnd5e/${id}`);

export function homebrew(effects: unknown[], fields: Figures = {}): Trap {
  const plain = { name: "Rig", level: 1, clue: "Something ticks.", notice: { skill: "perception", dc: 15 } };
  const disable = [{ skill: "thieves-tools", dc: 15, label: "cut the wire" }];
  return readTrap(system, JSON.stringify({ ...plain, disable, effects, ...fields }), "rig.json");
}

export const against = (trap: Trap | string, member: Figures = {}, options: OddsOptions = {}) =>
  odds(system, typeof trap === "string" ? named(trap) : trap, { party: band(member), approach: "sprung", ...options });

export const alone = (...args: Parameters<typeof against>) => at(against(...args).members, 0);

/** The mean of `value` over every way that so many dice can fall. */
export function over(count: number, sides: number, value: (total: number) => number | boolean): number {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array(chances.length + sides).fill(0);
    chances.forEach((chance, total) => {
      for (let face = 1; face <= sides; face++) next[total + face] += chance / sides;
    });
    chances = next;
  }
  return chances.reduce((sum, chance, total) => sum + chance * Number(value(total)), 0);
}

export const half = (total: number) => Math.floor(total / 2);

/** The chance that a d20 with no bonus falls short of a DC. */
export const fails = (dc: number) => (dc - 1) / 20;

export const saveForHalf = (dc: number, count: number, sides = 10) =>
  over(count, sides, (total) => fails(dc) * total + (1 - fails(dc)) * half(total));
