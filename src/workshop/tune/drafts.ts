import { at } from "../../common/errors.ts";
import { valueKey } from "../../common/values.ts";
import { parseDice } from "../../dice/dice.ts";
import { allEffects, namesOf } from "../../engine/effect-tree.ts";
import type { Damage, Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { harder, truer } from "./dials.ts";
import { resized, type Sizing } from "./dice.ts";
import { type Harm, harmOn, type Testbed } from "./testbed.ts";
import { withEffects } from "./trees.ts";

/** All that may change in a trap. Its shape, its targets and its words never do. */
export interface Knobs extends Sizing {
  /** Steps by which its saves are harder. */
  readonly saves: number;
  /** Steps by which its attacks are truer. */
  readonly aim: number;
}

export const AS_IT_IS: Knobs = { scale: 1, die: 0, saves: 0, aim: 0 };

export interface Draft {
  readonly knobs: Knobs;
  readonly trap: Trap;
  readonly odds: Harm;
}

const LEADS_TO_HARM: readonly Effect["kind"][] = ["damage", "death", "worsen", "move", "set"];

/** A save that only decides how long someone is stunned has no bearing on damage or on death. */
export function guardsHarm(roll: Effect): boolean {
  return allEffects([roll]).some(({ kind }) => LEADS_TO_HARM.includes(kind));
}

/** Damage such as drowning's, which is a share of the victim's own hit points and so suits every level. */
function isRelative({ amount }: Damage): boolean {
  return namesOf(amount).some((name) => name === "victim.maxhp" || name === "victim.hp");
}

/** What the first member's armor takes off one such blow. */
export function soakOf({ system, party, rules }: Testbed, { type, traits = [] }: Damage): number {
  const hit = { dice: parseDice("1000"), type, traits, fromAttack: false, critical: false, half: false };
  const blow = system.injury.blow(hit, at(party.members, 0), rules);
  const rate = (blow.land(2_000) - blow.land(1_000)) / 1_000;
  return rate > 0 ? Math.max(0, 1_000 - blow.land(1_000) / rate) : 0;
}

/** How the blows of a trap that was made for other characters are first brought to the size of these. */
export interface Transplant {
  /** These characters' hit points over those. */
  readonly ratio: number;
  soakBefore(damage: Damage): number;
}

export function adjusted(bed: Testbed, trap: Trap, knobs: Knobs, transplant?: Transplant): Trap {
  const hasOwnDice = allEffects(trap.effects).some((effect) => effect.kind === "damage" && !isRelative(effect));
  const blow = (damage: Damage): Damage => {
    const relative = isRelative(damage);
    if (!transplant)
      return relative && hasOwnDice ? damage : { ...damage, amount: resized(trap, damage.amount, knobs) };
    const scale = knobs.scale * (relative ? 1 : transplant.ratio);
    const added = relative ? 0 : soakOf(bed, damage) * Math.min(1, knobs.scale) - transplant.soakBefore(damage) * scale;
    const bands = damage.bands?.map((band) =>
      band.atLeast > 1 ? { ...band, atLeast: Math.max(1, Math.round(band.atLeast * scale)) } : band,
    );
    return { ...damage, bands, amount: resized(trap, damage.amount, { ...knobs, scale }, added) };
  };
  const changed = withEffects(trap, (effect) => {
    if (effect.kind === "damage") return blow(effect);
    if (effect.kind === "attack") return truer(bed.conversion, trap, effect, knobs.aim);
    return effect.kind === "test" && guardsHarm(effect) ? harder(bed.conversion, trap, effect, knobs.saves) : effect;
  });
  if (transplant || !trap.responses) return changed;
  // Only the ways out are tried once it is sprung, so a harsher cure would do nothing for the risk.
  const responses = trap.responses.map((was, index) =>
    was.goal === "escape" || was.goal === "rescue" ? (changed.responses?.[index] ?? was) : was,
  );
  return { ...changed, responses };
}

const SAMPLED_COST = 4;

/** Works out the odds of drafts, each only once, and counts the work. */
export class Drafts {
  readonly all: Draft[] = [];
  private readonly known = new Map<string, Harm>();
  private readonly bed: Testbed;
  private readonly make: (knobs: Knobs) => Trap;

  constructor(bed: Testbed, make: (knobs: Knobs) => Trap) {
    this.bed = bed;
    this.make = make;
  }

  /** The drafts that have been solved. One that had to be sampled, where the first did not, counts as several. */
  get solved(): number {
    const [first, ...rest] = this.known.values();
    return rest.reduce((sum, { exact }) => sum + (first?.exact && !exact ? SAMPLED_COST : 1), 1);
  }

  try(knobs: Knobs, given?: Harm): Draft {
    const trap = this.make(knobs);
    const key = valueKey([trap.effects, trap.responses]);
    const odds = this.known.get(key) ?? given ?? harmOn(this.bed, trap);
    this.known.set(key, odds);
    this.all.push({ knobs, trap, odds });
    return { knobs, trap, odds };
  }

  best(cost: (draft: Draft) => number): Draft {
    return this.all.reduce((best, draft) => (cost(draft) < cost(best) - 1e-9 ? draft : best));
  }
}
