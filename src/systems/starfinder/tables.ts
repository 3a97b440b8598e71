import { settleRules } from "../../engine/rules.ts";
import type { RollTable } from "../../model/roll-table.ts";
import { samplesTable } from "../d20/tables.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { crText, describeRow, STATISTICS, statistics } from "./statistics.ts";
import { traps } from "./traps.ts";

const samples = traps.catalogue(settleRules(ASSUMPTIONS));

/** The rules roll on no table, so the dice here are our own. */
export const TABLES: readonly RollTable[] = [
  {
    id: "starfinder/11-14",
    name: "Trap Statistics, by CR",
    dice: "1d20",
    note: `The face is the CR. Below them all is ${describeRow(statistics(0.5))}.`,
    rows: STATISTICS.slice(1).map((row) => ({ low: row.cr, high: row.cr, text: describeRow(row) })),
  },
  samplesTable("starfinder/samples", samples, ({ level }) => `CR ${crText(level ?? 0)}`),
];
