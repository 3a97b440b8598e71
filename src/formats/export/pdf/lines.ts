import { rangeText } from "../../../common/words.ts";
import type { Card } from "../../../model/card.ts";
import type { RollTable } from "../../../model/roll-table.ts";
import { GREY, type PdfLine, type PdfWriter, RED, spaced, whole } from "./writer.ts";

/** Cards and tables as lines of a given width and size of type. */

export function headingLines(
  writer: PdfWriter,
  title: string,
  subtitle: string,
  width: number,
  size: number,
): PdfLine[] {
  return [
    ...writer.wrap(title, { size: size * 1.3, bold: true, colour: RED }, width),
    ...writer.wrap(subtitle, { size: size * 0.95, colour: GREY }, width),
  ].map((line) => ({ ...line, leads: true }));
}

/** The label stands in the margin, or above where it is too long for that. */
function hanging(
  writer: PdfWriter,
  label: string,
  texts: readonly string[],
  margin: number,
  width: number,
  size: number,
): PdfLine[] {
  // A long section runs on to the next card or column between two rules, and not in the middle of one.
  const body = texts.flatMap((text, index) =>
    spaced(index > 0 ? size * 0.15 : 0, whole(writer.wrap(text, { size }, width - margin, margin), size * 15)),
  );
  const heading = writer.wrap(label, { size, bold: true }, width);
  const [first, ...rest] = body;
  const [name] = heading[0]?.runs ?? [];
  const fits = first && name && heading.length === 1 && writer.measure(`${name.text} `, name) <= margin;
  const above = heading.map((line) => ({ ...line, leads: true }));
  return spaced(size * 0.35, fits ? [{ ...first, runs: [name, ...first.runs] }, ...rest] : [...above, ...body]);
}

export function sectionLines(writer: PdfWriter, { sections }: Card, width: number, size: number): PdfLine[] {
  const widths = sections.map(({ label }) =>
    writer.measure(`${writer.printable(label, true)}  `, { size, bold: true }),
  );
  const margin = Math.max(0, ...widths.filter((one) => one < size * 6.5));
  return sections.flatMap(({ label, lines, aloud }) => {
    const texts = aloud && label ? lines.map((line) => `“${line}”`) : lines;
    return whole(hanging(writer, label, texts, label ? margin : 0, width, size), size * 10);
  });
}

export function tableLines(
  writer: PdfWriter,
  { name, dice, note = "", rows }: RollTable,
  width: number,
  size: number,
): PdfLine[] {
  const widest = rows.reduce(
    (most, row) => Math.max(most, writer.measure(rangeText(row, "–"), { size, bold: true })),
    0,
  );
  return [
    ...headingLines(writer, name, `Roll ${dice}`, width, size),
    ...rows.flatMap((row) =>
      whole(hanging(writer, rangeText(row, "–"), [row.text], widest + size, width, size), size * 10),
    ),
    ...spaced(size * 0.6, writer.wrap(note, { size, colour: GREY }, width)),
  ];
}
