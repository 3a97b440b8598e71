import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Blow, Body, Hit } from "../../model/damage.ts";
import { bodyWithMassiveDamage, type DamageStep, doubled, halved, inSteps, stopped } from "../d20/damage.ts";
import type { Dnd5eCharacter } from "./characters.ts";
import { mostToCome, SAME_BLOW } from "./prepare.ts";

export const IMMUNE: DamageStep = stopped("stopped by immunity");

/** A critical hit rolls the dice twice, and adds what is not dice once. */
export function criticalDice(dice: string): string {
  return dice.replace(/(\d+)(d\d+)(k[hl]\d+)?/g, (pool, count, die, keep) =>
    keep ? `(${pool}+${pool})` : `${2 * Number(count)}${die}`,
  );
}

/** Where the hit stands in a blow of several types. A critical hit and a vulnerability can each double it. */
function partOf({ traits, critical }: Hit, { hp, vulnerable = {} }: Dnd5eCharacter): Blow["part"] {
  const rolled = mostToCome(traits);
  const isFirst = !traits.includes(SAME_BLOW);
  const isLast = rolled === undefined;
  if ((isFirst && isLast) || traits.includes("nonlethal")) return undefined;
  const most = (rolled ?? 0) * (critical ? 2 : 1) * (Object.keys(vulnerable).length > 0 ? 2 : 1);
  return { kills: hp, isFirst, isLast, fallsShort: most < hp, pastZero: { most } };
}

/** Resistance and then vulnerability come last. The petrified resist everything, and in 2014 poison does nothing to them. */
export function blow(hit: Hit, hero: Dnd5eCharacter): Blow {
  const { dice, type, traits, half, critical, softening, sheltered } = hit;
  const has = (defence: Dnd5eCharacter["resist"]): boolean => own(defence, type ?? "") === true;
  const steps: DamageStep[] = [];
  if (half) steps.push(halved());
  steps.push(...(softening?.steps ?? []));
  if (has(hero.immune) || (sheltered && type === "poison" && hero.edition !== "2024")) steps.push(IMMUNE);
  if (has(hero.resist) || sheltered) steps.push(halved("halved by resistance"));
  else if (softening?.resistance) steps.push(softening.resistance);
  if (has(hero.vulnerable)) steps.push(doubled("doubled by vulnerability"));
  return {
    dice: critical ? parseDice(criticalDice(dice.text)) : dice,
    type,
    traits,
    critical,
    softened: true,
    part: partOf(hit, hero),
    nonlethal: traits.includes("nonlethal"),
    ...inSteps(steps),
  };
}

export const body = ({ hp }: Dnd5eCharacter): Body => bodyWithMassiveDamage(hp);
