import { sameValue } from "../../../../common/values.ts";
import { counted } from "../../../../common/words.ts";
import type { Effect, Effects } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, held } from "../../blocks.ts";
import type { ItemSort } from "../../items.ts";
import { SENSELESS, TOO_HEAVY } from "./water.ts";

/** What keeps someone who is too heavy from drowning (#214). It all takes time, while their breath runs out. */

const SINKING = `victim.submerged and not ${SENSELESS} and ${TOO_HEAVY}`;

const sunk = (sort: ItemSort): Effect => ({ kind: "items", sort, effects: [condition("sunk")] });

/** What is shed, in a card's words. */
export function sinkingText(effect: Effect): string | undefined {
  if (sameValue(effect, sunk("held"))) return "what they held is sunk";
  return sameValue(effect, sunk("armor")) ? "their armor is sunk" : undefined;
}

/** A step leaves them in the water, so it is a way out that ends with their being held. */
function step(label: string, rounds: number, requires: string, done: string, success: Effects): TrapResponse {
  return {
    label,
    goal: "escape",
    ...(rounds > 1 && { rounds }),
    requires: `${SINKING} and ${requires}`,
    success: [held(done), ...success],
  };
}

/** Hands first, then the pack, then the armor, for only as long as they are still too heavy. */
export function shedding(rules: OldskullRules): TrapResponse[] {
  if (rules["shed-weight"] === "nothing") return [];
  const gear = [
    step("if sinking, empty their hands", 1, "victim.hands and not victim.barehanded", "lets go", [
      condition("barehanded"),
      sunk("held"),
    ]),
    step(
      "if still sinking, shed their load",
      rules["shed-load-rounds"],
      "victim.load and not victim.unburdened and (victim.barehanded or not victim.hands)",
      "slips the straps",
      [condition("unburdened")],
    ),
  ];
  if (rules["shed-weight"] === "gear") return gear;
  const armor = step(
    "if that is not enough, shed their armor",
    rules["shed-armor-rounds"],
    "(victim.barehanded or not victim.hands) and (victim.unburdened or not victim.load)",
    "wriggles free",
    [condition("unarmored"), sunk("armor")],
  );
  return [...gear, armor];
}

/** The same in a gist's words. */
export const sheddingText = (rules: OldskullRules): string =>
  `To float, one who sinks can let go of what they hold (1 round), then their pack (${counted(rules["shed-load-rounds"], "round")}), then their armor (${counted(rules["shed-armor-rounds"], "round")}).`;

/** A rope holds a swimmer up long before it can haul them out of a deep shaft. */
export function lifeline(rules: OldskullRules): TrapResponse {
  return {
    label: "throw a rope to one who is sinking",
    goal: "rescue",
    rounds: rules["rope-rounds"],
    requires: SINKING,
    success: [held("catches hold"), condition("roped")],
  };
}
