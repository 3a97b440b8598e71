/** Numbers and lists in words, the same on both faces. */

export { capitalised, counted, listed, percent, signed, slug, thousands } from "../common/words.ts";
