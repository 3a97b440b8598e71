import { at } from "../../common/errors.ts";
import { underRules } from "../../engine/catalogue/variants.ts";
import type { Approach } from "../../engine/interpreter/approach.ts";
import { defaultParty } from "../../engine/party.ts";
import type { Rules } from "../../model/assumptions.ts";
import type { Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { changesIn } from "./changes.ts";
import { attackWithChance, chanceOf, chanceToHit, checkWithChance } from "./dials.ts";
import { soakOf } from "./drafts.ts";
import { mismatch, shortfalls, tollOf, withDetection, withToll } from "./match.ts";
import { oddsOn, type Testbed, testbedFor } from "./testbed.ts";
import { withChecks, withEffects } from "./trees.ts";
import type { Reworked } from "./tune.ts";
import { asVariant, idFor } from "./variant.ts";

export interface RescaleOptions {
  /** The party that it is to suit. */
  readonly party: Party;
  /** The party level that it was made for. The default is the one that suits its rating. */
  readonly from?: number;
  readonly rules?: Rules;
  /** The default is `reacting`. */
  readonly approach?: Approach;
}

export interface Rescaled extends Reworked {
  /** `before` is against the default party of this level. */
  readonly from: number;
}

export function firstHp({ system, party }: Testbed): number {
  return system.injury.body(at(party.members, 0)).hp;
}

/** Makes a trap as dangerous to a party, and as hard to notice and to disarm, as it is at its own level. */
export function rescale(system: System, given: Trap, options: RescaleOptions): Rescaled {
  const { party, rules, approach, from = system.traps.levelFor(given) } = options;
  const old = testbedFor(system, defaultParty(system, from), { rules, approach });
  const bed = testbedFor(system, party, { rules, approach });
  const original = underRules(system, given, rules ?? {});
  const before = oddsOn(old, original);
  const ratio = firstHp(bed) / firstHp(old);
  const parts = original.parts?.map((part) => ({
    ...part,
    hp: Math.max(1, Math.round(part.hp * ratio)),
    figures: { ...part.figures, ...(bed.level !== from && bed.conversion.defences(bed.level)) },
  }));
  const checked = withChecks({ ...original, id: idFor("tuned", original), parts }, (check, occasion) => {
    const chance = chanceOf(old, original, check, occasion);
    return chance === undefined ? check : checkWithChance(bed, original, check, occasion, chance);
  });
  const aimed = withEffects(checked, (effect) =>
    effect.kind === "attack" ? attackWithChance(bed, original, effect, chanceToHit(old, original, effect)) : effect,
  );
  const matched = withToll(bed, withDetection(bed, aimed, before), before, {
    ratio,
    soakBefore: (damage) => soakOf(old, damage),
  });
  const trap = asVariant(bed, original, matched, from);
  const after = oddsOn(bed, trap);
  const reached = mismatch(tollOf(before), tollOf(after)) <= 1;
  const why = ["No rolls and dice that were tried come closer.", ...shortfalls(before, after)].join(" ");
  return { trap, from, reached, ...(!reached && { why }), changes: changesIn(system, original, trap), before, after };
}
