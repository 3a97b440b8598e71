import { at } from "../../common/errors.ts";
import { underRules } from "../../engine/catalogue/variants.ts";
import type { Approach } from "../../engine/interpreter/approach.ts";
import { defaultParty } from "../../engine/members.ts";
import type { Rules } from "../../model/assumptions.ts";
import type { Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { soakOf } from "./candidates.ts";
import { changesIn } from "./changes.ts";
import { oddsOn, type TuningContext, tuningContextFor } from "./context.ts";
import { attackWithChance, chanceOf, chanceToHit, checkWithChance } from "./difficulty.ts";
import { harmMeasureOf, mismatch, shortfalls, withDetection, withHarmMatched } from "./match.ts";
import { withChecks, withEffects } from "./trees.ts";
import type { ChangedTrap } from "./tune.ts";
import { asVariant, idFor } from "./variant.ts";

/** The party to rescale a trap for, and the level that it was made for. */
export interface RescaleOptions {
  /** The party that it is to suit. */
  readonly party: Party;
  /** The party level that it was made for. The default is the one that suits its rating. */
  readonly from?: number;
  readonly rules?: Rules;
  /** The default is `reacting`. */
  readonly approach?: Approach;
}

/** A trap that has been rescaled for a party of another level. */
export interface Rescaled extends ChangedTrap {
  /** `before` is against the default party of this level. */
  readonly from: number;
}

function firstHp({ system, party }: TuningContext): number {
  return system.injury.body(at(party.members, 0)).hp;
}

/** Makes a trap as dangerous to a party, and as hard to notice and to disarm, as it is at its own level. */
export function rescale(system: System, given: Trap, options: RescaleOptions): Rescaled {
  const { party, rules, approach, from = system.traps.levelFor(given) } = options;
  const old = tuningContextFor(system, defaultParty(system, from), { rules, approach });
  const context = tuningContextFor(system, party, { rules, approach });
  const original = underRules(system, given, rules ?? {});
  const before = oddsOn(old, original);
  const ratio = firstHp(context) / firstHp(old);
  const { conversion, level } = context;
  const parts = original.parts?.map((part) => {
    if (system.table.canStrike?.(part) === false) return part;
    const hp = Math.max(1, Math.round(part.hp * ratio));
    return { ...part, hp, figures: { ...part.figures, ...(level !== from && conversion.defences(level, hp)) } };
  });
  const inStep = (trap: Trap): Trap => conversion.inStep?.(original, trap, [from, level]) ?? trap;
  const checked = withChecks(inStep({ ...original, id: idFor("tuned", original), parts }), (check, occasion) => {
    const chance = chanceOf(old, original, check, occasion);
    return chance === undefined ? check : checkWithChance(context, original, check, occasion, chance);
  });
  const aimed = withEffects(checked, (effect) =>
    effect.kind === "attack" ? attackWithChance(context, original, effect, chanceToHit(old, original, effect)) : effect,
  );
  const matched = withHarmMatched(context, inStep(withDetection(context, aimed, before)), before, {
    ratio,
    soakBefore: (damage) => soakOf(old, damage),
  });
  const trap = asVariant(context, original, matched, from);
  const after = oddsOn(context, trap);
  const reached = mismatch(harmMeasureOf(before), harmMeasureOf(after)) <= 1;
  const why = ["No rolls and dice that were tried come closer.", ...shortfalls(before, after)].join(" ");
  return { trap, from, reached, ...(!reached && { why }), changes: changesIn(system, original, trap), before, after };
}
