import Papa from "papaparse";
import { rowsOf } from "../../files/reading/spreadsheet.ts";
import { extensionOf } from "../../files/reading/text.ts";
import type { UnreadText } from "../../model/capabilities/reader.ts";
import { instructionsIn, isCaption, ONLY_DICE } from "./captions.ts";
import { isDate, withRangesRestored } from "./dates.ts";
import { isHeading, WEIGHT } from "./grid.ts";
import type { Grid, GridRow } from "./grid-types.ts";
import { isFence } from "./markdown.ts";
import { LONGEST_LINE } from "./page.ts";
import { squeezed } from "./plain-text.ts";
import { rangeOf } from "./ranges.ts";
import { USUAL_DICE } from "./table-dice.ts";

/** Rows of cells, from a spreadsheet or a marked-up table, and the tables that they hold. */

const DELIMITERS = ["\t", ";", ",", "|"];
const MOST_SIDE_BY_SIDE = 100;
/** The commas of "1, 3, 5 Net" part no cells. */
const TYPED_LIST = /^[\d\p{Pd}]{1,9}(?:, ?[\d\p{Pd}]{1,9}){1,19}(?=[.):]? (?:or |\p{Lu}))/u;
const LINES_TO_JUDGE_BY = 300;

const filled = ({ cells }: GridRow): string[] => cells.filter(Boolean);
const hasRange = (row: GridRow): boolean => row.cells.some((cell) => rangeOf(cell));
const isNumber = (cell: string): boolean =>
  rangeOf(cell) !== undefined || isDate(cell) || /^\d*[.,]\d+ ?%?$/.test(cell);

const isNamedAsSheet = (file: string): boolean => ["csv", "tsv"].includes(extensionOf(file));

function linesToJudgeBy(source: string): string[] {
  return source
    .split("\n")
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(0, LINES_TO_JUDGE_BY)
    .map((line) => line.replace(TYPED_LIST, "1"));
}

const numberedIn = (lines: readonly string[]): number => lines.filter((line) => /^\s*\d/.test(line)).length;

/** The separator that most often sets a roll or a weight apart. A title or a comma in the text would mislead a count. */
function rollsDelimiter(lines: readonly string[], named: boolean): string | undefined {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = lines.map((line) =>
      line.split(delimiter, 50).map((cell) => squeezed(cell.slice(0, 100).replaceAll('"', ""))),
    );
    return rows.filter((cells) => cells.length > 1 && cells.some(isNumber) && !cells.every(isNumber)).length;
  });
  const best = Math.max(...scores);
  const isClear = best >= 2 && best * 2 > numberedIn(lines) && (named || best * 3 >= lines.length);
  return isClear ? DELIMITERS[scores.indexOf(best)] : undefined;
}

function delimiterOf(source: string, file: string): string | undefined {
  const lines = linesToJudgeBy(source);
  const named = isNamedAsSheet(file);
  const isList = named && numberedIn(lines) * 2 < lines.length;
  const usual = isList ? (DELIMITERS.find((one) => lines[0]?.includes(one)) ?? ",") : undefined;
  return rollsDelimiter(lines, named) ?? usual;
}

/** Such a file is a table, though its results may read like a trap's rules. */
export function isSheetOfRolls(source: string, file: string): boolean {
  return isNamedAsSheet(file) && rollsDelimiter(linesToJudgeBy(source), true) !== undefined;
}

/** Undefined if the text is not a spreadsheet's. */
export function sheetRows(source: string, file: string): GridRow[] | undefined {
  const delimiter = delimiterOf(source, file);
  if (!delimiter) return undefined;
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(source, { delimiter, newline: "\n", quoteChar });
  const quoted = parse('"');
  // Text that is pasted with tabs or bars has quotation marks of its own.
  const parsed = quoted.errors.length > 0 && "\t|".includes(delimiter) ? parse("\0") : quoted;
  const rows = rowsOf(parsed, file).map(({ line, cells }) => ({ line, cells: cells.map(squeezed) }));
  return rows.filter((row) => {
    const text = filled(row).join("");
    return text !== "" && !/^sep=.?$/i.test(text) && !isFence(text);
  });
}

/** The row with the one cell of the next line joined on, if that cell is the rest of its text. */
function withWrappedText(row: GridRow, next: GridRow): GridRow | undefined {
  const [rest = ""] = filled(next);
  // Some pages are copied with each cell on a line of its own.
  if (filled(row).length === 1 && rangeOf(row.cells[0] ?? "")) return { ...row, cells: [...filled(row), rest] };
  if (next.cells[0] && !/^\p{Ll}/u.test(rest)) return undefined;
  const column = next.cells[0] ? row.cells.findLastIndex(Boolean) : next.cells.findIndex(Boolean);
  const text = row.cells[column];
  if (!text || text.length >= LONGEST_LINE || rangeOf(text)) return undefined;
  return { ...row, cells: row.cells.with(column, `${text} ${rest}`) };
}

/** Tables that stand side by side have an empty column between them, and each counts from the start. */
function sideBySide(rows: readonly GridRow[]): GridRow[][] {
  const lowest = new Map<number, number>();
  for (const { cells } of rows)
    for (const [column, cell] of cells.entries())
      if (cell) lowest.set(column, Math.min(lowest.get(column) ?? Infinity, rangeOf(cell)?.low ?? Infinity));
  const starts = [...lowest]
    .filter(([column, low]) => low <= 3 && !lowest.has(column - 1) && lowest.has(column + 1))
    .map(([column]) => column)
    .sort((a, b) => a - b);
  if (starts.length < 2 || starts.length > MOST_SIDE_BY_SIDE) return [[...rows]];
  return starts.map((start, index) =>
    rows
      .map((row) => ({ ...row, cells: row.cells.slice(index === 0 ? 0 : start, starts[index + 1]) }))
      .filter((row) => filled(row).length > 0),
  );
}

/** A header may number its columns, for levels or for a second die. No roll stands above its column of rolls. */
function numbersColumns({ cells, heads }: GridRow, next?: GridRow): boolean {
  const column = next?.cells.findIndex(Boolean) ?? 0;
  const own = cells[column] ?? "";
  const others = cells.slice(column + 1).filter(Boolean);
  const isNumbered = others.length > 1 && others.every((cell) => rangeOf(cell));
  return (
    !rangeOf(own) &&
    rangeOf(next?.cells[column] ?? "") !== undefined &&
    (isNumbered || heads === true || (isHeading(own) && !/ /.test(own)))
  );
}

/** A single column. Its first cell is no result if it says so, or stands apart, or is one more than a die has faces. */
function listIn(rows: readonly GridRow[]): Grid[] {
  const [first, second] = rows;
  if (!first) return [];
  const [top = ""] = filled(first);
  const namesColumn = ({ cells }: GridRow): boolean =>
    cells.some((cell) => isHeading(cell) || /^(?:results?|names?|items?|text|entry)$/i.test(cell));
  const isOneOver = USUAL_DICE.includes(rows.length - 1) && !USUAL_DICE.includes(rows.length) && rows.length > 6;
  if (namesColumn(first)) return [{ header: first.cells, rows: rows.slice(1) }];
  if (second && namesColumn(second) && filled(second)[0]?.includes(" ") === false)
    return [{ title: top, header: second.cells, rows: rows.slice(2) }];
  const standsApart = second !== undefined && second.line > first.line + 1 && rows[2]?.line === second.line + 1;
  return [
    first.heads || standsApart || isOneOver ? { title: top, header: first.cells, rows: rows.slice(1) } : { rows },
  ];
}

export function gridsIn(rows: readonly GridRow[], unread: UnreadText[]): Grid[] {
  if (rows.every((row) => filled(row).length === 1)) return listIn(rows);
  return sideBySide(withRangesRestored(rows)).flatMap((band) => stackedGrids(band, unread));
}

/** A new table starts at a header, or below a title or a gap where the numbers start again. */
function stackedGrids(rows: readonly GridRow[], unread: UnreadText[]): Grid[] {
  const grids: { title?: string; header?: readonly string[]; rows: GridRow[] }[] = [];
  const firstRange = (row?: GridRow): number | undefined => row?.cells.map(rangeOf).find(Boolean)?.low;
  const lone: GridRow[] = [];
  const leave = (left: readonly GridRow[]): void => {
    for (const row of left)
      unread.push({ line: row.line, text: filled(row).join(" | "), why: "This is not a row of a table." });
  };
  for (const [index, row] of rows.entries()) {
    const grid = grids.at(-1);
    const cells = filled(row);
    const last = grid?.rows.at(-1);
    if (cells.length === 1 && !rangeOf(cells[0] ?? "")) {
      const isNextLine = lone.length === 0 && row.line === (rows[index - 1]?.line ?? 0) + 1;
      const joined = last && isNextLine ? withWrappedText(last, row) : undefined;
      if (grid && joined) grid.rows[grid.rows.length - 1] = joined;
      else lone.push(row);
      continue;
    }
    const weighed = grid?.header?.some((cell) => WEIGHT.test(cell));
    const goesOn = (next?: GridRow): boolean => weighed || (firstRange(next) ?? 0) > (firstRange(last) ?? Infinity);
    const next = rows[index + 1];
    const namesColumns = cells.some((cell) => WEIGHT.test(cell) || (isHeading(cell) && hasRange(next ?? row)));
    const standsApart = row.heads || lone.length > 0 || row.line > (rows[index - 1]?.line ?? 0) + 1;
    const startsAgain = (first?: GridRow): boolean =>
      standsApart && !weighed && (firstRange(first) ?? Infinity) <= (firstRange(grid?.rows[0]) ?? -Infinity);
    const isHeader =
      (!hasRange(row) || numbersColumns(row, next)) &&
      (!grid ||
        (namesColumns && (!last || !goesOn(next) || weighed)) ||
        (last && (startsAgain(next) || (row.heads && !goesOn(next)))) ||
        (!last && !grid.header?.some(isHeading) && hasRange(next ?? row)));
    const isNew =
      last &&
      hasRange(row) &&
      !goesOn(row) &&
      (lone.length > 0 || (startsAgain(row) && (firstRange(last) ?? 0) > (firstRange(row) ?? 0)));
    if (grid?.header?.join() === row.cells.join() && goesOn(rows[index + 1]) && lone.length === 0) continue;
    if (isHeader && last && !namesColumns && !row.heads)
      unread.push({ line: row.line, text: cells.join(" | "), why: "This is taken to be the header of a new table." });
    if (isHeader || !grid || isNew) {
      if (grid && !last) leave([{ line: row.line - 1, cells: grids.pop()?.header ?? [] }]);
      const texts = lone.map((one) => filled(one).join(""));
      const told = texts.length > 0 && instructionsIn(texts);
      const caption = texts.findIndex((text) => isCaption(text) || /^\P{Ll}[^.]{0,40}[!?]$/u.test(text));
      const [title] = caption < 0 ? [] : lone.splice(caption, 1);
      if (ONLY_DICE.test(texts.at(-1) ?? "")) lone.pop();
      const unusedTitle = last ? undefined : grid?.title;
      const name = title ? filled(title)[0]?.replace(/^#+ */, "") : unusedTitle;
      grids.push({ ...told, title: name, header: isHeader ? row.cells : undefined, rows: isHeader ? [] : [row] });
    } else grid.rows.push(row);
    leave(lone.splice(0));
  }
  leave(lone);
  return grids;
}
