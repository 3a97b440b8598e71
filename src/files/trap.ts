import { at } from "../common/errors.ts";
import { isRecord } from "../common/records.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";
import { checkedPack } from "./pack/value.ts";
import { readDocument } from "./reading/document.ts";
import { editableText } from "./reading/editable-text.ts";
import { checkedTrap, storedTrap } from "./trap/value.ts";

/** The trap file. Its version and its checks are in `trap/value.ts`, and its fields in `trap/schema.ts`. */

export { checkedTrap, inGivenOrder } from "./trap/value.ts";

const ADVICE = ["A Trapwright trap. Only name, notice and effects are needed."];

/** Reads one trap in YAML or JSON, alone or as a pack's only one. `file` names the file in problems. */
export function readTrap(system: System, text: string, file: string): Trap {
  return readDocument(text, file, (value) => {
    const isPackOfOne = isRecord(value) && Array.isArray(value.traps) && value.traps.length === 1 && !("seed" in value);
    return isPackOfOne ? at(checkedPack(system, value).traps, 0) : checkedTrap(system, value);
  });
}

/** JSON if `file` has that extension, and otherwise YAML. */
export function writeTrap(trap: Trap, file: string): string {
  return editableText(storedTrap(trap), file, ADVICE);
}
