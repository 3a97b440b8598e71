import { type CraftingCost, craftRules, type Kit, MOST_CRAFTED } from "../../ambush/crafting.ts";
import type { System } from "../../api/index.ts";
import { quote, refuse, wholeNumber } from "../../common/errors.ts";
import { counted, listed } from "../../common/words.ts";
import { bareName } from "../../engine/catalogue/listing.ts";

/** One entry for each trap to make, from words such as `2 spike strip snare x3`. `names` are the known bare names. */
export function trapOrders(typed: readonly string[], names: readonly string[]): string[] {
  const words = typed.flatMap((word) => word.split(",")).flatMap((word) => word.trim() || []);
  const orders: string[] = [];
  const take = (form: RegExp): string | undefined => {
    const [, digits] = form.exec(words[0] ?? "") ?? [];
    if (digits) words.shift();
    return digits;
  };
  while (words.length > 0) {
    const before = take(/^(\d+)[x×]?$/i);
    const length = [3, 2].find((count) => names.includes(bareName(words.slice(0, count).join(" ")))) ?? 1;
    const name = words.splice(0, length).join(" ");
    if (!name) refuse("bad-command", `No trap follows ${quote(before)}.`, 'Write "2 snare" or "snare x2".');
    const count = wholeNumber("The count", before ?? take(/^[x×](\d+)$/i) ?? 1, 1, MOST_CRAFTED);
    orders.push(...new Array<string>(count).fill(name));
  }
  return orders;
}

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
