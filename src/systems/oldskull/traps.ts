import { at, refuse } from "../../common/errors.ts";
import type { TrapSource } from "../../model/trap-source.ts";
import { assemble } from "./assemble.ts";
import type { OldskullRules } from "./assumptions.ts";
import { averageLevel, deal, levelAt } from "./chain.ts";
import { choicesOf } from "./choices.ts";
import { compendium } from "./compendium.ts";
import { SELECTION } from "./tables/selection.ts";

/** The lowest party level for which the book recommends each Lethality Level. */
const RECOMMENDED = [1, 1, 2, 4, 6, 8, 10, 12, 14, 16, 18];

export const traps: TrapSource = {
  deal,
  levelAt,
  byTables: true,
  spellsParameters: true,
  catalogue: (rules: OldskullRules) =>
    [...compendium().values()].filter(({ listed }) => listed).map((listing) => assemble({ listing }, rules)),
  rebuild(id, rules: OldskullRules) {
    const choices = choicesOf(id);
    return choices && assemble(choices, rules);
  },
  /** The middle of the party's selection table. */
  ratingFor(party, difficulty) {
    if (difficulty !== undefined)
      refuse(
        "bad-flags",
        "Castle Oldskull's own tables pick the Lethality Level.",
        "Use --lethality, --depth or --danger.",
      );
    return at(SELECTION, Math.min(averageLevel(party), SELECTION.length) - 1).find(([high]) => high >= 50)?.[1] ?? 0;
  },
  levelFor: ({ level }) => at(RECOMMENDED, level ?? 0),
};
