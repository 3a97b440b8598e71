import type { Card } from "../../model/card.ts";
import type { RollTable } from "../../model/roll-table.ts";
import { type Booklet, isSingle } from "./booklet.ts";
import { portable } from "./dice.ts";
import { dataUri, type Exported, type FileOptions } from "./files.ts";
import { breweryText as text } from "./inert.ts";
import { gridText } from "./markdown.ts";

/** Homebrewery does not flow text onto the next page, so columns are filled by an estimate, in lines, that errs short. */
const COLUMN = 50;
const LETTERS = 52;
const HEADING = 5;

interface Block {
  readonly source: string;
  readonly lines: number;
}

const linesOf = (words: string): number => Math.ceil(words.length / LETTERS) + 0.3;
const sum = (blocks: readonly Block[]): number => blocks.reduce((total, { lines }) => total + lines, 0);

/** Runs of items, none taller than `room`. */
function runsOf<T>(items: readonly T[], height: (item: T) => number, room: number): T[][] {
  const runs: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    if (used + height(item) > room) {
      runs.push([]);
      used = 0;
    }
    runs.at(-1)?.push(item);
    used += height(item);
  }
  return runs;
}

/** A text too long for a column is cut between words. */
const piecesOf = (words: string): string[] => words.match(/\S.{0,1500}(?=\s|$)|\S{1,1500}/gs) ?? [];

const paragraphs = (words: string): Block[] =>
  piecesOf(words).map((piece) => ({ source: text(piece), lines: linesOf(piece) }));

function cardBlocks({ title, subtitle, sections }: Card): Block[] {
  const entries = sections.flatMap(({ label, lines, aloud }) =>
    lines.flatMap(piecesOf).map((line, index) => {
      const words = aloud ? `*${text(line)}*` : text(line);
      return {
        source: label && index === 0 ? `**${text(label)}** :: ${words}` : `\n${words}\n`,
        lines: linesOf(label + line),
      };
    }),
  );
  if (!title) return entries.map(({ source, lines }) => ({ source: `{{descriptive${source}}}`, lines: lines + 2 }));
  const top = HEADING + linesOf(title + title) + linesOf(subtitle);
  return runsOf(entries, ({ lines }) => lines, COLUMN - top).map((run, index) => {
    const heading = [`## ${text(title)}${index > 0 ? " (continued)" : ""}`, subtitle && `*${text(subtitle)}*`, "___"];
    const body = ["{{monster,frame", ...heading.filter(Boolean), ...run.map(({ source }) => source), "}}"];
    return { source: body.join("\n"), lines: top + sum(run) };
  });
}

function tableBlocks({ name, dice, rows, note = "" }: RollTable): Block[] {
  const height = (row: RollTable["rows"][number]): number => Math.ceil(row.text.length / (LETTERS - 10)) + 0.1;
  const grids = runsOf(rows, height, COLUMN - HEADING).map((run) => ({
    source: `##### ${text(name)}\n${gridText(dice, { rows: run }, text)}`,
    lines: run.reduce((total, row) => total + height(row), HEADING),
  }));
  return [...grids, ...paragraphs(note)];
}

export function writeHomebrewery(booklet: Booklet, { stem }: FileOptions): Exported {
  const { title, about, map, entries, places, tables } = booklet;
  const warnings: string[] = [];
  const blocks = [
    ...about.flatMap(paragraphs),
    ...entries.flatMap(({ card }) => cardBlocks(card)),
    ...places.flatMap((place, index) =>
      paragraphs(place.text).map((block, piece) =>
        index + piece === 0 ? { source: `## Places\n${block.source}`, lines: block.lines + HEADING } : block,
      ),
    ),
    ...tables.flatMap((table) => tableBlocks(portable(table, warnings))),
  ];
  const columns = runsOf(blocks, ({ lines }) => lines, COLUMN).map((run) =>
    run.map(({ source }) => source).join("\n\n"),
  );
  const pages = runsOf(columns, () => 1, 2).map((pair) => pair.join("\n\n\\column\n\n"));
  if (map) pages.unshift(`{{wide\n![Map](${dataUri(map)}) {width:100%,height:21cm,object-fit:contain}\n}}`);
  const body = pages.map((page) => `${page}\n\n{{pageNumber,auto}}`).join("\n\n\\page\n\n");
  const content = `${isSingle(booklet) ? "" : `# ${text(title)}\n\n`}${body}\n`;
  return { files: [{ name: `${stem}.md`, content }], warnings };
}
