/** Telling our own documents apart, where a user may name any of them. */

import { isRecord } from "../common/records.ts";
import { isDungeon } from "../files/dungeon.ts";

function isGame(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) && ["start", "steps", "now"].every((field) => Object.hasOwn(value, field));
  } catch {
    // Whichever reader gets the text next can say where its JSON is broken.
    return false;
  }
}

/** Undefined for anything else, such as a trap or a pack. */
export function kindOfFile(text: string): "dungeon" | "game" | undefined {
  if (isDungeon(text)) return "dungeon";
  return isGame(text) ? "game" : undefined;
}
