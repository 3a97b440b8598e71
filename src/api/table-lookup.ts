/** Looking up a roll table, and rolling on it. */

import { at } from "../common/errors.ts";
import { rollThrough } from "../engine/catalogue/table-rolls.ts";
import { findTable } from "../engine/catalogue/tables.ts";
import type { RollTable, TableStep } from "../model/roll-table.ts";
import type { System } from "../model/system.ts";
import type { ContextRequest } from "./context.ts";
import { resolveGiven } from "./context.ts";

/** An id that starts with the system's, as an address needs, even where the thing's own does not. */
export const inSystem = ({ id: system }: System, id: string): string =>
  id.startsWith(`${system}/`) ? id : `${system}/${id}`;

function tableIn(system: System, id: string): RollTable {
  return system.tables.find((one) => inSystem(system, one.id) === id) ?? findTable(system, id);
}

export async function lookUp({ system: id, packs }: ContextRequest, table: string): Promise<RollTable> {
  const { system } = await resolveGiven({ system: id, packs });
  const found = tableIn(system, table);
  const rows = found.rows.map((row) => ({
    ...row,
    ...(row.trap && { trap: inSystem(system, row.trap) }),
    ...(row.table && { table: inSystem(system, row.table) }),
  }));
  return { ...found, rows };
}

/** The face, and its row's text with any dice in it rolled. */
export async function rollOn({ system: id, packs }: ContextRequest, table: string, seed: string): Promise<TableStep> {
  const { system } = await resolveGiven({ system: id, packs });
  return at(rollThrough(system, tableIn(system, table), seed).steps, 0);
}
