import { parseDice } from "../../dice/dice.ts";
import { distribution, mean } from "../../dice/distribution.ts";
import type { Rules } from "../../engine/assumptions.ts";
import { coverageText } from "../../engine/field/hexes.ts";
import { ratedByLevels } from "../../engine/fight-scale.ts";
import { own } from "../../engine/run/scene.ts";
import type { Aside, System } from "../../engine/system.ts";
import type { Trap } from "../../engine/trap/trap.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { type Creature, characters, isPlayer } from "./characters.ts";
import { check } from "./checks.ts";
import { CONDITIONS, MOVES, STRIDE } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { crafting } from "./crafting.ts";
import { blow, body } from "./damage.ts";
import { dying } from "./dying.ts";
import { field } from "./field.ts";
import { guidelines } from "./guidelines.ts";
import { placementAsides } from "./placement.ts";
import { prepare } from "./prepare.ts";
import { tableRules } from "./table-rules.ts";
import { caughtWithoutMap, TABLES } from "./tables.ts";
import { terms } from "./terms.ts";
import { designOf, traps } from "./traps.ts";

function withoutMap({ id }: Trap, rules: Rules): Aside[] {
  const coverage = designOf(id)?.coverage(rules);
  const dice = coverage && caughtWithoutMap(coverage);
  if (!dice) return [];
  const text = `Without a map, ${coverageText(coverage)} catches ${dice} ${dice === "1" ? "enemy" : "enemies"}.`;
  return [{ id: "caught-without-map", value: mean(distribution(parseDice(dice))), text }];
}

export const ettes: System<Creature> = {
  id: "ettes",
  name: "Ettes Eternal",
  assumptions: ASSUMPTIONS,
  conditions: CONDITIONS,
  guidelines,
  conversion,
  tables: TABLES,
  table: tableRules,
  dying,
  terms,
  characters,
  traps,
  check,
  blow,
  body,
  rateFight: ratedByLevels,
  speed: () => MOVES * STRIDE,
  crafting,
  field,
  figure: (creature, name) =>
    name === "armor" ? creature.armor : name === "player" ? Number(isPlayer(creature)) : own(creature.skills, name),
  items: () => [],
  slipsPast: () => undefined,
  noticesInPassing: () => false,
  outOfReach: () => undefined,
  retriesDisabling: true,
  knowsOfFailure: true,
  prepare: (trap, _members, rules) => prepare(trap, rules),
  asides: (trap, _members, rules) => [...placementAsides(trap, rules), ...withoutMap(trap, rules)],
};
