import { rowsUpTo } from "../../engine/catalogue/tables.ts";
import type { RollTable } from "../../model/roll-table.ts";
import { idOf, NO_TRAP } from "./doors.ts";
import { HAZARDS } from "./hazards.ts";
import { LOCKS } from "./locks.ts";

export const LOCK_TABLE: RollTable = {
  id: "blueholme/lock",
  name: "Is It Locked?",
  dice: "1d20",
  note: "Open means shut but unfastened. A chest that comes up Barred is Locked.",
  rows: rowsUpTo(Object.values(LOCKS).map(({ name, high }) => ({ high, text: name }))),
};

export const TRAP_TABLE: RollTable = {
  id: "blueholme/trap",
  name: "Is It Trapped?",
  dice: "1d20",
  note: "Roll on both tables for every door and every chest. Barrels and the like are not checked.",
  rows: rowsUpTo([
    { high: 12, text: NO_TRAP },
    ...Object.keys(HAZARDS).map((name, index) => ({ high: 13 + index, text: name, trap: idOf(name) })),
  ]),
};
