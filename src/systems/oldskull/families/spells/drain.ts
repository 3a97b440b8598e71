import type { Effect } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, damage, death, set, when } from "../../blocks.ts";
import { lostHpMark } from "../../conditions.ts";
import type { Design } from "../../design.ts";

/** The loss of an experience level. Marks count the levels and hit points that are gone, so that a second drain adds. */

export const DRAINING: Required<Pick<Design, "conditions" | "notes" | "tags">> = {
  tags: ["lasting"],
  notes: { Toll: "The hit points that came with their last level. They come off their full hp too." },
  conditions: {
    drained: {
      about: "a level is gone for good, with its hit points, saves, attack rolls and skills",
      grave: true,
      loss: "drained of a level",
      modifiers: { level: -1 },
      per: "levelslost",
    },
  },
};

/** For a gist. It follows whoever suffers it. */
export const LOSES_A_LEVEL =
  "loses a level for good, with its hit points, saves, attack rolls and skills. At level 1, they die.";

const LOST_HP = `victim.${lostHpMark("drained")}`;

export function drain(rules: OldskullRules): Effect {
  const losing = [
    set("victim.toll", rules["drained-hp"] || "victim.levelhp"),
    set("victim.levelslost", "victim.levelslost * victim.drained + 1"),
    set(LOST_HP, `${LOST_HP} * victim.drained + victim.toll`),
    condition("drained"),
    damage("victim.toll"),
  ];
  return when("victim.level - victim.levelslost * victim.drained > 1", "above level 1", losing, [death("drained")]);
}
