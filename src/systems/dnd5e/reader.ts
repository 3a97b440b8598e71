import type { Line, Reader, StatBlock } from "../../model/capabilities/reader.ts";
import { fewEnough } from "../d20/reading/count.ts";
import { findBlocks } from "./reading/layout.ts";
import { statBlock } from "./reading/stat-block.ts";

/** How far above a variant the trap that it starts from may stand. */
const NEAREST = 10;

export const reader: Reader = {
  readsTables: true,
  inText(lines) {
    const found: (StatBlock & { readonly lines: readonly Line[] })[] = [];
    for (const block of fewEnough(findBlocks(lines)))
      found.push({ ...statBlock(block, found.slice(-NEAREST)), lines: block.lines });
    return found;
  },
};
