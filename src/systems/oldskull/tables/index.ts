import { rowsUpTo } from "../../../engine/catalogue/tables.ts";
import type { RollTable } from "../../../model/roll-table.ts";
import { MONSTER_LEVELS } from "../blocks.ts";
import { keyOfRow } from "../compendium.ts";
import { DETERMINATION } from "./determination.ts";
import { MONSTERS, REMARKS } from "./monsters.ts";
import { FREQUENCY, LOCATIONS, type PlacementRow, TRIGGER_DETAILS } from "./placement.ts";
import { SELECTION } from "./selection.ts";

/** The book's tables as a GM reads and rolls them. Each id is its section's number. */

function table(section: string, name: string, rows: Parameters<typeof rowsUpTo>[0], note?: string): RollTable {
  return {
    id: `oldskull/${section}`,
    name,
    dice: `1d${rows.at(-1)?.high}`,
    ...(note && { note }),
    rows: rowsUpTo(rows),
  };
}

const named = (rows: readonly PlacementRow[]): Parameters<typeof rowsUpTo>[0] =>
  rows.map(([high, , text]) => ({ high, text }));

const FREQUENCY_TABLE = table(
  "2-2",
  "Trap frequency",
  FREQUENCY.map(({ roomPercent, roomOneIn, treasurePercent, treasureOneIn }, index) => ({
    high: (FREQUENCY[index + 1]?.fromLevel ?? 21) - 1,
    text: `Rooms and corridors ${roomPercent}% (or 1 in ${roomOneIn}); treasures ${treasurePercent}% (or 1 in ${treasureOneIn})`,
  })),
  "Look up the party's highest level with --face. The row for 20 serves all higher levels.",
);

export const LOCATION_TABLE: RollTable = table("2-4", "Trap location", named(LOCATIONS));
export const TRIGGER_TABLE: RollTable = table("2-5", "Trigger detail", named(TRIGGER_DETAILS));

export const SELECTION_TABLES: readonly RollTable[] = SELECTION.map((rows, index) =>
  table(
    `5-${index + 2}`,
    `Trap selection, party level ${index + 1}${index === SELECTION.length - 1 ? " and above" : ""}`,
    rows.map(([high, level, deathtrap]) => ({
      high,
      text: `Lethality Level ${level}${deathtrap ? ", a potential deathtrap: there should be warnings" : ""}`,
      table: `oldskull/6-${level + 2}`,
    })),
  ),
);

export const DETERMINATION_TABLES: readonly RollTable[] = DETERMINATION.map(({ rows }, level) =>
  table(
    `6-${level + 2}`,
    `Trap determination, Lethality Level ${level}`,
    rows.map((row) => ({
      high: row[0],
      text: row[2] ? `${row[1]} (${row[2]})` : row[1],
      trap: `oldskull/${keyOfRow(row, level)}`,
    })),
  ),
);

export const MONSTER_TABLES: readonly RollTable[] = MONSTERS.map((rows, index) =>
  table(
    `7-${index + 2}`,
    `Monsters of Monster Level ${MONSTER_LEVELS[index]}`,
    rows.map(([high, name, ...appearing]) => {
      const numbers = appearing.map(([level, dice], at) => (at === 0 ? dice : `${dice} from party level ${level}`));
      return { high, text: [`${name} (${numbers.join("; ")})`, REMARKS.get(name)].filter(Boolean).join(". ") };
    }),
  ),
);

export const TABLES: readonly RollTable[] = [
  FREQUENCY_TABLE,
  LOCATION_TABLE,
  TRIGGER_TABLE,
  ...SELECTION_TABLES,
  ...DETERMINATION_TABLES,
  ...MONSTER_TABLES,
];
