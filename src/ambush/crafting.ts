import { refuse, wholeNumber } from "../common/errors.ts";
import { counted } from "../common/words.ts";
import { settleRules } from "../engine/rules.ts";
import type { Rules } from "../model/assumptions.ts";
import type { CraftRules, Price, Recipe } from "../model/capabilities/crafting.ts";
import type { Character } from "../model/characters.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";

/** What a crafter has. */
export interface Kit {
  /** Left out, materials are bought as they are needed. */
  readonly materials?: number;
  /** Free traps left today. */
  readonly free: number;
  /** How many of each trap, by id. */
  readonly inventory: Readonly<Record<string, number>>;
}

/** The materials and the time that making traps takes. */
export interface CraftingCost {
  readonly materials: number;
  readonly minutes: number;
  /** How many were free traps. */
  readonly free: number;
}

/** What making some traps costs, and what the crafter has afterwards. */
export interface Crafting extends CraftingCost {
  /** Each with the materials that it took. */
  readonly traps: readonly (Omit<Recipe, "freeOnly"> & { readonly free: boolean })[];
  readonly price: Price;
  /** What the crafter has afterwards. */
  readonly kit: Kit;
}

/** Who makes the traps, and with what. */
export interface CraftOptions {
  /** Left out, it is anyone: there are no free traps, and any tier can be made. */
  readonly crafter?: Character;
  /** What is left out is as at the start of a day, with nothing made. */
  readonly kit?: Partial<Kit>;
  readonly rules?: Rules;
}

export const MOST_CRAFTED = 100;
export const MOST_MATERIALS = 10_000;

export function craftRules({ crafting, name }: System): CraftRules<Character> {
  return crafting ?? refuse("other-system", `${name} has no rules for crafting traps.`, "Use a system that has.");
}

/** Makes all of the traps or none. Free traps go to those that must be free, and then to the dearest. */
export function craft(system: System, traps: readonly Trap[], options: CraftOptions = {}): Crafting {
  const crafting = craftRules(system);
  const { crafter, kit: { materials: held, free: left, inventory: before = {} } = {} } = options;
  const rules = settleRules(system.assumptions, options.rules);
  if (traps.length > MOST_CRAFTED)
    refuse("limit", `That is ${traps.length} traps.`, `The limit is ${MOST_CRAFTED} at once.`);
  if (held !== undefined) wholeNumber("The number of materials", held, 0, MOST_MATERIALS);
  const daily = crafter ? crafting.freeTraps(crafter) : 0;
  const allowance = wholeNumber("The number of free traps", left ?? daily, 0, daily);
  const recipes = traps.map((trap) => ({ ...crafting.recipe(trap, crafter, rules) }));
  const worth = ({ freeOnly, materials }: Recipe): number => (freeOnly ? MOST_MATERIALS : materials);
  const gifts = new Set(recipes.toSorted((a, b) => worth(b) - worth(a)).slice(0, allowance));
  const unmade = recipes.find((recipe) => recipe.freeOnly && !gifts.has(recipe));
  if (unmade) {
    const cause = `${unmade.name} can only be one of the day's free traps, and ${crafter?.name} has ${allowance} left.`;
    refuse("no-free-traps", cause, "Make fewer of them. Nothing was spent.");
  }
  const made = recipes.map((recipe) => {
    const { id, name, minutes } = recipe;
    const free = gifts.has(recipe);
    return { id, name, materials: free ? 0 : recipe.materials, minutes, free };
  });
  const total = (figure: "materials" | "minutes"): number => made.reduce((sum, trap) => sum + trap[figure], 0);
  const materials = total("materials");
  if (held !== undefined && materials > held) {
    const { amount, unit } = crafting.price(materials - held);
    refuse(
      "no-materials",
      `Crafting uses up its materials: this takes ${counted(materials, crafting.material)}, with ${held} in the kit.`,
      `Buy ${materials - held} more for ${amount} ${unit}, or craft less. Nothing was spent.`,
    );
  }
  const inventory = new Map(Object.entries(before));
  for (const { id } of made) inventory.set(id, (inventory.get(id) ?? 0) + 1);
  return {
    traps: made,
    materials,
    minutes: total("minutes"),
    free: gifts.size,
    price: crafting.price(materials),
    kit: {
      ...(held !== undefined && { materials: held - materials }),
      free: allowance - gifts.size,
      inventory: Object.fromEntries(inventory),
    },
  };
}
