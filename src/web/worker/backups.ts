import { loadSystem, SYSTEM_IDS, type System } from "../../api/index.ts";
import { locating, oneOf, refuse } from "../../common/errors.ts";
import { checkedBackup, storedBackup } from "../../files/backup.ts";
import type { StoredRecord } from "../../files/stored-records.ts";

const LARGEST_BACKUP = 200_000_000;

export function backupText(records: readonly StoredRecord[]): string {
  return JSON.stringify(storedBackup(records));
}

export async function readBackup(file: File): Promise<StoredRecord[]> {
  const place = (): { place: string } => ({ place: `${file.name}:` });
  if (file.size > LARGEST_BACKUP) refuse("limit", `${file.name} is too large to be a backup.`, "The limit is 200 MB.");
  const value = await new Response(file)
    .json()
    .catch(() =>
      refuse(
        "not-a-backup",
        `${file.name} is not a backup, or is damaged or cut short.`,
        "Nothing was changed. Try another copy.",
      ),
    );
  const systems = await Promise.all(SYSTEM_IDS.map(loadSystem));
  const systemOf = (id: string): System =>
    systems[SYSTEM_IDS.indexOf(oneOf("a system that this version knows", id, SYSTEM_IDS))] as System;
  return locating(place, () => checkedBackup(value, systemOf));
}
