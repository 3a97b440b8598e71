import { Parser } from "htmlparser2";
import { refuse } from "../../common/errors.ts";
import { thousands } from "../../common/words.ts";
import { checkLineCount } from "./line-limit.ts";

/** The paragraphs and tables of a web page, in the order that they are read. */

export interface Paragraph {
  /** What Markdown would start it with, such as `## ` or `3. `. */
  readonly mark: string;
  text: string;
  line: number;
}

export interface HtmlCell {
  readonly blocks: Block[];
  readonly across: number;
  readonly down: number;
  readonly isHeading: boolean;
}

export interface HtmlTable {
  readonly caption: Block[];
  readonly rows: { readonly line: number; readonly cells: HtmlCell[] }[];
  readonly line: number;
  /** Where it stands in the HTML. */
  readonly start: number;
  end: number;
}

export type Block = Paragraph | HtmlTable;

const words = (list: string): Set<string> => new Set(list.split(" "));
const UNSEEN = words("script style template noscript svg title nav footer select button textarea iframe");
const BREAKS = words(
  "p br div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 section article main header aside blockquote hr pre figure figcaption details summary center",
);
const DEEPEST_TAG = 2_000;
const DEEPEST_TABLE = 20;

type Attributes = Readonly<Record<string, string>>;

function isUnseen(name: string, { hidden, style = "", class: kind = "" }: Attributes): boolean {
  return UNSEEN.has(name) || hidden !== undefined || /display: ?none/i.test(style) || /\bmw-editsection\b/.test(kind);
}

const spanOf = (typed = ""): number => Math.max(1, Number.parseInt(typed, 10) || 1);

class Collector {
  readonly page: Block[] = [];
  /** For each open tag, what closing it does. */
  private readonly closers: (() => void)[] = [];
  private readonly tables: HtmlTable[] = [];
  /** The number of each open list's next item. A list with bullets has none. */
  private readonly lists: { next?: number }[] = [];
  private into = this.page;
  private paragraph: Paragraph | undefined;
  private rows = 0;
  private unseen = 0;
  private preformatted = 0;

  open(name: string, attributes: Attributes, line: number, place: { startIndex: number; endIndex: number }): void {
    if (this.closers.length >= DEEPEST_TAG || this.tables.length > DEEPEST_TABLE) {
      const fix = `The limit is ${thousands(DEEPEST_TAG)} tags, or ${DEEPEST_TABLE} tables, inside each other.`;
      refuse("limit", "This page is nested too deeply.", fix);
    }
    if (this.unseen > 0 || isUnseen(name, attributes)) {
      this.unseen++;
      this.closers.push(() => this.unseen--);
    } else if (BREAKS.has(name)) this.closers.push(this.openBlock(name, attributes, line));
    else this.closers.push(this.openInTable(name, attributes, line, place) ?? (() => undefined));
  }

  close(): void {
    this.closers.pop()?.();
  }

  text(text: string, line: number): void {
    if (this.unseen > 0) return;
    for (const [index, piece] of (this.preformatted > 0 ? text.split("\n") : [text]).entries()) {
      if (index > 0) this.paragraph = undefined;
      if (!this.paragraph && !piece.trim()) continue;
      const paragraph = this.paragraph ?? this.start("", line + index);
      paragraph.text += piece;
    }
  }

  private start(mark: string, line: number): Paragraph {
    this.paragraph = { mark, text: "", line };
    this.into.push(this.paragraph);
    return this.paragraph;
  }

  private openBlock(name: string, { start, value }: Attributes, line: number): () => void {
    const list = this.lists.at(-1);
    const isList = name === "ol" || name === "ul";
    // A paragraph that opens a list's item keeps the item's number.
    if (!this.paragraph?.mark || this.paragraph.text.trim()) this.paragraph = undefined;
    if (isList) this.lists.push({ next: name === "ol" && this.lists.length === 0 ? spanOf(start) : undefined });
    if (name === "pre") this.preformatted++;
    if (name === "li" && list?.next !== undefined) {
      list.next = (value ? spanOf(value) : list.next) + 1;
      this.start(`${list.next - 1}. `, line);
    } else if (name === "li") this.start("- ", line);
    else if (/^h\d$|^summary$/.test(name) && !this.paragraph) this.start("## ", line);
    return () => {
      if (name !== "br" || this.paragraph?.text) this.paragraph = undefined;
      if (isList) this.lists.pop();
      if (name === "pre") this.preformatted--;
    };
  }

  private openInTable(
    name: string,
    { colspan, rowspan }: Attributes,
    line: number,
    place: { startIndex: number; endIndex: number },
  ): (() => void) | undefined {
    const table = this.tables.at(-1);
    if (name === "table") {
      const opened: HtmlTable = { caption: [], rows: [], line, start: place.startIndex, end: place.startIndex };
      this.into.push(opened);
      this.tables.push(opened);
      this.paragraph = undefined;
      return () => {
        opened.end = place.endIndex + 1;
        this.tables.pop();
        this.paragraph = undefined;
      };
    }
    if (name === "tr") checkLineCount(++this.rows);
    const isCell = name === "td" || name === "th";
    if (table && (name === "tr" || (isCell && table.rows.length === 0))) table.rows.push({ line, cells: [] });
    if (!table || !(isCell || name === "caption")) return undefined;
    const outside = this.into;
    this.into = isCell ? [] : table.caption;
    this.paragraph = undefined;
    const cell = { blocks: this.into, across: spanOf(colspan), down: spanOf(rowspan), isHeading: name === "th" };
    if (isCell) table.rows.at(-1)?.cells.push(cell);
    return () => {
      this.into = outside;
      this.paragraph = undefined;
    };
  }
}

export function blocksIn(html: string): Block[] {
  const collector = new Collector();
  let counted = 0;
  let line = 1;
  const lineNow = (): number => {
    for (; counted < parser.startIndex; counted++) if (html[counted] === "\n") line++;
    return line;
  };
  const parser: Parser = new Parser({
    onopentag: (name, attributes) => collector.open(name, attributes, lineNow(), parser),
    onclosetag: () => collector.close(),
    ontext: (text) => collector.text(text, lineNow()),
  });
  parser.end(html);
  return collector.page;
}
