import { unlessRefused } from "../../common/errors.ts";
import { isRecord } from "../../common/records.ts";
import { jsonValue } from "../../files/reading/json.ts";
import { inFile } from "../../files/reading/text.ts";
import type { UnreadText } from "../../model/capabilities/reader.ts";
import { byWeight, type SourceTable } from "./cover.ts";
import { fromHtml } from "./html.ts";
import { withoutLinks } from "./links.ts";
import { LONGEST_LINE } from "./page.ts";
import { squeezed } from "./plain-text.ts";
import { validDice } from "./ranges.ts";

type Document = Readonly<Record<string, unknown>>;

/** One document, a list of them, or one to a line as in an old compendium. Undefined if the text is not JSON at all. */
export function documentsIn(source: string, file: string): unknown[] | undefined {
  // JSON that is kept by hand may have comments above it, and must not be taken for prose.
  const text = source.trim().replace(/^(?:\/\/.*\n\s*){1,100}/, "");
  if (!/^(?:\[\s*)?\{\s*["}/]|^\[\s*\]$/.test(text)) return undefined;
  const parsed = (json: string): unknown[] => [jsonValue(json, "Export it again, and give the whole file.")].flat();
  const pieces = text.split(/(?<=\})\s*\n(?=\{)/);
  return (pieces.length > 1 && unlessRefused(() => pieces.flatMap(parsed))) || inFile(file, () => parsed(text));
}

export function plainField(value: unknown): string {
  return typeof value === "string" ? squeezed(fromHtml(withoutLinks(value.slice(0, LONGEST_LINE * 10)))) : "";
}

/** A Foundry roll table. A row's words are in `text` up to version 12, and then in `name` and `description`. */
export function foundryTable(document: Document, fallback: string, unread: UnreadText[]): SourceTable | undefined {
  if (!Array.isArray(document.results)) return undefined;
  const name = plainField(document.name).slice(0, 200) || fallback;
  const report = (text: string, why: string): [] => {
    unread.push({ in: name, text, why });
    return [];
  };
  const rows = document.results.map((result) => {
    const row: Document = isRecord(result) ? result : {};
    const text = [...new Set([row.name, row.text, row.description].map(plainField))].filter(Boolean).join(": ");
    const target = String(row.documentUuid || row.documentId || "");
    const whyMissing = "This row links to a Foundry document. Only its name is kept.";
    const [low, high] = Array.isArray(row.range) ? row.range.map((face) => Number(face ?? Number.NaN)) : [];
    const isRange = Number.isInteger(low) && Number.isInteger(high) && Number(low) <= Number(high);
    return {
      text,
      links: target ? [{ key: target.replace(/^.*\./, ""), whyMissing }] : [],
      weight: Number(row.weight ?? 1),
      range: isRange ? { low: Number(low), high: Number(high) } : undefined,
    };
  });
  if (document.replacement === false) report("replacement: false", "Here a row can come up more than once.");
  const note = plainField(document.description) || undefined;
  const about = {
    name,
    note,
    untitled: !plainField(document.name),
    keys: typeof document._id === "string" ? [document._id] : [],
  };
  // Foundry rolls by the ranges. Weights only serve to work them out.
  if (!rows.some(({ range }) => range)) {
    const weighed = rows.flatMap(({ text, weight, links }) =>
      weight > 0 && weight < 1e6 ? { text, weight, links } : report(text, "This row has no weight above 0."),
    );
    return { ...about, ...byWeight(weighed) };
  }
  const formula = plainField(document.formula);
  const dice = formula ? validDice(formula) : undefined;
  if (formula && !dice) report(formula, "This formula is not plain dice.");
  const entries = rows.flatMap(({ text, range, links }) =>
    range ? { ...range, text, links } : report(text, "This row has no range."),
  );
  return { ...about, dice, entries };
}
