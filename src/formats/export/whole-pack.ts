import { findTrap } from "../../engine/catalogue/listing.ts";
import { findTable } from "../../engine/catalogue/tables.ts";
import type { Pack } from "../../files/pack.ts";
import type { RollTable, TableRow } from "../../model/roll-table.ts";
import type { System } from "../../model/system.ts";

/** Adds the GM's own traps and tables that its rows lead to, so that it can be read back with no other file. */
export function wholePack(system: System, pack: Pack): Pack {
  const traps = [...pack.traps];
  const tables = [...pack.tables];
  const kept = <T extends { readonly id: string }>(own: T[], id: string, find: (id: string) => T): string => {
    // The web app puts the system's id before every other.
    const bare = id.replace(/^[^/]+\/(?=.+\/)/, "");
    const found = own.find((one) => one.id === id || one.id === bare) ?? find(bare);
    if (!found.id.startsWith(`${system.id}/`) && !own.some((one) => one.id === found.id)) own.push(found);
    return found.id;
  };
  const led = ({ trap, table, ...row }: TableRow): TableRow => ({
    ...row,
    ...(trap && { trap: kept(traps, trap, (id) => findTrap(system, id)) }),
    ...(table && { table: kept(tables, table, (id) => findTable(system, id)) }),
  });
  const linked: RollTable[] = [];
  // The list grows as it is walked.
  for (const table of tables) linked.push({ ...table, rows: table.rows.map(led) });
  return { ...pack, traps, tables: linked };
}
