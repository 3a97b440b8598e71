import type { System } from "../model/system.ts";
import { checkedPack, type Pack, storedPack } from "./pack/value.ts";
import { readDocument } from "./reading/document.ts";
import { editableText } from "./reading/editable-text.ts";
import { reopenable } from "./reading/text.ts";

/** The pack file. Its version and its checks are in `pack/value.ts`, and its roll tables in `pack/table.ts`. */

export { examinedTable, LONGEST_TEXT } from "./pack/table.ts";
export { checkedPack, examinedPack, MOST_IN_A_PACK, type Pack } from "./pack/value.ts";

const ADVICE = ["A Trapwright pack."];

/** Reads a pack in YAML or JSON. A file with one trap is a pack of one. `file` names the file in problems. */
export function readPack(system: System, text: string, file: string): Pack {
  return readDocument(text, file, (value) => checkedPack(system, value));
}

/** JSON if `file` has that extension, and otherwise YAML. */
export function writePack(pack: Pack, file: string): string {
  return reopenable("pack", editableText(storedPack(pack), file, ADVICE));
}
