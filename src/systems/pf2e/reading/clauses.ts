import { is, isJoin, type Sentence, type Token, textOf } from "../../d20/reading/tokens.ts";
import { isTerm } from "./findings.ts";

/** Cuts a sentence into the clauses that can be run, each with one roll at most. */

export const gapBetween = (first: Token, second: Token): string => first.passage.text.slice(first.end, second.start);

/** What follows such words holds only sometimes, or at another time. */
const CONDITIONAL =
  /\b(?:(?<!as |even )if|unless|while|whenever|each time|every time|any time|the first time|the next time|for (?:each|every)|(?<=^|, )(?:when|once|until|as long as|should|otherwise|after(?!wards)|alternatively)|(?<=^|; )against(?= (?!(?:an? |the |each |all |any |other |these |those )?(?:PC|creature|character|target))[a-z -]{1,30},)|might|may instead|can (?:instead|also|choose|spend|use)|either|instead of|rather than|(?:starts?|ends?|begins?) (?:its|their) turns?|at the (?:start|end|beginning) of|(?:each|every|per) (?:round|turn|minute|hour)|can attempt an? new)\b/gi;

interface Footing {
  readonly isRoutine?: boolean;
  /** It opens an ability that has no Trigger, so its `If` or `When` is that. */
  readonly opens?: boolean;
}

/** Where the part of a sentence ends that holds whatever else may be. */
function certainUntil(sentence: Sentence, { isRoutine, opens }: Footing): number {
  const { tokens, start } = sentence;
  const doubted = tokens.find((token) => is(token, "who") && token.doubt && !opens);
  const found = Array.from(textOf(sentence).matchAll(CONDITIONAL))
    .filter(([words]) => !(isRoutine && /^(?:each|every) (?:round|turn)/i.test(words)))
    .filter(({ 0: words, index }) => !(index === 0 && start === 0 && opens && /^(?:if|when)$/i.test(words)))
    .filter(({ 0: words, index }) => !(/^either$/i.test(words) && !/ or /.test(textOf(sentence).slice(index))))
    .map(({ index }) => start + index)
    .find(
      (at) =>
        !tokens.some(
          (token) =>
            token.start <= at &&
            at < token.end &&
            is(token, "outcome", "aside", "term", "mishap", "time", "who", "onset", "condition"),
        ),
    );
  const at = Math.min(found ?? sentence.end, doubted?.start ?? sentence.end);
  if (at === sentence.end) return at;
  const bracket = tokens.findLast((token) => token.end <= at && isJoin(token, "(", ")"));
  if (bracket && isJoin(bracket, "(")) {
    const inner = tokens.findLast((token) => token.start > bracket.start && token.end <= at && isJoin(token, ";"));
    return (inner ?? bracket).start;
  }
  const opening = tokens.findLast((token) => token.end <= at && isJoin(token, ";", "and", "but", "then", ","));
  return opening?.start ?? start;
}

const isRolled = (token: Token): boolean => is(token, "roll") || isTerm(token, "strike");

export function clausesOf(sentence: Sentence, footing: Footing = {}): Token[][] {
  const end = certainUntil(sentence, footing);
  const clauses: Token[][] = [[]];
  let depth = 0;
  for (const token of sentence.tokens.filter((one) => one.start < end)) {
    const clause = clauses.at(-1) ?? [];
    depth += Number(isJoin(token, "(")) - Number(isJoin(token, ")"));
    const first = isRolled(token) ? clause.findLastIndex(isRolled) : -1;
    if (depth <= 0 && isJoin(token, ";", "then") && !isTerm(clause.at(-1), "as") && !is(clause.at(-1), "time"))
      clauses.push([]);
    else if (isTerm(token, "action", "each-action") && clause.some((one) => isTerm(one, "action")))
      clauses.push([token]);
    else if (first >= 0 && !(isTerm(token, "strike") && isTerm(clause[first], "strike"))) {
      const cut = clause.findIndex((one, at) => at > first && isJoin(one, "and", ",", "plus", "or"));
      clauses.push([...(cut < 0 ? [] : clause.splice(cut)), token]);
    } else clause.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}
