import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import stripAnsi from "strip-ansi";
import { InputError, type Problem, refuse } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { thousands } from "../../common/words.ts";

/** UTF-8, or UTF-16 with a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The text in plain lines, once it is known to be text of a readable size. */
export function readableText(text: string, file: string): string {
  if (text.length > LIMITS.fileBytes) {
    const fix = `The limit is ${thousands(LIMITS.fileBytes)} bytes.`;
    refuseAt(file, { code: "limit", cause: "This file is too large.", fix });
  }
  if (text.includes("\0")) {
    const fix = 'Save it as UTF-8 text. In a spreadsheet, choose "CSV UTF-8".';
    refuseAt(file, { code: "not-text", cause: "This is not a text file that can be read.", fix });
  }
  return plainLines(text);
}

/** Every line keeps its number, but loses what saving or copying added, such as colour codes or a code fence. */
export function plainLines(text: string): string {
  const lines = stripAnsi(text)
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  const isFenced = /^\s*```\w*\n/.test(lines) && lines.trimEnd().endsWith("\n```");
  return isFenced ? lines.replace(/^```\w*$/gm, "") : lines;
}

/** Refuses to give text that could not be read back, which would be saved over a file that can. */
export function reopenable(what: string, text: string, most: number = LIMITS.fileBytes): string {
  if (new TextEncoder().encode(text).length <= most) return text;
  return refuse("limit", `This ${what} is too large to save.`, `The limit is ${most / 1e6} MB.`);
}

/** What decoding leaves in place of a letter from a file that is not in UTF-8. */
export const LOST_LETTER = "\uFFFD";

export const NOT_UTF8: Problem = {
  code: "bad-encoding",
  cause: "A letter here cannot be read, because the file was not saved as UTF-8.",
  fix: 'Save it again as UTF-8. In a spreadsheet, choose "CSV UTF-8".',
};

/** In lower case, and empty where there is none. */
export function extensionOf(file: string): string {
  return /\.([^./\\]+)$/.exec(file)?.[1]?.toLowerCase() ?? "";
}

const MOST_PROBLEMS = 100;

/** Refuses a file, without letting one that is wrong throughout flood the screen. */
export function refuseFile(file: string, problems: readonly Problem[], place: (problem: Problem) => Problem): never {
  const shown = problems.slice(0, MOST_PROBLEMS).map(place).map(printable);
  const more = problems.length - shown.length;
  const rest = { code: "more", cause: `There are ${thousands(more)} more.`, fix: "Fix these first.", place: file };
  throw new InputError(more > 0 ? [...shown, rest] : shown);
}

export function refuseAt(place: string, problem: Problem): never {
  return refuseFile(place, [problem], () => ({ ...problem, place }));
}

/** Runs a reader whose problems have no lines, and puts them in the file. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuseFile(file, error.problems, (problem) => ({ ...problem, place: file }));
  }
}

/** A message quotes the file, whose control characters would otherwise reach the terminal. */
function printable({ cause, fix, path, ...rest }: Problem): Problem {
  const shown = (text: string): string =>
    text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return {
    ...rest,
    cause: shown(cause),
    fix: fix && shown(fix),
    path: path?.map((key) => (typeof key === "string" ? shown(key.slice(0, 60)) : key)),
  };
}
