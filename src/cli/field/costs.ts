import { type CraftingCost, craftRules } from "../../api/ambush.ts";
import type { Kit, System } from "../../api/index.ts";
import { counted, listed } from "../../api/wording.ts";

export function costText(system: System, { materials, minutes, free }: CraftingCost): string {
  const crafting = craftRules(system);
  const { amount, unit } = crafting.price(materials);
  return listed([
    counted(materials, crafting.material) + (amount > 0 ? ` (${amount} ${unit})` : ""),
    ...(free > 0 ? [counted(free, "free trap")] : []),
    counted(minutes, "minute"),
  ]);
}

export function kitText(system: System, { materials, free, inventory }: Kit, hasFree: boolean = free > 0): string {
  const held = Object.entries(inventory).map(
    ([id, count]) => `${id.replace(/^.*\//, "").replaceAll("-", " ")} x${count}`,
  );
  return [
    held.length > 0 ? `${listed(held)} in the inventory` : "no traps in the inventory",
    ...(materials === undefined ? [] : [`${counted(materials, craftRules(system).material)} left`]),
    ...(hasFree ? [`${counted(free, "free trap")} left today`] : []),
  ].join("; ");
}
