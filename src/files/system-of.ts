import { isRecord } from "../common/records.ts";
import { cellsUnder } from "./party/spreadsheet.ts";
import { readDocument } from "./reading/document.ts";
import { isSpreadsheet, readSpreadsheet } from "./reading/spreadsheet.ts";

/** The system that a party, a trap or a saved game declares, in lower case. A file that cannot be parsed is refused. */
export function systemOf(text: string, file: string): string | undefined {
  const declared = isSpreadsheet(text, file)
    ? cellsUnder(readSpreadsheet(text, file), "system")[0]?.cell
    : readDocument(text, file, declaredIn);
  return (typeof declared === "string" && declared.trim().toLowerCase()) || undefined;
}

function declaredIn(value: unknown): unknown {
  if (!isRecord(value)) return undefined;
  return Object.entries(value).find(([key]) => key.trim().toLowerCase() === "system")?.[1] ?? declaredIn(value.trap);
}
