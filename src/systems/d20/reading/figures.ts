import { LIMITS } from "../../../common/limits.ts";
import { sumOf } from "../../../common/numbers.ts";
import type { Amount, Duration, TimeUnit } from "../../../model/effects.ts";
import { NUMBER_WORDS, numberOfWord } from "../phrases.ts";
import { D20_TERMS } from "../terms.ts";

/** How dice, counts and lengths of time are written. */

export const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

export const FEET = String.raw`[ -]?(?:feet|foot|ft\b\.?|['′])`;
export const DICE = String.raw`\d{0,9}d\d{1,9}(?: ?[+-] ?\d{1,9}(?:d\d{1,9})?(?!\d|d\d|${FEET}| to hit| \(\d*d\d)){0,6}`;
/** A number that is not the end of a range or of a longer number. */
export const NUMBER = String.raw`(?<!\d[-/.,]|\d to )\d{1,9}`;
export const COUNT = `(?:${DICE}|${NUMBER}|${NUMBER_WORDS.join("|")})`;
/** Has two groups, for `durationOf`. */
export const TIME = String.raw`(?:\d{1,3} \((?=${DICE}\)))?(${COUNT}|an?(?= ))\)?[ -](?:more |full )?(round|minute|min|hour|hr|day)s?`;

export function amountOf(text: string): Amount {
  const typed = text.toLowerCase().replaceAll(" ", "");
  if (/^an?$/.test(typed)) return 1;
  return /^\d+$/.test(typed) ? Number(typed) : numberOfWord(typed) || typed.replace(/^d/, "1d");
}

/** No less than the most that an amount from `amountOf` or `roundsOf` can come to. */
export function mostOf(amount: Amount): number {
  const [dice = "", each = 1] = String(amount).replace(/[()]/g, "").split("*");
  const terms = dice.split(/[+-]/).map((term) => term.split("d").reduce((product, one) => product * Number(one), 1));
  return sumOf(terms) * Number(each);
}

/** A number of shots, unless it could be more than a trap may repeat. */
export function shotsOf(text: string): Amount | undefined {
  const amount = amountOf(text);
  return mostOf(amount) >= 1 && mostOf(amount) <= LIMITS.repeats ? amount : undefined;
}

export function durationOf(count: string, unit: string): Duration {
  const name = unit.toLowerCase().replace(/^min$/, "minute").replace("hr", "hour");
  return { amount: amountOf(count), unit: name as TimeUnit };
}

export function roundsOf({ amount, unit }: Duration): Amount {
  const each = D20_TERMS.roundsIn[unit];
  if (typeof amount === "number") return amount * each;
  return each === 1 ? amount : `(${amount})*${each}`;
}

/** One kind of dash, of quotation mark and of space, and none of what a wiki adds to a title or a skill's name. */
export function tidy(text: string): string {
  return text
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/ \((?:str|dex|con|int|wis|cha)(?:[,;][^()\d]{0,40})?\)(?<!(?:DC ?\d\d?|save|throw|check) \(\w+\))/gi, "")
    .replace(/\bDC ?\((\d{1,3})\)/gi, "DC $1")
    .replace(/\{?\b(\d{0,4}d\d{1,4}(?: ?[+-] ?\d{1,4})?)\}?\[([a-z]{1,20})\]/gi, "$1 $2")
    .replace(/ ?\[edit(?: source)?\]/gi, "")
    .replace(/\bDC ?[:=-]? ?(?=\d)/gi, "DC ")
    .replaceAll("( ", "(")
    .replaceAll(" )", ")")
    .trim();
}

export function trimmed(text: string): string {
  return text.replace(/^[\s;,:"]+|(?<![\s;,:"])[\s;,:"]+$/g, "").replace(/(?<!\bft)\.$/i, "");
}
