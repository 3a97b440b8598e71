import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import { distribution, mean } from "../../dice/distribution.ts";
import { coverageText } from "../../engine/card/coverage.ts";
import { defineSystem } from "../../engine/define-system.ts";
import { ratedByLevels } from "../../engine/fight-scale.ts";
import type { ExtraFigure, System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { ASSUMPTIONS, type EttesRules } from "./assumptions.ts";
import { type Creature, characters, isPlayer } from "./characters.ts";
import { check } from "./checks.ts";
import { CONDITIONS, MOVES, STRIDE } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { crafting } from "./crafting.ts";
import { blow, body } from "./damage.ts";
import { dying } from "./dying.ts";
import { field } from "./field.ts";
import { guidelines } from "./guidelines.ts";
import { placementFigures } from "./placement.ts";
import { prepare } from "./prepare.ts";
import { tableRules } from "./table-rules.ts";
import { caughtWithoutMap, TABLES } from "./tables.ts";
import { terms } from "./terms.ts";
import { designOf, traps } from "./traps.ts";

function withoutMap({ id }: Trap, rules: EttesRules): ExtraFigure[] {
  const coverage = designOf(id)?.coverage(rules);
  const dice = coverage && caughtWithoutMap(coverage);
  if (!dice) return [];
  const text = `Without a map, ${coverageText(coverage)} catches ${dice} ${dice === "1" ? "enemy" : "enemies"}.`;
  return [{ id: "caught-without-map", value: mean(distribution(parseDice(dice))), text }];
}

export const ettes: System<Creature> = defineSystem<Creature>({
  id: "ettes",
  name: "Ettes Eternal",
  assumptions: ASSUMPTIONS,
  conditions: CONDITIONS,
  guidelines,
  conversion,
  tables: TABLES,
  table: tableRules,
  terms,
  characters,
  traps,
  check,
  rateFight: ratedByLevels,
  crafting,
  field,
  prepare: (trap, _members, rules: EttesRules) => prepare(trap, rules),
  extraFigures: (trap, _members, rules: EttesRules) => [...placementFigures(trap, rules), ...withoutMap(trap, rules)],
  injury: { dying, blow, body },
  movement: { speed: () => MOVES * STRIDE },
  victims: {
    figure: (creature, name) =>
      name === "armor" ? creature.armor : name === "player" ? Number(isPlayer(creature)) : own(creature.skills, name),
  },
});
