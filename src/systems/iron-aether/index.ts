import { defineSystem } from "../../engine/define-system.ts";
import { ratedByLevels } from "../../engine/fight-rating.ts";
import type { System } from "../../model/system.ts";
import { SYSTEM_ID } from "./assemble.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { characters, figure, type IronAetherCharacter } from "./characters.ts";
import { check } from "./checks.ts";
import { CONDITIONS } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { blow, body } from "./damage.ts";
import { dying } from "./dying.ts";
import { extraFigures } from "./extra-figures.ts";
import { features } from "./features.ts";
import { guidelines } from "./guidelines.ts";
import { kit } from "./kit-rules.ts";
import { prepare } from "./prepare.ts";
import { speed } from "./speed.ts";
import { tableRules } from "./table-rules.ts";
import { TABLES } from "./tables.ts";
import { terms } from "./terms.ts";
import { traps } from "./traps.ts";

export const ironAether: System<IronAetherCharacter> = defineSystem<IronAetherCharacter>({
  id: SYSTEM_ID,
  name: "Iron & Aether",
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
  prepare,
  extraFigures,
  injury: { dying, blow, body },
  movement: { speed, unitFeet: 3.28 },
  victims: { figure },
});
