import PDFDocument from "pdfkit";
import { oneLine } from "../inert.ts";

/** Sets text in lines that are measured before they are drawn, so that nothing is clipped. Lengths are in points. */

export interface Fonts {
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
}

export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
/** A paper size for a PDF. */
export type Paper = keyof typeof PAPERS;

const INK = "#1c1712";
export const GREY = "#5a5148";
export const RED = "#8c1a12";

interface Style {
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
}

interface Run extends Style {
  readonly text: string;
  readonly x: number;
}

export interface PdfLine {
  readonly runs: readonly Run[];
  readonly height: number;
  /** Space above it, unless it is at the top. */
  readonly gap: number;
  /** It must not end a column, as a heading must not. */
  readonly leads?: boolean;
}

interface Face {
  hasGlyphForCodePoint(point: number): boolean;
}

const LEADING = 1.24;
const MOST_NAMED = 12;

export class PdfWriter {
  readonly pdf: PDFKit.PDFDocument;
  readonly width: number;
  readonly height: number;
  private readonly faces: readonly Face[];
  private readonly widths = [new Map<string, number>(), new Map<string, number>()] as const;
  private readonly missing = new Set<string>();
  private backwards = false;

  constructor(fonts: Fonts, paper: Paper, title: string) {
    [this.width, this.height] = PAPERS[paper];
    const info = { Title: oneLine(title), Creator: "Trapwright" };
    // With no font named, PDFKit would look for Helvetica on the disk.
    this.pdf = new PDFDocument({ font: "", size: [...PAPERS[paper]], margin: 0, autoFirstPage: false, info });
    this.faces = (["regular", "bold"] as const).map((name) => {
      this.pdf.registerFont(name, fonts[name]).font(name);
      // PDFKit has no public way to ask which characters a font has.
      return (this.pdf as unknown as { _font: { font: Face } })._font.font;
    });
  }

  /** What the font lacks becomes a question mark. */
  printable(text: string, bold?: boolean): string {
    const face = this.faces[bold ? 1 : 0];
    const seen = oneLine(text)
      .normalize("NFC")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
    this.backwards ||= /[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(seen);
    return seen.replace(/[^ -~]/gu, (letter) => {
      if (face?.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)) return letter;
      this.missing.add(letter);
      return "?";
    });
  }

  measure(text: string, { size, bold }: Style): number {
    const widths = this.widths[bold ? 1 : 0];
    if (!widths.has(text)) widths.set(text, this.pdf.font(bold ? "bold" : "regular", 1).widthOfString(text));
    return (widths.get(text) as number) * size;
  }

  /** A word wider than the line is cut. */
  wrap(text: string, style: Style, width: number, x = 0): PdfLine[] {
    const rows: string[] = [];
    let used = Infinity;
    const add = (piece: string, space: string): void => {
      const more = this.measure(space, style) + this.measure(piece, style);
      if (used + more > width) {
        rows.push(piece);
        used = this.measure(piece, style);
      } else {
        rows.push(rows.pop() + space + piece);
        used += more;
      }
    };
    for (const word of this.printable(text, style.bold).split(" ").filter(Boolean)) {
      if (this.measure(word, style) <= width) add(word, " ");
      else for (const [index, letter] of [...word].entries()) add(letter, index === 0 ? " " : "");
    }
    return rows.map((row) => ({ runs: [{ ...style, text: row, x }], height: style.size * LEADING, gap: 0 }));
  }

  /** Draws lines downward from a corner. */
  draw(lines: readonly PdfLine[], left: number, top: number): void {
    let y = top;
    for (const [index, { runs, height, gap }] of lines.entries()) {
      if (index > 0) y += gap;
      for (const { text, x, size, bold, colour = INK } of runs)
        this.pdf
          .font(bold ? "bold" : "regular", size)
          .fillColor(colour)
          .text(text, left + x, y, { lineBreak: false });
      y += height;
    }
  }

  warnings(): string[] {
    const named = [...this.missing]
      .slice(0, MOST_NAMED)
      .map((letter) => `${letter} (U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")})`);
    const more = this.missing.size > MOST_NAMED ? ` and ${this.missing.size - MOST_NAMED} more` : "";
    return [
      ...(named.length > 0 ? [`The PDF's font lacks ${named.join(", ")}${more}. Each is printed as "?".`] : []),
      ...(this.backwards ? ["The PDF sets words from left to right, so Hebrew and Arabic will be out of order."] : []),
    ];
  }

  finish(): Promise<Uint8Array<ArrayBuffer>> {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    return new Promise((resolve, reject) => {
      this.pdf.on("data", (chunk) => chunks.push(chunk));
      this.pdf.on("error", reject);
      this.pdf.on("end", async () => resolve(new Uint8Array(await new Blob(chunks).arrayBuffer())));
      this.pdf.end();
    });
  }
}

export function heightOf(lines: readonly PdfLine[]): number {
  return lines.reduce((sum, { height, gap }, index) => sum + height + (index > 0 ? gap : 0), 0);
}

export function spaced(gap: number, lines: readonly PdfLine[]): PdfLine[] {
  return lines.map((line, index) => (index === 0 ? { ...line, gap } : line));
}

/** Lines that are no taller than `most` are not split between two columns. */
export function whole(lines: readonly PdfLine[], most: number): readonly PdfLine[] {
  return heightOf(lines) > most ? lines : lines.map((line, index) => ({ ...line, leads: index < lines.length - 1 }));
}

/** The lines in runs no taller than `room`. A heading stays with what follows it. */
export function columnsOf(lines: readonly PdfLine[], room: number): PdfLine[][] {
  const columns: PdfLine[][] = [];
  let column = [] as PdfLine[];
  let used = 0;
  for (const line of lines) {
    if (used + line.gap + line.height > room && column.length > 0) {
      const free = column.findLastIndex(({ leads }) => !leads) + 1;
      const cut = heightOf([...column.slice(free), line]) > room ? column.length : free;
      columns.push(column.slice(0, cut));
      column = column.slice(cut);
      used = heightOf(column);
    }
    used += line.height + (column.length > 0 ? line.gap : 0);
    column.push(line);
  }
  return column.length > 0 ? [...columns, column] : columns;
}
