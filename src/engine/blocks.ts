import type {
  Amount,
  ConditionEffect,
  DamageEffect,
  DeathEffect,
  Effect,
  Effects,
  MoveEffect,
  RepeatEffect,
  RulingEffect,
  SayEffect,
  SetEffect,
  TargetsEffect,
  TimeUnit,
  WhenEffect,
} from "../model/effects.ts";

/** Short ways to write the effects that mean the same in every system. */

export function condition(name: string, amount?: Amount, unit: TimeUnit = "round"): ConditionEffect {
  return { kind: "condition", name, ...(amount !== undefined && { duration: { amount, unit } }) };
}

export const recover = (name: string): Effect => ({ kind: "recover", name });
export const death = (label?: string): DeathEffect => ({ kind: "death", ...(label && { label }) });
export const say = (text: string): SayEffect => ({ kind: "say", text });
export const ruling = (text: string): RulingEffect => ({ kind: "ruling", text });
export const set = (name: string, to: Amount): SetEffect => ({ kind: "set", name, to });

/** `label` follows the victim's name: `falls in`. */
export const held = (label: string): MoveEffect => ({ kind: "move", to: "held", label });
/** The victim is no longer held. `label` follows their name: `is let go`. */
export const released = (label: string): MoveEffect => ({ kind: "move", to: "clear", label });

/** Damage to an area: one roll for all its targets. */
export const shared = (blow: DamageEffect): DamageEffect => ({ ...blow, shared: true });

/** Adds effects that need a wound, and so do not follow when defences stop all of the damage. */
export function wounding(blow: DamageEffect, ...effects: Effects): DamageEffect {
  return { ...blow, bands: [{ atLeast: 1, effects }] };
}

export function when(is: Amount, label: string, effects: Effects, otherwise?: Effects): WhenEffect {
  return { kind: "when", is, label, effects, ...(otherwise && { otherwise }) };
}

export const times = (count: Amount, ...effects: Effects): RepeatEffect => ({ kind: "repeat", times: count, effects });

export const whoeverSetItOff = (...effects: Effects): TargetsEffect => ({ kind: "targets", who: "trigger", effects });
export const everyoneHeld = (...effects: Effects): TargetsEffect => ({ kind: "targets", who: "held", effects });
export const theOneBehind = (...effects: Effects): TargetsEffect => ({ kind: "targets", who: "behind", effects });
export const atRandom = (...effects: Effects): TargetsEffect => ({ kind: "targets", who: "random", effects });

/** `area` follows "everyone in". */
export function everyoneIn(area: string, ...effects: Effects): TargetsEffect {
  return { kind: "targets", who: "area", area, effects };
}

/** The same, for those within a distance of whoever set the trap off. */
export function within(reach: number, area: string, ...effects: Effects): TargetsEffect {
  return { kind: "targets", who: "area", area, reach, effects };
}
