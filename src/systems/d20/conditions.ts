import { own } from "../../common/records.ts";
import type { Modifier } from "../../model/check.ts";
import type { ConditionRule } from "../../model/trap.ts";

export interface NamedCondition {
  readonly name: string;
  readonly rule?: ConditionRule;
}

/** What the conditions' `modifiers` give under any of these keys, each labelled with its condition. */
export function conditionModifiers(conditions: readonly NamedCondition[], keys: readonly string[]): Modifier[] {
  const found: Modifier[] = [];
  for (const { name, rule } of conditions) {
    for (const key of keys) {
      const value = own(rule?.modifiers, key);
      if (value) found.push({ label: name, value });
    }
  }
  return found;
}
