import { at } from "../../common/errors.ts";
import { clamp } from "../../common/numbers.ts";
import { own } from "../../common/records.ts";
import { sameValue } from "../../common/values.ts";
import { chanceToPass, outcomeChances } from "../../engine/chances.ts";
import { namesOf } from "../../engine/effect-tree.ts";
import type { Conversion } from "../../model/capabilities/conversion.ts";
import type { Character } from "../../model/characters.ts";
import { type CheckRequest, FRESH } from "../../model/check.ts";
import { type Amount, type AttackEffect, type CheckEffect, type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import type { TuningContext } from "./context.ts";
import { estimate } from "./expressions.ts";
import type { Occasion } from "./trees.ts";

/** Making rolls harder and easier, and finding how hard they are. */

/** A number that is already past a limit stays there, and moves only back towards it. */
function moved(trap: Trap, amount: Amount, by: number, limits: readonly [number, number]): Amount {
  const { mean, max } = estimate(trap, amount);
  const fixed = mean === max && namesOf(amount).every((name) => own(trap.parameters, name));
  if (!fixed) return `${amount}${by < 0 ? "" : "+"}${by}`;
  return clamp(mean + by, Math.min(...limits, mean), Math.max(...limits, mean));
}

export function harder<C extends CheckSpec>({ dial }: Conversion, trap: Trap, check: C, steps: number): C {
  const { field, easiest = 0, hardest = 0, step = 0 } = (check.skill !== NO_ROLL && dial(check.skill)) || {};
  if (!field || steps === 0 || (field === "dc" && check.dc === undefined)) return check;
  const value = moved(trap, check[field] ?? 0, steps * step * Math.sign(hardest - easiest), [easiest, hardest]);
  return { ...check, [field]: field === "bonus" && value === 0 ? undefined : value };
}

export function truer({ attack: rule }: Conversion, trap: Trap, attack: AttackEffect, steps: number): AttackEffect {
  return rule && steps !== 0 ? { ...attack, bonus: moved(trap, attack.bonus, steps, rule.bonus) } : attack;
}

/** Undefined if nobody may try. A partial success that spares the victim something counts as half. */
export function chanceOf(
  context: TuningContext,
  trap: Trap,
  check: CheckSpec & Partial<CheckEffect>,
  occasion: Occasion,
): number | undefined {
  const { system, party, rules } = context;
  if (check.skill === NO_ROLL) return 1;
  const number = (amount?: Amount): number | undefined =>
    amount === undefined ? undefined : Math.round(estimate(trap, amount).mean);
  const figures = Object.fromEntries(
    Object.entries(check.figures ?? {}).map(([name, one]) => [name, number(one) ?? 0]),
  );
  const { skill, traits } = check;
  const request: CheckRequest = {
    role: occasion.role,
    skill,
    traits,
    figures,
    dc: number(check.dc),
    bonus: number(check.bonus),
  };
  const chances = (occasion.by === "first" ? party.members.slice(0, 1) : party.members).flatMap((member: Character) => {
    const roll = system.check(request, member, FRESH, rules);
    if (!roll) return [];
    return [chanceToPass(roll) + (check.partial ? (outcomeChances(roll).get("partial") ?? 0) / 2 : 0)];
  });
  if (chances.length === 0) return undefined;
  return occasion.by === "best" ? Math.max(...chances) : chances.reduce((sum, one) => sum + one) / chances.length;
}

export function chanceToHit({ system, party, rules }: TuningContext, trap: Trap, attack: AttackEffect): number {
  const { against: skill, label, traits } = attack;
  const bonus = Math.round(estimate(trap, attack.bonus).mean);
  const roll = system.check({ role: "attack", skill, label, traits, bonus }, at(party.members, 0), FRESH, rules);
  return roll ? chanceToPass(roll) : 0;
}

const MOST_STEPS = 60;

/** Of all that `make` gives, the one whose figure is nearest, by the fewest steps. A step up lowers the figure. */
export function nearestBySteps<T>(
  make: (steps: number) => T,
  figure: (made: T) => number | undefined,
  wanted: number,
): T {
  let best = make(0);
  let gap = (figure(best) ?? wanted) - wanted;
  const direction = Math.sign(gap);
  for (let steps = 1, last = best; steps <= MOST_STEPS && Math.abs(gap) > 0.005; steps++) {
    const next = make(steps * direction);
    if (sameValue(next, last)) break;
    const now = (figure(next) ?? wanted) - wanted;
    if (Math.abs(now) < Math.abs(gap) - 1e-9) {
      best = next;
      gap = now;
    }
    if (now * direction <= 0) break;
    last = next;
  }
  return best;
}

export function checkWithChance<C extends CheckSpec>(
  context: TuningContext,
  trap: Trap,
  check: C,
  occasion: Occasion,
  chance: number,
): C {
  return nearestBySteps(
    (steps) => harder(context.conversion, trap, check, steps),
    (made) => chanceOf(context, trap, made, occasion),
    chance,
  );
}

export function attackWithChance(
  context: TuningContext,
  trap: Trap,
  attack: AttackEffect,
  chance: number,
): AttackEffect {
  return nearestBySteps(
    (steps) => truer(context.conversion, trap, attack, -steps),
    (made) => chanceToHit(context, trap, made),
    chance,
  );
}
