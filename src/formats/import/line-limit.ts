import { refuse } from "../../common/errors.ts";
import { thousands } from "../../common/words.ts";

export const MOST_LINES = 50_000;

/** A row of a page's table counts as a line. */
export function checkLineCount(lines: number): void {
  if (lines > MOST_LINES) refuse("limit", "This file has too many lines.", `The limit is ${thousands(MOST_LINES)}.`);
}
