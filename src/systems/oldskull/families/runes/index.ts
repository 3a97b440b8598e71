import { number, yes } from "../../../../model/assumptions.ts";
import type { Family } from "../../design.ts";
import { explosiveRunes, fireTraps } from "./explosions.ts";
import { glyphs } from "./glyphs.ts";
import { symbols } from "./symbols.ts";

export const runes: Family = {
  type: "rune",
  assumptions: [
    yes(
      "glyph-traced",
      "A glyph is invisible. A search that finds one is taken to show where it lies, so that it can be avoided or struck away.",
    ),
    number(
      "symbol-fear-rounds",
      1,
      [1, 10],
      "Rounds of flight from a Symbol of Fear for each level of its caster. The book points to the Fear spell, and gives no figure.",
    ),
  ],
  entries: () => [explosiveRunes, ...fireTraps, ...glyphs, ...symbols],
};
