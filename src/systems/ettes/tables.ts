import { counted } from "../../common/words.ts";
import { coverageText } from "../../engine/card/coverage.ts";
import { settleRules } from "../../engine/rules.ts";
import type { Coverage } from "../../model/hexes.ts";
import type { RollTable } from "../../model/roll-table.ts";
import { idOf } from "./assemble.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { DESIGNS } from "./designs.ts";
import { tierName } from "./tiers.ts";

const rules = settleRules(ASSUMPTIONS);

/** How many enemies an area catches in a game with no map. */
export function caughtWithoutMap({ shape, size }: Coverage): string | undefined {
  if (shape === "blast" && size >= 1 && size <= 4) return size > 2 ? "2d4" : "1d4";
  return shape === "line" ? "1" : undefined;
}

export const TABLES: readonly RollTable[] = [
  {
    id: "ettes/traps",
    name: "Trap List",
    dice: `1d${DESIGNS.length}`,
    note: "The book does not roll on its list, so the die is our own.",
    rows: DESIGNS.map((design, index) => ({
      low: index + 1,
      high: index + 1,
      trap: idOf(design),
      text: `${design.name} (${tierName(design.tier)}, ${counted(design.materials, "material")}, ${coverageText(design.coverage(rules))}, ${design.triggers.join(" or ")})`,
    })),
  },
];
