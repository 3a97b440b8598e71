import { defineSystem } from "../../engine/define-system.ts";
import { ratedByLevels } from "../../engine/fight-rating.ts";
import type { System } from "../../model/system.ts";
import { ASSUMPTIONS, type EttesRules } from "./assumptions.ts";
import { characters, type EttesCharacter, figure } from "./characters.ts";
import { check } from "./checks.ts";
import { CONDITIONS, MOVES, STRIDE } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { crafting } from "./crafting.ts";
import { blow, body } from "./damage.ts";
import { dying } from "./dying.ts";
import { extraFigures } from "./extra-figures.ts";
import { features } from "./features.ts";
import { field } from "./field.ts";
import { guidelines } from "./guidelines.ts";
import { kit } from "./kit-rules.ts";
import { prepare } from "./prepare.ts";
import { tableRules } from "./table-rules.ts";
import { TABLES } from "./tables.ts";
import { terms } from "./terms.ts";
import { traps } from "./traps.ts";

export const ettes: System<EttesCharacter> = defineSystem<EttesCharacter>({
  id: "ettes",
  name: "Ettes Eternal",
  assumptions: ASSUMPTIONS,
  conditions: CONDITIONS,
  guidelines,
  conversion,
  kit,
  tables: TABLES,
  table: tableRules,
  terms,
  characters,
  features,
  traps,
  check,
  rateFight: ratedByLevels,
  crafting,
  field,
  prepare: (trap, _members, rules: EttesRules) => prepare(trap, rules),
  extraFigures,
  injury: { dying, blow, body },
  movement: { speed: () => MOVES * STRIDE, unitFeet: 5 },
  victims: { figure },
});
