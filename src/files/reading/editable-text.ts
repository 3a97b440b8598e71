import { jsonText } from "./json.ts";
import { extensionOf } from "./text.ts";
import { yamlText } from "./yaml-text.ts";

/** A document for a GM to edit: JSON if `file` has that extension, and otherwise YAML with `advice` as its first comment. */
export function editableText(stored: object, file: string, advice: readonly string[]): string {
  return extensionOf(file) === "json" ? jsonText(stored) : yamlText(stored, advice);
}
