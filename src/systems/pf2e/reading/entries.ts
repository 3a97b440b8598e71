import type { AttackEffect, Effect, Effects } from "../../../model/effects.ts";
import { amountOf, COUNT, tidy } from "../../d20/reading/figures.ts";
import { is, type Lexeme, lexeme, type Sentence, textOf } from "../../d20/reading/tokens.ts";
import { afflictionOf, isAffliction } from "./afflictions.ts";
import { type Aim, aimed } from "./aim.ts";
import type { HazardAbility } from "./block.ts";
import { withOutcomes } from "./deeds.ts";
import { takeCurse } from "./fates.ts";
import { type Findings, isTerm } from "./findings.ts";
import { effectsOf, rollsNamed } from "./harms.ts";
import { counteracting } from "./lexicon/provisos.ts";
import { term } from "./lexicon/rolls.ts";
import { EACH_TURN } from "./lexicon/targets.ts";
import { takeSideRule } from "./side-rules.ts";
import type { StorySetting } from "./story/state.ts";
import { degreeNamed, Story } from "./story.ts";
import { type StrikeLine, strikeLine, strikeOf } from "./strikes.ts";
import { keepStay, summonsIn } from "./summons.ts";
import { tableIn } from "./tables.ts";

/** A hazard's abilities and Strikes, each read once, when another entry first speaks of it. */

const HEADING = /(?<=^|\n|[.);] ?)\s*((?:Critical )?(?:Success|Failure)):? (?=[A-Z\d])/;
/** The parts of an ability that say when it is used. */
const PREFACE = /^[;\s]*(?:(?:Frequency|Requirements?|Trigger)\b[\s\S]*?)(?:[;.]\s*|\n|\s)Effect:?\s/;
const escaped = (name: string): string =>
  tidy(name)
    .replace(/[’‘]/g, "'")
    .replace(/[^\w' -]+/g, "\\W{0,3}");

/** A target may be picked twice in any case. */
const OR_ALL_AT_ONE = lexeme(
  ", or (?:multiple|several|all its) strikes against one creature(?: in range)? if it has no (?:additional|other) targets",
  { kind: "aside" },
);
/** Some sources speak of a Strike, and leave out its line. */
const UNTOLD_STRIKE = lexeme("strikes?", ([text = ""], { before }) =>
  text.startsWith("S") && before !== "" ? term("untold") : undefined,
);

const effectText = ({ text }: HazardAbility): string => text.replace(PREFACE, "").replace(/^[;\s]*(?:Effect:?\s)?/, "");
export const prefaceOf = ({ text }: HazardAbility): string =>
  PREFACE.exec(text)?.[0]
    .replace(/[;.\s]*Effect:?\s$/, "")
    .replace(/^[;\s]+/, "") ?? "";

interface Reading {
  readonly traits?: readonly string[];
  readonly isRoutine?: boolean;
  readonly isOfStrike?: boolean;
  readonly isStage?: boolean;
  /** It has no Trigger, so its first words may be one. */
  readonly opens?: boolean;
  /** The name of the entry, which does not cite itself. */
  readonly name?: string;
  /** Takes a sentence that is not about what befalls a victim. */
  claims?(sentence: Sentence): boolean;
}

export class Entries {
  readonly findings: Findings;
  /** The abilities that have been read. */
  readonly done = new Map<HazardAbility, Effects | undefined>();
  private readonly lines: readonly StrikeLine[];
  private readonly strikes = new Map<StrikeLine, AttackEffect | undefined>();
  private readonly noPenalty: boolean;
  private readonly lexemes: readonly Lexeme[];

  constructor(findings: Findings) {
    const { strikes, abilities, routine = "" } = findings.block;
    this.findings = findings;
    this.lines = strikes.flatMap((text) => strikeLine(text, findings) ?? []);
    this.noPenalty = /(?:\bno|n['’]t \w+|not \w+) (?:an? |the (?:\S+s )?)?multiple attack penalt/i.test(
      [routine, ...abilities.map(({ name, text }) => `${name} ${text}`)].join(" "),
    );
    this.lexemes = this.lines.length > 0 ? [OR_ALL_AT_ONE, this.strikeLexeme()] : [UNTOLD_STRIKE];
  }

  private strikeLexeme(): Lexeme {
    const labels = this.lines.map(({ label }) => `${escaped(label)}(?:e?s)?`).join("|");
    return lexeme(
      `(?:(?:up to )?(${COUNT}) )?(?:(?:${labels}|ranged|melee) ){0,2}(strik(?:es?|ing))(?: (twice))?|(?:(${COUNT}) (?:(?:${labels}) )?)?(?:attack(?:s|ing)?)|(?:fires?(?! damage)|shoots?|spews?|launch(?:es)?|hurls?|flings?|stabs?|slash(?:es)?|swings?|lash(?:es)?)(?: (${COUNT})(?= ))?|(?<=\\bby )(${COUNT}) (?:[a-z]+ )?(?:${labels})`,
      ([, first, word, twice, second, third, fourth], { after }) => {
        const count = twice ? 2 : amountOf(first ?? second ?? third ?? fourth ?? "1");
        if (/^ (?:rolls?|penalty|bonus|modifier)/i.test(after)) return undefined;
        if (typeof count !== "number" || count > 20) return { kind: "figure" };
        return term("strike", { ...(word && { name: "named" }), ...(count > 1 && { value: count }) });
      },
    );
  }

  private namesBut({ name: own, isOfStrike, isRoutine }: Reading): Lexeme[] {
    return this.findings.block.abilities
      .filter(({ name }) => name !== own && /\w{3}/.test(name) && name.length < 80)
      .sort((a, b) => b.name.length - a.name.length)
      .map((ability) =>
        lexeme(
          `${escaped(ability.name).replace(/^(\w{3,}?)(e?)\b/, "$1(?:$2|$2s|es|ing)")}(?:e?s)?`,
          ([text = ""], { before, after }) => {
            // The name of an action is also a common word, unless it has its capital.
            const isName =
              ability.cost === undefined ||
              (isOfStrike && /plus $/.test(before)) ||
              (isRoutine &&
                ability.name.includes(" ") &&
                (/\banother $/.test(before) || /^ (?:effect|reaction|ability)\b/.test(after))) ||
              (ability.name.includes(" ") && (ability.cost !== "reaction" || / [A-Z]/.test(text))) ||
              (/^[A-Z]/.test(text) && before !== "");
            return isName && !/^ strikes?\b/i.test(after) ? term("cited", { name: ability.name }) : undefined;
          },
        ),
      );
  }

  private ability(name: string): HazardAbility | undefined {
    return this.findings.block.abilities.find((one) => one.name === name);
  }

  private setting({ traits = [], isRoutine, isStage }: Reading): StorySetting {
    return {
      findings: this.findings,
      traits,
      isRoutine,
      isStage,
      cite: (name) => this.onVictim(name),
      strike: (words) => this.strikeFor(words),
      isAction: (name) => {
        const ability = this.ability(name);
        if (!ability || isAffliction(ability)) return false;
        return Boolean(isRoutine) || ability.cost !== undefined;
      },
    };
  }

  /** Reads a text with its degrees of success. Each sentence that the trap lacks something of becomes a ruling. */
  story(text: string, reading: Reading): Story {
    const { findings } = this;
    const counters = Number(
      /\battempts a counteract check with a \+(\d{1,2}) modifier\. If the counteract/.exec(text)?.[1],
    );
    const own = [
      ...summonsIn(text),
      ...(counters ? counteracting(counters) : []),
      ...this.namesBut(reading),
      ...(reading.isOfStrike ? [] : this.lexemes),
      ...(findings.isComplex ? [EACH_TURN] : []),
    ];
    const [opening = "", ...rest] = text.split(HEADING);
    const paragraphs = (words: string): Sentence[][] =>
      words.split("\n").map((one) => findings.sentencesIn(one, "effect", own));
    const main = paragraphs(opening).flat();
    const rows = rest.flatMap((heading, at) =>
      at % 2 === 0 ? [{ heading, paragraphs: paragraphs(rest[at + 1] ?? "") }] : [],
    );
    const all = [...main, ...rows.flatMap((row) => row.paragraphs.flat())];
    const story = new Story(all, this.setting(reading), reading.isOfStrike);
    const read = (sentences: readonly Sentence[]): void => {
      for (const sentence of sentences) {
        if (
          reading.claims?.(sentence) ||
          takeCurse(sentence, findings, (words) => rollsNamed(words, false) ?? []) ||
          takeSideRule(sentence, findings)
        )
          continue;
        story.read(sentence, reading.opens && sentence === main[0]);
        findings.use("no multiple attack penalty", ...sentence.tokens.filter((token) => isTerm(token, "no-penalty")));
        if (reading.isRoutine)
          findings.waive(
            ...sentence.tokens.filter((token) => is(token, "each") && /^(?:each|every)/i.test(textOf(token))),
          );
        if (!keepStay(sentence, findings)) story.addRuling(sentence, findings.settle(sentence));
      }
    };
    read(main);
    for (const {
      heading,
      paragraphs: [first = [], ...more],
    } of rows) {
      const degree = degreeNamed(heading);
      const own = first.filter(
        (sentence, at) => !reading.claims?.(sentence) && !(at > 0 && takeSideRule(sentence, findings)),
      );
      if (!degree || !story.readRow(degree, own))
        story.add(
          ...own.map((sentence) =>
            findings.ruling(sentence, "We could not tell which roll this follows from.", `${heading}:`),
          ),
        );
      read(more.flat());
    }
    return story;
  }

  /** What a text does to one victim, whatever it says of targets. */
  plain(text: string, reading: Reading): Effects {
    const story = this.story(text, reading);
    return story.deeds.flatMap((deed) => story.effectsOf(deed));
  }

  private once(ability: HazardAbility, read: () => Effects): Effects | undefined {
    if (!this.done.has(ability)) {
      this.done.set(ability, undefined);
      this.findings.useWords("name of an ability", ability.name);
      this.done.set(ability, read());
    }
    return this.done.get(ability);
  }

  private onVictim(name: string): Effects | undefined {
    const ability = this.ability(name);
    if (!ability) return undefined;
    return this.once(ability, () => {
      if (isAffliction(ability))
        return afflictionOf(ability, this.findings, (text) => this.plain(text, { isStage: true, name }));
      const story = this.story(effectText(ability), { ...ability, isOfStrike: true });
      const { hit, critical, miss } = story.ownStrike;
      const effects = [
        ...story.deeds.flatMap((deed) => story.effectsOf(deed)),
        ...effectsOf(hit, this.setting(ability)),
      ];
      const isOfStrike = [...this.strikes.values()].includes(undefined);
      if (isOfStrike) this.findings.onCritical.push(...critical.splice(0).map(({ effect }) => effect));
      const isWhole = effects.length + this.findings.onCritical.length > 0 && critical.length + miss.length === 0;
      return isWhole ? effects : [this.findings.ruling(ability.text, "We could not run this.", `${name}:`)];
    });
  }

  deedsOf(story: Story, isRoutine: boolean): Effect[] {
    const { findings } = this;
    return story.deeds.flatMap((deed): Effects => {
      const done = aimed(deed.aim, story.effectsOf(deed), isRoutine, findings);
      return deed.delay && done.length > 0 ? [{ kind: "delay", rounds: deed.delay, effects: done }] : done;
    });
  }

  /** What an action or a reaction does, with its targets. */
  action(ability: HazardAbility, isRoutine = false, text = effectText(ability)): Effects {
    const { findings } = this;
    const read = (): Effects => {
      const table = tableIn(text, (row) => this.deedsOf(this.story(row, ability), isRoutine), findings);
      if (table) return table;
      const story = this.story(text, { ...ability, opens: !isRoutine && !prefaceOf(ability) });
      const effects = this.deedsOf(story, isRoutine);
      const limits = isRoutine ? tidy(prefaceOf(ability)) : "";
      if (limits) effects.unshift(findings.ruling(limits, "The routine is run without this.", `${ability.name}:`));
      if (effects.every(({ kind }) => kind === "ruling") && !findings.isComplex)
        effects.unshift(...this.spare(story.deeds[0]?.aim, false), ...this.exposure(text, story.deeds[0]?.aim));
      const befalls =
        /\b(?:creature|character|target|PC)s? (?:is|are|becomes?|sinks?|must|falls?)\b/i.test(text) ||
        (!findings.seals && /\b(?:locks?|seals?|shut)\b/i.test(text));
      const isOnlyStart = findings.isComplex && !isRoutine && !befalls;
      return effects.length > 0 || isOnlyStart
        ? effects
        : [findings.ruling(text, "We found nothing here that we can run.", `${ability.name}:`)];
    };
    return this.once(ability, read) ?? [];
  }

  actionNamed(name: string): { readonly effects: Effects; readonly cost: HazardAbility["cost"] } {
    const ability = this.ability(name);
    return { effects: ability ? this.action(ability, true) : [], cost: ability?.cost };
  }

  /** The Strike whose name is among these words, or the only one. */
  strikeFor(words: string): AttackEffect | undefined {
    const named = this.lines.filter(({ label }) =>
      new RegExp(escaped(label).replace(/s$/, ""), "i").test(words.replace(/[’‘]/g, "'")),
    );
    const ofRange = this.lines.filter(({ range }) => words.toLowerCase().includes(`${range} strike`));
    const [line, other] = [named, ofRange].find((lines) => lines.length > 0) ?? this.lines;
    return line && !other ? this.strike(line) : undefined;
  }

  private strike(line: StrikeLine): AttackEffect | undefined {
    if (!this.strikes.has(line)) {
      this.strikes.set(line, undefined);
      const reading = { isOfStrike: true, traits: line.traits };
      const story = this.story(line.hit, reading);
      const attack = strikeOf(line, story, this.noPenalty, this.findings);
      story.ownStrike.critical.push(...this.findings.onCritical.splice(0).map((effect) => ({ effect })));
      this.strikes.set(line, withOutcomes(attack, story.ownStrike, this.setting(reading)));
    }
    return this.strikes.get(line);
  }

  /** For an entry that does nothing else: its only Strike, or one of the Strikes and actions that the GM has to choose from. */
  spare(aim: Aim | undefined, isRoutine: boolean): Effects {
    const { findings } = this;
    const actions = isRoutine
      ? findings.block.abilities.filter((one) => typeof one.cost === "number" && !this.done.has(one))
      : [];
    const choices = [
      ...this.unusedStrikes().map((attack) => ({
        name: attack.label,
        effects: aimed(aim, [attack], isRoutine, findings),
      })),
      ...actions.map((action) => ({ name: action.name, effects: this.action(action, true) })),
    ];
    const [first, other] = choices;
    if (!first) return [];
    if (!other) {
      findings.remark(first.name, "No entry says when this is used, so we took it to be what the hazard does.");
      return first.effects;
    }
    const names = choices.map(({ name }) => name).join(", ");
    const rows = choices.map(({ effects }, at) => ({ low: at + 1, high: at + 1, effects }));
    return [
      findings.ruling(
        `Choose what it does, or let the die pick: ${names}`,
        "We could not tell which of these it uses.",
      ),
      { kind: "table", dice: `1d${rows.length}`, rows },
    ];
  }

  /** The only affliction, for a reaction that exposes its victims to something by another name. */
  private exposure(text: string, aim: Aim | undefined): Effects {
    const [one, other] = this.findings.block.abilities.filter(
      (ability) => isAffliction(ability) && !this.done.has(ability),
    );
    const effects = one && !other && /\bexpos/i.test(text) ? this.onVictim(one.name) : undefined;
    return aimed(aim, effects ?? [], false, this.findings);
  }

  /** The Strikes that no entry has spoken of. */
  unusedStrikes(): AttackEffect[] {
    return this.lines.filter((line) => !this.strikes.has(line)).flatMap((line) => this.strike(line) ?? []);
  }
}
