import { at } from "../../common/errors.ts";
import { listed } from "../../common/words.ts";
import { holdsParty, spreadsheetText } from "../../files/reading/spreadsheet.ts";
import { inFile, readableText, refuseAt } from "../../files/reading/text.ts";
import type { Written } from "./as-markdown.ts";
import { checkLineCount } from "./line-limit.ts";
import { fromMarkdown } from "./markdown.ts";
import { isTableRule, markdownCells } from "./markdown-table.ts";
import { htmlAsMarkdown } from "./web-page.ts";

/** Finds the party among the tables of a note, a web page or a workbook. This file is loaded only when there is one. */

/** A party with more columns is refused, so the cells beyond need not be made plain. */
const WIDEST = 1_000;

export interface PartyTable {
  /** With tabs between the cells, and each row on the line that it came from where that can be. */
  readonly text: string;
  readonly notes: readonly string[];
}

/** A sheet of a workbook is one table, whatever empty rows it has. In a note, a table goes on until prose or a new header. */
function tablesIn(lines: readonly Written[]): Written[][] {
  const tables: Written[][] = [];
  let current: Written[] | undefined;
  for (const [index, line] of lines.entries()) {
    const isRow = line.text.includes("|");
    const next = lines[index + 2]?.text ?? "";
    const isEnd = line.text.trim() === "" ? line.isEdge || isTableRule(next) : !isRow;
    if (line.sheet !== current?.[0]?.sheet || (isEnd && line.sheet === undefined)) current = undefined;
    if (!isRow) continue;
    if (current) current.push(line);
    else {
      current = [line];
      tables.push(current);
    }
  }
  return tables;
}

/** The text starts at the line `from`. */
function tabbed(table: readonly Written[], from: number): string {
  const rows: string[][] = [];
  for (const { text, line } of table.filter((one) => !isTableRule(one.text))) {
    while (rows.length < line - from) rows.push([]);
    const cells = markdownCells(text.replace(/^[\s>]+/, ""));
    rows.push(cells.map((cell, column) => (column < WIDEST ? fromMarkdown(cell) : cell).trim()));
  }
  return spreadsheetText(rows, "party.tsv");
}

export function partyTableIn(lines: readonly Written[], file: string): PartyTable {
  inFile(file, () => checkLineCount(lines.length));
  const found = tablesIn(lines).filter((table) => holdsParty(tabbed(table, at(table, 0).line)));
  const [first, ...others] = found;
  if (!first) {
    const fix = "Give it a row of headings such as Name, Class and Level, and a row for each character.";
    return refuseAt(file, { code: "no-header", cause: "No table here names the columns of a party.", fix });
  }
  const places = others
    .slice(0, 5)
    .map((table) => at(table, 0))
    .map(({ sheet, line }) => (sheet ? `the sheet "${sheet}"` : `the table on line ${line}`));
  const note = `Only the first table of characters was read, and not ${listed(places, "or")}.`;
  return { text: tabbed(first, 1), notes: others.length > 0 ? [note] : [] };
}

/** The party in a web page, a copy from one, or a Markdown note. */
export function partyTableOf(text: string, file: string): PartyTable {
  const source = readableText(text, file);
  const page = htmlAsMarkdown(source, file);
  if (!page)
    return partyTableIn(
      source.split("\n").map((one, index) => ({ text: one, line: index + 1 })),
      file,
    );
  return partyTableIn(page, file);
}
