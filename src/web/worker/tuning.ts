import { type Card, cardFor, defaultParty, loadSystem, odds, type System, type Trap } from "../../api/index.ts";
import { convert } from "../../workshop/convert/convert.ts";
import type { FigureChange } from "../../workshop/tune/changes.ts";
import { comparison, partiesCompared } from "../../workshop/tune/comparison.ts";
import { rescale } from "../../workshop/tune/rescale.ts";
import { type ChangedTrap, figureOf, type TuneGoal, tune } from "../../workshop/tune/tune.ts";
import { type Setting, seat } from "./setting.ts";

export type { FigureChange, TuneGoal };

/** A tuned or converted trap, as the page shows it. */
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

function proposal(system: System, { trap, changes, before, after, why }: ChangedTrap): Proposal {
  return {
    trap,
    changes,
    why,
    card: cardFor(system, trap),
    odds: comparison(before, after),
    parties: partiesCompared(before, after),
  };
}

/** Where the sliders start, and how far the level goes. */
export async function standing(setting: Setting, trap: Trap): Promise<Record<TuneGoal | "level" | "maxLevel", number>> {
  const { system, ...situation } = await seat(setting);
  const figures = odds(system, trap, situation);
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

export async function tuned(setting: Setting, trap: Trap, goal: TuneGoal, target: number): Promise<Proposal> {
  const { system, ...situation } = await seat(setting);
  return proposal(system, tune(system, trap, { ...situation, [goal]: target }));
}

export async function rescaled({ system: id, rules }: Setting, trap: Trap, level: number): Promise<Proposal> {
  const system = await loadSystem(id);
  return proposal(system, rescale(system, trap, { party: defaultParty(system, level), rules }));
}

/** `setting` is the new system's. */
export async function converted(setting: Setting, original: Trap): Promise<Proposal> {
  const [from, { system, party, rules }] = await Promise.all([loadSystem(original.system), seat(setting)]);
  const { trap, before, after, matched, lost } = convert(from, original, system, { party, rules });
  const why = matched ? undefined : "The danger is not quite the same.";
  return { ...proposal(system, { trap, before, after, why, changes: [], reached: matched }), lost };
}
