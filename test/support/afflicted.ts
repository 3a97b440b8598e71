import { type Rules, settleRules } from "../../src/engine/assumptions.ts";
import { chanceToPass, type Shape, type Trial } from "../../src/engine/check.ts";
import { setStage } from "../../src/engine/run/scene.ts";
import { checkFor } from "../../src/engine/run/trials.ts";
import { listTraps, makeParty, type System } from "../../src/index.ts";

/** One character who has these conditions of the system's. */
export function afflicted(system: System, entry: object, names: readonly string[], changes: Rules = {}, wounds = 0) {
  const rules = settleRules(system.assumptions, changes);
  const stage = setStage(system, listTraps(system)[0], makeParty(system, [{ name: "Ash", ...entry }]), rules);
  const conditions = names.map((typed) => {
    const [name, item] = typed.split("@");
    return { name, item, rule: system.conditions[name] };
  });
  const shape: Shape = { down: false, wounds, conditions };
  return {
    /** Undefined where they cannot try it. */
    chance(trial: Trial): number | undefined {
      const check = checkFor(stage, 0, trial, shape);
      return check && chanceToPass(check);
    },
    /** How far they get in a round. */
    stride: conditions.reduce(
      (left, { rule }) => left * (rule.speed ?? 1),
      system.speed(stage.members[0], shape, rules),
    ),
  };
}
