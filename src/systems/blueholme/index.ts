import { defineSystem } from "../../engine/define-system.ts";
import { ratedByLevels } from "../../engine/fight-rating.ts";
import type { System } from "../../model/system.ts";
import { ASSUMPTIONS, type BlueholmeRules } from "./assumptions.ts";
import { type BlueholmeCharacter, characters } from "./characters.ts";
import { check } from "./checks.ts";
import { ABILITIES } from "./classes.ts";
import { CONDITIONS } from "./conditions.ts";
import { conversion } from "./conversion.ts";
import { blow, body } from "./damage.ts";
import { extraFigures } from "./extra-figures.ts";
import { features } from "./features.ts";
import { items, plainWeaponCount } from "./gear.ts";
import { guidelines } from "./guidelines.ts";
import { kit } from "./kit-rules.ts";
import { measuredFromTheDoor } from "./prepare.ts";
import { speed } from "./speed.ts";
import { stocking } from "./stocking.ts";
import { tableRules } from "./table-rules.ts";
import { LOCK_TABLE, TRAP_TABLE } from "./tables.ts";
import { terms } from "./terms.ts";
import { traps } from "./traps.ts";

const GIVES_UP = { weigh: undefined, leave: "always", open: "never" } as const;

function figure(who: BlueholmeCharacter, name: string): number | undefined {
  const field = ([...ABILITIES, "ac"] as const).find((one) => one === name);
  if (field) return who[field];
  return name === "weapons" ? plainWeaponCount(who) : undefined;
}

export const blueholme: System<BlueholmeCharacter> = defineSystem<BlueholmeCharacter>({
  id: "blueholme",
  name: "Blueholme",
  assumptions: ASSUMPTIONS,
  conditions: CONDITIONS,
  stocking,
  guidelines,
  conversion,
  kit,
  tables: [LOCK_TABLE, TRAP_TABLE],
  table: tableRules,
  terms,
  characters,
  features,
  traps,
  check,
  rateFight: ratedByLevels,
  extraFigures,
  prepare: (trap, _members, rules: BlueholmeRules) => measuredFromTheDoor(trap, rules),
  injury: { blow, body },
  searching: { includesGlance: true },
  disarming: {
    insists: ({ barrier }, rules: BlueholmeRules) => barrier?.springs === "working" && rules["known-pit"] === "remove",
    givesUp: (rules: BlueholmeRules) => GIVES_UP[rules["found-trap"]],
    allowsRetries: false,
  },
  movement: { speed },
  victims: { figure, items },
});
