import type { Amount, Duration, TimeUnit } from "../../../model/effects.ts";
import { NUMBER_WORDS, numberOfWord, pattern } from "../../d20/phrases.ts";
import { D20_TERMS } from "../../d20/terms.ts";
import { OTHER_SKILLS, SKILL_NAMES } from "../classes.ts";

/** The small pieces that every entry of a stat block is made of. */

export const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

export const DICE = String.raw`\d{0,9}d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`;
export const COUNT = String.raw`(?:${DICE}|\d+|${NUMBER_WORDS.join("|")})`;
export const TIME = String.raw`\b(${COUNT})[ -](round|minute|min|hour|hr|day)s?\b\.?`;
export const SKILL = `(?:${[...SKILL_NAMES, ...Object.keys(OTHER_SKILLS)].join("|").replaceAll("-", " ")})`;
export const SAVE = "(?:fort(?::?itude)?|ref(?:lex)?|will)";

/** One kind of dash and of space, and none of what a wiki adds to a skill's name. */
export function tidy(text: string): string {
  return text
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/ \((?:str|dex|con|int|wis|cha)(?:[,;][^()]{0,40})?\)/gi, "")
    .replace(/\bDC:? ?(?=\d)/gi, "DC ")
    .replaceAll("( ", "(")
    .replaceAll(" )", ")")
    .trim();
}

export function trimmed(text: string): string {
  return text.replace(/^[\s;,:"]+|(?<![\s;,:"])[\s;,:"]+$/g, "").replace(/(?<!\bft)\.$/i, "");
}

/** The text with all that is inside brackets blanked, so that a search finds only what stands outside them. */
export function outsideBrackets(text: string): string {
  let depth = 0;
  return text.replace(/[\s\S]/g, (letter) => {
    if (letter === ")" && depth > 0) depth--;
    const shown = depth > 0 ? "_" : letter;
    if (letter === "(") depth++;
    return shown;
  });
}

/** As `outsideBrackets`, but a bracket that is never closed hides nothing. */
export function outsideClosedBrackets(text: string): string {
  return outsideBrackets(text).replace(/\(_*$/, (open) => text.slice(-open.length));
}

export function splitOutside(text: string, separator: RegExp): string[] {
  const masked = outsideClosedBrackets(text);
  const pieces: string[] = [];
  let from = 0;
  for (const { index, 0: found } of masked.matchAll(new RegExp(separator, "gi"))) {
    pieces.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...pieces, text.slice(from)].map(trimmed).filter(Boolean);
}

export function amountOf(text: string): Amount {
  const typed = text.toLowerCase().replaceAll(" ", "");
  return /^\d+$/.test(typed) ? Number(typed) : numberOfWord(typed) || typed;
}

/** The whole text as a length of time. */
export function durationOf(text: string): Duration | undefined {
  const [, count, unit = ""] = pattern`^${TIME}$`.exec(text) ?? [];
  const name = unit.toLowerCase().replace(/^min$/, "minute").replace("hr", "hour");
  return count ? { amount: amountOf(count), unit: name as TimeUnit } : undefined;
}

export function roundsOf(text: string): Amount | undefined {
  const duration = durationOf(text);
  if (!duration) return undefined;
  const { amount } = duration;
  const each = D20_TERMS.roundsIn[duration.unit];
  if (typeof amount === "number") return amount * each;
  return each === 1 ? amount : `(${amount})*${each}`;
}

export function skillId(name: string): string {
  return name.toLowerCase().replaceAll(" ", "-");
}

/** Each `Computers DC 19` or `DC 19 Computers` in a text. */
export function checksIn(text: string): { skill: string; dc: number }[] {
  const check = pattern`\b(${SKILL}):? (?:check,? )?\(?DC (\d+)|\bDC (\d+) (${SKILL})`;
  return Array.from(text.matchAll(new RegExp(check, "gi")), ([, skill, dc, dcFirst, skillLast = ""]) => ({
    skill: skillId(skill ?? skillLast),
    dc: Number(dc ?? dcFirst),
  }));
}
