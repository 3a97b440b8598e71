import { parseDice } from "../../dice/dice.ts";
import { distribution } from "../../dice/distribution.ts";
import type { Expression } from "../../dice/expression.ts";
import { parseExpression } from "../../dice/parse.ts";
import type { RollTable } from "../../model/roll-table.ts";

/** Dice and tables in the terms of other tools. */

/** In the notation that Foundry, Roll20 and Dice Roller share. Undefined if it needs more than sums and products. */
export function sharedNotation(term: Expression, named?: (name: string) => string): string | undefined {
  const inner = (one: Expression, bare: boolean): string | undefined => {
    const text = sharedNotation(one, named);
    const isCompound = one.kind === "operation" && !bare;
    return text && (isCompound || text.startsWith("-") ? `(${text})` : text);
  };
  if (term.kind === "number") return String(term.value);
  if (term.kind === "name") return named?.(term.name);
  if (term.kind === "pool") {
    const count = inner(term.count, false);
    return count && `${count}d${term.sides}${term.keep ? `k${term.keep.end[0]}${term.keep.count}` : ""}`;
  }
  const { operator } = term;
  const left = inner(term.left, operator === "+" || operator === "-");
  const right = inner(term.right, false);
  return left && right && ["+", "-", "*"].includes(operator) ? `${left}${operator}${right}` : undefined;
}

const MOST_WAYS = 1_000_000;

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** Whole numbers in proportion to each row's chance. They are exact unless the dice can fall over a million ways. */
export function weightsOf({ name, dice, rows }: RollTable, warnings: string[]): number[] {
  const parsed = parseDice(dice);
  const { min, chances } = distribution(parsed);
  const ways = parsed.sides.reduce((product, sides) => product * sides, 1);
  if (ways > MOST_WAYS) warnings.push(`The weights of ${name} are rounded to one in a million.`);
  const weights = rows.map(({ low, high }) => {
    let chance = 0;
    for (let index = Math.max(0, low - min); index <= Math.min(chances.length - 1, high - min); index++)
      chance += chances[index] as number;
    return chance > 0 ? Math.max(1, Math.round(chance * Math.min(ways, MOST_WAYS))) : 0;
  });
  // One die keeps its faces, which the GM can check against the book.
  const common = parsed.sides.length === 1 ? 1 : weights.reduce(divisor, 0) || 1;
  return weights.map((weight) => weight / common);
}

/** The table with dice that other tools roll. Failing that, it is renumbered for one die with the same chances. */
export function portable(table: RollTable, warnings: string[]): RollTable {
  const dice = sharedNotation(parseExpression(table.dice));
  if (dice && table.rows.every(({ low }) => low >= 0)) return { ...table, dice };
  const weights = weightsOf(table, warnings);
  let high = 0;
  const rows = table.rows.flatMap((row, index) => {
    const low = high + 1;
    high += weights[index] as number;
    return high < low ? [] : { ...row, low, high };
  });
  warnings.push(`${table.name} is renumbered from ${table.dice} to 1d${high}, with the same chances.`);
  return { ...table, dice: `1d${high}`, rows };
}
