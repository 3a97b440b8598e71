import { own } from "../../common/records.ts";
import { diceOf } from "../../dice/dice.ts";
import { distribution, mean } from "../../dice/distribution.ts";
import { close, type Expression, type Operator } from "../../dice/expression.ts";
import { parseExpression } from "../../dice/parse.ts";
import type { Amount } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";

/** What an amount comes to before anything has happened. A name that only play can tell counts as `unknown`. */
export function estimate(trap: Trap, amount: Amount, unknown = 0): { mean: number; max: number } {
  if (typeof amount === "number") return { mean: amount, max: amount };
  const closed = close(parseExpression(amount), (name) => {
    const part = trap.parts?.find(({ id }) => id === name);
    return own(trap.parameters, name)?.value ?? (part ? (part.count ?? 1) : own(trap.counters, name) || unknown);
  });
  if (closed.kind === "number") return { mean: closed.value, max: closed.value };
  const dice = diceOf(closed);
  return { mean: mean(distribution(dice)), max: dice.max };
}

const BINDING: Partial<Record<Operator, number>> = { or: 1, and: 2, "+": 5, "-": 5, "*": 6, "/": 6 };
const NOT = 3;
const COMPARISON = 4;
const TIGHTEST = 7;

export function isNegation(expression: Expression): boolean {
  if (expression.kind !== "operation" || expression.operator !== "==") return false;
  return expression.right.kind === "number" && expression.right.value === 0;
}

/** The notation for an expression that may still hold names. */
export function written(expression: Expression, outer = 0): string {
  if (expression.kind === "name") return expression.name;
  if (expression.kind === "number") {
    const value = Math.floor(expression.value);
    return value < 0 && outer > 0 ? `(${value})` : String(value);
  }
  if (expression.kind === "pool") {
    const { count, sides, keep } = expression;
    const many = count.kind === "number" ? written(count, TIGHTEST) : `(${written(count)})`;
    return `${many}d${sides}${keep ? `k${keep.end[0]}${keep.count}` : ""}`;
  }
  const { operator, left, right } = expression;
  if (operator === "min" || operator === "max") return `${operator}(${written(left)}, ${written(right)})`;
  const binding = isNegation(expression) ? NOT : (BINDING[operator] ?? COMPARISON);
  const symbol = binding > COMPARISON && right.kind === "number" ? operator : ` ${operator} `;
  const text =
    binding === NOT ? `not ${written(left, TIGHTEST)}` : written(left, binding) + symbol + written(right, binding + 1);
  return binding < outer ? `(${text})` : text;
}
