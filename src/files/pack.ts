import type { System } from "../model/system.ts";
import { checkedPack, PACK_VERSION, type Pack } from "./pack/value.ts";
import { readDocument } from "./reading/document.ts";
import { jsonText } from "./reading/json.ts";
import { extensionOf, reopenable } from "./reading/text.ts";
import { yamlText } from "./reading/yaml-text.ts";

/** Reads a pack in YAML or JSON. A file with one trap is a pack of one. `file` names the file in problems. */
export function readPack(system: System, text: string, file: string): Pack {
  return readDocument(text, file, (value) => checkedPack(system, value));
}

/** JSON if `file` has that extension, and otherwise YAML. */
export function writePack(pack: Pack, file: string): string {
  const stored = { version: PACK_VERSION, ...pack };
  return reopenable("pack", extensionOf(file) === "json" ? jsonText(stored) : yamlText(stored, ["A Trapwright pack."]));
}

export { examinedTable, LONGEST_TEXT } from "./pack/table.ts";
export { checkedPack, checkKeptPack, examinedPack, MOST_IN_A_PACK, type Pack } from "./pack/value.ts";
