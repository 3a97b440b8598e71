import { cached } from "../common/memo.ts";
import { distribution, grouped } from "../dice/distribution.ts";
import { type Check, type Modifier, type Outcome, passes } from "../model/check.ts";

/** The chances of a check, and what changes them. */

export function withModifier(check: Check, modifier: Modifier): Check {
  if (modifier.value === 0) return check;
  const judge: Check["judge"] = (rolled, extra) => check.judge(rolled, extra + modifier.value);
  const degree: Check["degree"] = (rolled, extra) => check.degree?.(rolled, extra + modifier.value);
  return { ...check, modifiers: [...check.modifiers, modifier], judge, degree };
}

const known = new WeakMap<Check, ReadonlyMap<Outcome, number>>();

/** With `again`, the chances of how it ends when those outcomes are rolled again until another comes up. */
export function outcomeChances(check: Check, again: readonly Outcome[] = []): ReadonlyMap<Outcome, number> {
  const once = cached(known, check, () => grouped(distribution(check.dice), (rolled) => check.judge(rolled, 0)));
  if (again.length === 0) return once;
  const final = [...once].filter(([outcome]) => !again.includes(outcome));
  const total = final.reduce((sum, [, chance]) => sum + chance, 0);
  return total === 0 ? once : new Map(final.map(([outcome, chance]) => [outcome, chance / total]));
}

const passing = new WeakMap<Check, number>();

export function chanceToPass(check: Check): number {
  return cached(passing, check, () =>
    [...outcomeChances(check)].reduce((sum, [outcome, chance]) => sum + (passes(outcome) ? chance : 0), 0),
  );
}
