import type { DelayEffect, Effect } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { when } from "../../blocks.ts";

export const carriesFlame = ({ light }: OldskullRules): boolean => light === "torch" || light === "lantern";

/** What goes on burning a victim in the round after. */
export function afterburn(effect: Effect): DelayEffect {
  return { kind: "delay", rounds: 1, effects: [when("not victim.dead", "alive", [effect])] };
}
