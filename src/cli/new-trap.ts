/** How a tuned or a converted trap is printed and saved. */

import type { Trap } from "../api/index.ts";
import type { ChangeReport, FigureChange } from "../api/tuning.ts";
import { formats, writeText } from "./files.ts";
import type { OutFlags } from "./out.ts";
import { cardLines } from "./render/card.ts";
import { grid } from "./render/text.ts";
import { print, printJson, warn } from "./terminal.ts";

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

/** Prints a new trap's card with these lines below it, and writes its file. */
export async function outputNewTrap(
  { result, card }: ChangeReport<{ readonly trap: Trap }>,
  lines: readonly string[],
  { out, json }: OutFlags & { json?: boolean },
): Promise<void> {
  const file = async (name: string): Promise<string> => (await formats()).writeTrap(result.trap, name);
  if (out === "-") {
    print([(await file(json ? "trap.json" : "trap.yaml")).trimEnd()]);
    return;
  }
  if (out !== undefined) await writeText(out, await file(out));
  if (json) printJson(result);
  else print([...cardLines(card), "", ...lines]);
  if (out !== undefined) warn(`Wrote ${out}. Pass it to show, odds or play.`);
  else if (!json) warn("Add --out FILE to keep it.");
}
