import * as z from "zod/mini";
import type { Path } from "../../common/errors.ts";
import { quote } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { parseDice } from "../../dice/dice.ts";
import type { RollTable, TableRow } from "../../model/roll-table.ts";
import { type ProblemList, withoutBlanks } from "../reading/plain.ts";
import { conforming } from "../reading/schema-problems.ts";
import { fields, list, maybe, type Schema, text, whole, word } from "../reading/schemas.ts";
import { checkRows } from "../trap/rows.ts";
import { homebrewId } from "../trap/value.ts";

/** A roll table as a GM writes one. A row with no `low` follows the one before, and one with no `high` is one face. */
interface WrittenTable extends Partial<Omit<RollTable, "name" | "rows">> {
  readonly name: string;
  readonly rows: readonly (string | Partial<TableRow>)[];
}

/** Characters in a row, or in a note. */
export const LONGEST_TEXT = 2_000;

const face = maybe(whole(-LIMITS.number, LIMITS.number));
const prose = text(LONGEST_TEXT);
const id = maybe(text(LIMITS.notation));
const row = fields<Partial<TableRow>>({ low: face, high: face, text: maybe(prose), trap: id, table: id });

export const tableSchema: Schema<WrittenTable> = fields<WrittenTable>({
  id,
  name: word,
  dice: maybe(text(LIMITS.notation)),
  note: maybe(prose),
  rows: list(z.union([row, prose], "Give text, or fields such as low, high, text."), LIMITS.sides, 1),
});

/** The table with every range filled in. Where its rows lead is for the pack to check, and their text may be empty. */
export function examinedTable(findings: ProblemList, path: Path, value: unknown): RollTable | undefined {
  const table = findings.attempt(path, () => conforming(tableSchema, withoutBlanks(value)));
  if (!table) return undefined;
  const dice =
    table.dice === undefined ? undefined : findings.attempt([...path, "dice"], () => parseDice(`${table.dice}`));
  let next = dice?.min ?? 1;
  const rows = table.rows.map((given, index): TableRow => {
    const entry = typeof given === "string" ? { text: given } : given;
    const { low = next, high = low, text = "", ...leads } = entry;
    const where = [...path, "rows", index];
    next = high + 1;
    if (!text && !leads.trap && !leads.table)
      findings.add(where, "missing-field", "This row has no result.", 'Give it "text", a "trap" or a "table".');
    if (leads.trap && leads.table)
      findings.add(where, "table-row", "This row leads to both a trap and a table.", "Keep one of them.");
    return { low, high, text, ...leads };
  });
  const top = Math.max(1, ...rows.map(({ high }) => high));
  const rolled = table.dice === undefined ? findings.attempt([...path, "rows"], () => parseDice(`1d${top}`)) : dice;
  if (!rolled) return undefined;
  if (rolled.max - rolled.min > LIMITS.spread) {
    findings.add([...path, "dice"], "limit", `${quote(table.dice)} has too many possible totals.`, "Use smaller dice.");
    return undefined;
  }
  checkRows(findings, path, { dice: rolled.text, rows }, rolled);
  return { ...table, id: table.id ?? homebrewId(table.name, "table"), dice: rolled.text, rows };
}

/** Refuses tables that lead back to themselves, or through too many others. `tables` are in the pack's order. */
export function checkChains(findings: ProblemList, tables: readonly (RollTable | undefined)[]): void {
  const indices = new Map(tables.map((table, index) => [table?.id, index]));
  const depths = new Map<number, number>();
  const depthOf = (index: number, trail: readonly number[]): number => {
    const known = depths.get(index);
    if (known !== undefined) return known;
    let deepest = 0;
    for (const [row, { table }] of (tables[index]?.rows ?? []).entries()) {
      const to = table === undefined ? undefined : indices.get(table);
      if (to === undefined) continue;
      const path = ["tables", index, "rows", row, "table"];
      const walked = [...trail, index];
      if (walked.includes(to)) {
        const loop = [...walked.slice(walked.indexOf(to)), to].slice(-8).map((one) => tables[one]?.name);
        const cause = `This table leads back to itself: ${loop.join(", then ")}.`;
        findings.add(path, "table-loop", cause, "Give this row a result, or lead it to another table.");
        continue;
      }
      const depth = depthOf(to, walked);
      if (depth === LIMITS.nesting)
        findings.add(path, "limit", "This row leads through too many tables.", `The limit is ${LIMITS.nesting}.`);
      deepest = Math.max(deepest, depth);
    }
    depths.set(index, deepest + 1);
    return deepest + 1;
  };
  for (const index of tables.keys()) depthOf(index, []);
}
