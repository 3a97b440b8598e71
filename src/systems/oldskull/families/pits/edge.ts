import { theOneBehind } from "../../../../engine/blocks.ts";
import type { Effect, Effects } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { abilityCheck, chance, held, within } from "../../blocks.ts";
import { ifOnFoot, mark } from "../drops/falling.ts";
import type { PitPlan } from "./plan.ts";

/** Who falls in. They are held, and marked as `falling` until they have landed. */

const FALLS_IN = [held("falls in"), mark("falling", 1)];

/** The length in feet of a pit that gives nobody a chance to totter. */
export const LONG = 30;

/**
 * Over an illusion, each foot past the edge is a 20% chance to fall, so that from 5' on it is sure. In a pit 10' across
 * that is 100%, less 20 for each foot short of the middle. `feet` is how far past the edge the rank ahead is.
 */
function followers(feet: number, spacing: number): Effects {
  const percent = 20 * (feet - spacing);
  if (percent <= 0) return [];
  const falling = percent >= 100 ? FALLS_IN : [chance(percent, FALLS_IN)];
  return [theOneBehind(ifOnFoot(...falling), ...followers(feet - spacing, spacing))];
}

/** `first` happens when anyone falls in at all. */
export function atTheEdge(
  { covering, trapdoor }: PitPlan,
  long: boolean,
  width: number,
  rules: OldskullRules,
  first: Effects,
): Effect {
  const leader = [...FALLS_IN, ...first];
  if (trapdoor) return ifOnFoot(abilityCheck("dex", "average", leader, { bonus: 2, footing: true }));
  if (covering === "illusionary")
    return within(0, "the leading rank", ifOnFoot(...leader, ...followers(width / 2, rules["rank-spacing"])));
  // It gives way under those who are less than half its length behind the leader.
  if (long) return within(LONG / 2 - 1, `the first half of its ${LONG}' length`, ifOnFoot(...leader));
  const second = theOneBehind(ifOnFoot(abilityCheck("dex", "easy", FALLS_IN, { footing: true })));
  return within(
    0,
    "the leading rank",
    ifOnFoot(abilityCheck("dex", "average", [...leader, second], { footing: true })),
  );
}
