import type { Position } from "../model/effects.ts";
/** What follows a victim's name, on a card and in a log, for a move that has no label of its own. */
export const MOVE_WORDS: Readonly<Record<Position, string>> = {
  clear: "gets clear",
  area: "is free to leave",
  held: "is held",
};
