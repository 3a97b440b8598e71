import { quote } from "../../common/errors.ts";
import { allEffects, rootsOf } from "../../engine/effect-tree.ts";
import { type Warning, warning } from "../../model/capabilities/guidelines.ts";
import type { Effect } from "../../model/effects.ts";
import type { ConditionRule, Trap } from "../../model/trap.ts";

const EFFECTIVE = ["cannotAct", "modifiers", "forbids", "speed", "away", "suspends", "course"] as const;

/** Fields that the rest of the trap leaves with nothing to do, or contradicts. */
export function idleFields(trap: Trap): Warning[] {
  const effects = rootsOf(trap).flatMap((root) => allEffects(root.effects));
  return [
    ...idleExit(trap, effects),
    ...Object.entries(trap.conditions ?? {}).flatMap(([name, rule]) => [
      ...deniedEffect(name, rule),
      ...unreachedEnd(name, rule, effects),
    ]),
  ];
}

function idleExit({ exit }: Trap, effects: readonly Effect[]): Warning[] {
  if (exit === undefined || effects.some(({ kind }) => kind === "rounds" || kind === "delay")) return [];
  const cause = "This trap is over at once, so nobody has time to run from it.";
  return [warning(["exit"], "idle-field", cause, 'Take "exit" out, or give the trap "rounds" or a "delay".')];
}

function deniedEffect(name: string, rule: ConditionRule): Warning[] {
  const field = EFFECTIVE.find((one) => rule[one] !== undefined && rule[one] !== false);
  if (rule.noEffect === undefined || field === undefined) return [];
  const cause = `${quote(name)} is said to have no effect, but its ${quote(field)} still applies.`;
  return [warning(["conditions", name, "noEffect"], "idle-field", cause, "Take one of the two out.")];
}

function unreachedEnd(name: string, { course }: ConditionRule, effects: readonly Effect[]): Warning[] {
  const timed = effects.some((effect) => effect.kind === "condition" && effect.name === name && effect.duration);
  if (!course?.end?.length || timed) return [];
  const cause = `Nothing gives ${quote(name)} a duration, so its course never comes to this end.`;
  const fix = 'Add a "duration" where the trap inflicts it.';
  return [warning(["conditions", name, "course", "end"], "idle-field", cause, fix)];
}
