/** A tuned, rescaled or converted trap in one shape, for the GM to take or leave. */

import type { Card } from "../model/card.ts";
import type { Trap } from "../model/trap.ts";
import { loadSystem } from "../systems/registry.ts";
import type { FigureChange } from "../workshop/tune/changes.ts";
import { type ChangedTrap, figureOf, type TuneGoal } from "../workshop/tune/tune.ts";
import type { ContextRequest } from "./context.ts";
import { resolveContext } from "./context.ts";
import { oddsIn } from "./report.ts";
import type { ChangeReport } from "./tuning.ts";
import { convertReport, rescaleReport, tuneReport } from "./tuning.ts";

export interface Proposal {
  readonly trap: Trap;
  readonly card: Card;
  readonly changes: readonly FigureChange[];
  readonly odds: readonly FigureChange[];
  /** Whom the odds are for. */
  readonly parties: string;
  /** Why it falls short, where it does. */
  readonly why?: string;
  readonly lost?: readonly string[];
}

function proposal({ result, card, comparison, parties }: ChangeReport<ChangedTrap>): Proposal {
  const { trap, changes, why } = result;
  return { trap, changes, why, card, odds: comparison, parties };
}

/** Where the sliders start, and how far the level goes. */
export async function startingPoints(
  request: ContextRequest,
  trap: Trap,
): Promise<Record<TuneGoal | "level" | "maxLevel", number>> {
  const context = await resolveContext(request);
  const { system } = context;
  const figures = oddsIn(context, trap);
  const points = (goal: TuneGoal): number => Math.round(figureOf(goal, figures) * 100);
  const { maxLevel } = system.characters;
  return {
    down: points("down"),
    dead: points("dead"),
    hurt: points("hurt"),
    level: system.traps.levelFor(trap),
    maxLevel,
  };
}

export async function tuned(request: ContextRequest, trap: Trap, goal: TuneGoal, target: number): Promise<Proposal> {
  return proposal(tuneReport(await resolveContext(request), trap, { goal, target }));
}

/** For the default party of that level. */
export async function rescaled({ system, rules }: ContextRequest, trap: Trap, level: number): Promise<Proposal> {
  return proposal(rescaleReport(await resolveContext({ system, rules, level }), trap));
}

/** The request is for the new system. */
export async function converted(request: ContextRequest, original: Trap): Promise<Proposal> {
  const [from, context] = await Promise.all([loadSystem(original.system), resolveContext(request)]);
  const { result, card, comparison, parties } = convertReport(context, from, original);
  const why = result.matched ? undefined : "The danger is not quite the same.";
  return { trap: result.trap, changes: [], why, card, odds: comparison, parties, lost: result.lost };
}
