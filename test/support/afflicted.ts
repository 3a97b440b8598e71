import { listTraps, makeParty, type System } from "../../src/api/index.ts";
import { chanceToPass } from "../../src/engine/chances.ts";
import { checkFor } from "../../src/engine/interpreter/checks.ts";
import { setStage } from "../../src/engine/interpreter/scene.ts";
import { settleRules } from "../../src/engine/rules.ts";
import type { Rules } from "../../src/model/assumptions.ts";
import type { CheckRequest, MemberStatus } from "../../src/model/check.ts";

/** One character who has these conditions of the system's. */
export function afflicted(system: System, entry: object, names: readonly string[], changes: Rules = {}, wounds = 0) {
  const rules = settleRules(system.assumptions, changes);
  const stage = setStage(system, listTraps(system)[0], makeParty(system, [{ name: "Ash", ...entry }]), rules);
  const conditions = names.map((typed) => {
    const [name, item] = typed.split("@");
    return { name, item, rule: system.conditions[name] };
  });
  const status: MemberStatus = { down: false, wounds, conditions };
  return {
    /** Undefined where they cannot try it. */
    chance(request: CheckRequest): number | undefined {
      const check = checkFor(stage, 0, request, status);
      return check && chanceToPass(check);
    },
    /** How far they get in a round. */
    stride: conditions.reduce(
      (left, { rule }) => left * (rule.speed ?? 1),
      system.movement.speed(stage.members[0], status, rules),
    ),
  };
}
