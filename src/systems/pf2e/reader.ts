import { LIMITS } from "../../common/limits.ts";
import type { Reader } from "../../model/capabilities/reader.ts";
import { fewEnough } from "../d20/reading/count.ts";
import { readHazard } from "./reading/hazard.ts";
import { actorBlock } from "./reading/layouts/actor.ts";
import { blocksInText } from "./reading/layouts/text.ts";
import { blockLines } from "./reading/layouts/written.ts";

export const reader: Reader = {
  inText: (text) =>
    fewEnough(blocksInText(text, LIMITS.count + 1)).map(({ block, lines }) => ({ ...readHazard(block, lines), lines })),
  inRecord(record, plain) {
    const block = actorBlock(record, plain);
    return block && { ...readHazard(block), text: blockLines(block) };
  },
};
