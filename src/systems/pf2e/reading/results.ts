import { type Degree, is, isJoin, type Token, textOf } from "../../d20/reading/tokens.ts";
import { gapBetween } from "./clauses.ts";
import { isTerm } from "./findings.ts";
import { addHarm, type Harm, isBlow, isCondition, lastingFor, type Setting } from "./harms.ts";

/** Sorts the harms of a clause by the result of a roll that each follows from. */

export interface Result {
  /** Left out, it happens whatever is rolled. */
  degree?: Degree;
  /** The words that say so. */
  readonly words: Token[];
  harms: Harm[];
  share?: Token<"term">;
  /** It has only a new duration for the conditions of the degree before it. */
  time?: Token;
  /** These harms of the degree before it give way to its own. */
  replaces?: readonly Harm[];
}

/** `blinded on a failure`, and not `on a failure, blinded`. */
function followsItsHarm(outcome: Token, before: Token | undefined): boolean {
  const after = outcome.passage.text.slice(outcome.end, outcome.end + 12);
  if (!/^(?:on|upon|if|with)\b/i.test(textOf(outcome)) || !before || isJoin(before, "(", ";", "and", "but"))
    return false;
  return /^(?:[.;)]|$|,? (?:or|and|but|until)\b| \()/.test(after);
}

/** Moves the harms that a closing `on a critical failure` speaks of into a result of their own. */
function close(results: Result[], tokens: readonly Token[], at: number, outcome: Token<"outcome">): void {
  const current = results.at(-1);
  if (!current) return;
  const earlier = tokens.slice(0, at);
  const bracket = earlier.findLast((token) => isJoin(token, "(", ")"));
  const isFirst = !current.degree && results.length === 1;
  const opening = isJoin(bracket, "(")
    ? bracket
    : earlier.findLast(
        (token) =>
          is(token, "roll", "outcome") ||
          isJoin(token, "or", ")") ||
          (!isFirst &&
            isJoin(token, "and", "but") &&
            gapBetween(token, outcome).length > 0 &&
            /^,/.test(textOf(token))),
      );
  const from = opening?.start ?? 0;
  const isOwn = (token: Token | undefined): boolean => (token?.start ?? 0) >= from;
  const harms = current.harms.filter(({ token }) => isOwn(token));
  current.harms = current.harms.filter((harm) => !harms.includes(harm));
  const share = isOwn(current.share) ? current.share : undefined;
  if (share) current.share = undefined;
  const words = opening ? gapBetween(opening, outcome) : "";
  const isInstead =
    (isJoin(opening, "or", "(") && !/\b(?:also|and|plus|additional\w*)\b/i.test(words.slice(0, 16))) ||
    /instead/.test(words);
  const before = results.findLast((result) => result.harms.length > 0)?.harms ?? [];
  const sameSort = before.filter((old) => (isBlow(old) ? harms.some(isBlow) : harms.some((harm) => !isBlow(harm))));
  const isMatched = harms.every((harm) => before.some((old) => old.key === harm.key));
  const time =
    harms.length === 0
      ? earlier.findLast((token) => isOwn(token) && (is(token, "time") || isTerm(token, "forever")))
      : undefined;
  // What has no degree yet, and gives way on a critical failure, is what a failure brings.
  if (outcome.degree === "fumble" && isInstead && !current.degree && !current.harms.some(isBlow))
    current.degree = "failure";
  results.push(
    {
      degree: outcome.degree,
      words: [outcome],
      harms,
      share,
      time,
      replaces: isInstead && !isMatched ? sameSort.slice(-1) : [],
    },
    { degree: current.degree, words: [], harms: [] },
  );
}

/** `(DC 20 Will negates)`, and `unless they succeed at a DC 20 Will save`. */
function negates(roll: Token, before: Token | undefined): boolean {
  const after = roll.passage.text.slice(roll.end, roll.end + 30);
  return (
    /^ (?:negates|to (?:avoid|resist|negate))\b/i.test(after) ||
    (is(before, "outcome") && /^unless/i.test(textOf(before)))
  );
}

export function resultsIn(tokens: readonly Token[], setting: Setting): Result[] {
  const results: Result[] = [{ words: [], harms: [] }];
  for (const [at, token] of tokens.entries()) {
    const current = results.at(-1) as Result;
    const before = tokens[at - 1];
    if (is(token, "outcome")) {
      if (/^unless/i.test(textOf(token))) current.words.push(token);
      else if (followsItsHarm(token, before)) close(results, tokens, at, token);
      else results.push({ degree: token.degree, words: [token], harms: [] });
    } else if (is(token, "roll")) {
      const only = /^ negates the (\w+) damage/.exec(token.passage.text.slice(token.end, token.end + 40))?.[1];
      if (negates(token, before) && !token.basic && !current.degree) {
        const harms = current.harms.filter(({ key }) => !only || key?.startsWith(only));
        current.harms = current.harms.filter((harm) => !harms.includes(harm));
        results.push({ degree: "failure", words: current.words.splice(0), harms });
      } else if (token.passage.text.startsWith(" reduces the distance", token.end))
        results.push({ degree: "success", words: [], harms: [] });
      else if (/^(?: \([a-z ,]+\))?,? or (?!an? DC|DC)/i.test(token.passage.text.slice(token.end, token.end + 60)))
        results.push({ degree: "failure", words: [], harms: [] });
    } else if (isTerm(token, "share")) {
      if (!current.degree && token.value === 0.5 && tokens.some((one) => is(one, "roll")))
        results.push({ degree: "success", words: [], harms: [], share: token }, { words: [], harms: [] });
      else current.share ??= token;
    } else if (
      isJoin(token, "or") &&
      current.harms.length > 0 &&
      !tokens.slice(at).some((one) => is(one, "outcome")) &&
      isChoice(tokens, at)
    )
      break;
    else addHarm(current.harms, token, setting);
  }
  return results;
}

/** `frightened 1 or sickened 1`: what follows is left to the ledger. */
function isChoice(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  return is(next, "damage", "condition") && !is(tokens[at - 1], "roll");
}

/** The conditions among some harms, with a new duration. */
export const prolonged = (harms: readonly Harm[], time: Token): Harm[] => {
  const conditions = harms.filter(isCondition);
  const timed = conditions.filter(({ effect }) => effect.duration);
  return timed.map((harm) => lastingFor(harm, is(time, "time") ? time.duration : undefined));
};
