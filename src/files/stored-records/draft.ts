import { isRecord } from "../../common/records.ts";

/**
 * A trap or a table as the editor has it, which may not be valid. Each of its lists, and each set of values under names
 * of the GM's choosing, is a list of entries with keys, so that an edit finds its entry wherever that has moved.
 */

export type DraftFields = Readonly<Record<string, unknown>>;

export interface DraftEntry {
  readonly key: string;
  /** In a set of named values. */
  readonly name?: string;
  readonly value: unknown;
}

/** The fields that hold values under names of the GM's choosing. */
export const NAMED_SETS: readonly string[] = ["notes", "parameters", "counters", "conditions", "figures", "modifiers"];

function eachField(fields: DraftFields, made: (value: unknown, field: string) => unknown): DraftFields {
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, made(value, field)]));
}

/** The first keys are the places in each list, so every tab gives a trap the same ones. */
export function withKeys(value: unknown, field = ""): unknown {
  if (Array.isArray(value)) return value.map((item, index) => ({ key: `#${index}`, value: withKeys(item) }));
  if (!isRecord(value)) return value;
  if (!NAMED_SETS.includes(field)) return eachField(value, withKeys);
  return Object.entries(value).map(([name, item], index) => ({ key: `#${index}`, name, value: withKeys(item) }));
}

export function entriesOf(value: unknown): DraftEntry[] {
  return Array.isArray(value) ? value.filter((entry) => isRecord(entry) && typeof entry.key === "string") : [];
}

/** The name under which each entry of a set is read. One that is taken gets a number, so that no entry hides another. */
export function namesOf(entries: readonly DraftEntry[]): string[] {
  const names: string[] = [];
  for (const { name = "" } of entries) {
    let free = name;
    for (let number = 2; names.includes(free); number++) free = `${name}${number}`;
    names.push(free);
  }
  return names;
}

/** The plain value that a file would hold. A named value that is blank stays, so that it is refused and not left out. */
export function withoutKeys(value: unknown, field = ""): unknown {
  if (isRecord(value)) return eachField(value, withoutKeys);
  if (!Array.isArray(value)) return value;
  const entries = entriesOf(value);
  const items = entries.map((entry) => withoutKeys(entry.value));
  if (!NAMED_SETS.includes(field)) return items;
  return Object.fromEntries(namesOf(entries).map((name, index) => [name, items[index] ?? ""]));
}
