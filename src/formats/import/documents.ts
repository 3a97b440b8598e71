import { isRecord } from "../../common/records.ts";
import { listed, rangeText } from "../../common/words.ts";
import type { Reader, StatBlock, UnreadText } from "../../model/capabilities/reader.ts";
import type { System } from "../../model/system.ts";
import { trapInActor } from "../export/carried.ts";
import { escaped } from "./as-markdown.ts";
import { type Contents, checkCounts } from "./contents.ts";
import type { SourceTable } from "./cover.ts";
import { foundryTable, plainField } from "./foundry.ts";
import { untitledName } from "./table-names.ts";
import { fiveEtools } from "./traps/five-etools.ts";
import { foundryTrap } from "./traps/foundry-items.ts";
import { commentText, noteText, type TrapNote, tableText } from "./traps/note.ts";

/** The traps and tables in the JSON of other programs, each with the text that a GM can mend it in. */

export interface DocumentReading {
  readonly system: System;
  readonly reader: Reader | undefined;
  readonly file: string;
  /** The text of a record is wanted too, with what was read in it. */
  readonly marked?: boolean;
  inMarkdown(text: string): Contents;
}

const NOTHING: Contents = { blocks: [], sourceTables: [], unread: [], written: "" };

const unreadAs = (text: string, why: string): Contents => ({ ...NOTHING, unread: [{ text, why }] });

function inNote(note: TrapNote, { system, inMarkdown }: DocumentReading): Contents {
  const written = noteText(note);
  const contents = inMarkdown(written);
  if (contents.blocks.length > 0) return { ...contents, written };
  const why = `No trap for ${system.name} could be read in this.`;
  return { ...NOTHING, written, unread: [{ text: note.name || "A trap with no name", line: 1, why }] };
}

/** A system's own record is read as it is. Its text is read as well, for the marks and to see what the text leaves out. */
function withText(block: StatBlock, { inMarkdown, marked }: DocumentReading): Contents {
  const text = `# ${block.text?.map(escaped).join("\n")}`;
  const [again] = block.text && marked ? inMarkdown(text).blocks : [];
  if (!again) return { ...NOTHING, blocks: [block], written: undefined };
  const told = new Set(again.unread.map((one) => one.text));
  const comments = block.unread.flatMap((one) => (told.has(one.text) ? [] : commentText(`A field gives ${one.text}`)));
  return { ...NOTHING, blocks: [{ ...block, line: 1, read: again.read }], written: [text, ...comments].join("\n") };
}

function tableWritten({ name, dice, note, entries }: SourceTable): string {
  const rows = entries.map((row) => [rangeText(row), row.text]);
  return tableText(name, [dice ?? "Roll", "Result"], rows).replace("\n", () =>
    note ? `\n${escaped(note)}\n\n` : "\n",
  );
}

function inDocument(value: unknown, reading: DocumentReading): Contents[] {
  const { system, reader, file, inMarkdown } = reading;
  const document = isRecord(value) ? value : {};
  const trap = trapInActor(system, document);
  // Words cannot hold all of a trap that we wrote ourselves.
  if (trap) return [{ ...NOTHING, blocks: [{ trap, unread: [] }], written: undefined }];
  const block = reader?.inRecord?.(document, plainField);
  if (block) return [withText(block, reading)];
  const unread: UnreadText[] = [];
  const table = foundryTable(document, untitledName(file), unread);
  if (table) return [{ ...NOTHING, sourceTables: [table], unread, written: tableWritten(table) }];
  const homebrew = fiveEtools(document);
  if (homebrew) {
    const { notes, tables, others } = homebrew;
    checkCounts(notes.length, tables.length, file);
    return [
      ...notes.map((note) => inNote(note, reading)),
      ...tables.map((written) => ({ ...inMarkdown(written), written })),
      others.length > 0 ? unreadAs(listed(others), "Only traps, hazards and tables are read.") : NOTHING,
    ];
  }
  const note = foundryTrap(document, (draft) => inMarkdown(noteText(draft)).blocks[0]?.trap);
  if (note) return [inNote(note, reading)];
  const name = plainField(document.name) || "A document with no name";
  return [unreadAs(name, `This is neither a roll table nor a hazard for ${system.name}.`)];
}

/** The same contents, further down a text. */
function lowered({ blocks, sourceTables, unread }: Contents, by: number): Contents {
  const moved = <T extends { readonly line?: number }>(one: T): T => (one.line ? { ...one, line: one.line + by } : one);
  return {
    blocks: blocks.map((block) => ({
      ...moved(block),
      unread: block.unread.map(moved),
      read: block.read?.map(moved),
    })),
    sourceTables: sourceTables.map((table) => ({ ...moved(table), entries: table.entries.map(moved) })),
    unread: unread.map(moved),
  };
}

export function inDocuments(documents: readonly unknown[], reading: DocumentReading): Contents {
  // Counted first, since reading so many takes seconds.
  checkCounts(documents.filter((one) => isRecord(one) && one.type === "hazard").length, 0, reading.file);
  const parts: Contents[] = [];
  const texts: (string | undefined)[] = [];
  const counts = { lines: 0, traps: 0, tables: 0 };
  for (const document of documents)
    for (const part of inDocument(document, reading)) {
      parts.push(lowered(part, counts.lines));
      counts.traps += part.blocks.length;
      counts.tables += part.sourceTables.length;
      checkCounts(counts.traps, counts.tables, reading.file);
      if (part.written === "") continue;
      texts.push(part.written);
      counts.lines += (part.written?.split("\n").length ?? 0) + 1;
    }
  return {
    blocks: parts.flatMap(({ blocks }) => blocks),
    sourceTables: parts.flatMap(({ sourceTables }) => sourceTables),
    unread: parts.flatMap(({ unread }) => unread),
    written: texts.includes(undefined) ? "" : texts.join("\n\n"),
  };
}
