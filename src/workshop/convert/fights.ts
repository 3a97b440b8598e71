import type { EncounterEffect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { estimate } from "../tune/expressions.ts";
import type { Losses } from "./outline.ts";

/** Each system has its own scale for creatures, so a fight crosses over as its strength against the party. */

/** All that any system's scale has. A system does not rate those that are not on its own. */
const LEVELS = [1 / 8, 1 / 4, 1 / 2, ...Array.from({ length: 30 }, (_, index) => index + 1)];

function strengthOf(
  { system, party, rules }: TuningContext,
  trap: Trap,
  encounter: EncounterEffect,
): number | undefined {
  const fight = { ...encounter, count: estimate(trap, encounter.count).mean };
  return system.rateFight(fight, party.members, rules)?.strength;
}

export function outlinedFight(
  context: TuningContext,
  trap: Trap,
  encounter: EncounterEffect,
  losses: Losses,
): EncounterEffect {
  losses.add("Its creatures are only named: give them figures from the new system.");
  const level = strengthOf(context, trap, encounter);
  if (encounter.table) return { kind: "encounter", count: 1, creatures: "band of monsters", level };
  return { ...encounter, level };
}

/** The creatures get the level that brings the fight nearest to its old strength. */
export function realisedFight(
  context: TuningContext,
  trap: Trap,
  encounter: EncounterEffect,
  losses: Losses,
): EncounterEffect {
  const wanted = encounter.level;
  if (!wanted) return { ...encounter, level: undefined };
  const tries = LEVELS.flatMap((level) => {
    const strength = strengthOf(context, trap, { ...encounter, level });
    return strength ? { level, gap: Math.abs(Math.log(strength / wanted)) } : [];
  });
  const [nearest] = tries.sort((one, other) => one.gap - other.gap);
  if (nearest && nearest.gap > Math.log(2))
    losses.add(
      `No level of creature in ${context.system.name} makes the fight as hard as it was, so change their number.`,
    );
  return { ...encounter, level: nearest?.level };
}
