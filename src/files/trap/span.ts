import { assertNever, refuse } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { type Expression, OPERATORS, type Operator } from "../../dice/expression.ts";

/** Bounds on a number. An end is infinite where only play can tell. */
export interface Span {
  readonly min: number;
  readonly max: number;
}

export const ANYTHING: Span = { min: Number.NEGATIVE_INFINITY, max: Number.POSITIVE_INFINITY };
export const TRUTH: Span = { min: 0, max: 1 };

export function exactly(value: number): Span {
  return { min: value, max: value };
}

/** Every name in the expression must have a span. */
export function spanOf(expression: Expression, names: ReadonlyMap<string, Span>): Span {
  switch (expression.kind) {
    case "number":
      return exactly(expression.value);
    case "name":
      return names.get(expression.name) ?? ANYTHING;
    case "pool": {
      const { min, max } = spanOf(expression.count, names);
      const kept = (count: number): number => clamp(Math.floor(count), 0, expression.keep?.count ?? count);
      return { min: kept(min), max: kept(max) * expression.sides };
    }
    case "operation":
      return combined(expression.operator, spanOf(expression.left, names), spanOf(expression.right, names));
    default:
      return assertNever(expression);
  }
}

function combined(operator: Operator, left: Span, right: Span): Span {
  if (!["+", "-", "*", "/", "min", "max"].includes(operator)) return TRUTH;
  if (operator === "/" && right.min < 1 && right.max >= 0) {
    refuse("bad-dice", "This can divide by zero.", "Keep the divisor above zero, as in 12 / max(1, victims).");
  }
  // A corner has no value where two open ends meet, or where one meets zero. The other corners bound it.
  const corners = [left.min, left.max]
    .flatMap((a) => [right.min, right.max].map((b) => OPERATORS[operator](a, b)))
    .map((corner) => (Number.isNaN(corner) && operator === "*" ? 0 : corner))
    .filter((corner) => !Number.isNaN(corner));
  return corners.length === 0 ? ANYTHING : { min: Math.min(...corners), max: Math.max(...corners) };
}
