import type { Family } from "../../design.ts";
import { explosiveRunes, fireTraps } from "./explosions.ts";
import { glyphs } from "./glyphs.ts";
import { symbols } from "./symbols.ts";

export const runes: Family = {
  type: "rune",
  entries: () => [explosiveRunes, ...fireTraps, ...glyphs, ...symbols],
};
