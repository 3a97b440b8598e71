import { at } from "../common/errors.ts";
import type { System } from "../model/system.ts";
import type { Trap } from "../model/trap.ts";
import { checkedPack } from "./pack/value.ts";
import { readDocument } from "./reading/document.ts";
import { jsonText } from "./reading/json.ts";
import { isRecord } from "./reading/plain.ts";
import { extensionOf } from "./reading/text.ts";
import { yamlText } from "./reading/yaml-text.ts";
import { checkedTrap, TRAP_VERSION } from "./trap/value.ts";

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
  const { id, name, system, level, setup, effects, ...rest } = trap;
  const stored = { version: TRAP_VERSION, id, name, system, level, ...rest, setup, effects };
  return extensionOf(file) === "json" ? jsonText(stored) : yamlText(stored, ADVICE);
}

export { checkedTrap, DEFAULTS, examinedTrap, homebrewId, TRAP_VERSION } from "./trap/value.ts";
