import { defineSystem } from "../../engine/define-system.ts";
import type { System } from "../../model/system.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { breathOf, characters, type Pf2eCharacter } from "./characters.ts";
import { check } from "./checks.ts";
import { ACTIONS, CONDITIONS } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { blow, body } from "./damage.ts";
import { dying } from "./dying.ts";
import { features } from "./features/index.ts";
import { rateFight } from "./fights.ts";
import { gist } from "./gist.ts";
import { kit } from "./kit-rules.ts";
import { prepare } from "./prepare.ts";
import { rollLinks } from "./roll-links.ts";
import { tableRules } from "./table-rules.ts";
import { terms } from "./terms.ts";
import { traps } from "./traps.ts";
import { isSave, rankIn } from "./words.ts";

export const pf2e: System<Pf2eCharacter> = defineSystem<Pf2eCharacter>({
  id: "pf2e",
  name: "Pathfinder 2e",
  assumptions: ASSUMPTIONS,
  conditions: CONDITIONS,
  conversion,
  kit,
  rateFight,
  tables: [],
  table: tableRules,
  terms: { ...terms, gist },
  characters,
  features,
  traps,
  rollLinks,
  check,
  prepare,
  injury: { blow, body, dying },
  searching: {
    noticesInPassing: ({ notice }) => (rankIn(notice.traits) ?? "untrained") === "untrained",
    includesGlance: true,
  },
  disarming: { criticalSuccesses: 2 },
  movement: { speed: ({ speed = 25 }) => ACTIONS * speed, initiativeDice: "1d20" },
  victims: {
    figure: (character, name) =>
      isSave(name) ? character[name] : name === "breath" ? breathOf(character) : name === "flying" ? 0 : undefined,
  },
});
