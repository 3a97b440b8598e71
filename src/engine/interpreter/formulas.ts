import { cached, TextCache } from "../../common/memo.ts";
import { type Dice, diceOf } from "../../dice/dice.ts";
import { type Closed, close, type Expression, hasDice, namesIn, OPERATORS } from "../../dice/expression.ts";
import { parseExpression } from "../../dice/parse.ts";

/**
 * An amount as a tree of questions: the name to look up next, and a branch for each value that it turns out to have.
 * Branches grow as they are first taken, and all traps that write the same amount share them.
 */
export class Formula {
  /** The next name that it needs. With none, it has been worked out. */
  readonly name: string | undefined;
  private readonly expression: Expression;
  private readonly known: ReadonlyMap<string, number>;
  private readonly branches: Map<number, Formula> | undefined;
  private result: Closed | undefined;
  private rolled: Dice | undefined;

  constructor(expression: Expression, known: ReadonlyMap<string, number> = new Map()) {
    const next = hasDice(expression)
      ? namesIn(expression).find((name) => !known.has(name))
      : valueOrName(expression, known);
    this.name = typeof next === "string" ? next : undefined;
    this.expression = expression;
    this.known = known;
    this.branches = this.name === undefined ? undefined : new Map();
    this.result = typeof next === "number" ? { kind: "number", value: next } : undefined;
    this.rolled = undefined;
  }

  /** What is left of it, once its `name` has this value. */
  given(value: number): Formula {
    const branches = this.branches as Map<number, Formula>;
    let branch = branches.get(value);
    if (!branch) {
      if (branches.size >= MOST_BRANCHES) branches.clear();
      branch = new Formula(this.expression, new Map(this.known).set(this.name as string, value));
      branches.set(value, branch);
    }
    return branch;
  }

  get closed(): Closed {
    this.result ??= close(this.expression, (name) => this.known.get(name) as number);
    return this.result;
  }

  /** A plain number is rounded down. */
  get dice(): Dice {
    const { closed } = this;
    this.rolled ??= diceOf(closed.kind === "number" ? { ...closed, value: Math.floor(closed.value) } : closed);
    return this.rolled;
  }
}

const MOST_BRANCHES = 200;

/** The value of an expression with no dice, or else the first unknown name that could change it. */
function valueOrName(expression: Expression, known: ReadonlyMap<string, number>): number | string {
  if (expression.kind === "name") return known.get(expression.name) ?? expression.name;
  if (expression.kind !== "operation") return expression.kind === "number" ? expression.value : 0;
  const { operator } = expression;
  const left = valueOrName(expression.left, known);
  if (left === 0 && (operator === "and" || operator === "*")) return 0;
  if (typeof left === "string") return left;
  if (left !== 0 && operator === "or") return 1;
  const right = valueOrName(expression.right, known);
  return typeof right === "string" ? right : OPERATORS[operator](left, right);
}

const formulas = new TextCache<Formula>();

export function formulaOf(text: string): Formula {
  return formulas.get(text) ?? cached(formulas, text, () => new Formula(parseExpression(text)));
}
