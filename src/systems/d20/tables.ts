import type { RollTable } from "../../model/roll-table.ts";
import type { Trap } from "../../model/trap.ts";

/** A table with a face for each of a game's published traps. `note` follows a trap's name, in brackets. */
export function samplesTable(
  id: string,
  samples: readonly Trap[],
  note: (trap: Trap) => string | undefined,
): RollTable {
  const rows = samples.map((trap, index) => ({
    low: index + 1,
    high: index + 1,
    text: `${trap.name} (${note(trap)})`,
    trap: trap.id,
  }));
  return { id, name: "Sample Traps", dice: `1d${samples.length}`, rows };
}
