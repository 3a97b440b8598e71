import { allEffects } from "../../../engine/effect-tree.ts";
import type { Line } from "../../../model/capabilities/reader.ts";
import type { CheckSpec, Effect, Effects, RulingEffect } from "../../../model/effects.ts";
import type { Parameter, TrapResponse } from "../../../model/trap.ts";
import { tidy } from "../../d20/reading/figures.ts";
import { Ledger, named } from "../../d20/reading/ledger.ts";
import { is, type Lexeme, type Role, type Sentence, type Span, type Token, textOf } from "../../d20/reading/tokens.ts";
import { MOST_VALUES } from "../conditions.ts";
import type { HazardBlock } from "./block.ts";
import { VOCABULARY } from "./vocabulary.ts";

export const isTerm = <Term extends string>(
  token: Token | undefined,
  ...terms: Term[]
): token is Token<"term"> & { term: Term } => is(token, "term") && terms.some((term) => term === token.term);

/** Tokens that are no rule by themselves. */
const IDLE = ["join", "aside", "depth", "negates", "who", "zone", "mishap"] as const;

function whyLeft(missing: readonly Token[]): string {
  const bare = missing.filter(
    (token) => is(token, "figure") && Object.hasOwn(MOST_VALUES, textOf(token).toLowerCase()),
  );
  if (missing.some((token) => isTerm(token, "untold")))
    return "The stat block has no Melee or Ranged line for this Strike. Add one, and import it again.";
  return bare.length === missing.length
    ? `No value is given for ${named(bare)}. Add one, as in "frightened 2", and import it again.`
    : `The trap does not have this text's ${named(missing)}.`;
}

/** The ledger of one hazard, with what else its reading gathers on the side. */
export class Findings extends Ledger {
  readonly block: HazardBlock;
  readonly isComplex: boolean;
  readonly parameters: Record<string, Parameter> = {};
  readonly responses: TrapResponse[] = [];
  /** The conditions that hold a victim until they get free. */
  readonly holds = new Set<string>();
  /** Those that an Escape ends, though they hold nobody. */
  readonly escapable = new Set<string>();
  escapeDc: number | undefined;
  /** The check with which another frees them. */
  rescue: CheckSpec | undefined;

  /** That check lifts what pins them, so they can try it too. */
  isUnderWeight = false;
  readonly counters: Record<string, number> = {};

  /** It brings creatures to fight. */
  summons = false;
  /** It shuts everyone in. */
  seals = false;
  /** The checks that open its doors. */
  readonly exits: CheckSpec[] = [];
  /** What the abilities that a Strike names bring on a critical hit, until that Strike takes it. */
  readonly onCritical: Effect[] = [];
  /** What holds from the moment that it goes off. */
  readonly setting: Effect[] = [];
  /** What a routine brings in each round, beside its actions. */
  readonly eachRound: Effect[] = [];
  /** Victims drop into something that they cannot walk out of. */
  drops = false;
  /** Sentences that are kept for the card, under each label. */
  readonly notes = new Map<string, Set<string>>();

  private readonly made: RulingEffect[] = [];

  constructor(block: HazardBlock, lines: readonly Line[]) {
    super(VOCABULARY, lines);
    this.block = block;
    this.isComplex = block.complex ?? (Boolean(block.routine) || block.traits.includes("complex"));
  }

  sentencesIn(text: string | undefined, role: Role, own: readonly Lexeme[] = []): Sentence[] {
    return this.enter({ text: tidy(text ?? "").replace(/(?<=[a-z]{3})(?=\d+d\d)/g, " "), role }, own);
  }

  override ruling(what: Span | string, why: string, label = ""): RulingEffect {
    const effect = super.ruling(what, why, label);
    this.made.push(effect);
    return effect;
  }

  /** The rulings that were made for a place which the trap came not to have. */
  rulingsOutside(effects: Effects): RulingEffect[] {
    const kept = allEffects(effects).flatMap((effect) => (effect.kind === "ruling" ? effect.text : []));
    return this.made.filter(
      ({ text }, at) => !kept.includes(text) && this.made.findIndex((one) => one.text === text) === at,
    );
  }

  /** Takes back a number that stood in for a DC, with its remark. */
  forgetGuess(name: string): void {
    delete this.parameters[name];
    const at = this.unread.findIndex(({ why }) => why.includes(`"${name}" number`));
    if (at >= 0) this.unread.splice(at, 1);
  }

  sentenceOf(token: Token): Sentence | undefined {
    return this.sentences.find(({ tokens }) => tokens.includes(token));
  }

  hasDealt(): boolean {
    return this.sentences.some(({ tokens }) => tokens.some((token) => is(token, "damage") && this.has(token)));
  }

  note(label: string, text: string): void {
    this.notes.set(label, (this.notes.get(label) ?? new Set<string>()).add(text));
  }

  /** The tokens of a sentence that could change what the trap does, and are not in it. */
  lacks(sentence: Sentence): Token[] {
    const { tokens } = sentence;
    const isRead = tokens.some((token) => this.has(token) && !is(token, ...IDLE));
    const befalls = tokens.some((token) => is(token, "who")) || /^(?:it|they)\b/i.test(textOf(sentence));
    return tokens.filter((token) => {
      if (!this.isComplex && isTerm(token, "immunity")) return false;
      if (
        this.has(token) ||
        this.isWaived(token) ||
        is(token, ...IDLE) ||
        isTerm(token, "ending", "action", "each-action")
      )
        return false;
      if (is(token, "mention")) return befalls;
      // A thing falls, or strikes in a sentence that only sets the scene.
      if (is(token, "drop")) return befalls && !isRead;
      if (isTerm(token, "strike") && token.name === undefined) return !isRead && befalls;
      if (is(token, "shots")) return isRead && tokens.some((one) => isTerm(one, "strike")) && token.count !== 1;
      if (!is(token, "cue")) return true;
      if (token.force === "hedge")
        return isRead && /^(?:if|only|while|for e|increas|reduc|up to|next|max|when|\w+ times)/i.test(textOf(token));
      if (/^expos/i.test(textOf(token))) return !tokens.some((one) => isTerm(one, "cited") && this.has(one));
      // Beside a harm that was read, such words only tell how it comes about.
      if (
        token.force === "deed" &&
        /^(?:damage|attack|trapped|pinned|buried|ignite|swept|knocked|subjected|cast)/i.test(textOf(token)) &&
        isRead
      )
        return false;
      return token.force !== "deed" || befalls || /^(?:summon|cast)/i.test(textOf(token));
    });
  }

  /** A ruling, if the trap lacks something of this sentence. */
  settle(sentence: Sentence): RulingEffect[] {
    const missing = this.lacks(sentence);
    const times = missing.filter((token) => is(token, "time"));
    // How long terrain or a push lasts bears on nothing that is rolled.
    if (times.length > 0 && times.length === missing.length && /difficult terrain/.test(textOf(sentence)))
      missing.length = 0;
    if (missing.length > 0) return [this.ruling(sentence, whyLeft(missing))];
    this.pass(sentence);
    return [];
  }

  /** What is left of a sentence changes no figure. Its words are listed, if there are more than the trap has. */
  pass(sentence: Sentence): void {
    const isKept = sentence.tokens.some((token) => is(token, "mishap") || isTerm(token, "ending"));
    for (const token of sentence.tokens)
      if (is(token, "who") && token.who === "same" && token.guess) this.remark(token, token.guess);
    for (const token of sentence.tokens)
      if (is(token, "cue") && /^can(?:no|['’])t /i.test(textOf(token)) && !this.has(token) && !this.isWaived(token))
        this.remark(token, "This is not run.");
    if (isKept) this.note("Also", textOf(sentence));
    this.waive(...sentence.tokens.filter((token) => !this.has(token)));
  }

  keepEntry(label: string, text: string): void {
    this.note(label, text);
    this.remark(label === "Also" ? text : `${label} ${text}`, "This is kept only as a note.");
  }

  /** For an entry whose words the card keeps, where the odds do not hang on them. */
  keep(label: string, sentence: Sentence, why: string): void {
    this.note(label, textOf(sentence));
    this.keepAsNote(sentence, why);
  }
}
