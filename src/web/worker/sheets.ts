import { at } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";
import { distribution, mean } from "../../dice/distribution.ts";
import { cardFor } from "../../engine/card/card.ts";
import { type Reckoning, reckonings } from "../../engine/card/explain.ts";
import { findTrap } from "../../engine/catalogue/listing.ts";
import { type PartId, partsOf } from "../../engine/catalogue/parts.ts";
import { drawTraps } from "../../engine/catalogue/rolling.ts";
import { underRules, withOptions, withParameters } from "../../engine/catalogue/variants.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Approach } from "../../engine/interpreter/approach.ts";
import { type Odds, odds, stageFor } from "../../engine/odds/odds.ts";
import { labelText } from "../../engine/odds/odds-words.ts";
import type { Card } from "../../model/card.ts";
import type { Danger } from "../../model/danger.ts";
import type { Place, Trap } from "../../model/trap.ts";
import type { Drawn } from "../../model/trap-source.ts";
import { loadSystem } from "../../systems/registry.ts";
import { type Seated, type Setting, seat } from "./setting.ts";

/** All that a page shows of one trap at first. */
export interface Sheet {
  readonly trap: Trap;
  readonly card: Card;
  readonly odds: Odds;
  readonly parts: Partial<Record<PartId, string>>;
  readonly steps: Drawn["steps"];
  readonly reckonings: readonly Reckoning[];
  readonly sources: readonly string[];
  readonly assumed: readonly { readonly id: string; readonly value: string; readonly reason: string }[];
  /** It runs for more than a moment. */
  readonly lasting: boolean;
  /** What it lost, if it was rolled in another system. */
  readonly lost?: readonly string[];
}

function sheetOf({ system, ...situation }: Seated, { trap, steps }: Drawn): Sheet {
  const figures = odds(system, trap, situation);
  return {
    trap,
    steps,
    card: cardFor(system, trap),
    odds: figures,
    parts: partsOf(system, trap),
    reckonings: reckonings(stageFor(system, trap, situation)),
    sources: [
      ...(trap.source ? [`${trap.source}${trap.ref ? `, ${trap.ref}` : ""}.`] : []),
      ...system.terms.explain(trap),
    ],
    assumed: system.assumptions
      .filter(({ id }) => id in figures.assumptions)
      .map(({ id, reason }) => ({ id, value: String(figures.assumptions[id]), reason })),
    lasting: allEffects(trap.effects).some(({ kind }) => kind === "rounds" || kind === "delay"),
  };
}

export interface Wish {
  readonly seed: string;
  readonly place?: string;
  readonly danger?: string;
  /** Another system, to roll in and convert from. */
  readonly lender?: string;
  /** The id of an earlier roll, and the parts of it to keep. */
  readonly from?: string;
  readonly keep?: readonly string[];
}

export async function roll(setting: Setting, { seed, place, danger, lender, from, keep = [] }: Wish): Promise<Sheet> {
  const seated = await seat(setting);
  const { system, ...situation } = seated;
  const wanted = { ...situation, seed, place: place as Place, danger: danger as Danger };
  if (lender) {
    const [{ borrowTraps }, theirs] = await Promise.all([import("../../workshop/borrow.ts"), loadSystem(lender)]);
    const borrowed = at(borrowTraps(theirs, system, wanted), 0);
    return { ...sheetOf(seated, borrowed), parts: {}, lost: borrowed.lost };
  }
  const kept =
    from && keep.length > 0 ? { trap: findTrap(system, from, situation), parts: keep as PartId[] } : undefined;
  return sheetOf(seated, at(drawTraps(system, { ...wanted, keep: kept }), 0));
}

export interface Fitting {
  readonly options: readonly string[];
  readonly values: Readonly<Record<string, number>>;
}

export async function show(setting: Setting, wanted: string | Trap, { options, values }: Fitting): Promise<Sheet> {
  const seated = await seat(setting);
  const { system, rules } = seated;
  const found = typeof wanted === "string" ? findTrap(system, wanted, seated) : underRules(system, wanted, rules);
  const trap = withParameters(system, withOptions(system, found, options, rules), values, rules);
  return sheetOf(seated, { trap, steps: [] });
}

export async function cardOf(setting: Setting, trap: Trap): Promise<{ card: Card; summary: string }> {
  const { system, ...situation } = await seat(setting);
  const figures = odds(system, trap, situation);
  return {
    card: cardFor(system, underRules(system, trap, situation.rules)),
    summary: `${figures.summary} ${labelText(figures, figures.partyName)}`,
  };
}

export async function oddsOf(
  setting: Setting,
  trap: Trap,
  plan: { approach?: Approach; byRound?: number },
): Promise<Odds> {
  const { system, ...situation } = await seat(setting);
  return odds(system, trap, { ...situation, ...plan });
}

export function spreadOf(text: string): { min: number; max: number; mean: number } {
  const dice = parseDice(text);
  return { min: dice.min, max: dice.max, mean: mean(distribution(dice)) };
}
