import { rowsUpTo } from "../../engine/catalogue/tables.ts";
import { settleRules } from "../../engine/rules.ts";
import type { RollTable } from "../../model/roll-table.ts";
import { samplesTable } from "../d20/tables.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { describeRow, SEVERITIES } from "./statistics.ts";
import { traps } from "./traps.ts";

const samples = traps.catalogue(settleRules(ASSUMPTIONS));

/** The rules roll on no table, so the dice here are our own. */
export const TABLES: readonly RollTable[] = [
  {
    id: "dnd5e/severity",
    name: "Trap Severity",
    dice: "1d3",
    rows: rowsUpTo(SEVERITIES.map((severity, row) => ({ high: row + 1, text: describeRow(severity) }))),
  },
  samplesTable("dnd5e/samples", samples, ({ ref }) => ref),
];
