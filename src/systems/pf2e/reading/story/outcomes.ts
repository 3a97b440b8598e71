import type { Effects } from "../../../../model/effects.ts";
import { type Token, textOf } from "../../../d20/reading/tokens.ts";
import { isTerm } from "../findings.ts";
import { type Harm, isBlow, steepened } from "../harms.ts";
import { prolonged, type Result } from "../results.ts";
import { DEGREES, outcomeOf } from "../saves.ts";
import type { StoryState } from "./state.ts";

/** Gives what a clause says to the result of the roll that it follows from. */

/** Gives the harm of a collision to the save that decides who is pushed. */
export function followsPush(story: StoryState, harm: Harm): boolean {
  const { last } = story;
  const isMoved = ({ key }: Harm): boolean => key === "moved";
  const isForAll = story.deed.steps.some((step) => step.kind === "harm" && isMoved(step.harm));
  if (!harm.proviso?.label.startsWith("pushed") || last?.kind !== "save" || isForAll) return false;
  if (last.outcomes.failure?.harms.some(isMoved)) last.outcomes.failure.harms.push(harm);
  else if (isBlow(harm)) last.blows.push(harm);
  else return false;
  return true;
}

/** Where the effects go that follow from one result of the last roll. */
export function holderFor(story: StoryState, outcome: Token<"outcome">): ((effects: Effects) => void) | undefined {
  const { last } = story;
  const { degree } = outcome;
  const strike = last?.kind === "strike" ? last.outcomes : story.isOfStrike ? story.ownStrike : undefined;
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

/** Gives a result to the last roll. */
export function place(story: StoryState, { degree, words, harms, share, time, replaces = [] }: Result): boolean {
  const { findings } = story.setting;
  const isOfHit = degree === "hit" || degree === "miss" || words.some((word) => /\bhit/i.test(textOf(word)));
  const strikes = story.deeds.flatMap(({ steps }) => steps).filter((step) => step.kind === "strike");
  const { last } = story;
  if (last?.kind === "save" && !isOfHit) {
    const own = DEGREES.find((one) => one === degree);
    if (!own) return false;
    const outcome = outcomeOf(last, own);
    const base = outcomeOf(last, "failure").harms;
    const steeper = story.sentences
      .find(({ tokens }) => tokens.some((token) => words.includes(token)))
      ?.tokens.find((token) => isTerm(token, "steeper"));
    const longer = time
      ? prolonged(base, time)
      : steeper && own === "fumble"
        ? steepened(base, steeper, story.setting)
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
        ...story.sentences.flatMap(({ tokens }) =>
          tokens.some((token) => words.includes(token))
            ? tokens.filter((token) => /^instead$/i.test(textOf(token)))
            : [],
        ),
      );
  } else {
    const outcomes = strikes.at(-1)?.outcomes ?? (story.isOfStrike ? story.ownStrike : undefined);
    const own = degree === "success" ? "hit" : degree;
    if (!outcomes || (own !== "hit" && own !== "critical" && own !== "miss")) return false;
    const longer =
      time && own === "critical"
        ? prolonged(
            story.deed.steps.flatMap((step) => (step.kind === "harm" ? step.harm : [])),
            time,
          )
        : [];
    if (longer.length > 0) findings.use("duration", time);
    outcomes[own].push(...harms, ...longer);
  }
  findings.use("result of the roll", ...words);
  return true;
}
