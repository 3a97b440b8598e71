import { LIMITS } from "../../../common/limits.ts";
import type { Amount, Effects } from "../../../model/effects.ts";
import { pattern } from "../../d20/phrases.ts";
import { strikeEffects } from "../../d20/reading/builder/strikes.ts";
import { aimed } from "../../d20/reading/builder/targets.ts";
import type { Dialect, Setting } from "../../d20/reading/dialect.ts";
import { mostOf, roundsOf } from "../../d20/reading/figures.ts";
import { PIT } from "../../d20/reading/lexicon/harms.ts";
import { allSteps, attached, isRoll, type Statements, type Strike } from "../../d20/reading/statements.ts";
import { allOf, is, type Token, textOf } from "../../d20/reading/tokens.ts";
import { fall, held } from "../blocks.ts";

/** Lays a fifth-edition trap's strikes out in time, and gives its pit a depth. */

/** How the trap goes on, by its labels and its prose. */
interface Pace {
  /** It takes turns in the order of initiative. */
  readonly takesTurns: boolean;
  /** It is said to strike in every round until it is stopped. */
  readonly endless: boolean;
  readonly lasts?: Token<"time">;
}

const DROPS = "drops into the pit";

/** SRD 5.1, "Falling": 1d6 for each 10 feet, up to 20d6. */
const fallDice = (feet: number): string | undefined =>
  feet >= 10 ? `${Math.min(20, Math.floor(feet / 10))}d6` : undefined;

export function countOf(time: Token<"time"> | undefined, { ledger }: Dialect): Amount | undefined {
  const count = time && roundsOf(time.duration);
  ledger.use("duration", time);
  if (!time || !count || mostOf(count) <= LIMITS.rounds) return count || undefined;
  ledger.leave(time, `Only the first ${LIMITS.rounds} rounds are run.`);
  return LIMITS.rounds;
}

/** A strike that comes each round, and whose end is not given, is run once. The ledger then reports its words. */
function inTime(strike: Strike, effects: Effects, pace: Pace, dialect: Dialect): Effects {
  const { ledger } = dialect;
  const each = attached(strike, "each");
  const onset = attached(strike, "onset");
  const time = each && (attached(strike, "time") ?? pace.lasts);
  if (effects.length === 0) return effects;
  if (time || pace.takesTurns) ledger.use("each round", ...allOf(strike.with, "each"));
  ledger.use("delay", onset);
  const count = pace.takesTurns ? undefined : countOf(time, dialect);
  const running: Effects = count ? [{ kind: "rounds", count, now: true, each: effects }] : effects;
  return onset ? [{ kind: "delay", rounds: roundsOf(onset.duration), effects: running }] : running;
}

/** Where victims fall and how far, and the fall itself if nothing can avoid it. */
function fallOf(
  strikes: readonly Strike[],
  tokens: readonly Token[],
  text: string,
  { ledger }: Dialect,
): Pick<Setting, "pit" | "fall"> & { falling: Effects } {
  const isPit = pattern`\b${PIT}\b`.test(text.replace(/\bholes?\b/gi, ""));
  const steps = strikes.flatMap((strike) => allSteps(strike.steps));
  const isTold = steps.some(({ token }) => is(token, "drop"));
  const depths = allOf(tokens, "depth");
  const depth = isPit
    ? depths[0]
    : depths.find(({ start }) => steps.some(({ token }) => is(token, "drop") && token.end + 1 === start));
  const hurts = steps.some(
    ({ token }) => is(token, "damage") && (token.falling || token.types.every((type) => type === "bludgeoning")),
  );
  const dice = depth && !hurts ? fallDice(depth.feet) : undefined;
  const isCertain = dice && !isTold && !steps.some(isRoll);
  if (depth && dice && (isTold || isCertain)) {
    ledger.use("depth", depth);
    ledger.remark(depth, `It gives no dice for the fall. We took ${dice}, at 1d6 for each 10 feet.`);
  } else if (depth && dice) ledger.leave(depth, "It does not say who falls, so the fall is not counted.");
  return {
    pit: isPit ? { label: DROPS, depth: dice } : undefined,
    fall: depth && { depth, dice },
    falling: isCertain ? [held(DROPS), fall(dice)] : [],
  };
}

export function effectsOf(
  { strikes }: Statements,
  tokens: readonly Token[],
  text: string,
  pace: Pace,
  dialect: Dialect,
): Effects {
  const { ledger } = dialect;
  const { falling, ...below } = fallOf(strikes, tokens, text, dialect);
  const setting: Setting = { dialect, ...below };
  const effects = strikes.flatMap((strike) =>
    inTime(strike, aimed(strike, strikeEffects(strike, setting), setting), pace, dialect),
  );
  if (!pace.takesTurns || effects.length === 0) return [...falling, ...effects];
  const time =
    strikes.map((strike) => attached(strike, "each") && attached(strike, "time")).find(Boolean) ?? pace.lasts;
  const count = countOf(time, dialect);
  const isEndless = pace.endless || strikes.some((strike) => attached(strike, "each"));
  const [initiative] = allOf(tokens, "initiative");
  if (!initiative) ledger.remark("Initiative", "It has no bonus to roll, so we took it to act first in each round.");
  if (!count && !isEndless) {
    ledger.remark(
      initiative ? textOf(initiative) : "Initiative",
      "It does not say how many rounds it strikes for. We took one.",
    );
  }
  return [
    ...falling,
    {
      kind: "rounds",
      ...((count || !isEndless) && { count: count ?? 1 }),
      ...(!initiative && { now: true }),
      each: effects,
    },
  ];
}
