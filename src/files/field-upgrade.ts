import { isRecord } from "../common/records.ts";

/**
 * A version 1 plan as version 2 has it. Creatures could then share a hex and pass through each other, so it keeps that
 * as an assumption, and plays as it did. No version 1 plan had walls: one that has was written by hand for today's rules.
 */
export function upgradedPlan<Plan>(plan: Plan): Plan {
  if (!isRecord(plan) || "walls" in plan) return plan;
  const rules = plan.rules ?? {};
  return isRecord(rules) ? { ...plan, rules: { "shared-hexes": "yes", ...rules } } : plan;
}
