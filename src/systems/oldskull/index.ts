import { wholeNumber } from "../../common/errors.ts";
import { defineSystem } from "../../engine/define-system.ts";
import type { System } from "../../model/system.ts";
import type { Terms } from "../../model/terms.ts";
import { ASSUMPTIONS, assumedFor } from "./assumptions.ts";
import { DAMAGE_TYPES } from "./blocks.ts";
import { characters, type Delver } from "./characters.ts";
import { attackName, check, checkName, GRADES, SKILLS } from "./checks.ts";
import { CONDITIONS } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { TAGS } from "./design.ts";
import { dying } from "./dying.ts";
import { FAMILIES } from "./families/index.ts";
import { creatureLevel, rateFight } from "./fights.ts";
import { figure } from "./figures.ts";
import { guidelines } from "./guidelines.ts";
import { prepare, slipsPast } from "./habits.ts";
import { blow, body } from "./injury.ts";
import { itemsOf } from "./items.ts";
import { extraFigures, mishap, tableRules } from "./procedures.ts";
import { speed } from "./speed.ts";
import { stocking } from "./stocking.ts";
import { TABLES } from "./tables/index.ts";
import { traps } from "./traps.ts";

const terms: Terms = {
  ratingName: "lethality",
  skills: SKILLS,
  grades: GRADES,
  defences: ["ac"],
  damageTypes: DAMAGE_TYPES,
  features: {
    types: [...new Set(FAMILIES.map(({ type }) => type)), "magical", "stone"],
    triggers: [
      "location",
      "proximity",
      "touch",
      "manual",
      "opening",
      "weight",
      "heat",
      "life",
      "light",
      "motion",
      "sound",
    ],
    effects: [
      ...TAGS,
      "damage",
      "condition",
      "attack",
      "death",
      "encounter",
      "ruling",
      ...DAMAGE_TYPES,
      ...Object.keys(CONDITIONS),
    ],
  },
  roundsIn: { round: 1, turn: 10, minute: 1, hour: 60, day: 1_440 },
  rating: (level) => `Lethality ${level}`,
  parseRating: (typed) => wholeNumber("A Lethality Level", typed, 0, 10),
  creatureLevel,
  check: checkName,
  attack: attackName,
  part: ({ hp, figures: { ac } }) => `${ac === undefined ? "" : `AC ${ac}, `}${hp} hp`,
  distance: (amount) => `${amount}'`,
  explain: ({ id }) =>
    TABLES.flatMap((table) =>
      table.rows
        .filter(({ trap }) => trap === id.split(".")[0])
        .map(({ low, high }) => `Table ${table.id}, ${low === high ? low : `${low}-${high}`}.`),
    ),
  assumedFor,
};

export const oldskull: System<Delver> = defineSystem<Delver>({
  id: "oldskull",
  name: "Castle Oldskull",
  assumptions: ASSUMPTIONS,
  conditions: CONDITIONS,
  stocking,
  guidelines,
  conversion,
  tables: TABLES,
  table: tableRules,
  terms,
  characters,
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
