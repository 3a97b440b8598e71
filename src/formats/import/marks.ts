/** Finds where the phrases that were read, and those that were not, stand in a text as it was typed. */

/** A phrase as a reader saw it, without its markup. */
interface Phrase {
  readonly text: string;
  /** It starts on this line, or soon after. */
  readonly line?: number;
  /** How many times the same words stand before it on that line. */
  readonly repeat?: number;
}

/** Offsets in the text. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** In letters and digits, from the start of a phrase's line. */
const FURTHEST = 6_000;
/** How many letters of markup may stand between two words of a phrase. */
const LONGEST_GAP = 80;
const MOST_TRIES = 20;

const WORD = /[\p{L}\p{N}]+/gu;
/** Markup that has letters of its own: where a link leads, a tag, an entity, and the settings of a roll. */
const UNSEEN =
  /\]\([^()\n]{0,300}\)|\[\[[^[\]|\n]{0,200}\||<\/?[a-z][^<>\n]{0,200}>|&#?\w{1,10};|`dice[\w+-]{0,4}:|\|(?:noform|noparens|avg|render|nodice|form|text)\b/gi;

const folded = (word: string): string => word.normalize("NFKC").toLowerCase();

/** A text's letters and digits alone, so that no emphasis, hyphen or line break comes between those of a phrase. */
export class Letters {
  private readonly text: string;
  private readonly letters: string;
  /** For each letter that starts or ends a word, where in the text that is. */
  private readonly starts = new Map<number, number>();
  private readonly ends = new Map<number, number>();
  private readonly lineStarts: number[] = [];

  constructor(text: string) {
    this.text = text;
    let letters = "";
    let offset = 0;
    for (const line of text.split("\n")) {
      this.lineStarts.push(letters.length);
      for (const { 0: word, index } of line.replace(UNSEEN, (markup) => " ".repeat(markup.length)).matchAll(WORD)) {
        this.starts.set(letters.length, offset + index);
        letters += folded(word);
        this.ends.set(letters.length, offset + index + word.length);
      }
      offset += line.length + 1;
    }
    this.letters = letters;
  }

  /** Undefined if it is not there, as when it tells of something that the text lacks. */
  find({ text, line, repeat = 0 }: Phrase): Stretch | undefined {
    const words = (text.replace(/\S*…$/, "").match(WORD) ?? []).map(folded);
    const from = this.lineStarts[(line ?? 0) - 1];
    if (from === undefined || words.length === 0) return undefined;
    const whole = words.join("");
    const exact = this.placesOf(whole, from, FURTHEST + whole.length);
    const start = exact[repeat] ?? exact[0];
    const loose = this.spreadOut(words, from);
    // The same words may stand unbroken further on, in another line.
    const isLater =
      start === undefined ||
      (loose &&
        loose.start < start &&
        start >= (this.lineStarts[line ?? 0] ?? Infinity) &&
        loose.start < (this.lineStarts[line ?? 0] ?? 0));
    const found = isLater ? loose : { start, end: start + whole.length };
    return found && this.withSigns(text, this.starts.get(found.start) ?? 0, this.ends.get(found.end) ?? 0);
  }

  /** Where the letters stand as whole words. */
  private placesOf(letters: string, from: number, length: number): number[] {
    const stretch = this.letters.slice(from, from + length);
    const places: number[] = [];
    for (
      let at = stretch.indexOf(letters);
      at >= 0 && places.length < MOST_TRIES;
      at = stretch.indexOf(letters, at + 1)
    )
      if (this.starts.has(from + at) && this.ends.has(from + at + letters.length)) places.push(from + at);
    return places;
  }

  /** The shortest stretch that has the words in order, with other words between them. A few may be missing. */
  private spreadOut([first = "", ...rest]: readonly string[], from: number): Stretch | undefined {
    const tries = this.placesOf(first, from, FURTHEST).flatMap((start) => {
      let end = start + first.length;
      let missing = 0;
      for (const word of rest) {
        const [at] = this.placesOf(word, end, LONGEST_GAP + word.length);
        if (at !== undefined) end = at + word.length;
        else if (++missing > rest.length / 4) return [];
      }
      return { start, end, cost: end - start + missing * LONGEST_GAP };
    });
    return tries.sort((a, b) => a.cost - b.cost)[0];
  }

  /** Takes in the sign before a phrase, and the bracket after it. */
  private withSigns(phrase: string, start: number, end: number): Stretch {
    const opens = /^[(+-]/.test(phrase) && this.text[start - 1] === phrase[0];
    const closes = phrase.endsWith(")") ? /^(?:\]\([^()\n]*\)|[\]`*_])*\)/.exec(this.text.slice(end, end + 300)) : null;
    return { start: opens ? start - 1 : start, end: end + (closes?.[0].length ?? 0) };
  }
}
