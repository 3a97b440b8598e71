import { roundsOf } from "../../../d20/reading/figures.ts";
import { allOf, is, type Token, textOf } from "../../../d20/reading/tokens.ts";
import { aimIn, isVague } from "../aim.ts";
import type { Deed } from "../deeds.ts";
import { isTerm } from "../findings.ts";
import { isBlow } from "../harms.ts";
import type { StoryState } from "./state.ts";

/** Where one deed of a story ends and the next begins, and whom each is aimed at. */

export function aimAt(story: StoryState, tokens: readonly Token[]): void {
  const { deed } = story;
  const aim = aimIn(tokens);
  const action = tokens.find((token) => isTerm(token, "action", "each-action"));
  const [first] = tokens;
  const onset = is(first, "onset") && !story.setting.isRoutine ? first : undefined;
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
  if (isNew) story.deeds.push({ steps: [], aim: action || deed.cited ? undefined : deed.aim, delay: deed.delay });
  if (aim && !isOfRoll && (!isSame || !story.deed.aim)) story.deed.aim = aim;
  if (story.deed.aim === aim) story.setting.findings.use("targets", aim?.placed);
  if (action) story.deed.action = action;
  if (onset) story.deed.delay = roundsOf(onset.duration);
  story.setting.findings.use("delay", onset);
}

export function cite(story: StoryState, actions: readonly Token<"term">[], clause: readonly Token[]): void {
  const isChoice = clause.some((token) => is(token, "join") && token.word === "or");
  // The names are left to the ledger, so the GM is still asked.
  if (isChoice && actions.length > 1) story.deeds.push({ steps: [], cited: actions[0], choices: actions });
  if (isChoice) return;
  for (const cited of actions) {
    if (story.deeds.some((deed) => deed.cited?.name === cited.name)) continue;
    const { action, aim } =
      story.deed.steps.length === 0 && !story.deed.cited ? (story.deeds.pop() as Deed) : ({} as Partial<Deed>);
    story.deeds.push({ steps: [], cited, action, aim });
  }
  const { findings } = story.setting;
  findings.use("another entry", ...actions);
  // `a DC 20 Will save against its Dirge` is the save which that entry asks for.
  const texts = findings.block.abilities.filter(({ name }) => actions.some((one) => one.name === name));
  for (const roll of allOf(clause, "roll"))
    if (/^ against\b/.test(roll.passage.text.slice(roll.end)) && texts.some(({ text }) => text.includes(textOf(roll))))
      findings.use("another entry", roll);
}
