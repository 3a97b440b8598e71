import { clamp, sumOf } from "../../common/numbers.ts";
import type { Conversion, Harm, RollPurpose } from "../../model/capabilities/conversion.ts";
import type { Deed, Resistance } from "../../model/capabilities/kit.ts";
import { FRESH } from "../../model/check.ts";
import { type AttackEffect, type CheckEffect, type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import type { Disable, Opening, Trap } from "../../model/trap.ts";
import type { TuningContext } from "../tune/context.ts";
import { chanceOf, chanceToHit, checkWithChance, harder, nearestBySteps, truer } from "../tune/difficulty.ts";
import { isSpell } from "../tune/profile.ts";
import { type Occasion, spliced, withChecks } from "../tune/trees.ts";
import type { Losses } from "./outline.ts";

/** A trap's rolls, from one system's skills to deeds, and from deeds to another's. */

type AnyCheck = CheckSpec & Partial<CheckEffect> & Partial<Pick<Disable, "element">> & Partial<Pick<Opening, "id">>;

/** The deeds that no purpose stands for, so that a trap with a job for everyone keeps them. */
const CRAFTS: readonly Deed[] = ["puzzle", "arcana", "observe", "medicine", "faith"];
/** The chance that one step of a dial is worth. */
const STEP = 0.05;
/** How many steps easier or harder than its game's usual a task can stay. */
const TASK_STEPS = [-3, 2] as const;

const ANYONE: Occasion = { role: "resist", by: "anyone" };

/** The same system, with dials that turn only as far as its own traps do for this party. */
export function withinRange(context: TuningContext): TuningContext {
  const { conversion, level } = context;
  const { attack } = conversion;
  const narrowed: Conversion = {
    ...conversion,
    dial(skill) {
      const dial = conversion.dial(skill);
      const span = conversion.span?.(skill, level);
      return dial && span ? { ...dial, easiest: span[0], hardest: span[1] } : dial;
    },
    attack: attack && { ...attack, bonus: attack.span?.(level) ?? attack.bonus },
  };
  return { ...context, conversion: narrowed };
}

function craftRoll({ system, party }: TuningContext, deed: Deed): CheckSpec | undefined {
  return system.kit?.figures(system.traps.ratingFor(party), 1).task(deed);
}

function kitSave({ system, party }: TuningContext, against: Resistance): CheckSpec | undefined {
  return system.kit?.figures(system.traps.ratingFor(party), 1).save(against);
}

function usualRoll(context: TuningContext, deed: string): CheckSpec | undefined {
  if (deed === "brace") return kitSave(context, deed) ?? usualRoll(context, "endure");
  const craft = CRAFTS.find((one) => one === deed);
  const roll = craft && craftRoll(context, craft);
  return roll ?? context.conversion.roll(craft ? "disarm" : (deed as RollPurpose), context.level);
}

function deedOf(
  context: TuningContext,
  trap: Trap,
  check: AnyCheck,
  { role }: Occasion,
): RollPurpose | Deed | Resistance {
  const { conversion } = context;
  if (role === "notice") return "notice";
  const purpose = conversion.purposeOf(check);
  if (role === "resist") {
    const braces =
      check.skill === kitSave(context, "brace")?.skill && check.skill !== kitSave(context, "endure")?.skill;
    if (braces) return "brace";
    // The old games save against any spell alike, but it is the body that resists being blinded.
    const blinds = check.failure?.some((one) => one.kind === "condition" && one.name === "blinded");
    if (purpose === "will" && blinds) return "endure";
    return purpose === "dodge" && check.success === "half" ? "shelter" : purpose;
  }
  const tinkers = check.skill === conversion.roll("disarm", context.level)?.skill;
  const disarms = role === "disable" && check.element === undefined;
  const craft = CRAFTS.find((one) => !tinkers && craftRoll(context, one)?.skill === check.skill);
  if (craft && purpose !== "dispel" && !(disarms && purpose === "arcane-disarm")) return craft;
  if (purpose === "notice" && role === "disable") return "disarm";
  // A task that a save's score is rolled for is not that save.
  if (purpose === "dodge") return "wriggle";
  if (purpose === "endure" || purpose === "poison") return "force";
  const byLore = disarms && isSpell(trap) && !trap.disable.some((way) => conversion.purposeOf(way) === "arcane-disarm");
  return purpose === "disarm" && byLore ? "arcane-disarm" : purpose;
}

export function withDeeds(context: TuningContext, trap: Trap): Trap {
  return withChecks(trap, (check, occasion) => {
    const bare = { ...check, dc: undefined, bonus: undefined, traits: undefined, figures: undefined };
    if (check.skill === NO_ROLL) return bare;
    const skill = deedOf(context, trap, check, occasion);
    if (occasion.role === "resist") return { ...bare, skill, dc: chanceOf(context, trap, check, ANYONE) };
    const usual = usualRoll(context, skill);
    const chance = chanceOf(context, trap, check, occasion);
    const { dc, bonus } = usual ?? check;
    const usualChance = chanceOf(context, trap, { ...check, dc, bonus, traits: usual?.traits }, occasion);
    const steps = chance === undefined || usualChance === undefined ? 0 : Math.round((usualChance - chance) / STEP);
    return { ...bare, skill, dc: clamp(steps, ...TASK_STEPS) };
  });
}

export function meanChanceToHit(context: TuningContext, trap: Trap, attack: AttackEffect): number {
  const { party } = context;
  const chances = party.members.map((one) =>
    chanceToHit({ ...context, party: { ...party, members: [one] } }, trap, attack),
  );
  return sumOf(chances) / chances.length;
}

function asDodge({ bonus, hit, miss }: AttackEffect): CheckEffect {
  return { kind: "test", skill: "dodge" satisfies RollPurpose, dc: 1 - Number(bonus), failure: hit, success: miss };
}

/** In a system with partial saves, a full success avoids a blow, and a partial one halves it. */
function withPartial(test: CheckEffect): CheckEffect {
  const { failure, success, dc } = test;
  const hurts = failure.some(({ kind }) => kind === "damage");
  if (!hurts || (success !== "half" && (success !== undefined || failure.some(({ kind }) => kind !== "damage"))))
    return test;
  const halves = success === "half" && dc !== undefined;
  return { ...test, success: undefined, partial: "half", dc: halves ? Number(dc) / 2 : dc };
}

/** Puts the outline's rolls into the shapes that the system has, while they are still chances. */
function reshaped({ conversion, system }: TuningContext, trap: Trap, losses: Losses): Trap {
  return spliced(trap, (effect) => {
    const dodged = effect.kind === "attack" && !conversion.attack;
    if (dodged) losses.add(`Traps in ${system.name} make no attack rolls, so the victim dodges instead.`);
    const roll = dodged ? asDodge(effect) : effect;
    return roll.kind === "test" && conversion.partialSaves ? withPartial(roll) : roll;
  });
}

/** A way by a spell is left out where the game has no such spell. One that opens a lock takes no roll. */
function withSpellWays({ conversion, system }: TuningContext, trap: Trap, losses: Losses): Trap {
  const { spells = {} } = conversion;
  const { barrier, disable } = trap;
  const possible = <W extends Disable | Opening>(ways: readonly W[], spell: string | undefined): W[] =>
    ways.filter(({ skill, label }) => {
      if (skill === "dispel" && !spell) losses.add(`${system.name} has no spell to ${label}, so that is left out.`);
      return skill !== "dispel" || spell;
    });
  const unrolled = (way: Opening): Opening =>
    way.skill === "dispel" ? { ...way, skill: NO_ROLL, dc: undefined, byChoice: true } : way;
  return {
    ...trap,
    disable: possible(disable, spells.dispel),
    barrier: barrier && { ...barrier, ways: possible(barrier.ways, spells.unlock).map(unrolled) },
  };
}

function ownCheck<C extends AnyCheck>(context: TuningContext, trap: Trap, check: C, occasion: Occasion): C {
  const roll = usualRoll(context, check.skill) ?? { skill: NO_ROLL };
  if (occasion.role === "resist") {
    const save = { ...check, dc: undefined, ...roll };
    return check.dc === undefined ? save : checkWithChance(context, trap, save, ANYONE, Number(check.dc));
  }
  // What a bad try at disarming does has no bearing on a lock, a way out or a trap that is running.
  const disarms = occasion.role === "disable" && check.element === undefined;
  const traits = disarms ? (roll.traits ?? usualRoll(context, "disarm")?.traits) : roll.traits;
  const risks = context.conversion.roll("disarm", context.level)?.traits ?? [];
  const kept = (disarms && check.skill !== "dispel" ? traits : traits?.filter((one) => !risks.includes(one))) ?? [];
  const task = { ...check, dc: undefined, ...roll, traits: kept.length > 0 ? kept : undefined };
  return check.skill === "dispel" ? task : harder(context.conversion, trap, task, Number(check.dc ?? 0));
}

export function withOwnRolls(context: TuningContext, outline: Trap, losses: Losses): Trap {
  const { attack } = context.conversion;
  const shaped = reshaped(context, withSpellWays(context, outline, losses), losses);
  const trap = withChecks(shaped, (check, occasion) =>
    check.skill === NO_ROLL ? check : ownCheck(context, shaped, check, occasion),
  );
  return spliced(trap, (effect) => {
    if (effect.kind === "test") return context.conversion.ownSave?.(effect) ?? effect;
    if (effect.kind !== "attack" || !attack) return effect;
    const harm = effect.hit.find((one) => one.kind === "damage")?.type ?? "untyped";
    const native = { ...effect, ...attack.how(harm as Harm, effect.against === "melee"), bonus: attack.bonus[0] };
    return nearestBySteps(
      (steps) => truer(context.conversion, trap, native, -steps),
      (made) => meanChanceToHit(context, trap, made),
      Number(effect.bonus),
    );
  });
}

/** A way that nobody in the party may try is left out, and a trigger that lets nobody near enough to try is made one that does. */
export function withoutRefusals({ system, party, rules }: TuningContext, trap: Trap, losses: Losses): Trap {
  const anyoneMay = (role: Occasion["role"], label: string, check?: CheckSpec): boolean => {
    if (!check || check.skill === NO_ROLL) return true;
    const request = { role, skill: check.skill, traits: check.traits, dc: Number(check.dc ?? 0) };
    const may = party.members.some((member) => system.check(request, member, FRESH, rules));
    if (!may) losses.add(`Nobody in the party may try to ${label}, so that is left out.`);
    return may;
  };
  const { disable, responses, barrier, trigger } = trap;
  const open: Trap = {
    ...trap,
    // A set piece's countermeasures may be all that meets its goal.
    disable: disable.filter((way) => way.element !== undefined || anyoneMay("disable", way.label, way)),
    responses: responses?.filter(({ goal, label, check }) => goal === "escape" || anyoneMay("task", label, check)),
    barrier: barrier && { ...barrier, ways: barrier.ways.filter((way) => anyoneMay("task", way.label, way)) },
  };
  if (open.disable.length === 0 || party.members.some((one) => !system.disarming.outOfReach(open, one, rules)))
    return open;
  losses.add("It now goes off when someone enters its area, so that it can be worked on from outside.");
  return { ...open, trigger: { ...trigger, kind: "location" } };
}
