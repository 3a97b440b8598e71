import { readTrap } from "../../src/api/formats.ts";
import { act, loadSystem, makeParty, startGame, viewGame } from "../../src/api/index.ts";

export const dnd5e = await loadSystem("dnd5e");

const NAMES = ["Ana", "Bo", "Cy", "Di"];

/** Fifth edition characters of no class, whose every bonus is +0 unless it is given. */
export const band = (...members) =>
  makeParty(
    dnd5e,
    members.map((given, index) => ({ name: NAMES[index], class: "hireling", level: 1, hp: 20, ...given })),
  );

export function rig(system, effects, fields = {}) {
  const notice = { skill: system.table.searchSkill, ...(system.id !== "oldskull" && { dc: 15 }) };
  const trap = { name: "Rig", clue: "Something ticks.", notice, effects, ...fields };
  return readTrap(system, JSON.stringify(trap), "rig.json");
}

export const blow = (amount) => ({ kind: "damage", amount });
export const everyone = (...effects) => ({ kind: "targets", who: "area", effects });
export const each = (count, ...effects) => ({ kind: "rounds", count, each: effects });
export const HELD = { kind: "move", to: "held" };

export const autoPlay = (system, trap, options, approach = undefined) =>
  viewGame(system, act(system, startGame(system, trap, options), { kind: "auto", approach }));
