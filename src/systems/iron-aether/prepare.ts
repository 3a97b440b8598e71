import type { Effects } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { IronAetherRules } from "./assumptions.ts";
import type { IronAetherCharacter } from "./characters.ts";
import { BY_NAME, labelsFor } from "./conditions.ts";

/** Rules of the game that hold for every trap, a GM's own included, and so are on no card. */

function withoutWaiting(effects: Effects): Effects {
  return effects.map((effect) =>
    effect.kind === "delay" ? { ...effect, rounds: `(${effect.rounds}) * (not warned)` } : effect,
  );
}

export function prepare(trap: Trap, _members: readonly IronAetherCharacter[], rules: IronAetherRules): Trap {
  const { effects } = trap;
  const hasty = trap.trigger.kind === "timed" && rules["botched-timer"] === "at-once";
  return {
    ...trap,
    conditions: { ...labelsFor(Object.keys(BY_NAME), rules), ...trap.conditions },
    effects: hasty ? withoutWaiting(effects) : effects,
  };
}
