/** Numbers and lists in words, the same on both faces. */

export { capitalised, counted, listed, percent, signed, thousands } from "../common/words.ts";
