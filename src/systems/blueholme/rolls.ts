import { parseDice } from "../../dice/dice.ts";
import { chanceToPass } from "../../engine/chances.ts";
import { bonusOf, type Check, type Modifier } from "../../model/check.ts";

/** The two shapes of roll in the game. Neither has an automatic result on a 1 or a 20. */

export function rollHigh(label: string, dice: string, needs: number, target = `${needs}+`): Check {
  return {
    label,
    dice: parseDice(dice),
    modifiers: [],
    target,
    judge: (rolled, extra) => (rolled + extra >= needs ? "success" : "failure"),
  };
}

interface Limit {
  readonly most: number;
  readonly target: string;
  readonly modifiers?: readonly Modifier[];
  /** A roll of this or more fails whatever the modifiers. */
  readonly failsFrom?: number;
}

export function rollLow(label: string, dice: string, limit: Limit): Check {
  const { most, target, failsFrom = Number.POSITIVE_INFINITY } = limit;
  const modifiers = (limit.modifiers ?? []).filter(({ value }) => value !== 0);
  return {
    label,
    dice: parseDice(dice),
    modifiers,
    target,
    under: true,
    judge: (rolled, extra) =>
      rolled < failsFrom && rolled <= most + bonusOf(modifiers) + extra ? "success" : "failure",
  };
}

export function inSix(label: string, most: number): Check {
  return rollLow(label, "1d6", { most, target: `${most} or less on d6` });
}

/** The roll that a character with a choice would make. Ties go to the first. */
export function likeliest(first: Check, ...others: readonly (Check | false | undefined)[]): Check {
  return others.reduce<Check>(
    (best, other) => (other && chanceToPass(other) > chanceToPass(best) + 1e-9 ? other : best),
    first,
  );
}
