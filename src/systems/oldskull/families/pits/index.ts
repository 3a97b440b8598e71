import { MONSTER_LEVELS } from "../../blocks.ts";
import type { Family } from "../../design.ts";
import { tensTo } from "../drops/rating.ts";
import { CONTENT_IDS } from "./contents.ts";
import { COVERINGS, type CoveringId } from "./coverings.ts";
import { pitEntry } from "./pit.ts";
import { drowned, type PitPlan } from "./plan.ts";

/** Each covering over each single content has a name of its own. A covered lair, or more contents, is made with options. */
function plans(depth: number): PitPlan[] {
  const lairs = MONSTER_LEVELS.map((_, index): PitPlan => ({ depth, covering: "open", contents: [], lair: index + 1 }));
  const others = (Object.keys(COVERINGS) as CoveringId[]).flatMap((covering) =>
    [[], ...CONTENT_IDS.map((id) => [id])].map((contents): PitPlan => ({ depth, covering, contents, lair: 0 })),
  );
  return [...others.filter((plan) => !drowned(plan)), ...lairs];
}

export const pits: Family = {
  type: "pit",
  entries: () => tensTo(200).flatMap(plans).map(pitEntry),
};
