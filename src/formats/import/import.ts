import { type Problem, quote } from "../../common/errors.ts";
import { settleRules } from "../../engine/rules.ts";
import { examinedTable, type Pack } from "../../files/pack.ts";
import { ProblemList } from "../../files/reading/plain.ts";
import { inFile, LOST_LETTER, NOT_UTF8, readableText, refuseAt, refuseFile } from "../../files/reading/text.ts";
import { checkedTrap } from "../../files/trap.ts";
import type { Rules } from "../../model/assumptions.ts";
import type { Reader, ReadPhrase, UnreadText } from "../../model/capabilities/reader.ts";
import type { System } from "../../model/system.ts";
import { loadSystem, SYSTEM_IDS, systemsSignedIn } from "../../systems/registry.ts";
import { trapsInNote } from "../export/carried.ts";
import { distinct } from "../export/files.ts";
import { placedInSource, textOf } from "./as-markdown.ts";
import { gridsIn, isSheetOfRolls, sheetRows } from "./cells.ts";
import { type Contents, checkCounts } from "./contents.ts";
import { covered } from "./cover.ts";
import { inDocuments } from "./documents.ts";
import { documentsIn } from "./foundry.ts";
import { checkLineCount, MOST_LINES } from "./line-limit.ts";
import { importedId, type Untitled } from "./names.ts";
import { isOwnPack, ownPack, ownPackOfAnySystem } from "./own-files.ts";
import { pageOf } from "./page.ts";
import { squeezed, titled } from "./plain-text.ts";
import { withLinksFollowed, withLinksNoted } from "./table-links.ts";
import { namedTables, stemOf, untitledName } from "./table-names.ts";
import { gridsOnPage } from "./text-tables.ts";
import { withAsides } from "./traps/asides.ts";
import { namedAfterNote, withoutObsidian } from "./traps/obsidian.ts";
import { htmlAsMarkdown } from "./web-page.ts";

/** The traps and tables that an import found, and the text that it could not read. */
export interface Imported {
  readonly pack: Pack;
  readonly unread: readonly UnreadText[];
  /** @internal The tables that have the pack's name, if any do. */
  readonly untitled?: Untitled;
  /** @internal With `marked`. For JSON, their lines are those of `written`, the text that was read from it. */
  readonly phrases?: {
    readonly written?: string;
    readonly read: readonly ReadPhrase[];
    readonly unread: readonly UnreadText[];
  };
}

/** The options of `importText`. */
export interface ImportOptions {
  /** Each column of results becomes a table of its own. */
  readonly eachColumn?: boolean;
  /** Changes to what the system's reader assumes where a stat block is silent. */
  readonly assumed?: Rules;
  /** @internal Also gives the phrases that were read. */
  readonly marked?: boolean;
}

function readerOf(system: System, { assumed = {} }: ImportOptions): Reader | undefined {
  const { reader } = system;
  return reader?.assuming?.(settleRules(reader.assumptions ?? [], assumed)) ?? reader;
}

/** Whether `assumed` has any bearing on this system's stat blocks. */
export const readerAssumes = ({ reader }: System): boolean => reader !== undefined && "assuming" in reader;

const LONGEST_QUOTE = 400;

function contentsOf(system: System, text: string, file: string, options: ImportOptions): Contents {
  const reader = readerOf(system, options);
  const source = readableText(text, file);
  const lost = source.indexOf(LOST_LETTER);
  if (lost >= 0) refuseAt(`${file}:${source.slice(0, lost).split("\n").length}`, NOT_UTF8);
  const documents = documentsIn(source, file);
  const inMarkdown = (markdown: string): Contents => inLines(system, reader, markdown, file, options);
  return documents
    ? inDocuments(documents, { system, reader, file, inMarkdown, marked: options.marked })
    : inMarkdown(source);
}

function inLines(
  system: System,
  reader: Reader | undefined,
  source: string,
  file: string,
  options: ImportOptions,
): Contents {
  inFile(file, () => checkLineCount(source.split("\n", MOST_LINES + 1).length));
  const carried = trapsInNote(system, source);
  const { text, asides } = withoutObsidian(carried.rest);
  const page = pageOf(text);
  const shown = page.filter(({ cells, overlong }) => (!cells || reader?.readsTables) && !overlong);
  const blocks = reader && !isSheetOfRolls(source, file) ? inFile(file, () => reader.inText(shown)) : [];
  const taken = new Set(blocks.flatMap(({ lines }) => lines.map(({ number }) => number)));
  const isPage = blocks.length + carried.found.length > 0 || page.some(({ cells }) => cells);
  const sheet = isPage ? undefined : sheetRows(source, file);
  const unread: UnreadText[] = [];
  const rest = page.filter(({ number }) => !taken.has(number));
  const grids = sheet ? gridsIn(sheet, unread) : gridsOnPage(rest, taken, unread);
  const isAlone = grids.length === 1 && blocks.length + carried.found.length === 0;
  const apart = grids.map((grid) => ({ ...grid, isAlone, eachColumn: grid.eachColumn || options.eachColumn }));
  const sourceTables = withLinksNoted(namedTables(apart, file, unread), source.split("\n"));
  const read = withAsides(namedAfterNote(blocks, file), page, asides, unread).map((block) => ({
    ...block,
    line: block.lines[0]?.number,
  }));
  return { blocks: [...carried.found.map((one) => ({ ...one, unread: [] })), ...read], sourceTables, unread };
}

function finished(system: System, contents: Contents, file: string, { marked }: ImportOptions): Imported {
  const { blocks, sourceTables, unread, written } = contents;
  checkCounts(blocks.length, sourceTables.length, file);
  const unique = distinct();
  const idFor = (name: string): string => unique(importedId(name));
  // What a pack would refuse is left out, so that the rest can be kept.
  const kept = <T>(
    name: string,
    line: number | undefined,
    why: string,
    check: (findings: ProblemList) => T,
  ): NonNullable<T>[] => {
    const findings = new ProblemList();
    const thing = findings.attempt([], () => check(findings));
    const [problem] = findings.problems;
    if (problem) unread.push({ in: name, line, text: name, why: `${why} ${problem.cause} ${problem.fix ?? ""}` });
    return thing && !problem ? [thing] : [];
  };
  const traps = blocks.flatMap(({ trap, unread: own, line }) => {
    const name = titled(trap.name);
    return kept(name, line, "This trap could not be run, and is left out.", () => {
      const checked = checkedTrap(system, { ...trap, name, id: idFor(name), system: system.id });
      for (const one of own) unread.push({ in: name, line, ...one });
      return checked;
    });
  });
  const keptTables = sourceTables.flatMap((source) => {
    const { table: rows, origins = [] } = covered(source, unread) ?? {};
    return kept(
      source.name,
      source.line,
      "This table could not be rolled, and is left out.",
      (findings) => rows && examinedTable(findings, [], { id: idFor(rows.name), ...rows }),
    ).map((table) => ({ table, source, origins }));
  });
  const tables = withLinksFollowed(keptTables, unread);
  const ids = keptTables.flatMap(({ table, source }) => (source.untitled ? table.id : []));
  const cut = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  const inOrder = unread.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const listed = inOrder.map(({ text, why, line, ...owner }) => ({
    ...owner,
    ...(line !== undefined && written === undefined && { line }),
    text: cut(squeezed(text)),
    why: squeezed(why),
  }));
  if (traps.length + tables.length === 0) refuseEmpty(system, listed, file);
  const things = [...traps, ...tables];
  const name = (things.length === 1 ? things[0]?.name : stemOf(file)) || `${things[0]?.name} and others`.slice(-200);
  return {
    pack: { name, system: system.id, traps, tables },
    unread: listed,
    ...(ids.length > 0 && { untitled: { ids, name: untitledName(file) } }),
    ...(marked && { phrases: { written, unread: inOrder, read: blocks.flatMap(({ read = [] }) => read) } }),
  };
}

function refuseEmpty(system: System, unread: readonly UnreadText[], file: string): never {
  const nothing: Problem = {
    code: "nothing-read",
    place: file,
    cause: system.reader
      ? `No roll table was found here, and no stat block for ${system.name}.`
      : `No roll table was found here, and stat blocks for ${system.name} cannot be read.`,
    fix: "Give a whole stat block, or rows that each start with their roll, such as 1-3.",
  };
  const reasons = unread.slice(0, 5).map(({ text, why, line }) => ({
    code: "unread",
    place: line ? `${file}:${line}` : file,
    cause: `${quote(text)}: ${why}`,
  }));
  return refuseFile(file, [nothing, ...reasons], (problem) => problem);
}

/** The text to read, which for HTML is its Markdown, and how to put what is unread back at its place in the file. */
function withoutHtml(text: string, file: string): [source: string, placed: (imported: Imported) => Imported] {
  const lines = htmlAsMarkdown(readableText(text, file), file);
  if (!lines) return [text, (imported) => imported];
  return [textOf(lines), (imported) => ({ ...imported, unread: placedInSource(imported.unread, lines) })];
}

/** Reads one system's stat blocks, traps or pack, and any roll tables. `file` names the file in problems, and what has no title. */
export function importText(system: System, text: string, file: string, options: ImportOptions = {}): Imported {
  if (isOwnPack(text, file)) return { pack: ownPack(system, text, file), unread: [] };
  const [source, placed] = withoutHtml(text, file);
  return placed(finished(system, contentsOf(system, source, file, options), file, options));
}

/** As `importText`, for whichever system finds stat blocks in the text. Tables alone go to the `usual` one. */
export async function importForAnySystem(
  usual: System,
  text: string,
  file: string,
  options: ImportOptions = {},
): Promise<Imported> {
  if (isOwnPack(text, file)) return { pack: await ownPackOfAnySystem(usual, text, file), unread: [] };
  const [source, placed] = withoutHtml(text, file);
  const readAs = async (id: string): Promise<Imported | undefined> => {
    const system = id === usual.id ? usual : await loadSystem(id);
    const theirs = system.reader && contentsOf(system, source, file, options);
    return theirs?.blocks.length ? placed(finished(system, theirs, file, options)) : undefined;
  };
  for (const id of systemsSignedIn(source)) {
    const imported = await readAs(id);
    if (imported) return imported;
  }
  const contents = contentsOf(usual, source, file, options);
  const isSettled = contents.blocks.length > 0 || contents.unread.length === 0;
  for (const id of isSettled ? [] : SYSTEM_IDS.filter((other) => other !== usual.id)) {
    const imported = await readAs(id);
    if (imported) return imported;
  }
  return placed(finished(usual, contents, file, options));
}
