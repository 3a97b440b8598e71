import { refuse, unlessRefused } from "../../common/errors.ts";
import { isRecord, own } from "../../common/records.ts";
import { sameValue } from "../../common/values.ts";

/**
 * `after`, but for the parts that are as they were in `before`, which stay as they were typed. `before` is what `typed`
 * was read as, with its defaults filled in and its short forms spelt out.
 */
export function asTyped(typed: unknown, before: unknown, after: unknown): unknown {
  if (sameValue(before, after)) return typed;
  if (Array.isArray(typed) && Array.isArray(before) && Array.isArray(after) && typed.length === before.length)
    return after.map((item, index) => asTyped(typed[index], before[index], item));
  if (!isRecord(typed) || !isRecord(before) || !isRecord(after)) return after;
  const fields = [...new Set([...Object.keys(typed), ...Object.keys(after)])];
  return Object.fromEntries(
    fields
      .map((field) => [field, asTyped(own(typed, field), own(before, field), own(after, field))])
      .filter(([, value]) => value !== undefined),
  );
}

/** Refuses a revised text that would not be read back as what it was meant to hold. */
export function readingAs(meant: unknown, text: string, file: string, read: (text: string) => unknown): string {
  if (
    sameValue(
      unlessRefused(() => read(text)),
      meant,
    )
  )
    return text;
  return refuse(
    "file-exists",
    `This cannot be written into ${file} without losing some of what it holds.`,
    "Choose another name.",
  );
}
