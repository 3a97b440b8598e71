import { refuse } from "../../../common/errors.ts";
import { LIMITS } from "../../../common/limits.ts";
import { thousands } from "../../../common/words.ts";

/** Finding stat blocks is quick and reading them is not, so a text with too many is refused in between. */
export function fewEnough<T>(blocks: readonly T[]): readonly T[] {
  return blocks.length > LIMITS.count
    ? refuse("limit", "This file holds too many traps.", `The limit is ${thousands(LIMITS.count)}.`)
    : blocks;
}
