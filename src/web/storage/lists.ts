import type { Trap } from "../../api/index.ts";
import { notify } from "../components/notices.ts";
import { address, go } from "../screens/route.ts";
import { freshId } from "./ids.ts";
import { prefer, preferences } from "./preferences.ts";
import { all, change, one } from "./store.ts";

export function presentList(): string {
  const { list } = preferences();
  return list && one("list", list) ? list : (all("list")[0]?.id ?? "first-list");
}

export async function addToList(trap: Trap): Promise<void> {
  const id = presentList();
  const item = { key: freshId(), trap, note: "", done: false };
  await change("list", id, (list = { name: "Tonight", items: [] }) => ({ ...list, items: [...list.items, item] }));
  await prefer(() => ({ list: id }));
  notify(`Added to ${one("list", id)?.name}.`, { action: ["Open", () => go(address("tonight"))] });
}
