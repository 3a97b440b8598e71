import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Rules } from "../../model/assumptions.ts";
import type { Blow, Body, Hit } from "../../model/damage.ts";
import { KINETIC_TYPES } from "./blocks.ts";
import type { Starfarer } from "./characters.ts";

/** One thing that happens to a damage roll on its way. */
interface Step {
  readonly label: string;
  apply(amount: number): number;
}

export const HALVED: Step = { label: "halved", apply: (amount) => Math.floor(amount / 2) };

export function less(by: number | undefined, what: string): Step[] {
  return by ? [{ label: `less ${by} ${what}`, apply: (amount) => Math.max(0, amount - by) }] : [];
}

export function inSteps(steps: readonly Step[], least = 0): Pick<Blow, "steps" | "land"> {
  return {
    steps: steps.map(({ label }) => label),
    land: (rolled) => steps.reduce((amount, step) => step.apply(amount), Math.max(least, rolled)),
  };
}

function surroundings({ traits }: Hit, rules: Rules): Step[] {
  const none = (label: string): Step[] => [{ label, apply: () => 0 }];
  if (traits.includes("inhaled") && rules["armor-seals"] === "yes") return none("stopped by armor seals");
  if (traits.includes("poison") && rules["poison-damage"] === "no") return none("left out by house rule");
  if (!traits.includes("falling") || rules.gravity === "standard") return [];
  return [
    rules.gravity === "low"
      ? { ...HALVED, label: "halved by low gravity" }
      : { label: "doubled by high gravity", apply: (amount) => amount * 2 },
  ];
}

/** DR stops kinetic damage, and resistance the energy of its one type. Nothing stops untyped damage. */
function defence({ type, traits }: Hit, victim: Starfarer, rules: Rules): Step[] {
  if (type === undefined || (traits.includes("falling") && rules["fall-dr"] === "no")) return [];
  return KINETIC_TYPES.some((kinetic) => kinetic === type)
    ? less(victim.dr, "DR")
    : less(own(victim.resist, type), "resistance");
}

export function blow(hit: Hit, victim: Starfarer, rules: Rules): Blow {
  const reductions = [...(hit.half ? [HALVED] : []), ...defence(hit, victim, rules)];
  if (rules["resist-order"] === "resist-first") reductions.reverse();
  return {
    // A critical hit rolls the dice and their bonus twice, which is not one roll doubled.
    dice: hit.critical ? parseDice(`${hit.dice.text}+(${hit.dice.text})`) : hit.dice,
    type: hit.type,
    nonlethal: hit.traits.includes("nonlethal"),
    ...inSteps([...surroundings(hit, rules), ...reductions], hit.fromAttack ? 1 : 0),
  };
}

/** Massive damage: a blow kills if what is left of it at 0 Hit Points is at least the maximum Hit Points. */
export function body({ stamina, hp }: Starfarer): Body {
  return {
    hp: stamina + hp,
    killingBlow: (damage) => Math.max(0, stamina + hp - damage) + hp,
    buffer: { name: "Stamina", holds: stamina },
  };
}
