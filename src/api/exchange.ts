/** `trapwright/exchange`. All that is exported here is promised to keep working, and is described in docs/library.md. */

export type { Exportable } from "../formats/export/booklet.ts";
export { type ExportOptions, exportText, TEXT_FORMATS, type TextFormat } from "../formats/export/export.ts";
export type { Exported } from "../formats/export/files.ts";
export { type Imported, importText } from "../formats/import/import.ts";
