import type { Hero } from "./characters.ts";

const USUAL_SPEED = 30;

/** Fast Movement and Unarmored Movement. */
function classBonus(kind: string, level: number): number {
  if (kind === "barbarian" && level >= 5) return 10;
  return kind === "monk" && level >= 2 ? 10 + 5 * Math.floor((level - 2) / 4) : 0;
}

/** Feet in a round: a move and a Dash, and a second Dash for a rogue with Cunning Action. */
export function speed(hero: Hero): number {
  const kind = hero.like ?? hero.class;
  const moves = kind === "rogue" && hero.level >= 2 ? 3 : 2;
  return moves * (hero.speed ?? USUAL_SPEED + classBonus(kind, hero.level));
}
