import { signed } from "../../common/words.ts";
import { type Closed, close, notation } from "../../dice/expression.ts";
import { parseExpression } from "../../dice/parse.ts";
import { type Amount, type CheckSpec, type Duration, type Effect, NO_ROLL } from "../../model/effects.ts";
import type { Terms } from "../../model/terms.ts";
import type { Trap } from "../../model/trap.ts";
import { allEffects, namesOf, rootsOf } from "../effect-tree.ts";
import { spanOf } from "../time.ts";
import { fixedValue, stepsOf } from "./counters.ts";
import { inWords } from "./expressions.ts";

/** A card's numbers, in words. */

export interface CardContext {
  readonly trap: Trap;
  readonly terms: Terms;
  /** The effects are a set piece's element, which first acts in this round. */
  readonly firstRound?: number;
}

/** An amount as it stands when the trap is whole, and what it first changes to, where it changes. */
interface Standing {
  readonly now: Closed;
  readonly inRound2?: Closed;
  readonly withOneGone?: { readonly part: string; readonly amount: Closed };
}

/** Undefined if only play can work it out. */
export function standingOf(trap: Trap, amount: Amount): Standing | undefined {
  const names = namesOf(amount);
  const part = trap.parts?.find(({ id }) => names.includes(id));
  const known = (name: string, round: number, lost: number): number | undefined =>
    name === "round" ? round : name === part?.id ? (part.count ?? 1) - lost : fixedValue(trap, name);
  if (names.some((name) => known(name, 1, 0) === undefined)) return undefined;
  const when = (round: number, lost: number): Closed =>
    close(parseExpression(String(amount)), (name) => known(name, round, lost) ?? 0);
  const now = when(1, 0);
  const ifChanged = (later: Closed): Closed | undefined => (notation(later) === notation(now) ? undefined : later);
  const lessened = part?.count ? ifChanged(when(1, 1)) : undefined;
  return {
    now,
    inRound2: names.includes("round") ? ifChanged(when(2, 0)) : undefined,
    withOneGone: part && lessened && { part: part.name, amount: lessened },
  };
}

function diceText(dice: Closed): string {
  return notation(dice)
    .replace(/\+0$/, "")
    .replace(/(?<=[\d)])x/g, " × ")
    .replace(/^(\d+d\d+|\([^()]+\))\/2$/, "half of $1")
    .replace(/^max\((.+), \1\)$/, "the higher of two rolls of $1");
}

/** Far enough on for an amount that has a limit to have reached it. */
const MUCH_LATER = 50;
/** An amount that changes only once is looked at for so many rounds. */
const LATEST_STEP = 10;

/** An amount that gains the same number, or the same dice, with each round or each time that the trap acts. */
function growthText({ trap, firstRound }: CardContext, amount: Amount, unit: string): string | undefined {
  const [name, second] = namesOf(amount).filter((one) => fixedValue(trap, one) === undefined);
  if (name === undefined || second) return undefined;
  const byRound = name === "round" && firstRound !== undefined;
  const valueAt = byRound ? (later: number): number => firstRound + later : stepsOf(trap, name);
  if (!valueAt) return undefined;
  const after = (later: number): Closed =>
    close(parseExpression(String(amount)), (one) => fixedValue(trap, one) ?? valueAt(later));
  const [one, two, three] = [0, 1, 2].map((later) => /^(\d+)(d\d+(?=$|[+-]))?(.*)$/.exec(notation(after(later))));
  const step = Number(two?.[1]) - Number(one?.[1]);
  const isSteady =
    one &&
    [two, three].every((later) => later && later[2] === one[2] && later[3] === one[3]) &&
    step > 0 &&
    Number(three?.[1]) - Number(two?.[1]) === step;
  const [first, last] = [after(0), after(MUCH_LATER)].map(diceText);
  const limit = last === diceText(after(MUCH_LATER + 1)) ? `, up to ${last}` : "";
  if (isSteady) return `${first}${unit} (${step}${one[2] ?? ""} more each ${byRound ? "round" : "time"}${limit})`;
  const flats = [0, 1, 2].map((later) => /^(\d+d\d+)([+-]\d+)?$/.exec(notation(after(later))));
  const [low = 0, middle = 0, high = 0] = flats.map((flat) => Number(flat?.[2] ?? 0));
  if (flats.every((flat) => flat && flat[1] === flats[0]?.[1]) && middle > low && high - middle === middle - low)
    return `${first}${unit} (${middle - low} more each ${byRound ? "round" : "time"}${limit})`;
  const next = [1, 2].map((later) => diceText(after(later)));
  const change = Array.from({ length: LATEST_STEP }, (_, later) => later).find(
    (later) => diceText(after(later)) !== first,
  );
  if (byRound && change && limit && diceText(after(change)) === last)
    return `${first}${unit} (${last} from round ${firstRound + change})`;
  // Until it has changed, its first values say nothing of how it does.
  if (new Set([first, ...next]).size < 3) return undefined;
  return `${first}${unit} (then ${next.join(", then ")}, and so on${limit})`;
}

/** An amount as it stands when the trap is whole, with how it changes from there. */
export function amountText(context: CardContext, amount: Amount, unit = ""): string {
  const { trap } = context;
  const growing = growthText(context, amount, unit);
  if (growing) return growing;
  const standing = standingOf(trap, amount);
  if (!standing) return inWords(trap, parseExpression(String(amount)), unit);
  const { now, inRound2, withOneGone } = standing;
  const changes = [
    ...(inRound2 ? [`${diceText(inRound2)} in round 2`] : []),
    ...(withOneGone ? [`${diceText(withOneGone.amount)} with one ${withOneGone.part} gone`] : []),
  ];
  return `${diceText(now)}${unit}${changes.length > 0 ? ` (${changes.join(", ")}, and so on)` : ""}`;
}

/** The name of the roll that an amount is, if it is just that. */
function namedRoll({ trap }: CardContext, amount: Amount): string | undefined {
  const rolled = (effect: Effect): boolean => effect.kind === "roll" && effect.name === amount;
  const bare = namesOf(amount)[0] === amount;
  return bare && rootsOf(trap).some(({ effects }) => allEffects(effects).some(rolled)) ? String(amount) : undefined;
}

export function durationText(context: CardContext, { amount, unit }: Duration): string {
  const [, weeks] = (unit === "day" && /^(\d+d\d+)\s*\*\s*7$/.exec(String(amount))) || [];
  if (weeks) return `${weeks} weeks`;
  if (namedRoll(context, amount)) return `that many ${unit}s`;
  return amountText(context, amount, ` ${unit}${amountText(context, amount) === "1" ? "" : "s"}`);
}

/** `for each full 10 dealt`, where what repeats follows another figure. */
export function forEachText(context: CardContext, times: Amount): string | undefined {
  const [, step] = /^dealt\s*\/\s*(\d+)$/.exec(String(times)) ?? [];
  if (step) return `for each full ${step} dealt`;
  return namedRoll(context, times) ? `for each of those ${times}` : undefined;
}

export function timesText(context: CardContext, times: Amount): string {
  const forEach = forEachText(context, times);
  if (forEach) return forEach;
  const text = amountText(context, times);
  return text === "1" ? "once" : text === "2" ? "twice" : `${text} times`;
}

export const UNROLLED = "no roll";

export function checkText(context: CardContext, { skill, dc, bonus, traits }: CheckSpec): string {
  if (skill === NO_ROLL) return UNROLLED;
  const check = context.terms.check(skill, dc === undefined ? undefined : amountText(context, dc), traits);
  if (!bonus) return check;
  const isPercent = typeof bonus === "number" && context.terms.inPercent?.includes(skill);
  const text = bonusText(context, bonus) + (isPercent ? "%" : "");
  return /^\+[a-z]/.test(text) ? `${check} plus ${text.slice(1)}` : `${check} at ${text}`;
}

export function bonusText(context: CardContext, bonus: Amount): string {
  const text = amountText(context, bonus);
  return /^-?\d+$/.test(text) ? signed(Number(text)) : text.startsWith("-") ? text : `+${text}`;
}

export function roundsText(context: CardContext, rounds: Amount): string {
  const [, hours] = new RegExp(`^(\\d+d\\d+)\\s*\\*\\s*${context.terms.roundsIn.hour}$`).exec(String(rounds)) ?? [];
  if (hours) return `${hours} hours`;
  if (typeof rounds !== "number") return durationText(context, { amount: rounds, unit: "round" });
  const { hour, day } = context.terms.roundsIn;
  const inQuarterHours = rounds > hour && rounds % day !== 0 && (4 * rounds) % hour === 0;
  return inQuarterHours ? `${rounds / hour} hours` : spanOf(rounds, context.terms);
}
