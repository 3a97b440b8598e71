import type { Assumption, Rules } from "../../model/assumptions.ts";
import type { Reader } from "../../model/capabilities/reader.ts";
import { fewEnough } from "../d20/reading/count.ts";
import { READING_ASSUMPTIONS } from "./reading/assumptions.ts";
import { entriesText, hazardEntries } from "./reading/hazard.ts";
import { findBlocks } from "./reading/layout.ts";
import { statBlock } from "./reading/stat-block.ts";

const assuming = (assumed: Rules): Reader => ({
  inText: (lines) =>
    fewEnough(findBlocks(lines)).map((block) => ({
      ...statBlock(block.entries, assumed, block.lines),
      lines: block.lines,
    })),
  inRecord(record, plain) {
    const entries = hazardEntries(record, plain);
    return entries && { ...statBlock(entries, assumed, []), text: entriesText(entries) };
  },
});

export const reader: Reader & { assumptions: readonly Assumption[]; assuming: typeof assuming } = {
  ...assuming({}),
  assumptions: READING_ASSUMPTIONS,
  assuming,
};
