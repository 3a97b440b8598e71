/** What there is to say of one trap: its card, its odds, and what those rest on. */

import type { TrapMeeting } from "../dungeon/caught.ts";
import { cardFor } from "../engine/card/card.ts";
import { withJobs } from "../engine/card/set-piece.ts";
import { cardOdds, type Odds, type OddsOptions, odds } from "../engine/odds/odds.ts";
import { labelText } from "../engine/odds/odds-words.ts";
import { setPieceLines } from "../engine/odds/set-piece-words.ts";
import type { Card } from "../model/card.ts";
import type { Trap } from "../model/trap.ts";
import type { Context } from "./context.ts";

export { startsSprung } from "../engine/interpreter/approach.ts";
export { isRolledRoom } from "../engine/interpreter/set-piece.ts";
export { checkedPlan } from "../engine/odds/odds.ts";
export { isUntrapped } from "../model/trap.ts";

/** How the party meets a trap, and who stands where. */
export type OddsQuestion = Omit<OddsOptions, "party" | "rules" | "wounds">;

/** An assumption that the odds rest on, with the value that it had. */
export interface AssumptionUsed {
  readonly id: string;
  readonly value: string;
  readonly reason: string;
}

export interface TrapReport {
  readonly trap: Trap;
  readonly card: Card;
  readonly odds: Odds;
  /** How a set piece goes, round by round and otherwise. */
  readonly outlook: readonly string[];
  /** Who notices it, who is best placed to stop it, and whose features blunt it. */
  readonly partyLines: readonly string[];
  /** How the system's tables give its figures. */
  readonly explanation: readonly string[];
  readonly assumed: readonly AssumptionUsed[];
}

export function oddsIn({ system, party, rules, wounds }: Context, trap: Trap, question: OddsQuestion = {}): Odds {
  return odds(system, trap, { party, rules, wounds, ...question });
}

export function trapReport(context: Context, trap: Trap, meeting?: TrapMeeting): TrapReport {
  const { system, party, rules, wounds } = context;
  const { odds: figures, partyLines } = cardOdds(system, meeting?.trap ?? trap, {
    party,
    rules,
    wounds,
    caught: meeting?.caught,
  });
  return {
    trap,
    card: withJobs(cardFor(system, trap), { trap, terms: system.terms }, figures.setPiece?.jobs),
    outlook: setPieceLines(trap, figures),
    odds: figures,
    partyLines,
    explanation: system.terms.explain(trap),
    assumed: system.assumptions
      .filter(({ id }) => id in figures.assumptions)
      .map(({ id, reason }) => ({ id, value: String(figures.assumptions[id]), reason })),
  };
}

/** The summary, and then how dangerous it is to the party. */
export function oddsText(figures: Odds, partyName: string = figures.partyName): string {
  return `${figures.summary} ${labelText(figures, partyName)}`;
}
