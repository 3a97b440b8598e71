import { isRecord } from "../../common/records.ts";
import type { Trap } from "../../model/trap.ts";
import type { RecordKind, StoredRecord } from "../stored-records.ts";
import { withNoted } from "../trap/noted.ts";

/** The fields that lead to each kind of record's traps, through any lists on the way. */
const TRAP_PATHS: Partial<Record<RecordKind, readonly string[]>> = {
  trap: ["trap"],
  list: ["items", "trap"],
  game: ["game", "trap"],
  dungeon: ["dungeon", "traps", "trap"],
  pack: ["pack", "traps"],
};

function readAlong(value: unknown, path: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((one) => readAlong(one, path));
  if (!isRecord(value)) return value;
  const [field, ...rest] = path;
  if (field === undefined) return withNoted(value as unknown as Trap);
  return { ...value, [field]: readAlong(value[field], rest) };
}

/** The traps in an older record have only their words, and those in a backup may have been edited. */
export function withNotesRead(record: StoredRecord): StoredRecord {
  const path = TRAP_PATHS[record.kind];
  return path ? (readAlong(record, ["data", ...path]) as StoredRecord) : record;
}
