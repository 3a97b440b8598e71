/** Numbers and lists in words, the same on both faces. */

export { capitalised, counted, listed, percent, rangeText, signed, slug, thousands } from "../common/words.ts";
