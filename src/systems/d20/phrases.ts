/** What the readers of d20 stat blocks have in common. */

export const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** 3 for `three`. It is 0 for a word that is not among `words`. */
export function numberOfWord(word: string | undefined, words: readonly string[] = NUMBER_WORDS): number {
  return words.indexOf(word?.toLowerCase() ?? "") + 1;
}

const patterns = new Map<string, RegExp>();

/** A regular expression that is put together from pieces. It ignores letter case, since stat blocks come in any. */
export function pattern(parts: TemplateStringsArray, ...pieces: string[]): RegExp {
  const source = String.raw(parts, ...pieces);
  const compiled = patterns.get(source) ?? new RegExp(source, "i");
  patterns.set(source, compiled);
  return compiled;
}

const LONGEST_TEXT = 1_900;

/** As much of a text as a ruling or a note can hold. */
export const shortened = (text: string): string => text.slice(0, LONGEST_TEXT);
