import type { Line } from "../../model/capabilities/reader.ts";
import { fromDokuWiki, fromMarkdown, markdownLine, squeezed, unquoted, visible } from "./markup.ts";

export interface PageLine extends Line {
  /** Of a row in a Markdown or DokuWiki table. */
  readonly cells?: readonly string[];
  /** It is too long to be a line of a stat block or a table, and is not looked into. */
  readonly overlong?: boolean;
}

export const LONGEST_LINE = 5_000;

/** The marks that markdown-it does not know. A table's are looser than Markdown's, since few pasted tables are sound. */
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:+-]+$/;
const OBSIDIAN_CALLOUT = /^\[![\w-]+\][+-]? ?/;
const WIKI_LINE = /^(?:\^.+\^|==+ ?[^=\s][^=]*==+)$/;
const WIKI_HEADING = /^==+([^=]+)==+$/;
const PRINTED_BULLET = "• ";
/** Rules of any length, bare fences, comments, Obsidian's block ids, Dice Roller's buttons and Homebrewery's braces. */
const WORDLESS =
  /^(?:[-*_=:\s]+|(?:```|~~~)\w*|<!--.*-->|\^[\w-]+|`dice: ?\[\[.*\]\].*`|\{\{[\w,]*|\}\}|\\(?:page|column))$/;

/** A bar inside a link such as `[[page|label]]` parts no cells. */
function cellsOf(row: string, wiki: boolean): string[] {
  const bar = wiki ? /[|^](?![^[\]]{0,200}\]\])/ : /(?<!\\)\|(?![^[\]]{0,200}\]\])/;
  const cells = row.split(bar);
  return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}

/** The index of the line that closes front matter opening at `start`, or -1. Notes joined into one file each have theirs. */
function endOfProperties(rows: readonly string[], start: number): number {
  if (rows[start] !== "---") return -1;
  const below = rows.slice(start + 1, start + 100);
  const length = below.indexOf("---");
  const inside = below.slice(0, Math.max(0, length)).filter(Boolean);
  const isYaml = /^[\w -]+:/.test(inside[0] ?? "") && inside.every((row) => /^(?:[\w -]+:|-|#)/.test(row));
  return isYaml && !inside.some((row) => /^effect\b/i.test(row)) ? start + 1 + length : -1;
}

/** A line as it would be outside its quotation. The title of a callout becomes a heading. */
function outsideQuote(line: string): string {
  const rest = unquoted(line);
  return rest === line ? line : rest.replace(OBSIDIAN_CALLOUT, "# ");
}

function kindAndText(row: string): Pick<Line, "kind" | "text"> {
  const heading = WIKI_HEADING.exec(row)?.[1];
  if (heading !== undefined) return { kind: "heading", text: heading };
  if (row.startsWith(PRINTED_BULLET)) return { kind: "item", text: row.slice(PRINTED_BULLET.length) };
  return markdownLine(row);
}

/** A text as the lines that a reader sees on the page. */
export function pageOf(source: string): PageLine[] {
  const rows = source.split("\n").map((row) => visible(row).trim());
  const wiki = rows.some((row) => WIKI_LINE.test(row.slice(0, LONGEST_LINE)));
  const plain = wiki ? fromDokuWiki : fromMarkdown;
  const lines: PageLine[] = [];
  let propertiesEnd = -1;
  let inTable = false;
  for (const [index, whole] of rows.entries()) {
    const number = index + 1;
    if (whole.length > LONGEST_LINE) {
      lines.push({ number, text: whole.slice(0, LONGEST_LINE), kind: "text", overlong: true });
      continue;
    }
    if (index > propertiesEnd) propertiesEnd = endOfProperties(rows, index);
    const row = outsideQuote(whole);
    if (TABLE_RULE.test(row) || WORDLESS.test(row)) continue;
    const isRow = wiki ? /^[|^].*[|^]/.test(row) : /^\|.*\|/.test(row);
    inTable = row.includes("|") && (inTable || TABLE_RULE.test(rows[index + 1]?.slice(0, LONGEST_LINE) ?? ""));
    if (index < propertiesEnd) lines.push({ number, text: row, kind: "property" });
    else if (isRow || inTable) {
      const cells = cellsOf(row, wiki).map((cell) => squeezed(plain(cell.trim())));
      lines.push({ number, text: cells.join(" | "), kind: "text", cells });
    } else {
      const { kind, text } = kindAndText(row);
      lines.push({ number, text: plain(text.trim()).trim(), kind });
    }
  }
  return lines.filter(({ text, cells }) => (cells ? cells.some(Boolean) : text));
}
