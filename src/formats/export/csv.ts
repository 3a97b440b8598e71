import { refuse } from "../../common/errors.ts";
import { rangeText } from "../../common/words.ts";
import { type Cell, spreadsheetText } from "../../files/reading/spreadsheet.ts";
import type { RollTable } from "../../model/roll-table.ts";
import type { Booklet } from "./booklet.ts";
import type { Exported, FileOptions } from "./files.ts";
import { oneLine } from "./inert.ts";

/** A row for each trap and each place, and a column for each section that any card has. */
function catalogueRows({ player, entries, places }: Booklet): Cell[][] {
  if (player) return [["Clue"], ...entries.map(({ card }) => card.sections.flatMap(({ lines }) => lines))];
  const labels: string[] = [];
  for (const { card } of entries) {
    let place = -1;
    for (const { label } of card.sections) {
      if (!labels.includes(label)) labels.splice(place + 1, 0, label);
      place = labels.indexOf(label);
    }
  }
  const rows = entries.map(({ card, trap }) => [
    card.title,
    trap?.level ?? "",
    card.subtitle,
    trap?.id ?? "",
    ...labels.map((label) =>
      card.sections.flatMap((section) => (section.label === label ? section.lines : [])).join(" "),
    ),
  ]);
  const others = places.map(({ id, text }) => [id, "", text, "", ...labels.map(() => "")]);
  return [["Name", "Rating", "Summary", "Id", ...labels], ...rows, ...others];
}

/** A spreadsheet would turn a range with a hyphen into a date. */
function tableRows({ name, dice, rows }: RollTable): Cell[][] {
  return [
    [name, ""],
    [dice, "Result"],
    ...rows.map((row) => [row.low === row.high ? row.low : rangeText(row, "–"), row.text]),
  ];
}

export function writeCsv(booklet: Booklet, { stem, apart }: FileOptions): Exported {
  const { entries, places, tables } = booklet;
  const traps = entries.length + places.length > 0 ? catalogueRows(booklet) : [];
  const rolls = tables.flatMap((table, index) => [...(index > 0 ? [[]] : []), ...tableRows(table)]);
  const file = (name: string, rows: readonly Cell[][]): Exported["files"][number] => {
    const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? oneLine(cell) : cell)));
    return { name, content: spreadsheetText(cells, name) };
  };
  if (traps.length + rolls.length === 0)
    refuse(
      "nothing-to-export",
      "A spreadsheet holds the key, and there is none to show here.",
      "Export the map as svg.",
    );
  const both = traps.length > 0 && rolls.length > 0;
  const files =
    both && apart
      ? [file(`${stem}.csv`, traps), file(`${stem}-tables.csv`, rolls)]
      : [file(`${stem}.csv`, [...traps, ...(both ? [[]] : []), ...rolls])];
  return { files, warnings: [] };
}
