import { pattern } from "../../../d20/phrases.ts";
import { amountOf, COUNT } from "../../../d20/reading/figures.ts";
import { is, type Token, textOf } from "../../../d20/reading/tokens.ts";
import type { StrikeStep } from "../deeds.ts";
import { isTerm } from "../findings.ts";
import type { StoryState } from "./state.ts";

/** The Strikes that a clause calls for, and how many of them. */

export function strikeIn(story: StoryState, tokens: readonly Token[]): StrikeStep | undefined {
  const { findings } = story.setting;
  const words = tokens.filter((token) => isTerm(token, "strike"));
  const [first] = words;
  const sentence = story.sentences.find((one) => first && one.tokens.includes(first));
  const attack = sentence && !story.isOfStrike && story.setting.strike(textOf(sentence));
  if (!attack) return undefined;
  const earlier = story.deeds
    .flatMap(({ steps }) => steps)
    .some((step) => step.kind === "strike" && step.attack.label === attack.label);
  const isCalled = words.some(({ name }) => name === "named");
  if (earlier && (!story.deed.action || story.deed.steps.some(({ kind }) => kind === "strike"))) {
    if (!isCalled || (!story.setting.isRoutine && !tokens.some((token) => is(token, "who")))) findings.waive(...words);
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
    : (words.find(({ value }) => value)?.value ?? (story.setting.isRoutine ? 1 : Math.min(20, each)));
  findings.waive(...tokens.filter((token) => is(token, "shots") && token.count === each));
  const { aim } = story.deed;
  const isSpread =
    count > 1 &&
    (aim?.who === "random" ||
      (aim?.who === "area" && !aim.tokens.some((token) => /^(?:each|every|all)/i.test(textOf(token)))));
  if (isSpread) story.deed.aim = { ...aim, who: "random", count };
  return { kind: "strike", attack, count: isSpread ? 1 : count, outcomes: { hit: [], critical: [], miss: [] } };
}
