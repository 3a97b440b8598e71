import type { Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { BlueholmeRules } from "./assumptions.ts";

/**
 * A reach is measured from the door or chest, with the front rank at it, and not from the opener's place in the
 * marching order. The opener has stepped up, and so is always within it.
 */
export function measuredFromTheDoor(trap: Trap, rules: BlueholmeRules): Trap {
  const measured = (effect: Effect): Effect => {
    if (effect.kind === "roll") return { ...effect, effects: effect.effects.map(measured) };
    if (effect.kind !== "targets" || effect.reach === undefined) return effect;
    const { reach, ...within } = effect;
    const beyond: Effect = {
      kind: "targets",
      who: "others",
      where: `(victim.rank - 1) * ${rules["rank-spacing"]} > radius`,
      effects: [{ kind: "move", to: "clear", label: "is out of its reach" }],
    };
    return { kind: "roll", name: "radius", amount: reach, effects: [beyond, within] };
  };
  return trap.barrier ? { ...trap, effects: trap.effects.map(measured) } : trap;
}
