import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { own } from "../../common/records.ts";
import { type Expression, namesIn } from "../../dice/expression.ts";
import { parseExpression } from "../../dice/parse.ts";
import type { Amount } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { risingDice, risingFrom } from "../set-pieces/dice.ts";
import { estimate, written } from "./expressions.ts";

/** Damage at another size, in dice that people own and can hold. */

export interface Sizing {
  /** What the mean is multiplied by. */
  readonly scale: number;
  /** How many sizes larger the dice are. Larger dice are fewer, and so less predictable. */
  readonly die: number;
  /** Whole dice, with nothing added, even if that is less exact. */
  readonly round?: boolean;
}

const SIZES = [2, 3, 4, 6, 8, 10, 12, 20];
const D4 = 2;
const D12 = 6;
const D20 = 7;
const MOST_DICE = 20;
/** Far past anyone's hit points, and well within what a trap file may hold. */
const MOST_DAMAGE = 5_000;

const meanOf = (size: number): number => (at(SIZES, size) + 1) / 2;

function firstPool(expression: Expression): Extract<Expression, { kind: "pool" }> | undefined {
  if (expression.kind === "operation") return firstPool(expression.left) ?? firstPool(expression.right);
  return expression.kind === "pool" ? expression : undefined;
}

function sizeFor(sides: number, die: number): number {
  const size = Math.max(
    0,
    SIZES.findLastIndex((one) => one <= sides),
  );
  // A d20 for damage is a last resort.
  return clamp(size + die, Math.min(size, D4), die > 3 ? D20 : Math.max(size, D12));
}

/** `rolled` is the share of the mean that is to come from the dice. */
function diceFor(mean: number, usual: number, rolled: number, most: number, round = false): Amount {
  if (mean < 1.25) return mean < 0.75 ? "1d2-1" : 1;
  let size = usual;
  while (size > 0 && meanOf(size) > mean + 0.25) size--;
  while (size < D12 && (mean * rolled) / meanOf(size) >= most + 1) size++;
  const exact = (mean * rolled) / meanOf(size);
  const count = clamp(round || rolled < 1 ? Math.round(exact) : Math.floor(exact + 0.5 / meanOf(size)), 1, most);
  const rest = Math.max(0, mean - count * meanOf(size));
  const added = round ? Math.round(rest / 5) * 5 * Number(rest > meanOf(size)) : Math.round(rest - 0.01);
  return `${count}d${at(SIZES, size)}${added > 0 ? `+${added}` : ""}`;
}

/** The simplest fraction that is near enough. */
function fraction(value: number): readonly [over: number, under: number] {
  const near = (under: number): boolean => Math.abs(Math.round(value * under) / under - value) <= 0.04 * value;
  const under = [1, 2, 3, 4, 5, 10].find(near) ?? 20;
  return [Math.max(1, Math.round(value * under)), under];
}

/** An amount that only play can work out, multiplied. A factor that it has already is merged into the new one. */
export function times(expression: Expression, scale: number): string {
  if (expression.kind === "operation") {
    const { operator, left, right } = expression;
    if (right.kind === "number" && operator === "/") return times(left, scale / right.value);
    if (right.kind === "number" && operator === "*") return times(left, scale * right.value);
    if (left.kind === "number" && operator === "*") return times(right, scale * left.value);
  }
  const [over, under] = fraction(scale);
  if (over === under) return written(expression);
  return `${written(expression, 6)}${over > 1 ? `*${over}` : ""}${under > 1 ? `/${under}` : ""}`;
}

/** `(emitters)d6` keeps its count, so that losing an emitter still means something. */
function countedDice({ count, sides }: Extract<Expression, { kind: "pool" }>, scale: number): string {
  const wanted = ((sides + 1) / 2) * scale;
  const options = SIZES.slice(0, D20).map((one, size) => {
    const each = Math.max(1, Math.round(wanted / meanOf(size)));
    return {
      one,
      each,
      error: Math.abs((each * meanOf(size)) / wanted - 1) + 0.02 * each + 0.02 * Number(one !== sides),
    };
  });
  const { one, each } = options.reduce((best, option) => (option.error < best.error ? option : best));
  return `(${times(count, each)})d${one}`;
}

/** `added` is damage on top, to make up for armor. */
export function resized(trap: Trap, amount: Amount, { scale, die, round }: Sizing, added = 0): Amount {
  if (scale === 1 && die === 0 && added === 0) return amount;
  const from = risingFrom(amount);
  if (from) return risingDice(clamp(estimate(trap, amount, from).mean * scale + added, 0, MOST_DAMAGE), from);
  const expression = parseExpression(String(typeof amount === "number" ? Math.floor(amount) : amount));
  const names = namesIn(expression);
  if (names.some((name) => !own(trap.parameters, name))) {
    // A point for each victim becomes a die for each, once it is large enough.
    const perVictim = die !== 0 && scale >= 2.5 && names.join() === "victims" && !firstPool(expression);
    const pool = perVictim ? ({ kind: "pool", count: expression, sides: 1 } as const) : expression;
    const text = pool.kind === "pool" ? countedDice(pool, scale) : times(expression, scale);
    // On a card, a bare name would not read as an amount.
    const whole = names.includes(text) ? `1*${text}` : text;
    return added >= 1 ? `${whole}+${Math.round(added)}` : whole;
  }
  const before = estimate(trap, amount).mean;
  if (before <= 0) return amount;
  const mean = clamp(before * scale + added, 0, Math.max(before, MOST_DAMAGE));
  const pool = firstPool(expression);
  // Fixed damage drops someone always or never, so it becomes dice where something between is needed.
  if (!pool)
    return die === 0 || mean < 3 ? Math.max(1, Math.round(mean)) : diceFor(mean, sizeFor(4, die), 1, MOST_DICE, round);
  const isSum = expression.kind === "operation" && expression.operator === "+" && expression.right.kind === "number";
  const count = estimate(trap, written(pool.count)).mean;
  const rolled = isSum ? Math.min(1, (count * (pool.sides + 1)) / 2 / before) : 1;
  return diceFor(mean, sizeFor(pool.sides, die), rolled, Math.max(MOST_DICE, count), round);
}
