import type { StoredRecord } from "../../files/stored-records.ts";
import { freshId } from "./ids.ts";
import { prefer } from "./preferences.ts";
import { change, everything } from "./store.ts";

/** Adds a backup to what is here. Nothing is replaced: where the two differ, both are kept. Returns how many were new. */
export async function restore(records: readonly StoredRecord[]): Promise<number> {
  const had = new Set(everything().map(({ kind, data }) => kind + JSON.stringify(data)));
  let added = 0;
  for (const kept of records) {
    if (kept.kind === "preferences") {
      const { parties, rules = {}, ...rest } = kept.data;
      await prefer((own) => ({
        ...rest,
        parties: { ...own.parties, ...parties },
        rules: {
          ...own.rules,
          ...Object.fromEntries(Object.entries(rules).map(([id, theirs]) => [id, { ...theirs, ...own.rules?.[id] }])),
        },
      }));
    } else if (kept.kind === "recent") {
      const { rolls } = kept.data;
      await change("recent", "recent", (own = { rolls: [] }) => ({
        rolls: [...own.rolls, ...rolls.filter(({ address }) => !own.rolls.some((roll) => roll.address === address))],
      }));
    } else if (!had.has(kept.kind + JSON.stringify(kept.data))) {
      const isTaken = everything().some(({ id }) => id === kept.id);
      await change(kept.kind, isTaken ? freshId() : kept.id, () => kept.data, kept.updated);
      added++;
    }
  }
  return added;
}
