import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Blow, Body, Hit } from "../../model/damage.ts";
import { bodyWithMassiveDamage, type DamageStep, doubled, halved, inSteps, stopped } from "../d20/damage.ts";
import type { Dnd5eCharacter } from "./characters.ts";

export const IMMUNE: DamageStep = stopped("stopped by immunity");

/** A critical hit rolls the dice twice, and adds what is not dice once. */
export function criticalDice(dice: string): string {
  return dice.replace(/(\d+)(d\d+)(k[hl]\d+)?/g, (pool, count, die, keep) =>
    keep ? `(${pool}+${pool})` : `${2 * Number(count)}${die}`,
  );
}

/** Resistance and then vulnerability come last. */
export function blow({ dice, type, traits, half, critical, softening }: Hit, hero: Dnd5eCharacter): Blow {
  const has = (defence: Dnd5eCharacter["resist"]): boolean => own(defence, type ?? "") === true;
  const steps: DamageStep[] = [];
  if (half) steps.push(halved());
  steps.push(...(softening?.steps ?? []));
  if (has(hero.immune)) steps.push(IMMUNE);
  if (has(hero.resist)) steps.push(halved("halved by resistance"));
  else if (softening?.resistance) steps.push(softening.resistance);
  if (has(hero.vulnerable)) steps.push(doubled("doubled by vulnerability"));
  return {
    dice: critical ? parseDice(criticalDice(dice.text)) : dice,
    type,
    traits,
    critical,
    softened: true,
    nonlethal: traits.includes("nonlethal"),
    ...inSteps(steps),
  };
}

export const body = ({ hp }: Dnd5eCharacter): Body => bodyWithMassiveDamage(hp);
