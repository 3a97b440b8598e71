import { quote } from "../../common/errors.ts";
import { capitalised } from "../../common/words.ts";
import { type Conversion, SPELLS, type Spell } from "../../model/capabilities/conversion.ts";
import { notedOf } from "../../model/notes.ts";
import type { Terms } from "../../model/terms.ts";
import type { Trap } from "../../model/trap.ts";
import { withoutFigures } from "../tune/restate.ts";
import { withTexts } from "../tune/trees.ts";
import type { Losses } from "./outline.ts";

/** A trap's words, without one system's rules and in another's units. */

/** Dice and modifiers are a system's own in any text, and would be wrong once the figures have been matched. */
const FIGURES = /\b\d*d\d+\b|(^|\s)[+-]\d/;

/** A sentence that makes no sense without the one before it. */
const FOLLOWS_ON = /^(Then|Or|So|That|Otherwise|If not)\b/;

/** `breaks` cuts a text into the pieces that are kept or left behind whole. */
function without(text: string, jargon: RegExp, breaks: RegExp): string {
  let cut = false;
  const pieces = text.split(breaks).filter((piece) => {
    cut = jargon.test(piece) || FIGURES.test(piece) || (cut && FOLLOWS_ON.test(piece));
    return !cut;
  });
  return pieces.join(" ").replace(/[;,]$/, "");
}

const SENTENCES = /(?<=[.!?])\s+(?=[A-Z])/;
const CLAUSES = /(?<=;)\s+/;

/** The clauses of a condition's rule that hold in any game. */
export function plainClauses(about: string, { jargon }: Conversion): string {
  return without(about, jargon, CLAUSES);
}

export function textsOf(trap: Trap): string[] {
  const texts: string[] = [];
  withTexts(trap, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}

/** Puts one name for a spell in place of another. A name of one word is an ordinary word too, unless it is cast. */
function respelt(trap: Trap, names: readonly (readonly [string, string])[]): Trap {
  const respell = (text: string, [from, to]: readonly [string, string]): string =>
    text.replace(new RegExp(`${from.includes(" ") ? "\\b" : "(?<=cast )"}${from}\\b`, "gi"), (_found, index: number) =>
      /(^|[.!?] )$/.test(text.slice(0, index)) && /^[A-Z]/.test(text) ? capitalised(to) : to,
    );
  return { ...withTexts(trap, (text) => names.reduce(respell, text)), name: trap.name };
}

const spellsOf = ({ spells = {} }: Conversion): [name: string, plain: string][] =>
  Object.entries(spells).map(([spell, name]) => [name, SPELLS[spell as Spell]]);

export function withOwnSpells(trap: Trap, conversion: Conversion): Trap {
  return respelt(
    trap,
    spellsOf(conversion).map(([name, plain]) => [plain, name]),
  );
}

/** `minutes` is the length of the old game's turn, where that is longer than a round. */
export function withoutTurns(trap: Trap, minutes: number): Trap {
  return withTexts(trap, (text) =>
    text
      .replace(/\b(\d+) turns?\b/g, (_whole, turns: string) => `${Number(turns) * minutes} minutes`)
      .replace(/(?<=\b(?:in|takes|for|after) )a turn\b/g, `${minutes} minutes`),
  );
}

const paraphrased = (text: string, { paraphrases = [] }: Conversion): string =>
  paraphrases.reduce((now, [from, to]) => now.replace(from, to), text);

/** Some of it is in the old game's rules, and would be left behind. */
export function isCutShort(text: string, conversion: Conversion): boolean {
  const plain = paraphrased(text, conversion);
  return conversion.jargon.test(plain) || FIGURES.test(plain);
}

export function inPlainWords(given: Trap, conversion: Conversion, losses: Losses): Trap {
  const { jargon, rulesNotes = [] } = conversion;
  const trap = respelt(
    withTexts(given, (text) => paraphrased(text, conversion)),
    spellsOf(conversion),
  );
  const plain = (text: string, what: string, isRules = false): string => {
    const kept = isRules ? "" : without(text, jargon, SENTENCES);
    if (kept !== text) losses.add(`${what} was cut${kept ? " short" : ""}, as it gave the old rules: ${quoted(text)}`);
    return kept;
  };
  const notes = Object.entries(trap.notes ?? {}).map(([label, text]) => [
    label,
    plain(text, `The note ${quote(label)}`, rulesNotes.includes(label)),
  ]);
  // What a deed costs in the old rules stands in brackets after it.
  const unbracketed = <T extends { readonly label: string }>(way: T): T => ({
    ...way,
    label: way.label.replace(/ \([^)]*\)/g, (aside) => (jargon.test(aside) ? "" : aside)),
  });
  const kept = Object.fromEntries(notes.filter(([, text]) => text));
  const ifKept = (label?: string): string | undefined => (label !== undefined && label in kept ? label : undefined);
  const worded: Trap = {
    ...trap,
    notes: kept,
    // The rest of what its notes said was in the old rules' terms.
    noted: notedOf({ placeNote: ifKept(trap.noted?.placeNote), warningNote: ifKept(trap.noted?.warningNote) }),
    workarounds: trap.workarounds?.map((text) => plain(text, "A way around it")).filter(Boolean),
    disable: trap.disable.map(unbracketed),
    responses: trap.responses?.map(unbracketed),
    trigger: { ...trap.trigger, label: jargon.test(trap.trigger.label ?? "") ? undefined : trap.trigger.label },
  };
  // A ruling or a label cannot be left behind, so only its figures are.
  return withTexts(worded, (text) => {
    const bare = withoutFigures(text);
    if (bare !== text) losses.unfit(`The old rules' figures were taken out of this: ${quoted(text)}`);
    return bare;
  });
}

const quoted = (text: string): string => `"${text.replace(/\.$/, "")}".`;

/** Each unit as a text may write it, with its length in feet. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^('|.?ft\.?|.feet|.foot)$/, 1],
  [/^.(m|met(re|er)s?)$/, 10 / 3],
];
const LENGTH = /\b(\d+(?:\.\d+)?)(?: × (\d+))?('(?!\w)|[- ]?ft\b\.?|[- ](?:feet|foot|m|met(?:re|er)s?|hex(?:es)?)\b)/g;
const SHAPES =
  /^ (by \d+(?:'|[- ]ft\.?) )?(radius|square|cone|line|cube|net|patch|pull|stretch|pole|pit|shaft|drop|fall)\b/i;

/** Lengths are rounded to what a GM would say: whole units, and feet in fives. */
export function rounded(length: number, inFeet = false): number {
  if (inFeet && length >= 3) return Math.round(length / 5) * 5;
  return length >= 1 ? Math.round(length) : Math.max(0.1, Math.round(length * 10) / 10);
}

/** Rewrites every length. One in a unit that is not known here is in the system's own, of `from` feet. */
export function inUnits(trap: Trap, from: number, to: number, distance: Terms["distance"]): Trap {
  return withTexts(trap, (text) =>
    text.replace(LENGTH, (whole: string, first: string, second: string | undefined, unit: string, index: number) => {
      const feet = UNITS.find(([spelling]) => spelling.test(unit))?.[1] ?? from;
      const size = (typed: string): number =>
        feet === to ? Number(typed) : rounded((Number(typed) * feet) / to, to === 1);
      const after = text.slice(index + whole.length);
      const said = SHAPES.test(after)
        ? distance(1).replace(/^1 ?/, (one) => `${size(second ?? first)}${one.length > 1 ? "-" : ""}`)
        : distance(size(second ?? first));
      const ends = unit.endsWith(".") && !said.endsWith(".") && /^($| [A-Z][a-z]+ [a-z])/.test(after);
      const trimmed = after.startsWith(".") ? said.replace(/\.$/, "") : said;
      return `${second ? `${size(first)} × ` : ""}${trimmed}${ends ? "." : ""}`;
    }),
  );
}
