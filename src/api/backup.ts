/** One file that holds all of a GM's stored records. */

import { locating, oneOf } from "../common/errors.ts";
import { checkedBackup, storedBackup } from "../files/backup.ts";
import type { StoredRecord } from "../files/stored-records.ts";
import type { System } from "../model/system.ts";
import { loadSystem, SYSTEM_IDS } from "../systems/registry.ts";

export function backupText(records: readonly StoredRecord[]): string {
  return JSON.stringify(storedBackup(records));
}

/** `value` is the parsed JSON of the file called `name`. Every record in it is checked. */
export async function recordsInBackup(value: unknown, name: string): Promise<StoredRecord[]> {
  const place = (): { place: string } => ({ place: `${name}:` });
  const systems = await Promise.all(SYSTEM_IDS.map(loadSystem));
  const systemOf = (id: string): System =>
    systems[SYSTEM_IDS.indexOf(oneOf("a system that this version knows", id, SYSTEM_IDS))] as System;
  return locating(place, () => checkedBackup(value, systemOf));
}
