import { condition, death, recover, set, when } from "../../../engine/blocks.ts";
import type { Amount, ConditionEffect, Effect, Effects } from "../../../model/effects.ts";
import type { TrapResponse } from "../../../model/trap.ts";
import { splitValue } from "../conditions.ts";

/** What comes with a condition by its own rule. */

/** They pass out as their air ends, and save at the end of each later turn. */
function suffocation(isHeld: boolean): Effect {
  const saves = "(round - victim.breath)";
  const choking: Effect = {
    kind: "test",
    skill: "fortitude",
    dc: `15 + 5 * ${saves}`,
    failure: [{ kind: "damage", amount: `${saves}d10` }],
    fumble: [death("suffocated")],
  };
  const gasp = when("round >= victim.breath", "their air is gone", [condition("unconscious")]);
  return {
    kind: "rounds",
    name: "suffocating",
    // Nobody outlasts it, and the odds stop following a clock with no end too soon.
    count: 30,
    until: `victim.dead or not victim.${isHeld ? "held" : "inside"}`,
    each: [when("round > victim.breath", "they have no air", [choking], [gasp])],
    after: [recover("suffocating"), recover("unconscious")],
  };
}

/** A higher value costs only the hit points that a lower one has not. */
function drain(value: number): Effect {
  const mark = "victim.drained_by";
  const loss: Effect = { kind: "damage", amount: `(${value} - ${mark}) * victim.level`, traits: ["drain"] };
  return when(`${mark} < ${value}`, "less drained", [loss, set(mark, value)]);
}

/** `holds` says that the hazard can hold someone. */
export function withItsRule(effect: ConditionEffect, holds: boolean): Effects {
  const { family, value } = splitValue(effect.name);
  // Starting its clock again would give them a fresh breath.
  if (family === "suffocating") return [when("not victim.suffocating", "breathing", [effect, suffocation(holds)])];
  return family === "drained" && value > 0 ? [effect, drain(value)] : [effect];
}

/** An action and a Fortitude save lower sickened by 1. */
export function retching(most: number, dc: Amount): TrapResponse[] {
  return Array.from({ length: most }, (_, lower) => ({
    label: "retch",
    goal: "resist",
    condition: `sickened ${lower + 1}`,
    byChoice: true,
    check: { skill: "fortitude", dc },
    success: [recover(`sickened ${lower + 1}`), ...(lower > 0 ? [condition(`sickened ${lower}`)] : [])],
  }));
}
