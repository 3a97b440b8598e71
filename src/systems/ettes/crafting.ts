import { refuse, wholeNumber } from "../../common/errors.ts";
import type { CraftRules, Recipe } from "../../model/capabilities/crafting.ts";
import type { Trap } from "../../model/trap.ts";
import { idOf } from "./assemble.ts";
import type { EttesRules } from "./assumptions.ts";
import { characters, type EttesCharacter, kindOf } from "./characters.ts";
import { minutesFor, silverFor } from "./costs.ts";
import { firstLevelOf, tierAt, tierName } from "./tiers.ts";
import { designOf } from "./traps.ts";

/** A Hunter has it from level 2. */
export function hasFieldCrafting(creature: EttesCharacter): boolean {
  return kindOf(creature) === "hunter" && creature.level >= 2;
}

function mustKnow({ name }: Trap, tier: number, crafter: EttesCharacter): void {
  const own = tierAt(crafter.level);
  if (tier <= own) return;
  refuse(
    "above-tier",
    `A crafter knows traps up to their own tier: ${crafter.name} is ${tierName(own)}, and ${name} is ${tierName(tier)}.`,
    `It takes level ${firstLevelOf(tier)}, or the assumption above-tier=yes. Nothing was spent.`,
  );
}

function mustBeGrenadier({ name }: Trap, tier: number, crafter: EttesCharacter | undefined): void {
  if (!crafter?.ambusher) {
    const fix = 'Name a crafter who is a Hunter of level 5 or more, with "ambusher: true". Nothing was spent.';
    refuse("no-grenadier", "Grenades take Trap Grenadier, from the Hunter's Ambusher path.", fix);
  }
  if (tier < tierAt(crafter.level)) return;
  refuse(
    "above-tier",
    `A grenade is at least one tier below its maker: ${crafter.name} is ${tierName(tierAt(crafter.level))}, and ${name} is ${tierName(tier)}.`,
    "Make it as an ordinary trap. Nothing was spent.",
  );
}

function recipe(trap: Trap, crafter: EttesCharacter | undefined, rules: EttesRules): Recipe {
  const design = designOf(trap.id);
  const lacking = (what: string, fix: string): never =>
    refuse("missing-field", `${trap.name} does not give its ${what}.`, fix);
  const tier = trap.level ?? lacking("tier", 'Add it, as in "level: master".');
  const materials =
    trap.parameters?.materials?.value ??
    design?.materials ??
    lacking("Trap Materials", 'Add "parameters: { materials: { value: 2, about: Trap Materials } }".');
  const grenade = trap.type === "grenade";
  if (grenade) mustBeGrenadier(trap, tier, crafter);
  else if (crafter && rules["above-tier"] === "no") mustKnow(trap, tier, crafter);
  return {
    id: design ? idOf(design) + (grenade ? ".grenade" : "") : trap.id,
    name: grenade ? `${trap.name} grenade` : trap.name,
    materials: wholeNumber("The number of materials", materials, 0, 1_000),
    minutes: minutesFor(tier, rules),
    freeOnly: grenade,
  };
}

export const crafting: CraftRules<EttesCharacter> = {
  material: "Trap Material",
  recipe,
  freeTraps: (crafter) => (hasFieldCrafting(crafter) ? tierAt(crafter.level) + 1 : 0),
  price: (materials) => ({ amount: silverFor(materials), unit: "silver" }),
  usualCrafter: (level) =>
    characters.build({ name: "Hunter", class: "hunter", level, ...(level >= 5 && { ambusher: true }) }),
};
