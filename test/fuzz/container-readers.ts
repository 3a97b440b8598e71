import { ok } from "node:assert";
import { openedArchive, readBackup } from "../../src/api/backup.ts";
import { importWorkbook } from "../../src/api/exchange.ts";
import { importParty } from "../../src/api/formats.ts";
import { importMany } from "../../src/api/import-many.ts";
import { MAP_LIMITS, pictureFacts } from "../../src/api/pictures.ts";
import { workbook } from "../import/workbooks.ts";

/**
 * The readers of what is not one text. A damaged zip seldom gets past its first check, so some of these pack a damaged
 * text in a sound zip. The others take each character of the text for a byte.
 */

export const NEXT_FILE = "\n\f";

const bytesOf = (text) => new Uint8Array(Buffer.from(text, "latin1"));

export const readWorkbookBytes = async (system, text, file) => (await importWorkbook(system, bytesOf(text), file)).pack;

export const readWorksheet = async (system, text, file) =>
  (await importWorkbook(system, workbook({ Snares: text }), file)).pack;

export const readPartyTable = (system, text, file) =>
  importParty(system, file.endsWith(".xlsx") ? workbook({ Crew: text }) : text, file);

/** Each file's name is on its first line. */
export async function readFolder(system, text) {
  const sources = text.split(NEXT_FILE).map((file) => {
    const [name] = file.split("\n", 1);
    const bytes = new TextEncoder().encode(file.slice(name.length + 1));
    return { name: name.slice(0, 255), size: bytes.length, bytes: async () => bytes };
  });
  const { pack, skipped } = await importMany(system.id, sources, { name: "Folder" });
  // A file is skipped whatever goes wrong, and these words tell a bug from a refusal.
  for (const { why } of skipped) ok(!why.startsWith("It could not be read:"), why);
  return pack;
}

export function readPicture(_system, text) {
  const { width = 1, height = 1 } = pictureFacts(bytesOf(text)) ?? {};
  for (const side of [width, height]) ok(Number.isInteger(side) && side >= 1 && side <= MAP_LIMITS.pictureSide);
}

export async function readZippedBackup(_system, text, file) {
  const { records } = await openedArchive(new Blob([bytesOf(text)]), file);
  return (await readBackup(records, file)).records;
}
