import type { StoredRecord } from "../../api/stored-records.ts";
import { valueKey } from "../../api/values.ts";
import { freshId } from "./ids.ts";
import { prefer } from "./preferences.ts";
import { change, everything } from "./store.ts";

/** Adds a backup to what is here. Nothing is replaced: where the two differ, both are kept. Returns how many were new. */
export async function restore(records: readonly StoredRecord[]): Promise<number> {
  const had = new Set(everything().map(({ kind, data }) => valueKey([kind, data])));
  let added = 0;
  for (const record of records) {
    if (record.kind === "preferences") {
      const { parties, rules = {}, ...rest } = record.data;
      await prefer((own) => ({
        ...rest,
        parties: { ...own.parties, ...parties },
        rules: {
          ...own.rules,
          ...Object.fromEntries(Object.entries(rules).map(([id, theirs]) => [id, { ...theirs, ...own.rules?.[id] }])),
        },
      }));
    } else if (record.kind === "recent") {
      const { rolls } = record.data;
      await change("recent", "recent", (own = { rolls: [] }) => ({
        rolls: [...own.rolls, ...rolls.filter(({ address }) => !own.rolls.some((roll) => roll.address === address))],
      }));
    } else if (!had.has(valueKey([record.kind, record.data]))) {
      const isTaken = everything().some(({ id }) => id === record.id);
      await change(record.kind, isTaken ? freshId() : record.id, () => record.data, record.updated);
      added++;
    }
  }
  return added;
}
