import { defineSystem } from "../../engine/define-system.ts";
import type { System } from "../../model/system.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { characters, type OldskullCharacter } from "./characters.ts";
import { check } from "./checks.ts";
import { CONDITIONS } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { blow, body } from "./damage.ts";
import { dying } from "./dying.ts";
import { extraFigures } from "./extra-figures.ts";
import { features } from "./features.ts";
import { rateFight } from "./fights.ts";
import { gist } from "./gist.ts";
import { guidelines } from "./guidelines.ts";
import { itemsOf } from "./items.ts";
import { kit } from "./kit-rules.ts";
import { prepare, slipsPast } from "./prepare.ts";
import { speed } from "./speed.ts";
import { stocking } from "./stocking.ts";
import { mishap, tableRules } from "./table-rules.ts";
import { TABLES } from "./tables/index.ts";
import { terms } from "./terms.ts";
import { traps } from "./traps.ts";
import { figure } from "./victim-figures.ts";

export const oldskull: System<OldskullCharacter> = defineSystem<OldskullCharacter>({
  id: "oldskull",
  name: "Castle Oldskull",
  assumptions: ASSUMPTIONS,
  conditions: CONDITIONS,
  stocking,
  guidelines,
  conversion,
  kit,
  tables: TABLES,
  table: tableRules,
  terms: { ...terms, gist },
  characters,
  features,
  traps,
  check,
  rateFight,
  prepare,
  extraFigures,
  injury: { dying, blow, body },
  disarming: { mishap, allowsRetries: false },
  movement: { speed, slipsPast },
  victims: { figure, items: ({ gear }, sort) => itemsOf(gear, sort) },
});
