import { cardFor, type System, type Trap } from "../api/index.ts";
import type { FigureChange } from "../workshop/tune/changes.ts";
import { formats, writeText } from "./files.ts";
import type { OutFlags } from "./out.ts";
import { cardLines } from "./render/card.ts";
import { grid } from "./render/text.ts";
import { print, printJson, warn } from "./terminal.ts";

/** How a tuned or a converted trap is handed over. */

export function sideBySide(
  rows: readonly FigureChange[],
  [corner, left, right]: readonly [string, string, string],
): string[] {
  return grid(rows, [
    { heading: corner, cell: ({ what }) => what, left: true },
    { heading: left, cell: ({ before }) => before, left: true },
    { heading: right, cell: ({ after }) => after, left: true },
  ]);
}

/** Prints a new trap's card with a report on it, and writes its file. */
export async function deliver(
  system: System,
  result: { trap: Trap },
  report: readonly string[],
  flags: OutFlags & { json?: boolean },
): Promise<void> {
  const { out, json } = flags;
  const file = async (name: string): Promise<string> => (await formats()).writeTrap(result.trap, name);
  if (out === "-") {
    print([(await file(json ? "trap.json" : "trap.yaml")).trimEnd()]);
    return;
  }
  if (out !== undefined) await writeText(out, await file(out));
  if (json) printJson(result);
  else print([...cardLines(cardFor(system, result.trap)), "", ...report]);
  if (out !== undefined) warn(`Wrote ${out}. Pass it to show, odds or play.`);
  else if (!json) warn("Add --out FILE to keep it.");
}
