import { refuse, unlessRefused } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { parseDice } from "../../dice/dice.ts";
import { type Random, seeded } from "../../dice/random.ts";
import type { RollTable, TableRow, TableStep } from "../../model/roll-table.ts";
import { findTable, rowAt } from "./tables.ts";

/** Rolls once on a table. The same seed gives the same row. */
export function rollTable(table: RollTable, seed: string): { face: number; row: TableRow } {
  const face = parseDice(table.dice).roll(seeded(seed, table.id));
  return { face, row: rowAt(table, face) };
}

const DICE_IN_TEXT = /(?<![\w.#])\d*d\d+(?:k[hl]\d+)?(?: ?[+-] ?\d+(?![\dd%])|[x×]\d+(?:,\d{3})*)*(?!\w)/gi;

/** The words before dice that name how to roll something else: "under Strength on 3d6", "1-2 on a d6". */
const ROLLED_ON =
  /(?:\b(?:rolls?|rolled|under|over|less|more|higher|lower|check|save|test)\b[^.;:]{0,30}|\d\+?) on (?:an? )?$/i;
const NAMES_A_DIE = /\b(?:on|an?|the|your|their) $/i;
const KIND_OF_ROLL = /^ (?:tables?|rolls?|checks?|tests?|saves?|die)\b/i;

/** Whether these dice are for someone to roll later, or are a die's name, and are not an amount. */
function isNoAmount(before: string, typed: string, after: string): boolean {
  const isOneDie = /^d/i.test(typed);
  if (/^1?d666?$/i.test(typed) || (isOneDie && (NAMES_A_DIE.test(before) || KIND_OF_ROLL.test(after)))) return true;
  return ROLLED_ON.test(before) && !/\b(?:rolls|rolled) (?:over |down |out )?on $/i.test(before);
}

/** `2d4 skeletons` gives `5 (2d4) skeletons`. What only looks like dice is left as it is. */
function withDiceRolled(text: string, random: Random): string {
  return text.replace(DICE_IN_TEXT, (typed, at: number) => {
    const total = unlessRefused(() => parseDice(typed.replaceAll(",", "")).roll(random));
    const [before, after] = [text.slice(Math.max(0, at - 50), at), text.slice(at + typed.length)];
    return total === undefined || isNoAmount(before, typed, after) ? typed : `${total} (${typed})`;
  });
}

/** Where a roll on a table led, after every table that it points to. */
export interface TableResult {
  /** The roll on this table, and one for each table that it leads to, with the dice in their text rolled. */
  readonly steps: readonly TableStep[];
  /** The id of the trap that it ends at. */
  readonly trap?: string;
}

/** Rolls on a table, or takes `face` as the roll, and follows the row to its end. */
export function rollThrough(
  system: Parameters<typeof findTable>[0],
  first: RollTable,
  seed: string,
  face: number = rollTable(first, seed).face,
): TableResult {
  const steps: TableStep[] = [];
  let table = first;
  let rolled = face;
  while (steps.length < LIMITS.nesting) {
    const { id, name, dice } = table;
    const row = rowAt(table, rolled);
    const random = seeded(seed, `${id} step ${steps.length}`);
    steps.push({ table: id, name, dice, face: rolled, text: withDiceRolled(row.text, random) });
    if (row.table === undefined) return { steps, trap: row.trap };
    table = findTable(system, row.table);
    rolled = parseDice(table.dice).roll(random);
  }
  return refuse("limit", `${first.id} leads through too many tables.`, `The limit is ${LIMITS.nesting}.`);
}
