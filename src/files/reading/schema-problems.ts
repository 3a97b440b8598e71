import type * as z from "zod/mini";
import type { Path } from "../../common/errors.ts";
import { InputError, nearest, type Problem, quote, suggest } from "../../common/errors.ts";
import { isRecord } from "../../common/records.ts";

type Issue = z.core.$ZodIssue;

/** The key for the field that an unknown one is a slip for. As a symbol, it stays out of problems printed as JSON. */
const MEANT = Symbol("meant");

type SchemaProblem = Problem & { readonly [MEANT]?: string };

/** For a misspelt field, the path of the field that was meant. */
export function meantPath({ path = [], [MEANT]: meant }: SchemaProblem): Path | undefined {
  return meant === undefined ? undefined : [...path.slice(0, -1), meant];
}

/** The value as the schema reads it. The schema's messages are the fixes. */
export function conforming<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => problemsOf(issue, [], value));
  const misspelt = new Set(problems.map((problem) => meantPath(problem)?.join()));
  // A misspelt field is one mistake, not an unknown field and a missing one.
  throw new InputError(
    problems.filter(({ code, path = [] }) => code !== "missing-field" || !misspelt.has(path.join())),
  );
}

function described(value: unknown): string {
  if (Array.isArray(value)) return "this list";
  return isRecord(value) ? "these fields" : quote(String(value));
}

function problemsOf(issue: Issue, above: Path, root: unknown): SchemaProblem[] {
  const path = [...above, ...(issue.path as Path)];
  const fix = issue.message;
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(" ");
    return issue.keys.map((key) => ({
      code: "unknown-field",
      cause: `There is no field ${quote(key)} here.`,
      fix: suggest(key, known),
      path: [...path, key],
      [MEANT]: nearest(key, known)[0],
    }));
  }
  if (issue.code === "invalid_key") {
    const cause = `${quote(path.at(-1))} cannot be a name.`;
    return [{ code: "bad-name", cause, fix: issue.issues[0]?.message, path: path.slice(0, -1) }];
  }
  const meant = issue.code === "invalid_union" && issue.errors.find((issues) => issues.some((one) => one.path.length));
  if (meant) return meant.flatMap((inner) => problemsOf(inner, path, root));

  const given = path.reduce<unknown>((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], root);
  const last = path.at(-1);
  const field = typeof last === "string" ? quote(last) : "This entry";
  if (given === undefined) return [{ code: "missing-field", cause: `${field} is missing.`, fix, path }];
  if (issue.code === "too_big" && Array.isArray(given)) {
    return [{ code: "limit", cause: `${field} has ${given.length} entries.`, fix, path }];
  }
  if (
    issue.code === "invalid_type" &&
    issue.expected === "number" &&
    typeof given === "string" &&
    /^-?\d+$/.test(given)
  )
    return [{ code: "bad-value", cause: `${field} is written as text.`, fix: "Take the quotes off the number.", path }];
  return [{ code: "bad-value", cause: `${field} cannot be ${described(given)}.`, fix, path }];
}
