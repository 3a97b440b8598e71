import { parseDice } from "../../dice/dice.ts";
import { distribution, mean } from "../../dice/distribution.ts";
import { coverageText } from "../../engine/card/coverage.ts";
import type { ExtraFigure } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import type { EttesRules } from "./assumptions.ts";
import { placementFigures } from "./placement.ts";
import { caughtWithoutMap } from "./tables.ts";
import { designOf } from "./traps.ts";

function withoutMap({ id }: Trap, rules: EttesRules): ExtraFigure[] {
  const coverage = designOf(id)?.coverage(rules);
  const dice = coverage && caughtWithoutMap(coverage);
  if (!dice) return [];
  const text = `Without a map, ${coverageText(coverage)} catches ${dice} ${dice === "1" ? "enemy" : "enemies"}.`;
  return [{ id: "caught-without-map", value: mean(distribution(parseDice(dice))), text }];
}

export function extraFigures(trap: Trap, _members: unknown, rules: EttesRules): ExtraFigure[] {
  return [...placementFigures(trap, rules), ...withoutMap(trap, rules)];
}
