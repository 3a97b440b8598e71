import { findTrap, loadSystem, makeParty, odds, withOptions, withParameters } from "../../src/api/index.ts";

export const system = await loadSystem("ettes");

const SKILLS = ["agility", "endurance", "perception", "survival", "crafting", "thievery"];

/** No armor, 100 HP and 40 in every skill, but for what is given. */
export function victim({ skills = {}, ...figures } = {}) {
  const usual = Object.fromEntries(SKILLS.map((skill) => [skill, 40]));
  return { name: "Vic", class: "fighter", level: 1, hp: 100, armor: 0, ...figures, skills: { ...usual, ...skills } };
}

export function built(name, { options = [], set = {}, rules = {} } = {}) {
  const trap = withOptions(system, findTrap(system, name, { rules }), options, rules);
  return withParameters(system, trap, set, rules);
}

export function solved(name, { who = {}, options, set, ...rest } = {}) {
  const party = makeParty(system, [victim(who)]);
  const answer = odds(system, built(name, { options, set, rules: rest.rules }), { party, approach: "sprung", ...rest });
  return { ...answer, ...answer.members[0] };
}

// What follows is the rule text, worked out face by face without the product.

export const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
export const average = (values, of) => values.reduce((sum, value) => sum + of(value), 0) / values.length;

export function level(roll, tn) {
  if (roll >= 95) return 0;
  return roll <= 5 ? 4 : roll <= Math.ceil(tn / 4) ? 3 : roll <= Math.ceil(tn / 2) ? 2 : roll <= tn ? 1 : 0;
}

/** The chance of beating a placement of this level. */
export function beats(placed, tn, takesTies = false) {
  return average(faces(100), (roll) => Number(level(roll, tn) > placed || (takesTies && level(roll, tn) === placed)));
}

/** The mean of something over the placement level, given that the trap was placed. */
export const overPlacements = (of, tn = 60) => average(faces(tn), (roll) => of(level(roll, tn)));

export const FOUR_D6 = faces(6 ** 4).map((n) =>
  [0, 1, 2, 3].reduce((sum, die) => sum + (Math.floor(n / 6 ** die) % 6) + 1, 0),
);
