import type { Blow, Body, Hit } from "../../model/damage.ts";
import type { EttesRules } from "./assumptions.ts";
import type { EttesCharacter } from "./characters.ts";

type Step = readonly [label: string, apply: (damage: number) => number];

export function blow({ dice, type, traits, half }: Hit, { armor }: EttesCharacter, rules: EttesRules): Blow {
  const armored = armor > 0 && (!traits.includes("persistent") || rules["armor-persistent"] === "yes");
  const steps: Step[] = [];
  if (half) steps.push(["halved", (damage) => Math.ceil(damage / 2)]);
  if (armored) steps.push([`less ${armor} armor`, (damage) => Math.max(0, damage - armor)]);
  if (rules["armor-order"] === "armor-first") steps.reverse();
  return {
    dice,
    type,
    steps: steps.map(([label]) => label),
    land: (rolled) => steps.reduce((damage, [, apply]) => apply(damage), Math.max(0, rolled)),
  };
}

/** No blow kills outright: at 0 HP a creature is unconscious, and its Endurance checks decide. */
export function body({ hp }: EttesCharacter): Body {
  return { hp, killingBlow: () => Number.POSITIVE_INFINITY };
}
