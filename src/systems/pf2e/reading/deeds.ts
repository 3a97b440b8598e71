import { times } from "../../../engine/blocks.ts";
import type { Amount, AttackEffect, Effect, Effects } from "../../../model/effects.ts";
import type { Token } from "../../d20/reading/tokens.ts";
import type { Aim } from "./aim.ts";
import { withLanding } from "./falls.ts";
import { effectsOf, type Harm, isBlow, type Setting } from "./harms.ts";
import { grades, outcomeOf, type SaveStep, saveEffects, settled } from "./saves.ts";

/** The things that an entry says a hazard does, and the effects that each comes to. */

export interface StrikeStep {
  readonly kind: "strike";
  readonly attack: AttackEffect;
  readonly count: Amount;
  readonly outcomes: Record<"hit" | "critical" | "miss", Harm[]>;
}

type Step = SaveStep | StrikeStep | { readonly kind: "harm"; readonly harm: Harm };

/** What is done to one lot of targets. */
export interface Deed {
  aim?: Aim;
  readonly steps: Step[];
  /** In a routine, the words that say which actions it takes. */
  action?: Token<"term">;
  delay?: Amount;
  /** It is another entry, which has targets of its own. */
  readonly cited?: Token<"term">;
  /** The entries of which it is one, as the GM chooses. */
  readonly choices?: readonly Token<"term">[];
}

/** Moves under a save the harms that were told before it, where it grades or avoids them. */
function claim(step: SaveStep, steps: Step[]): void {
  const take = (holds: (harm: Harm) => boolean): Harm[] => {
    const taken = steps
      .slice(0, steps.indexOf(step))
      .filter((one) => one.kind === "harm")
      .filter(({ harm }) => holds(harm));
    for (const one of taken) steps.splice(steps.indexOf(one), 1);
    return taken.map(({ harm }) => harm);
  };
  const { roll, outcomes } = step;
  const failure = outcomeOf(step, "failure");
  if (
    /^ to (?:avoid|resist) (?:this|the) (?:fate|effect)/.test(roll.passage.text.slice(roll.end)) &&
    failure.harms.length === 0
  )
    failure.harms.push(...take(() => true));
  const isMoved = ({ key }: Harm): boolean => key === "moved";
  if (outcomes.success?.harms.some(isMoved) && !failure.harms.some(isMoved)) failure.harms.push(...take(isMoved));
  const isSpared = outcomes.success?.share === 0 && !outcomes.success.isWhole;
  if (!grades(step) && !isSpared) return;
  if (!roll.basic && !failure.isWhole) failure.harms.push(...take(isMoved));
  step.blows.push(...take(isBlow));
}

/** What a deed does to each of its targets. */
export function effectsOfDeed(deed: Deed, setting: Setting): Effects {
  const steps = [...deed.steps];
  const saves = steps.filter((step) => step.kind === "save");
  for (const step of saves) if (step.blows.length === 0) claim(step, steps);
  for (const step of saves.toReversed()) {
    step.under?.(saveEffects(step, setting));
    step.failsOutright?.(effectsOf(settled(step, "failure").harms, setting));
  }
  const effects = steps.flatMap((step): readonly Effect[] => {
    if (step.kind === "harm") return effectsOf([step.harm], setting);
    if (step.kind === "save") return step.under ? [] : saveEffects(step, setting);
    const attack = withOutcomes(step.attack, step.outcomes, setting);
    return [step.count === 1 ? attack : times(step.count, attack)];
  });
  return withLanding(effects);
}

export function withOutcomes(attack: AttackEffect, outcomes: StrikeStep["outcomes"], setting: Setting): AttackEffect {
  const critical = [...(attack.critical ?? []), ...effectsOf(outcomes.critical, setting)];
  const miss = [...(attack.miss ?? []), ...effectsOf(outcomes.miss, setting)];
  const hit = [...attack.hit, ...effectsOf(outcomes.hit, setting)];
  return { ...attack, hit, ...(critical.length > 0 && { critical }), ...(miss.length > 0 && { miss }) };
}
