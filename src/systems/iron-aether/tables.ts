import { capitalised, listed } from "../../common/words.ts";
import { NO_ROLL } from "../../model/effects.ts";
import type { RollTable, TableRow } from "../../model/roll-table.ts";
import { SYSTEM_ID } from "./assemble.ts";
import { skillName } from "./checks.ts";
import { nameOf, PUBLISHED } from "./design.ts";
import { type SampleChoices, traitsOf } from "./sample.ts";
import { TRIGGERS, type TriggerRules } from "./triggers.ts";

type Entry = Pick<TableRow, "text" | "trap">;

/** The rules roll on no table, so the dice here are our own. */
function table(id: string, name: string, entries: readonly Entry[], note?: string): RollTable {
  const rows = entries.map((entry, index) => ({ low: index + 1, high: index + 1, ...entry }));
  return { id: `${SYSTEM_ID}/${id}`, name, dice: `1d${rows.length}`, ...(note && { note }), rows };
}

function trapEntry(design: SampleChoices): Entry {
  const trap = [`${SYSTEM_ID}/${design.sample.id}`, ...design.fittings.map(({ id }) => id)].join(".");
  return { text: `${nameOf(design)} (${traitsOf(design).type})`, trap };
}

function triggerEntry({ name, spot, disable, ways }: TriggerRules): Entry {
  const skills = Object.keys(ways).filter((skill) => skill !== NO_ROLL);
  const disarming = disable ? `disable DR ${disable} by ${listed(skills.map(skillName), "or")}` : "no disable DR";
  return { text: `${capitalised(name)}: Spot DR ${spot}, ${disarming}` };
}

export const TABLES: readonly RollTable[] = [
  table("traps", "Sample Traps", PUBLISHED.filter(({ fittings }) => fittings.length === 0).map(trapEntry)),
  table(
    "modifications",
    "Sample Modifications",
    PUBLISHED.filter(({ fittings }) => fittings.length > 0).map(trapEntry),
  ),
  table(
    "triggers",
    "Triggers",
    Object.values(TRIGGERS)
      .filter(({ spot }) => spot !== undefined)
      .map(triggerEntry),
    "The timbers of the Crushing Walls have Spot DR 5, and the wire of the Suspension Snare has 12.",
  ),
];
