import { at } from "../../common/errors.ts";
import { valueKey } from "../../common/values.ts";
import { parseDice } from "../../dice/dice.ts";
import { allEffects, namesOf } from "../../engine/effect-tree.ts";
import type { DamageEffect, Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { type HarmFigures, harmOn, type TuningContext } from "./context.ts";
import { resized, type Sizing } from "./dice.ts";
import { harder, truer } from "./difficulty.ts";
import { withEffects } from "./trees.ts";

/** All that may change in a trap. Its shape, its targets and its words never do. */
export interface Adjustments extends Sizing {
  /** Steps by which its saves are harder. */
  readonly saves: number;
  /** Steps by which its attacks are truer. */
  readonly aim: number;
}

export const UNADJUSTED: Adjustments = { scale: 1, die: 0, saves: 0, aim: 0 };

export interface Candidate {
  readonly adjustments: Adjustments;
  readonly trap: Trap;
  readonly odds: HarmFigures;
}

const LEADS_TO_HARM: readonly Effect["kind"][] = ["damage", "death", "worsen", "move", "set"];

/** A save that only decides how long someone is stunned has no bearing on damage or on death. */
export function guardsHarm(roll: Effect): boolean {
  return allEffects([roll]).some(({ kind }) => LEADS_TO_HARM.includes(kind));
}

/** Damage such as drowning's, which is a share of the victim's own hit points and so suits every level. */
function isRelative({ amount }: DamageEffect): boolean {
  return namesOf(amount).some((name) => name === "victim.maxhp" || name === "victim.hp");
}

/** What the first member's armor takes off one such blow. */
export function soakOf(
  { system, party, rules }: Pick<TuningContext, "system" | "party" | "rules">,
  { type, traits = [] }: DamageEffect,
): number {
  const hit = { dice: parseDice("1000"), type, traits, fromAttack: false, critical: false, half: false };
  const blow = system.injury.blow(hit, at(party.members, 0), rules);
  const rate = (blow.land(2_000) - blow.land(1_000)) / 1_000;
  return rate > 0 ? Math.max(0, 1_000 - blow.land(1_000) / rate) : 0;
}

/** How the blows of a trap that was made for other characters are first brought to the size of these. */
export interface PartyChange {
  /** These characters' hit points over those. */
  readonly ratio: number;
  soakBefore(damage: DamageEffect): number;
}

export function adjusted(
  context: TuningContext,
  trap: Trap,
  adjustments: Adjustments,
  partyChange?: PartyChange,
): Trap {
  const hasOwnDice = allEffects(trap.effects).some((effect) => effect.kind === "damage" && !isRelative(effect));
  const blow = (damage: DamageEffect): DamageEffect => {
    const relative = isRelative(damage);
    if (!partyChange)
      return relative && hasOwnDice ? damage : { ...damage, amount: resized(trap, damage.amount, adjustments) };
    const scale = adjustments.scale * (relative ? 1 : partyChange.ratio);
    const added = relative
      ? 0
      : soakOf(context, damage) * Math.min(1, adjustments.scale) - partyChange.soakBefore(damage) * scale;
    const bands = damage.bands?.map((band) =>
      band.atLeast > 1 ? { ...band, atLeast: Math.max(1, Math.round(band.atLeast * scale)) } : band,
    );
    return { ...damage, bands, amount: resized(trap, damage.amount, { ...adjustments, scale }, added) };
  };
  const changed = withEffects(trap, (effect) => {
    if (effect.kind === "damage") return blow(effect);
    if (effect.kind === "attack") return truer(context.conversion, trap, effect, adjustments.aim);
    return effect.kind === "test" && guardsHarm(effect)
      ? harder(context.conversion, trap, effect, adjustments.saves)
      : effect;
  });
  if (partyChange || !trap.responses) return changed;
  // Only the ways out are tried once it is sprung, so a harsher cure would do nothing for the risk.
  const responses = trap.responses.map((was, index) =>
    was.goal === "escape" || was.goal === "rescue" ? (changed.responses?.[index] ?? was) : was,
  );
  return { ...changed, responses };
}

const SAMPLED_COST = 4;

/** Works out the odds of candidates, each only once, and counts the work. */
export class Candidates {
  readonly all: Candidate[] = [];
  private readonly known = new Map<string, HarmFigures>();
  private readonly context: TuningContext;
  private readonly make: (adjustments: Adjustments) => Trap;

  constructor(context: TuningContext, make: (adjustments: Adjustments) => Trap) {
    this.context = context;
    this.make = make;
  }

  /** The candidates that have been solved. One that had to be sampled, where the first did not, counts as several. */
  get solved(): number {
    const [first, ...rest] = this.known.values();
    return rest.reduce((sum, { exact }) => sum + (first?.exact && !exact ? SAMPLED_COST : 1), 1);
  }

  try(adjustments: Adjustments, given?: HarmFigures): Candidate {
    const trap = this.make(adjustments);
    const key = valueKey([trap.effects, trap.responses]);
    const odds = this.known.get(key) ?? given ?? harmOn(this.context, trap);
    this.known.set(key, odds);
    this.all.push({ adjustments, trap, odds });
    return { adjustments, trap, odds };
  }

  best(cost: (candidate: Candidate) => number): Candidate {
    return this.all.reduce((best, candidate) => (cost(candidate) < cost(best) - 1e-9 ? candidate : best));
  }
}
