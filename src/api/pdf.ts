/** `trapwright/pdf`. All that is exported here is promised to keep working, and is described in docs/library.md. */

export { exportPdf, type Fonts, type Paper, type PdfOptions } from "../formats/export/pdf.ts";
