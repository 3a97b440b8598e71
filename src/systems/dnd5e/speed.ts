import { USUAL_SPEED } from "../d20/characters.ts";
import { type Dnd5eCharacter, hasReached } from "./characters.ts";

/** Fast Movement and Unarmored Movement. */
function classBonus(hero: Dnd5eCharacter): number {
  if (hasReached(hero, 5, "barbarian")) return 10;
  return hasReached(hero, 2, "monk") ? 10 + 5 * Math.floor((hero.level - 2) / 4) : 0;
}

/** Feet in a round: a move and a Dash, and a second Dash for a rogue with Cunning Action. */
export function speed(hero: Dnd5eCharacter): number {
  const moves = hasReached(hero, 2, "rogue") ? 3 : 2;
  return moves * (hero.speed ?? USUAL_SPEED + classBonus(hero));
}
