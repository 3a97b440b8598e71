import { PIT } from "./lexicon/harms.ts";
import { VICTIM } from "./lexicon/targets.ts";
import { HARMS } from "./statements.ts";
import { is, type Sentence, type Span, type Token, textOf } from "./tokens.ts";

/** The words of a rule that lie between its tokens. Only those that are known to add nothing are let pass. */

export const NOT_IN_THE_TRAP = "These words are not in the trap.";
export const ONLY_DESCRIPTION = "We took this for description, so it is not run.";

/** Where a harm comes from, and where a fall ends. */
const SOURCE = String.raw`\b(?:from|by|into|down|through) (?:the|an?|its) (?:[\w'’-]+ ){0,2}[\w'’-]+\s*[.)]?\s*$`;
const SMALL_WORDS = [
  String.raw`\b(?:${VICTIM}|the|an?|it|its|itself|they|them|he|she|this|that|who|one|each|both|also|only|additional|extra|further)\b`,
  String.raw`\b(?:is|are|be|being|been|becom\w+|ha(?:s|ve|ving)|gain\w*|gets?|tak(?:es?|ing)|deal\w*|suffer\w*|receiv\w+|caus\w+|inflict\w*)\b`,
  String.raw`\b(?:must|will|can|may|needs?|mak(?:es?|ing)|attempts?|succeeds?|pass|rolls?|knock\w*|fall\w*|land\w*|left|rendered|escape)\b`,
  String.raw`\b(?:hit|struck|attacked|caught|trapped|${PIT}|bottom|damage|condition|effect|not|no|to|on|of|at|in|into|with|for|against|as|by)\b`,
  String.raw`\P{L}`,
].join("|");
const GLUE = new RegExp(`${SOURCE}|${SMALL_WORDS}`, "giu");

/** The runs of such words after `from`. Those after targets are their place, and those after a check its purpose. */
export function leftoversIn(sentence: Sentence, from: Token, isCheck: (roll: Token) => boolean): Span[] {
  // In `the target forgets a spell and must save`, the rule starts at its subject.
  const [subject] = sentence.tokens;
  const isSubject = is(subject, "who") && subject.start === sentence.start && /^the /i.test(textOf(subject));
  const tokens = sentence.tokens.filter(({ start }) => isSubject || start >= from.start);
  return tokens.flatMap((token, index) => {
    const span = { passage: sentence.passage, start: token.end, end: tokens[index + 1]?.start ?? sentence.end };
    const isPlace = is(token, "who") && (token.area !== undefined || token.who !== "same");
    const isOfCheck = is(token, "roll") && isCheck(token);
    return isPlace || isOfCheck || textOf(span).replace(GLUE, "") === "" ? [] : [span];
  });
}

const wordsIn = (text: string, glue = GLUE): number => text.replace(glue, " ").split(" ").filter(Boolean).length;

/** All that a check's sentence needs in order to say that it finds or disarms the trap, or gets someone out. */
const CHECK_GLUE = new RegExp(
  String.raw`\b(?:spot|notic|detect|find|found|disarm|disabl|requir|success|allow|trap|escap|break|free|climb)\w*|\b(?:no longer (?:restrained|grappled|entangled|pinned)|out|action|us(?:e|ing)|and|or)\b|${SMALL_WORDS}`,
  "giu",
);

/**
 * The words of a sentence that was read, where they may say more than the trap does: what comes before a save or a harm,
 * and the whole of a check's sentence. `used` are its tokens that went into the trap.
 */
export function wordsBeside(sentence: Sentence, used: readonly Token[]): string | undefined {
  const between = (start: number, end: number): string => sentence.passage.text.slice(start, end);
  const first = used.find(
    (token) => is(token, ...HARMS, "attack", "half") || (is(token, "roll") && token.sort === "save"),
  );
  if (!first) {
    const gaps = [...used, undefined].map((token, at) =>
      between(used[at - 1]?.end ?? sentence.start, token?.start ?? sentence.end),
    );
    return wordsIn(gaps.join(" "), CHECK_GLUE) > 0 ? textOf(sentence) : undefined;
  }
  const cut = sentence.tokens.findLast((token) => token.start < first.start && is(token, "join", "who"));
  // With no clause of their own, a word or two only name what strikes.
  const isMore = wordsIn(between(cut?.end ?? sentence.start, first.start)) > 2 && !is(cut, "who");
  const lead = between(sentence.start, isMore ? first.start : (cut?.start ?? sentence.start));
  const rest = used.reduce((text, token) => text.replace(textOf(token), ""), lead);
  return wordsIn(rest) > 1 ? `${lead.replace(/(?:,? (?:and|but|or|then)|[,;:(])? ?$/, "")}…` : undefined;
}

const CLAUSE =
  /(?:(?![,;] |,? (?:and|but|(?:al)?though|which|whose) ).)+|[,;]? (?:(?:and|but|(?:al)?though|which|whose) )?/g;
/** It says only when or how something is done. */
const SETTING = /^(?:when(?:ever)?|if|once|after|upon|as an?|to)\b/i;

/** What a check costs or brings about, besides what it is for. The clause that holds the check can say that too. */
const SIDE_EFFECT =
  /\b(?:los(?:es|ing)|costs?|consum(?:es|ing)|expend(?:s|ing)|us(?:es|ing) up|ruin(?:s|ing)|wast(?:es|ing)|snap(?:s|ping)|alert(?:s|ing)|wak(?:es|ing)|attract(?:s|ing)|summon(?:s|ing)|sound(?:s|ing) (?:an?|the)|leav(?:es|ing) (?:an?|the|them)|at the (?:cost|price) of|provided|so long as|as long as|except|without)\b/i;

/** Whether there are enough words, beside the small ones, to make a rule. */
export const saysSomething = (text: string): boolean => wordsIn(text, CHECK_GLUE) > 1;

/**
 * The clauses of a sentence that gave the trap nothing, though others of it did. Those after its first save or harm
 * are left to `leftoversIn`. `used` are its tokens that went into the trap.
 */
export function clausesBeside(sentence: Sentence, used: readonly Span[], strike?: Token): Span[] {
  const { passage, start: from } = sentence;
  const runs: Span[] = [];
  let goesOn = false;
  for (const { 0: text, index } of passage.text.slice(from, strike?.start ?? sentence.end).matchAll(CLAUSE)) {
    if (/^[,; ]/.test(text)) continue;
    const span = { passage, start: from + index, end: from + index + text.length };
    const inside = used.filter(({ start, end }) => start < span.end && span.start < end);
    const rest = inside.reduce((words, token) => words.replace(textOf(token), ""), text);
    const isRead = inside.length > 0 && (strike !== undefined || !SIDE_EFFECT.test(rest));
    // A word or two before a blow only name what strikes.
    const isSubject = span.end === strike?.start && wordsIn(text) < 4;
    const isLeft: boolean = !isRead && !isSubject && !SETTING.test(text) && saysSomething(text);
    const last: Span | undefined = isLeft && goesOn ? runs.pop() : undefined;
    if (isLeft) runs.push({ ...span, start: last?.start ?? span.start });
    goesOn = isLeft;
  }
  return runs;
}
