import type * as z from "zod/mini";
import type { Path } from "../../common/errors.ts";
import { InputError, type Problem, quote } from "../../common/errors.ts";
import { isRecord } from "./plain.ts";

type Issue = z.core.$ZodIssue;

/** The value as the schema reads it. The schema's messages are the fixes, a line for each unknown field. */
export function conforming<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => problemsOf(issue, [], value));
  const misspelt = new Set(
    problems.filter(({ code }) => code === "unknown-field").map(({ path = [], fix }) => `${path.slice(0, -1)} ${fix}`),
  );
  // A misspelt field is one mistake, not an unknown field and a missing one.
  throw new InputError(
    problems.filter(
      ({ code, path = [] }) =>
        code !== "missing-field" || !misspelt.has(`${path.slice(0, -1)} Did you mean "${path.at(-1)}"?`),
    ),
  );
}

function problemsOf(issue: Issue, above: Path, root: unknown): Problem[] {
  const path = [...above, ...(issue.path as Path)];
  const fix = issue.message;
  if (issue.code === "unrecognized_keys") {
    const fixes = fix.split("\n");
    return issue.keys.map((key, index) => ({
      code: "unknown-field",
      cause: `There is no field ${quote(key)} here.`,
      fix: fixes[index],
      path: [...path, key],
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
  const shown = Array.isArray(given) ? "this list" : isRecord(given) ? "these fields" : quote(String(given));
  return [{ code: "bad-value", cause: `${field} cannot be ${shown}.`, fix, path }];
}
