import { FRESH, type MemberStatus } from "../../model/check.ts";
import { USUAL_SPEED } from "../d20/characters.ts";
import type { Dnd5eCharacter } from "./characters.ts";
import { exhaustionOf } from "./conditions.ts";
import { hasReached, levelIn } from "./holder.ts";

/** Fast Movement and Unarmored Movement. */
function classBonus(hero: Dnd5eCharacter): number {
  const monk = levelIn(hero, "monk");
  return (hasReached(hero, 5, "barbarian") ? 10 : 0) + (monk >= 2 ? 10 + 5 * Math.floor((monk - 2) / 4) : 0);
}

/** Feet in a round: a move and a Dash, and a second Dash for a rogue with Cunning Action. */
export function speed(hero: Dnd5eCharacter, status: MemberStatus = FRESH): number {
  const moves = hasReached(hero, 2, "rogue") ? 3 : 2;
  const feet = hero.speed ?? USUAL_SPEED + classBonus(hero);
  const level = hero.edition === "2024" ? exhaustionOf(status) : 0;
  // The condition halves speed from level 2, as in 2014, and that is made up for here.
  return moves * Math.max(0, feet - 5 * level) * (level >= 2 ? 2 : 1);
}
