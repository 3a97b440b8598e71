import { condition, everyoneIn, held, set, whoeverSetItOff } from "../../engine/blocks.ts";
import type { DamageEffect, Effect, Effects, RoundsEffect, TargetsEffect } from "../../model/effects.ts";
import type { TrapResponse } from "../../model/trap.ts";
import type { SampleContext } from "./sample.ts";

export { condition, say, set, shared } from "../../engine/blocks.ts";

/** The pieces that the sample traps are made of. The general Reflex save is written here, once. */

export const SOURCE = "Iron & Aether, Traps";

/** The counter that is 1 while a lasting trap is going off. */
export const RUNNING = "running";
/** A victim's marks: their Partial Success has yet to halve any damage, or to give advantage on a roll. */
export const GRAZED = "victim.grazed";
export const EDGE = "victim.edge";

export function damage(amount: string | number, type: string, ...traits: string[]): DamageEffect {
  return { kind: "damage", amount, type, ...(traits.length > 0 && { traits }) };
}

export const halved = (blow: DamageEffect): DamageEffect => ({ ...blow, traits: ["halved", ...(blow.traits ?? [])] });

/** All the dice of one activation, as the one blow that a defence comes off. */
export function together(...parts: readonly (false | readonly [dice: string, type: string])[]): DamageEffect {
  const present = parts.filter((part) => part !== false);
  return damage(present.map(([dice]) => dice).join("+"), [...new Set(present.map(([, type]) => type))].join(" and "));
}

/** Damage that the rules leave to the GM. */
export function openDice(context: SampleContext, count: number, sides: number, least = 1): string {
  return `${context.number("dice", count, [least, 40], "damage dice")}d${context.number("die", sides, [2, 20], "their sides")}`;
}

export function patch(context: SampleContext, width: number, length = width): string {
  const side = (name: string, usual: number): number => context.number(name, usual, [1, 100], `${name} in metres`);
  return `an area of ${side("width", width)} × ${side("length", length)} m`;
}

export function radiusOf(context: SampleContext, usual: number): number {
  return context.number("radius", usual, [1, 100], "radius in metres");
}

export function radius(metres: number): string {
  return `a radius of ${metres} m`;
}

export function duration(context: SampleContext, usual: number, about = "rounds that it runs"): number {
  return context.number("rounds", usual, [1, 20], about);
}

/** Everyone in an area, or with none given whoever set the trap off. */
export function within(area: string | undefined, effects: Effects): TargetsEffect {
  return area === undefined ? whoeverSetItOff(...effects) : everyoneIn(area, ...effects);
}

export const thoseCaught = (effects: Effects): TargetsEffect => within("the area who did not dodge", effects);
export const thoseLeft = (effects: Effects): TargetsEffect => within("the area", effects);

interface Save {
  readonly dr?: number;
  /** What a full success looks like. */
  readonly dodge?: string;
}

export function reflex(
  context: SampleContext,
  failure: Effects,
  partial: Effects | "half",
  { dr, dodge }: Save = {},
): Effect {
  const success: Effects = [{ kind: "move", to: "clear", label: dodge ?? "dodges clear" }];
  return { kind: "test", skill: "reflex", dc: dr ?? Number(context.rule("reflex-dr")), failure, success, partial };
}

/** One blow, with a Reflex save for half or for none. */
export function strike(context: SampleContext, area: string | undefined, blow: DamageEffect): TargetsEffect {
  return within(area, [reflex(context, [blow], "half")]);
}

/** The save against a trap that has no damage to halve. */
export function ensnare(
  context: SampleContext,
  caught: Effects,
  save: Save & { readonly partly?: Effects } = {},
): Effect {
  const escaped: Effects = [{ kind: "move", to: "clear", label: "only just gets clear" }];
  return reflex(context, caught, context.rule("partial-catches") === "yes" ? (save.partly ?? caught) : escaped, save);
}

/** A trap's own clock, whose first round is the one in which it goes off. */
export function lasting(
  count: number | undefined,
  rest: Pick<RoundsEffect, "each" | "schedule" | "after">,
): RoundsEffect {
  return { kind: "rounds", ...(count !== undefined && { count }), now: true, ...rest };
}

/** A blow that comes so many times in each round. The one save halves those of the first round only. */
export function repeating(
  context: SampleContext,
  area: string,
  blow: DamageEffect,
  timesByRound: readonly number[],
): Effects {
  const [first = 1, ...later] = timesByRound;
  const times = (count: number, one: DamageEffect): Effects =>
    count === 1 ? [one] : [{ kind: "repeat", times: count, effects: [one] }];
  const schedule = later.flatMap((count, index) =>
    count > 0 ? [{ round: index + 2, effects: [thoseLeft(times(count, blow))] }] : [],
  );
  return [
    within(area, [reflex(context, times(first, blow), first === 1 ? "half" : times(first, halved(blow)))]),
    ...(later.length > 0 ? [lasting(timesByRound.length, { schedule })] : []),
  ];
}

/** A blow of a trap whose first damage comes later than its save. */
export function halvedOnce(blow: DamageEffect): Effect {
  const label = "this is the first blow and their save was a Partial Success";
  return { kind: "when", is: GRAZED, label, effects: [halved(blow), set(GRAZED, 0)], otherwise: [blow] };
}

/** Acid or lava: a d8 more in each round, and final unless armor is enchanted against it. */
export function immersion(context: SampleContext): RoundsEffect {
  const blow = damage("(round)d8", context.has("lava") ? "burn" : "caustic", "final", "fluid");
  return lasting(duration(context, 10), { each: [thoseLeft([halvedOnce(blow)])] });
}

export const CANNOT_LEAVE = "cannot leave";

export function hold(name: string, label = CANNOT_LEAVE): Effects {
  return [condition(name), held(label)];
}

/** The save against being shut in. */
export function shutIn(context: SampleContext, name: string, dr?: number): Effect {
  const partly = [...hold(name, "has advantage on the first try to get out"), set(EDGE, 1)];
  return ensnare(context, hold(name), { dr, partly });
}

/** Getting out of a cage or a sealed room, one person at a time. */
export function waysOut(context: SampleContext, name: string, barrier: string): TrapResponse[] {
  const check = { skill: "str", dc: Number(context.rule("force-dr")) };
  const success: Effects = [{ kind: "recover", name }, set(EDGE, 0)];
  const own = { ...check, figures: { advantage: EDGE } };
  return [
    { label: `force a way past ${barrier}`, goal: "escape", check: own, success, failure: [set(EDGE, 0)] },
    { label: "get someone out from the other side", goal: "rescue", check, success },
  ];
}

export const TRAPPED = { trapped: { about: "shut in, until a way out is forced", speed: 0 } } as const;
