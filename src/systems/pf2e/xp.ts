import { clamp } from "../../common/numbers.ts";
import type { Trap } from "../../model/trap.ts";
import { meanLevel } from "../d20/characters.ts";
import type { Pf2eCharacter } from "./characters.ts";

/** A hazard's XP depends on how its level stands to the party's. */

/** For a simple hazard, from 4 levels below the party to 4 above. */
const SIMPLE = [2, 3, 4, 6, 8, 12, 16, 24, 30];
const COMPLEX_TIMES = 5;

/** A complex hazard is one that rolls initiative. */
const isComplex = ({ initiative }: Pick<Trap, "initiative">): boolean => initiative !== undefined;

export function xpFor(trap: Pick<Trap, "level" | "initiative">, partyLevel: number): number {
  if (trap.level === null) return 0;
  const step = Math.min(SIMPLE.length - 1, Math.round(trap.level - partyLevel) + 4);
  return (SIMPLE[step] ?? 0) * (isComplex(trap) ? COMPLEX_TIMES : 1);
}

const usualLevel = ({ level }: Trap): number => clamp(level ?? 1, 1, 20);

/** For a party of the nearest level to its own. */
export const xp = (trap: Trap): number => xpFor(trap, usualLevel(trap));

export const xpText = (trap: Trap): string => `${xp(trap)} XP at party level ${usualLevel(trap)}`;

/** It is the same whether the hazard is disabled, avoided or endured. */
export function award(
  trap: Trap,
  _feat: unknown,
  _by: unknown,
  _rules: unknown,
  party: readonly Pf2eCharacter[],
): { xp: number; to: string } {
  return { xp: xpFor(trap, Math.round(meanLevel(party))), to: "Each character" };
}
