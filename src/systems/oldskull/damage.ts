import type { Blow, Body, Hit } from "../../model/damage.ts";
import type { OldskullCharacter } from "./characters.ts";

/** Down at 0 hit points, and dead at -10. */

const DEATHS_DOOR = 10;

export function body({ hp }: OldskullCharacter): Body {
  return { hp, killingBlow: (damage) => Math.max(1, hp + DEATHS_DOOR - damage) };
}

export function blow({ dice, type, traits, half }: Hit): Blow {
  const land = (rolled: number): number => Math.max(0, half ? Math.floor(rolled / 2) : rolled);
  return { dice, type, steps: half ? ["halved"] : [], nonlethal: traits.includes("subdual"), land };
}
