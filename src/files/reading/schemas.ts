import * as z from "zod/mini";
import { suggest } from "../../common/errors.ts";
import { thousands } from "../../common/words.ts";

/** The message of each schema here is the fix that a GM is shown. */

export type Schema<Value> = z.ZodMiniType<Value>;

/** What the JSON Schema says of a schema beyond what can be read off it. */
export const published: z.core.$ZodRegistry<z.core.JSONSchemaMeta> = z.registry();

/** Every field, optional ones too, so that a field added to a type does not compile until it is added here. */
export type FieldSchemas<Value> = { readonly [Key in keyof Required<Value>]: Schema<Value[Key]> };

/** An object with no other fields. For an unknown one, the message lists the known, and `conforming` words the fix. */
export function fields<Value>(shape: FieldSchemas<Value>): Schema<Value> & z.core.$ZodTypeDiscriminable {
  const known = Object.keys(shape);
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys" ? known.join(" ") : `Give fields such as ${known.slice(0, 3).join(", ")}.`;
  return z.strictObject(shape, { error }) as never;
}

/** The interpreter takes a frame of the stack for each entry of most lists. */
const MOST_ENTRIES = 50;

export function list<Value>(entry: Schema<Value>, most = MOST_ENTRIES, least = 0): Schema<readonly Value[]> {
  return z
    .array(entry, 'Give a list: [one, two], or a line for each entry that starts with "- ".')
    .check(z.minLength(least, "Give at least one entry."), z.maxLength(most, `The limit is ${thousands(most)}.`));
}

export function named<Value>(entry: Schema<Value>, most = MOST_ENTRIES): Schema<Readonly<Record<string, Value>>> {
  return z
    .record(word, entry, "Give each a name and a value: { name: value }.")
    .check(z.refine((record) => Object.keys(record).length <= most, `The limit is ${most}.`));
}

export function text(most: number, least = 1): Schema<string> {
  const fix = `Give text of 1 to ${thousands(most)} characters, in quotes if it could be read as something else.`;
  return z.string(fix).check(
    z.overwrite((typed) => typed.replace(/\s+/g, " ").trim()),
    z.minLength(least, fix),
    z.maxLength(most, fix),
    z.regex(/^\P{Cc}*$/u, "Take the control characters out of it."),
  );
}

export function whole(low: number, high: number): Schema<number> {
  const fix = `Give a whole number from ${thousands(low)} to ${thousands(high)}.`;
  return z
    .number(fix)
    .check(z.refine((value) => Number.isInteger(value) && value >= low && value <= high, fix))
    .register(published, { type: "integer", minimum: low, maximum: high });
}

export function choice<const Word extends string>(words: readonly Word[]): Schema<Word> {
  return z.enum(words, { error: (issue) => suggest(String(issue.input), words) });
}

export function kindOf(kinds: readonly string[]): { error: (issue: z.core.$ZodRawIssue) => string } {
  return {
    error: ({ code, input }) =>
      code === "invalid_union"
        ? suggest(String((input as { kind?: unknown }).kind ?? ""), kinds)
        : `Give fields, starting with its kind: { kind: ${kinds[0]} }.`,
  };
}

export const maybe = z.optional;
export const word: Schema<string> = text(200);
/** Text that Trapwright stored, of any length. */
export const line: Schema<string> = z
  .string("Give text.")
  .check(z.regex(/^\P{Cc}*$/u, "Take the control characters out of it."));
