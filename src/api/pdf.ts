/** `trapwright/pdf`. All that is exported here is promised to keep working, and is described in docs/library.md. */

export * from "../formats/export/pdf.ts";
