import { at } from "../../api/errors.ts";
import { screenWidth, style, width } from "../terminal.ts";

export function wrapped(text: string, columns: number = width()): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= columns) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Text that hangs from a label in the margin. */
export function hanging(
  label: string,
  margin: number,
  texts: readonly string[],
  paint: (line: string) => string = String,
): string[] {
  return texts
    .flatMap((text) => wrapped(text, width() - margin))
    .map((line, index) => (index === 0 && label ? style.bold(label.padEnd(margin)) : " ".repeat(margin)) + paint(line));
}

export interface Column<Row> {
  readonly heading: string;
  cell(row: Row): string;
  readonly left?: boolean;
  /** It is left out when the terminal is too narrow for it. */
  readonly spare?: boolean;
}

export function grid<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const cells = columns.map((column) => [column.heading, ...rows.map(column.cell)]);
  const widths = cells.map((texts) => texts.reduce((most, text) => Math.max(most, text.length), 0));
  const spare = columns.findLast((column) => column.spare);
  if (spare && widths.reduce((sum, each) => sum + each + 2, -2) > (screenWidth() ?? Number.POSITIVE_INFINITY))
    return grid(
      rows,
      columns.filter((column) => column !== spare),
    );
  const line = (row: number): string =>
    cells
      .map((texts, index) => {
        const text = at(texts, row);
        return at(columns, index).left ? text.padEnd(at(widths, index)) : text.padStart(at(widths, index));
      })
      .join("  ")
      .trimEnd();
  return [style.bold(line(0)), ...rows.map((_, row) => line(row + 1))];
}
