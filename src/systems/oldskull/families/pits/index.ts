import { choice, number, yes } from "../../../../model/assumptions.ts";
import { MONSTER_LEVELS } from "../../blocks.ts";
import type { Family } from "../../design.ts";
import { tensTo } from "../drops/rating.ts";
import { CONTENT_IDS } from "./contents.ts";
import { COVERINGS, type CoveringId } from "./coverings.ts";
import { pitEntry } from "./pit.ts";
import { drowned, type Plan } from "./plan.ts";

/** Each covering over each single content has a name of its own. A covered lair, or more contents, is made with options. */
function plans(depth: number): Plan[] {
  const lairs = MONSTER_LEVELS.map((_, index): Plan => ({ depth, covering: "open", contents: [], lair: index + 1 }));
  const others = (Object.keys(COVERINGS) as CoveringId[]).flatMap((covering) =>
    [[], ...CONTENT_IDS.map((id) => [id])].map((contents): Plan => ({ depth, covering, contents, lair: 0 })),
  );
  return [...others.filter((plan) => !drowned(plan)), ...lairs];
}

export const pits: Family = {
  type: "pit",
  assumptions: [
    choice(
      "pit-fire-items",
      ["once", "each-round"],
      "If any round in a fire pit deals 8 or more, exposed items save once, when it is over. They could save in each such round.",
    ),
    number(
      "very-fast-walls",
      3,
      [1, 10],
      "Rounds for very fast crushing walls to meet. The book prints 4, the same as for fast walls.",
    ),
    yes(
      "spike-poison-bonus",
      "Saves against a pit's poisoned spikes get their type's usual bonus, which their entries do not mention.",
    ),
  ],
  entries: () => tensTo(200).flatMap(plans).map(pitEntry),
};
