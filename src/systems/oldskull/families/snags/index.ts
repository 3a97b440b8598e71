import { choice } from "../../../../model/assumptions.ts";
import type { Family } from "../../design.ts";
import { CALTROPS } from "./caltrops.ts";
import { HOBBLES } from "./hobbles.ts";
import { JAWS } from "./jaws.ts";
import { LODESTONES } from "./lodestones.ts";
import { ROPES } from "./ropes.ts";

export const snags: Family = {
  type: "snag",
  assumptions: [
    choice(
      "lodestone-shield",
      ["hurts", "harmless"],
      "Someone whom a lodestone drags by their shield hits it as hard as someone in metal armor. The book gives damage only for armor.",
    ),
    choice(
      "rope-saves",
      ["constriction", "both", "neither"],
      "Which magic ropes allow a save vs. spells. The book leaves both to the host game, so their figures are those of the AD&D items.",
    ),
  ],
  entries: () => [...CALTROPS, ...HOBBLES, ...JAWS, ...LODESTONES, ...ROPES],
};
