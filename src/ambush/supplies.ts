import { at } from "../common/errors.ts";
import { sumOf } from "../common/numbers.ts";
import { settleRules } from "../engine/rules.ts";
import type { Rules } from "../model/assumptions.ts";
import type { Recipe } from "../model/capabilities/crafting.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";
import { type Crafting, craft, craftRules } from "./crafting.ts";
import type { FieldMoment } from "./field.ts";
import { trapperOf } from "./layout.ts";

/** The trapper's kit, as traps are made and set. */

type Supplies = Pick<FieldMoment, "layout" | "kit" | "spent" | "gifts">;

/** Whoever made it, so that a trap above the trapper's tier can still be carried and set. */
export function recipeFor(system: System, trap: Trap, rules?: Rules): Recipe {
  const crafting = craftRules(system);
  const master = crafting.usualCrafter(system.characters.maxLevel);
  return crafting.recipe(trap, master, settleRules(system.assumptions, rules));
}

/** Frees some of the day's free traps by paying for the cheapest that were made so, if the kit can. */
function withFreeTraps<S extends Supplies>(supplies: S, wanted: number): S {
  const { kit, spent } = supplies;
  const gifts = supplies.gifts.toSorted((a, b) => a - b);
  const count = wanted - kit.free;
  const cost = sumOf(gifts.slice(0, count));
  if (count <= 0 || count > gifts.length || cost > (kit.materials ?? cost)) return supplies;
  return {
    ...supplies,
    gifts: gifts.slice(count),
    kit: { ...kit, free: wanted, ...(kit.materials !== undefined && { materials: kit.materials - cost }) },
    spent: { ...spent, materials: spent.materials + cost, free: spent.free - count },
  };
}

/** A grenade can only be a free trap, so it has first call on those, in whatever order traps are made. */
export function crafted<S extends Supplies>(
  system: System,
  before: S,
  traps: readonly Trap[],
  rules?: Rules,
): [S, Crafting] {
  const recipes = traps.map((trap) => recipeFor(system, trap, rules));
  const supplies = withFreeTraps(before, recipes.filter(({ freeOnly }) => freeOnly).length);
  const { layout, kit, spent } = supplies;
  const made = craft(system, traps, { crafter: trapperOf(layout), kit, rules });
  const sum = (figure: keyof typeof spent): number => spent[figure] + made[figure];
  const gifts = recipes.flatMap(({ freeOnly, materials }, index) =>
    made.traps[index]?.free && !freeOnly ? materials : [],
  );
  return [
    {
      ...supplies,
      gifts: [...supplies.gifts, ...gifts],
      kit: made.kit,
      spent: { materials: sum("materials"), minutes: sum("minutes"), free: sum("free") },
    },
    made,
  ];
}

/** Those of the traps that the inventory cannot supply, by index. */
export function lacking(system: System, { kit }: Supplies, traps: readonly Trap[]): number[] {
  const ids = traps.map((trap) => recipeFor(system, trap).id);
  return ids.flatMap((id, index) =>
    ids.slice(0, index + 1).filter((other) => other === id).length > (kit.inventory[id] ?? 0) ? index : [],
  );
}

/** Takes traps out of the inventory, crafting first those that are not in it. */
export function takenOut<S extends Supplies>(system: System, supplies: S, traps: readonly Trap[], rules?: Rules): S {
  const missing = lacking(system, supplies, traps).map((index) => at(traps, index));
  const [stocked] = crafted(system, supplies, missing, rules);
  const ids = traps.map((trap) => recipeFor(system, trap).id);
  const left = Object.entries(stocked.kit.inventory)
    .map(([id, count]) => [id, count - ids.filter((other) => other === id).length] as const)
    .filter(([, count]) => count > 0);
  return { ...stocked, kit: { ...stocked.kit, inventory: Object.fromEntries(left) } };
}
