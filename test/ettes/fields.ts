import { actOnField, makeField, viewField } from "../../src/api/index.ts";
import { system, victim } from "./table.ts";

/** A druid has no Field Crafting, so the TN is the bare 60 and a roll of 50 is a Normal Success. */
export const TRAPPER = { name: "Wren", class: "druid", level: 10, skills: { survival: 60, endurance: 40 }, armor: 0 };
export const AMBUSHER = { ...TRAPPER, class: "hunter", ambusher: true, skills: { survival: 55, ranged: 70 }, at: "A1" };

export const enemy = (name, at, more = {}) => ({ ...victim({ name, class: "standard", ...more }), at });
export const set = (trap, at, more = {}) => ({ trap, at, roll: 50, ...more });
export const move = (creature, path, dice = [], more = {}) => ({
  kind: "move",
  creature,
  path: path.split(" "),
  dice,
  ...more,
});
export const NEXT = { kind: "next" };

export function fieldOf(traps, creatures = [enemy("Orc", "A5")], more = {}) {
  return makeField(system, { columns: 20, rows: 11, approach: "unaware", trapper: TRAPPER, creatures, traps, ...more });
}

export const doing = (field, ...actions) => actions.reduce((now, action) => actOnField(system, now, action), field);

export function creature(field, wanted = "Orc") {
  const found = viewField(system, field).creatures.find(({ name }) => name === wanted);
  return { ...found, conditions: found.conditions.map(({ name }) => name) };
}

export const statuses = (field) => viewField(system, field).traps.map(({ status }) => status);
