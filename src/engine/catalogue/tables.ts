import { quote, refuse, suggest } from "../../common/errors.ts";
import { slug } from "../../common/words.ts";
import type { RollTable, TableRow, TableStep } from "../../model/roll-table.ts";

/** Rows from the top of each one's range. */
export function rowsUpTo(rows: readonly Omit<TableRow, "low">[]): TableRow[] {
  return rows.map((row, index) => ({ low: (rows[index - 1]?.high ?? 0) + 1, ...row }));
}

/** Rolls on a table, for a chain of rolls. */
export function stepOn(table: RollTable, roll: (dice: string, label: string) => number): TableStep & { index: number } {
  const { id, name, dice, rows } = table;
  const face = roll(dice, id);
  const row = rowAt(table, face);
  return { table: id, name, dice, face, text: row.text, index: rows.indexOf(row) };
}

/** The row of a table that a rolled number lands on. */
export function rowAt(table: RollTable, face: number): TableRow {
  const range = `${table.rows[0]?.low} to ${table.rows.at(-1)?.high}`;
  return (
    table.rows.find((row) => row.low <= face && face <= row.high) ??
    refuse("bad-face", `${table.id} has no row for ${quote(face)}.`, `It is rolled on ${table.dice}: give ${range}.`)
  );
}

/** One of the system's roll tables, by its id. */
export function findTable(
  system: { readonly id: string; readonly tables: readonly RollTable[] },
  id: string,
): RollTable {
  const typed = id.trim().toLowerCase().replace(/[–.]/g, "-");
  return (
    system.tables.find((table) => table.id === typed || table.id === `${system.id}/${typed}`) ??
    system.tables.findLast(({ id: own, name }) => [own, own.replace(/^.*\//, ""), name].map(slug).includes(slug(id))) ??
    refuse(
      "unknown-table",
      `There is no table called ${quote(id)}.`,
      suggest(
        id,
        system.tables.map((table) => table.id),
      ),
    )
  );
}
