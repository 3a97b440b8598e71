import { refuse } from "../../common/errors.ts";
import { checkBulk } from "./plain.ts";

/** JSON that a program wrote, which may be too large for the YAML parser. `fix` says how to get a sound copy. */
export function jsonValue(text: string, fix: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const offset = Number(/position (\d+)/.exec(message)?.[1]);
    return !/[}\]]/.test(text.slice(-1)) || /end of/i.test(message) || offset >= text.length
      ? refuse("cut-short", "This file is cut short: its JSON stops before the end.", fix)
      : refuse("bad-syntax", `This file's JSON is damaged: ${message.replace(/\s+/g, " ").slice(0, 200)}.`, fix);
  }
  checkBulk(value, Infinity);
  return value;
}

export function jsonText(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A line for each main field, for what is too large to edit by hand. */
export function denseJsonText(value: object): string {
  const lines = Object.entries(value).map(([key, inner]) => `  "${key}": ${JSON.stringify(inner)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
