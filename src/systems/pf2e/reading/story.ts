import type { AttackEffect, Effects } from "../../../model/effects.ts";
import { pattern } from "../../d20/phrases.ts";
import { amountOf, COUNT, roundsOf } from "../../d20/reading/figures.ts";
import { allOf, is, type Sentence, type Token, textOf } from "../../d20/reading/tokens.ts";
import { isSave } from "../words.ts";
import { aimIn, isVague } from "./aim.ts";
import { clausesOf, gapBetween } from "./clauses.ts";
import { type Deed, effectsOfDeed, type StrikeStep } from "./deeds.ts";
import { fallOf } from "./falls.ts";
import { isTerm } from "./findings.ts";
import { type Harm, isBlow, isCondition, merged, type Setting, steepened } from "./harms.ts";
import { provisoOf } from "./provisos.ts";
import { prolonged, type Result, resultsIn } from "./results.ts";
import { takeRider } from "./riders.ts";
import { DEGREES, outcomeOf, type SaveDegree, type SaveStep, settled } from "./saves.ts";
import { whileHeld } from "./side-rules.ts";
import { SPELLS } from "./spells.ts";

/** Reads an entry's sentences, in order, into the things that the hazard does and the targets of each. */

export interface StorySetting extends Setting {
  /** The Strike that some words speak of. */
  strike(words: string): AttackEffect | undefined;
  /** Whether the entry of this name is an action, which picks its own targets. */
  isAction(name: string): boolean;
}

const HEADINGS: Readonly<Record<string, SaveDegree>> = {
  "critical success": "critical",
  success: "success",
  failure: "failure",
  "critical failure": "fumble",
};
export const degreeNamed = (name: string | undefined): SaveDegree | undefined => HEADINGS[name?.toLowerCase() ?? ""];

export class Story {
  readonly deeds: Deed[] = [{ steps: [] }];
  /** What follows from the results of the Strike whose own line this is. */
  readonly ownStrike: StrikeStep["outcomes"] = { hit: [], critical: [], miss: [] };
  private readonly setting: StorySetting;
  private readonly sentences: readonly Sentence[];
  private readonly isOfStrike: boolean;
  private last: SaveStep | StrikeStep | undefined;

  constructor(sentences: readonly Sentence[], setting: StorySetting, isOfStrike = false) {
    this.sentences = sentences;
    this.setting = setting;
    this.isOfStrike = isOfStrike;
  }

  private get deed(): Deed {
    return this.deeds.at(-1) as Deed;
  }

  add(...effects: Effects): void {
    this.deed.steps.push(...effects.map((effect) => ({ kind: "harm", harm: { effect } }) as const));
  }

  read(sentence: Sentence, opens = false): void {
    const hurts = whileHeld(sentence, this.setting);
    if (hurts) {
      if (this.ownStrike.hit.length > 0) this.ownStrike.hit.push(...hurts.map((effect) => ({ effect })));
      else this.add(...hurts);
      return;
    }
    const eased = sentence.tokens.find((token) => isTerm(token, "eased"));
    if (eased && this.last?.kind === "save") this.last.easedUnless = provisoOf(eased, this.setting.findings);
    if (opens)
      this.setting.findings.waive(...sentence.tokens.slice(0, 1).filter((token) => /^if$/i.test(textOf(token))));
    for (const clause of clausesOf(sentence, { isRoutine: this.setting.isRoutine, opens })) this.readClause(clause);
    const saves = allOf(sentence.tokens, "roll").filter(({ sort, dc }) => sort === "save" && dc !== undefined);
    // What follows from a roll that was left to the GM must not fall to the roll before it.
    if (saves.length > 0 && !saves.some((roll) => this.setting.findings.has(roll))) this.last = undefined;
  }

  /** The sentences under one degree's heading. False where no save came before them. */
  readRow(degree: SaveDegree, sentences: readonly Sentence[]): boolean {
    const step = this.last;
    if (step?.kind !== "save" || step.outcomes[degree]?.isWhole) return false;
    const { findings } = this.setting;
    const outcome = Object.assign(outcomeOf(step, degree), { isWhole: true });
    for (const sentence of sentences) {
      if (takeRider(sentence, outcome.harms, { roll: step.roll, degree }, this.setting)) continue;
      const all = clausesOf(sentence).flat();
      const stop = all.findIndex(
        (token) => is(token, "roll", "outcome") || (isTerm(token, "cited") && this.setting.isAction(token.name ?? "")),
      );
      const tokens = this.withFalls(stop < 0 ? all : all.slice(0, stop), outcome.harms);
      const [{ harms, share } = { harms: [] as Harm[], share: undefined }] = resultsIn(tokens, this.setting);
      const as = tokens.find((token) => isTerm(token, "as"));
      const like = degreeNamed(as?.name);
      if (like && step.outcomes[like]) {
        const base = settled(step, like);
        const time = tokens.find((token) => is(token, "time") && !findings.has(token));
        const longer = time && harms.length === 0 ? prolonged(base.harms, time) : [];
        findings.use(
          "as another degree",
          as,
          longer.length > 0 ? time : undefined,
          ...tokens.filter((token) => /^instead$/i.test(textOf(token))),
        );
        Object.assign(outcome, {
          share: step.outcomes[like].share,
          harms: merged(base.harms, [...harms, ...longer], true),
        });
      } else outcome.harms.push(...harms);
      if (share) outcome.share = share.value;
      findings.use("share of the damage", share);
    }
    const isEmpty = outcome.harms.length === 0 && outcome.share === undefined;
    const rulings = sentences.flatMap((sentence) =>
      isEmpty &&
      findings.lacks(sentence).length === 0 &&
      (degree === "failure" ||
        degree === "fumble" ||
        sentence.tokens.some((token) => !is(token, "who", "join", "negates")))
        ? findings.ruling(sentence, "We found nothing here that we can run.")
        : findings.settle(sentence),
    );
    outcome.harms.push(...rulings.map((effect) => ({ effect })));
    return true;
  }

  /** Puts a ruling under the result that its sentence opens with, so that it is asked for only then. */
  addRuling(sentence: Sentence, rulings: Effects): void {
    const [first] = sentence.tokens.filter((token) => !is(token, "who", "join"));
    const isAlone =
      allOf(sentence.tokens, "outcome").length === 1 && !sentence.tokens.some((token) => is(token, "roll"));
    const harms = rulings.map((effect) => ({ effect }));
    if (harms.length === 0) return;
    if (
      !(
        is(first, "outcome") &&
        /^(?:on|upon|if|who|that)\b/i.test(textOf(first)) &&
        isAlone &&
        this.place({ degree: first.degree, words: [], harms })
      )
    )
      this.add(...rulings);
  }

  /** Takes a fall out of some tokens, with those that it has used. */
  private withFalls(tokens: readonly Token[], into: Harm[]): Token[] {
    const { findings } = this.setting;
    const token = tokens.find((one) => isTerm(one, "fall") && !findings.has(one));
    const effect = isTerm(token, "fall") ? fallOf(token, this.sentences, findings) : undefined;
    if (effect) into.push({ effect, token });
    return tokens.filter((one) => !findings.has(one) || is(one, "who", "zone"));
  }

  private aimAt(tokens: readonly Token[]): void {
    const { deed } = this;
    const aim = aimIn(tokens);
    const action = tokens.find((token) => isTerm(token, "action", "each-action"));
    const [first] = tokens;
    const onset = is(first, "onset") && !this.setting.isRoutine ? first : undefined;
    const isOfRoll =
      isTerm(first, "collides", "eased") ||
      (tokens.some((token) => is(token, "outcome")) &&
        (!tokens.some((token) => is(token, "roll")) || is(first, "outcome")));
    const isSame =
      !aim ||
      isOfRoll ||
      (deed.aim &&
        !aim.placed &&
        ((isVague(aim) && deed.aim.who !== "trigger") ||
          (aim.who === deed.aim.who && aim.area === deed.aim.area && aim.who !== "random")));
    // A save that is told apart from its damage is made by those whom that damage strikes.
    const isItsSave =
      tokens.some((token) => is(token, "roll")) &&
      !tokens.some((token) => is(token, "damage")) &&
      deed.steps.every((step) => step.kind === "harm" && isBlow(step.harm)) &&
      (!deed.aim || deed.aim.who === aim?.who);
    const isNew =
      (deed.steps.length > 0 || deed.cited || (action && deed.action?.term === "action")) &&
      (action || onset || deed.cited || !(isSame || isItsSave));
    if (isNew) this.deeds.push({ steps: [], aim: action || deed.cited ? undefined : deed.aim, delay: deed.delay });
    if (aim && !isOfRoll && (!isSame || !this.deed.aim)) this.deed.aim = aim;
    if (this.deed.aim === aim) this.setting.findings.use("targets", aim?.placed);
    if (action) this.deed.action = action;
    if (onset) this.deed.delay = roundsOf(onset.duration);
    this.setting.findings.use("delay", onset);
  }

  private readClause(clause: readonly Token[]): void {
    const { findings } = this.setting;
    if (!this.isOfStrike) this.aimAt(clause);
    const actions = clause
      .filter((token) => isTerm(token, "cited"))
      .filter(({ name = "" }) => this.setting.isAction(name));
    if (actions.length > 0 && this.setting.isRoutine) {
      this.cite(actions, clause);
      return;
    }
    if (this.castSpell(clause)) return;
    const falls: Harm[] = [];
    const all = this.withFalls(clause, falls);
    const roll = all.find((token) => is(token, "roll"));
    this.sealIn(all);
    // In `On a failure, it must attempt a save`, the result is that of an earlier roll.
    const lead = allOf(all, "outcome").find(
      (token) => roll && token.end <= roll.start && !/^(?: (?:at|on))?(?: an?)? $/.test(gapBetween(token, roll)),
    );
    const under = lead && this.holderFor(lead);
    if (lead && (!under || all.some((token) => token.start < (roll?.start ?? 0) && is(token, "damage", "condition")))) {
      this.readClause(all.filter(({ start }) => start < (roll?.start ?? 0)));
      this.last = undefined;
      return;
    }
    findings.use("result of the roll", lead);
    findings.use("other DC", roll && all.find((token) => isTerm(token, "other-dc")));
    const tokens = all.filter((token) => token !== lead);
    if (this.failOutright(tokens)) return;
    const isForced =
      roll?.dc !== undefined &&
      (roll.sort === "save" ||
        (roll.skills.length === 1 &&
          /must (?:succeed (?:at|on)|attempt) an? $/.test(roll.passage.text.slice(0, roll.start))));
    // What follows from a roll that we cannot make must not fall to the roll before it.
    if (roll && !(isForced && roll.skills[0])) {
      const isWayOut = tokens.some((token) => isTerm(token, "escape", "ending") && token.start < roll.start);
      if (isWayOut) this.readClause(tokens.filter(({ start }) => start < roll.start));
      this.last = undefined;
      this.deed.steps.push(...falls.map((harm) => ({ kind: "harm", harm }) as const));
      return;
    }
    const outcomes = allOf(tokens, "outcome");
    if (
      !roll &&
      !this.last &&
      !this.isOfStrike &&
      outcomes.length > 0 &&
      !tokens.some((token) => isTerm(token, "strike"))
    )
      return;
    // Within an area, one victim's result cannot be told from another's.
    const isOfTrigger = tokens.some((token) => is(token, "who") && token.who === "trigger");
    if (!roll && outcomes.length > 0 && isOfTrigger && this.deed.aim?.who === "area") return;
    const strike = this.strikeIn(tokens);
    const results = resultsIn(tokens, this.setting);
    for (const harm of falls) {
      const after = [...outcomes, roll].some((token) => token && token.start < (harm.token?.start ?? 0));
      ((after && results.findLast(({ degree }) => degree)) || (results[0] as Result)).harms.unshift(harm);
    }
    const step: SaveStep | undefined = roll && { kind: "save", roll, blows: [], outcomes: {}, under };
    if (step?.roll.basic)
      for (const result of results
        .filter(({ degree }) => !degree || degree === "failure")
        .slice(0, results[0]?.harms.some(isBlow) ? 1 : undefined)) {
        step.blows.push(...result.harms.filter(isBlow));
        result.harms = result.harms.filter((harm) => !isBlow(harm));
      }
    const [first] = results;
    const unclear =
      roll?.basic && !first?.degree
        ? (first?.harms ?? []).filter((harm) => isCondition(harm) && (harm.token?.start ?? 0) < roll.start)
        : [];
    if (first && unclear[0]?.token) {
      first.harms = first.harms.filter((harm) => !unclear.includes(harm));
      const effect = findings.ruling(
        unclear[0].token,
        "It does not say whether the save avoids this. We took it that it does.",
        "Whether a success is also",
      );
      results.push(
        { degree: "failure", words: [], harms: unclear },
        { degree: "success", words: [], harms: [{ effect }] },
      );
    }
    const plain = results.filter(({ degree }) => !degree || degree === "anyway");
    const harms = plain.flatMap((result) => result.harms).filter((harm) => step || !this.followsPush(harm));
    this.deed.steps.push(
      ...(strike ? [strike] : []),
      ...harms.map((harm) => ({ kind: "harm", harm }) as const),
      ...(step ? [step] : []),
    );
    findings.use(`${roll?.skills[0]} save`, roll);
    findings.use("result of the roll", ...plain.flatMap(({ words }) => words));
    this.last = step ?? strike ?? this.last;
    for (const result of results.filter((one) => !plain.includes(one)))
      if (!this.place(result))
        this.add(findings.ruling(clause[0]?.passage.text ?? "", "We could not tell which roll this follows from."));
  }

  /** Gives the harm of a collision to the save that decides who is pushed. */
  private followsPush(harm: Harm): boolean {
    const { last } = this;
    const isMoved = ({ key }: Harm): boolean => key === "moved";
    const isForAll = this.deed.steps.some((step) => step.kind === "harm" && isMoved(step.harm));
    if (!harm.proviso?.label.startsWith("pushed") || last?.kind !== "save" || isForAll) return false;
    if (last.outcomes.failure?.harms.some(isMoved)) last.outcomes.failure.harms.push(harm);
    else if (isBlow(harm)) last.blows.push(harm);
    else return false;
    return true;
  }

  /** A spell is run by its own rules where the text gives only its DC, and by the text's where that gives more. */
  private castSpell(tokens: readonly Token[]): boolean {
    const { findings } = this.setting;
    const [token, other] = tokens.filter((one) => isTerm(one, "spell"));
    const spell = SPELLS[token?.name ?? ""];
    if (!token || !spell || (other && other.name !== token.name)) return false;
    if (
      this.sentences.some((one) =>
        one.tokens.some((own) => is(own, "damage", "condition") && own.passage === token.passage),
      )
    ) {
      findings.use("spell", token, other);
      return false;
    }
    const roll = tokens.find((one) => is(one, "roll"));
    if (roll?.dc === undefined) return false;
    findings.use("spell", token, roll);
    findings.remark(token, `It is run as that spell at rank ${token.value ?? spell.rank}.`);
    this.add(spell.cast(roll.dc, token.value ?? spell.rank, findings, roll.skills.find(isSave)));
    return true;
  }

  /** Where the effects go that follow from one result of the last roll. */
  private holderFor(outcome: Token<"outcome">): ((effects: Effects) => void) | undefined {
    const { last } = this;
    const { degree } = outcome;
    const strike = last?.kind === "strike" ? last.outcomes : this.isOfStrike ? this.ownStrike : undefined;
    const own = DEGREES.find((one) => one === degree);
    const isOfHit = degree === "hit" || /\bhit/i.test(textOf(outcome));
    const harms =
      isOfHit && (degree === "hit" || degree === "critical")
        ? strike?.[degree]
        : last?.kind === "save" && own
          ? outcomeOf(last, own).harms
          : undefined;
    return harms && ((effects) => harms.push(...effects.map((effect) => ({ effect }))));
  }

  /** `(on a critical hit, the target automatically fails the save)` */
  private failOutright(tokens: readonly Token[]): boolean {
    const fails = tokens.find((token) => isTerm(token, "fails"));
    const outcome = tokens.findLast((token) => is(token, "outcome") && token.end < (fails?.start ?? 0));
    if (!fails || !is(outcome, "outcome")) return false;
    const holder = this.holderFor(outcome);
    this.readClause(tokens.slice(0, tokens.indexOf(outcome)));
    if (this.last?.kind !== "save" || !holder) return true;
    this.last.failsOutright = holder;
    this.setting.findings.use("result of the roll", outcome, fails);
    return true;
  }

  private sealIn(tokens: readonly Token[]): void {
    const { findings } = this.setting;
    const token = tokens.find((one) => isTerm(one, "seals"));
    if (!token || !findings.isComplex) return;
    findings.use("shuts everyone in", token);
    findings.seals = true;
  }

  private cite(actions: readonly Token<"term">[], clause: readonly Token[]): void {
    const isChoice = clause.some((token) => is(token, "join") && token.word === "or");
    // The names are left to the ledger, so the GM is still asked.
    if (isChoice && actions.length > 1) this.deeds.push({ steps: [], cited: actions[0], choices: actions });
    if (isChoice) return;
    for (const cited of actions) {
      if (this.deeds.some((deed) => deed.cited?.name === cited.name)) continue;
      const { action, aim } =
        this.deed.steps.length === 0 && !this.deed.cited ? (this.deeds.pop() as Deed) : ({} as Partial<Deed>);
      this.deeds.push({ steps: [], cited, action, aim });
    }
    const { findings } = this.setting;
    findings.use("another entry", ...actions);
    // `a DC 20 Will save against its Dirge` is the save which that entry asks for.
    const texts = findings.block.abilities.filter(({ name }) => actions.some((one) => one.name === name));
    for (const roll of allOf(clause, "roll"))
      if (
        /^ against\b/.test(roll.passage.text.slice(roll.end)) &&
        texts.some(({ text }) => text.includes(textOf(roll)))
      )
        findings.use("another entry", roll);
  }

  private strikeIn(tokens: readonly Token[]): StrikeStep | undefined {
    const { findings } = this.setting;
    const words = tokens.filter((token) => isTerm(token, "strike"));
    const [first] = words;
    const sentence = this.sentences.find((one) => first && one.tokens.includes(first));
    const attack = sentence && !this.isOfStrike && this.setting.strike(textOf(sentence));
    if (!attack) return undefined;
    const earlier = this.deeds
      .flatMap(({ steps }) => steps)
      .some((step) => step.kind === "strike" && step.attack.label === attack.label);
    const isCalled = words.some(({ name }) => name === "named");
    if (earlier && (!this.deed.action || this.deed.steps.some(({ kind }) => kind === "strike"))) {
      if (!isCalled || (!this.setting.isRoutine && !tokens.some((token) => is(token, "who")))) findings.waive(...words);
      return undefined;
    }
    if (!isCalled && tokens.some((token) => is(token, "damage", "roll"))) return undefined;
    findings.use("Strike", ...words);
    const [, many] = pattern`^(both|${COUNT}) [^.]*\beach (?:one )?(?:strik|attack|mak)`.exec(textOf(sentence)) ?? [];
    const each = /both/i.test(many ?? "") ? 2 : Number(amountOf(many ?? "1")) || 1;
    const isOne = /\bas (?:a single|one) (?:attack|strike)/i.test(textOf(sentence));
    if (isOne) findings.waive(...tokens.filter((token) => is(token, "shots")));
    const count = isOne
      ? 1
      : (words.find(({ value }) => value)?.value ?? (this.setting.isRoutine ? 1 : Math.min(20, each)));
    findings.waive(...tokens.filter((token) => is(token, "shots") && token.count === each));
    const { aim } = this.deed;
    const isSpread =
      count > 1 &&
      (aim?.who === "random" ||
        (aim?.who === "area" && !aim.tokens.some((token) => /^(?:each|every|all)/i.test(textOf(token)))));
    if (isSpread) this.deed.aim = { ...aim, who: "random", count };
    return { kind: "strike", attack, count: isSpread ? 1 : count, outcomes: { hit: [], critical: [], miss: [] } };
  }

  /** Gives a result to the last roll. */
  private place({ degree, words, harms, share, time, replaces = [] }: Result): boolean {
    const { findings } = this.setting;
    const isOfHit = degree === "hit" || degree === "miss" || words.some((word) => /\bhit/i.test(textOf(word)));
    const strikes = this.deeds.flatMap(({ steps }) => steps).filter((step) => step.kind === "strike");
    const { last } = this;
    if (last?.kind === "save" && !isOfHit) {
      const own = DEGREES.find((one) => one === degree);
      if (!own) return false;
      const outcome = outcomeOf(last, own);
      const base = outcomeOf(last, "failure").harms;
      const steeper = this.sentences
        .find(({ tokens }) => tokens.some((token) => words.includes(token)))
        ?.tokens.find((token) => isTerm(token, "steeper"));
      const longer = time
        ? prolonged(base, time)
        : steeper && own === "fumble"
          ? steepened(base, steeper, this.setting)
          : [];
      if (longer.length > 0) findings.use("duration", time);
      if (own === "fumble" && replaces.length > 0)
        Object.assign(outcome, { isWhole: true, harms: base.filter((harm) => !replaces.includes(harm)) });
      if (own === "failure" && last.outcomes.fumble?.isWhole) last.outcomes.fumble.harms.push(...harms);
      outcome.harms.push(...harms, ...longer);
      if (share) outcome.share = share.value;
      findings.use("share of the damage", share);
      if (own === "fumble")
        findings.waive(
          ...this.sentences.flatMap(({ tokens }) =>
            tokens.some((token) => words.includes(token))
              ? tokens.filter((token) => /^instead$/i.test(textOf(token)))
              : [],
          ),
        );
    } else {
      const outcomes = strikes.at(-1)?.outcomes ?? (this.isOfStrike ? this.ownStrike : undefined);
      const own = degree === "success" ? "hit" : degree;
      if (!outcomes || (own !== "hit" && own !== "critical" && own !== "miss")) return false;
      const longer =
        time && own === "critical"
          ? prolonged(
              this.deed.steps.flatMap((step) => (step.kind === "harm" ? step.harm : [])),
              time,
            )
          : [];
      if (longer.length > 0) findings.use("duration", time);
      outcomes[own].push(...harms, ...longer);
    }
    findings.use("result of the roll", ...words);
    return true;
  }

  effectsOf(deed: Deed): Effects {
    return effectsOfDeed(deed, this.setting);
  }
}
