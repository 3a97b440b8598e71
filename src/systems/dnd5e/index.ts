import { defineSystem } from "../../engine/define-system.ts";
import type { System } from "../../model/system.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { characters, figure, type Hero } from "./characters.ts";
import { check, noticesInPassing } from "./checks.ts";
import { CONDITIONS } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { blow, body, prepare } from "./damage.ts";
import { dying } from "./dying.ts";
import { rateFight } from "./fights.ts";
import { guidelines } from "./guidelines.ts";
import { reader } from "./reader.ts";
import { speed } from "./speed.ts";
import { tableRules } from "./table-rules.ts";
import { TABLES } from "./tables.ts";
import { terms } from "./terms.ts";
import { SYSTEM_ID, traps } from "./traps.ts";

export const dnd5e: System<Hero> = defineSystem<Hero>({
  id: SYSTEM_ID,
  name: "Fifth edition",
  assumptions: ASSUMPTIONS,
  conditions: CONDITIONS,
  guidelines,
  conversion,
  reader,
  tables: TABLES,
  table: tableRules,
  terms,
  characters,
  traps,
  check,
  rateFight,
  prepare,
  injury: { dying, blow, body },
  searching: { noticesInPassing },
  movement: {
    speed,
    slipsPast: ({ trigger }, { flying }) => (flying && trigger.sense === "weight" ? "flying" : undefined),
    initiativeDice: "1d20",
  },
  victims: { figure },
});
