import { InputError, refuse } from "../common/errors.ts";
import { isRecord } from "../common/records.ts";
import type { System } from "../model/system.ts";
import { checkBulk, refuseNesting } from "./reading/plain.ts";
import { checkedVersion } from "./reading/version.ts";
import { checkedRecord } from "./stored-records/check.ts";
import { recordName } from "./stored-records/names.ts";
import type { StoredRecord, UnopenedRecord } from "./stored-records.ts";

/** The web app's backup: all of its stored records in one file, which lists them under `keepsakes`. */

const BACKUP_VERSION = 1;
const FORMAT = "trapwright-backup";

export interface Backup {
  readonly records: readonly StoredRecord[];
  /** Those that are damaged, or are from a newer version. */
  readonly unopened: readonly UnopenedRecord[];
}

/** A file that is not a backup is refused. A record in it never is: each opens, or is set aside, alone. */
export function checkedBackup(value: unknown, systemOf: (id: string) => System): Backup {
  if (!isRecord(value) || value.format !== FORMAT || !Array.isArray(value.keepsakes))
    refuse("not-a-backup", "This is not a Trapwright backup.", 'Choose a file that was made by "Download a backup".');
  checkBulk(value.version, Infinity);
  checkedVersion("backup", value.version, BACKUP_VERSION);
  return sortedRecords(value.keepsakes, systemOf);
}

export function sortedRecords(values: readonly unknown[], systemOf: (id: string) => System): Backup {
  const records: StoredRecord[] = [];
  const unopened: UnopenedRecord[] = [];
  for (const value of values) {
    try {
      records.push(checkedRecord(value, systemOf));
    } catch (error) {
      unopened.push({ name: recordName(value), reason: reasonFor(error), text: textOf(value) });
    }
  }
  return { records, unopened };
}

function reasonFor(error: unknown): string {
  const [problem] = error instanceof InputError ? error.problems : [];
  if (!problem) return "It is damaged.";
  if (problem.code === "newer-version") return "It is from a newer Trapwright. Update to open it.";
  return `It is damaged${problem.path?.length ? ` at ${problem.path.join(".")}` : ""}: ${problem.cause}`;
}

function textOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return refuseNesting();
  }
}

/** The plain value that `checkedBackup` reads back. */
export function storedBackup(records: readonly StoredRecord[]): { readonly keepsakes: readonly unknown[] } {
  const keepsakes = records
    .filter(({ kind }) => kind !== "device")
    .map((record) => (record.kind === "unopened" ? JSON.parse(record.data.text) : record));
  const backup = { format: FORMAT, version: BACKUP_VERSION, keepsakes };
  return backup;
}
