import type { Effects } from "../../../model/effects.ts";
import { allOf, is, type Sentence, type Token, textOf } from "../../d20/reading/tokens.ts";
import { isSave } from "../words.ts";
import { clausesOf, gapBetween } from "./clauses.ts";
import { type Deed, effectsOfDeed, type StrikeStep } from "./deeds.ts";
import { fallOf } from "./falls.ts";
import { isTerm } from "./findings.ts";
import { type Harm, isBlow, isCondition, merged } from "./harms.ts";
import { provisoOf } from "./provisos.ts";
import { prolonged, type Result, resultsIn } from "./results.ts";
import { takeRider } from "./riders.ts";
import { outcomeOf, type SaveDegree, type SaveStep, settled } from "./saves.ts";
import { whileHeld } from "./side-rules.ts";
import { SPELLS } from "./spells.ts";
import { aimAt, cite } from "./story/aims.ts";
import { strikeIn } from "./story/attacks.ts";
import { followsPush, holderFor, place } from "./story/outcomes.ts";
import type { StorySetting, StoryState } from "./story/state.ts";

/** Reads an entry's sentences, in order, into the things that the hazard does and the targets of each. */

const HEADINGS: Readonly<Record<string, SaveDegree>> = {
  "critical success": "critical",
  success: "success",
  failure: "failure",
  "critical failure": "fumble",
};
export const degreeNamed = (name: string | undefined): SaveDegree | undefined => HEADINGS[name?.toLowerCase() ?? ""];

export class Story implements StoryState {
  readonly deeds: Deed[] = [{ steps: [] }];
  readonly ownStrike: StrikeStep["outcomes"] = { hit: [], critical: [], miss: [] };
  readonly setting: StorySetting;
  readonly sentences: readonly Sentence[];
  readonly isOfStrike: boolean;
  last: SaveStep | StrikeStep | undefined;

  constructor(sentences: readonly Sentence[], setting: StorySetting, isOfStrike = false) {
    this.sentences = sentences;
    this.setting = setting;
    this.isOfStrike = isOfStrike;
  }

  get deed(): Deed {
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
        place(this, { degree: first.degree, words: [], harms })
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

  private readClause(clause: readonly Token[]): void {
    const { findings } = this.setting;
    if (!this.isOfStrike) aimAt(this, clause);
    const actions = clause
      .filter((token) => isTerm(token, "cited"))
      .filter(({ name = "" }) => this.setting.isAction(name));
    if (actions.length > 0 && this.setting.isRoutine) {
      cite(this, actions, clause);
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
    const under = lead && holderFor(this, lead);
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
    const strike = strikeIn(this, tokens);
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
    const harms = plain.flatMap((result) => result.harms).filter((harm) => step || !followsPush(this, harm));
    this.deed.steps.push(
      ...(strike ? [strike] : []),
      ...harms.map((harm) => ({ kind: "harm", harm }) as const),
      ...(step ? [step] : []),
    );
    findings.use(`${roll?.skills[0]} save`, roll);
    findings.use("result of the roll", ...plain.flatMap(({ words }) => words));
    this.last = step ?? strike ?? this.last;
    for (const result of results.filter((one) => !plain.includes(one)))
      if (!place(this, result))
        this.add(findings.ruling(clause[0]?.passage.text ?? "", "We could not tell which roll this follows from."));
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

  /** `(on a critical hit, the target automatically fails the save)` */
  private failOutright(tokens: readonly Token[]): boolean {
    const fails = tokens.find((token) => isTerm(token, "fails"));
    const outcome = tokens.findLast((token) => is(token, "outcome") && token.end < (fails?.start ?? 0));
    if (!fails || !is(outcome, "outcome")) return false;
    const holder = holderFor(this, outcome);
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

  effectsOf(deed: Deed): Effects {
    return effectsOfDeed(deed, this.setting);
  }
}
