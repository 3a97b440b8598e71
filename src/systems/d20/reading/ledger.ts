import { listed, thousands } from "../../../common/words.ts";
import { ruling } from "../../../engine/blocks.ts";
import type { Line, ReadPhrase, UnreadText } from "../../../model/capabilities/reader.ts";
import type { RulingEffect } from "../../../model/effects.ts";
import type { ConditionRule } from "../../../model/trap.ts";
import { shortened } from "../phrases.ts";
import { trimmed } from "./figures.ts";
import { clausesBeside, leftoversIn, NOT_IN_THE_TRAP, ONLY_DESCRIPTION, wordsBeside } from "./leftovers.ts";
import { lexiconOf } from "./lexicon/index.ts";
import { Places } from "./places.ts";
import { HARMS, keyOf, ONE_MORE } from "./statements.ts";
import {
  allOf,
  is,
  type Lexeme,
  type Passage,
  type Sentence,
  type Span,
  sentencesOf,
  type Token,
  textOf,
} from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

const LONGEST_BLOCK = 20_000;
const MOST_RULINGS = 20;
const MOST_NAMED = 12;
/** What the words that open a result of a save or an attack are entered as. */
export const RESULT = "result of the roll";

/** Tokens that are no rule by themselves. */
const IDLE = ["join", "aside", "depth", "negates", "remedy", "drop"] as const;

/** What the trap has, which makes some words matter and others not. */
interface Holdings {
  readonly attack: boolean;
  readonly area: boolean;
  readonly hurts: boolean;
}

const covers = (outer: Span, inner: Span): boolean =>
  outer.passage === inner.passage && outer.start <= inner.start && inner.end <= outer.end;

/** `Everyone in the room`, where it does not go on to say what they can do or notice. */
const isCrowd = (who: Token<"who">): boolean =>
  /^(?:every|each|all)/i.test(textOf(who)) &&
  !/^[^.,;]{0,60}\b(?:can|may|hears?|sees?|notices?|rolls? initiative)\b/i.test(
    who.passage.text.slice(who.end, who.end + 80),
  );

/**
 * Accounts for every token of one stat block. All its text is tokenised here, and a token is entered as used only by
 * the code that puts it into the trap. `close` then makes a ruling of each sentence that has a figure, or a word that
 * changes a rule, which was not used.
 */
export class Ledger {
  readonly unread: UnreadText[] = [];
  /** Those that belong to no one effect. */
  readonly rulings: RulingEffect[] = [];
  /** Conditions of the trap's own. */
  readonly conditions: Record<string, ConditionRule> = {};
  readonly vocabulary: Vocabulary;
  /** Sentences that were read, and whose words say more than the trap can hold. */
  readonly quoted = new Set<Sentence>();
  readonly sentences: Sentence[] = [];
  private readonly mishaps = new Set<string>();
  private readonly used = new Map<Span, string>();
  private readonly waived = new Set<Token>();
  private readonly reported: Span[] = [];
  private readonly places: Places;
  private length = 0;

  constructor(vocabulary: Vocabulary, lines: readonly Line[]) {
    this.vocabulary = vocabulary;
    this.places = new Places(lines);
  }

  /** `own` are phrases of this stat block alone, such as the names of its entries. They are tried first. */
  enter(passage: Passage, own: readonly Lexeme[] = []): Sentence[] {
    this.length += passage.text.length;
    if (this.length > LONGEST_BLOCK) {
      if (passage.text)
        this.leave(passage.text, `Only ${thousands(LONGEST_BLOCK)} characters of a stat block are read.`);
      return [];
    }
    const sentences = sentencesOf(passage, [...own, ...lexiconOf(this.vocabulary)]);
    this.sentences.push(...sentences);
    return sentences;
  }

  /** `as` says in a few words what it became. */
  use(as: string, ...spans: (Span | undefined)[]): void {
    for (const span of spans) if (span && !this.used.has(span)) this.used.set(span, as);
  }

  /** For tokens that a game's reader has found to change nothing where they stand. */
  waive(...tokens: Token[]): void {
    for (const token of tokens) this.waived.add(token);
  }

  isWaived(token: Token): boolean {
    return this.waived.has(token);
  }

  /** For words that a layout has read for itself, such as a title. */
  useWords(as: string, text: string | undefined): void {
    if (text) this.use(as, { passage: { text, role: "kept" }, start: 0, end: text.length });
  }

  tokensIn(span: Span): Token[] {
    return this.sentences.flatMap(({ passage, tokens }) =>
      passage === span.passage ? tokens.filter((token) => covers(span, token)) : [],
    );
  }

  /** Enters and returns the traits that stand straight after a roll, as in `a save with disadvantage`. */
  edgesOf(roll: Span): string[] {
    const { passage, end } = roll;
    const edges = allOf(this.tokensIn({ passage, start: end, end: end + 40 }), "edge").filter(({ start }) =>
      /^[ ,(]*$/.test(passage.text.slice(end, start)),
    );
    this.use("how it is rolled", ...edges);
    return edges.map(({ trait }) => trait);
  }

  /** Keeps the words of a mishap, which a card does not show among the effects. */
  noteMishap(token: Token<"mishap">): void {
    const sentence = token.passage.terse ? undefined : this.sentences.find((one) => covers(one, token));
    this.mishaps.add(sentence ? textOf(sentence) : token.text);
  }

  /** The trap's note of its mishaps, if it has any. */
  mishapNote(): Record<string, string> {
    return this.mishaps.size > 0 ? { Also: shortened([...this.mishaps].join(" ")) } : {};
  }

  has(span: Span): boolean {
    return this.used.has(span);
  }

  /** The words of a sentence that gave the trap something, where the card would otherwise lose them. */
  beside(sentence: Sentence): string | undefined {
    const used = sentence.tokens.filter((token) => this.used.has(token));
    const isShown = this.used.has(sentence) || this.reported.some((span) => covers(span, sentence));
    return isShown || used.length === 0 ? undefined : wordsBeside(sentence, used);
  }

  /** For what was missing or guessed, and needs no ruling in play. */
  remark(what: Span | string, why: string): void {
    const text = typeof what === "string" ? what : trimmed(textOf(what)).replaceAll("\n", " ");
    const line = typeof what === "string" ? this.places.lineOf(what) : this.places.of(what)[0]?.line;
    if (!this.unread.some((one) => one.text === text && one.why === why))
      this.unread.push({ text, why, ...(line !== undefined && { line }) });
  }

  /** For a rule that the odds are whole without. */
  keepAsNote(sentence: Sentence, why: string): void {
    this.reported.push(sentence);
    this.quoted.add(sentence);
    this.remark(sentence, `${why} It is kept as a note.`);
  }

  /** A ruling for the caller to put where the text applies. `label` is the name of the entry that the text is in. */
  ruling(what: Span | string, why: string, label = ""): RulingEffect {
    if (typeof what !== "string" && !label && !trimmed(textOf(what))) return this.ruling(what.passage.text, why);
    const text = `${label} ${typeof what === "string" ? what : trimmed(textOf(what))}`.trim();
    if (typeof what !== "string") this.reported.push(what);
    this.remark(label ? text : what, `${why} It is kept as a ruling.`);
    return ruling(shortened(text));
  }

  /** A ruling that belongs to no one effect. */
  leave(what: Span | string, why: string, label = ""): void {
    const effect = this.ruling(what, why, label);
    if (!this.rulings.some(({ text }) => text === effect.text)) this.rulings.push(effect);
  }

  /** The phrases that went into the trap, in the order of their lines. */
  read(): ReadPhrase[] {
    return Array.from(this.used)
      .flatMap(([span, as]) => this.places.of(span).map((place) => ({ ...place, as })))
      .sort((a, b) => a.line - b.line);
  }

  /**
   * Reports what is left, and returns the sentences that are only description. Where `retells` holds, a figure that
   * the trap has already is taken for the same one.
   */
  close(retells: (sentence: Sentence) => boolean): Sentence[] {
    const tokens = this.sentences.flatMap((sentence) => sentence.tokens).filter((token) => this.used.has(token));
    for (const token of tokens) if (token.guess) this.remark(token, token.guess);
    const keys = new Set(
      tokens.flatMap((token) => [
        keyOf(token),
        ...(is(token, "damage") ? [`damage ${token.amount} `, token.falling && "fall"] : []),
      ]),
    );
    const has = {
      attack: tokens.some((token) => is(token, "attack")),
      hurts: tokens.some((token) => is(token, ...HARMS)),
      area: tokens.some((token) => is(token, "zone") || (is(token, "who") && token.who !== "trigger")),
    };
    const plain: Sentence[] = [];
    const left: [Sentence, Token[]][] = [];
    for (const sentence of this.sentences) {
      const isRetold = retells(sentence) && !ONE_MORE.test(textOf(sentence));
      const isKnown = (token: Token): boolean =>
        (isRetold || is(token, "mention", "named", "during")) && keys.has(keyOf(token) ?? "");
      const open = sentence.tokens.filter(
        (token) =>
          !this.used.has(token) &&
          !this.waived.has(token) &&
          !isKnown(token) &&
          !this.reported.some((span) => covers(span, token)),
      );
      const missing = open.filter((token) => this.matters(token, sentence, has));
      const hedges = open.filter((token) => is(token, "cue") && token.force === "hedge");
      const isRead = sentence.tokens.some((token) => this.used.has(token)) || this.used.has(sentence);
      if (missing.length > 0) left.push([sentence, missing]);
      else if (!isRead && !this.reported.some((span) => covers(span, sentence))) plain.push(sentence);
      else if (hedges.length > 0 && sentence.passage.role !== "kept" && !sentence.passage.terse)
        this.remark(sentence, `This is read without its ${named(hedges)}.`);
      else {
        this.listClauses(sentence);
        this.listLeftovers(sentence);
      }
    }
    for (const [sentence, missing] of left.slice(0, MOST_RULINGS))
      this.leave(sentence, `The trap does not have this text's ${named(missing)}.`);
    const rest = left.slice(MOST_RULINGS);
    for (const [sentence, missing] of rest)
      this.remark(sentence, `The trap does not have this text's ${named(missing)}.`);
    if (rest.length > 0) this.rulings.push(ruling(shortened(rest.map(([sentence]) => textOf(sentence)).join(" "))));
    return plain;
  }

  private isListed(span: Span): boolean {
    return (
      [...this.used.keys()].some((other) => !("tokens" in other) && covers(other, span)) ||
      this.reported.some((other) => covers(other, span)) ||
      this.unread.some(({ text }) => text.includes(trimmed(textOf(span))))
    );
  }

  /** A clause before a save, beside a check or after a trigger may be a rule of its own. */
  private listClauses(sentence: Sentence): void {
    const { passage, tokens, start } = sentence;
    const as = this.used.get(sentence);
    if (passage.terse ? passage.role !== "disable" : as !== undefined && as !== "trigger") return;
    const opening = as && start === 0 ? [{ passage, start, end: start + 1 }] : [];
    const used = [...opening, ...tokens.filter((token) => this.used.has(token))];
    const first = tokens.find((token) => this.strikes(token) || this.used.get(token) === RESULT);
    for (const span of clausesBeside(sentence, used, first))
      if (!this.isListed(span)) this.remark(span, ONLY_DESCRIPTION);
  }

  /** Words that follow a harm or a save, and that no token took, may change it in a way that no list foresees. */
  private listLeftovers(sentence: Sentence): void {
    const first = sentence.tokens.find((token) => this.strikes(token) || this.used.get(token) === RESULT);
    if (!first || sentence.passage.terse) return;
    const isCheck = (roll: Token): boolean => !!this.used.get(roll)?.startsWith("check to");
    for (const span of leftoversIn(sentence, first, isCheck))
      if (!this.isListed(span)) this.remark(span, NOT_IN_THE_TRAP);
  }

  /** It went into the trap as a harm, or as the save or attack for one. */
  private strikes(token: Token): boolean {
    return (
      this.used.has(token) && (is(token, ...HARMS, "attack", "half") || (is(token, "roll") && token.sort === "save"))
    );
  }

  private matters(token: Token, { tokens, passage }: Sentence, { attack: attacks, area, hurts }: Holdings): boolean {
    if (is(token, ...IDLE)) return false;
    const strikes = tokens.some((one) => this.strikes(one));
    if (is(token, "shots"))
      return typeof token.count === "string" || (token.count > 1 && (attacks || strikes) && passage.role !== "kept");
    // An area matters where the trap has been given a single victim.
    const isAimless = !area && (passage.role === "effect" || passage.role === "prose");
    if (is(token, "zone")) return isAimless && /cone|radius|line|cube|sphere/i.test(token.area) && !passage.terse;
    if (is(token, "who")) {
      const isMany = token.who !== "same" && token.who !== "trigger";
      return (
        isMany &&
        (strikes ||
          (isAimless && hurts && isCrowd(token)) ||
          (isAimless && passage.role === "effect" && !tokens.some((one) => this.used.has(one))))
      );
    }
    if (is(token, "mishap")) return tokens.some((one) => this.used.has(one));
    if (!is(token, "cue")) return true;
    if (token.force === "hedge") return strikes;
    if (token.force === "limit") return true;
    if (token.force === "rule") return passage.role !== "kept";
    const isOfCheck = tokens.some((one) => is(one, "roll", "remedy") && this.used.has(one));
    const befalls = passage.role === "effect" || (passage.role === "prose" && tokens.some((one) => is(one, "who")));
    // "Makes an attack" and "takes the damage" only speak of what the trap has.
    const isKnown = /^attack/i.test(textOf(token)) && attacks;
    return !isKnown && (strikes || (befalls && !isOfCheck));
  }
}

/** The words of some tokens, as a list. */
export function named(tokens: readonly Token[]): string {
  const all = [...new Set(tokens.map((token) => `"${trimmed(textOf(token))}"`))];
  return listed(all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), "more"] : all);
}
