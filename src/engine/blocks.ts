import type {
  Amount,
  Condition,
  Damage,
  Death,
  Effects,
  Move,
  Repeat,
  Ruling,
  Say,
  SetCounter,
  Targets,
  TimeUnit,
  When,
} from "../model/effects.ts";

/** Short ways to write the effects that mean the same in every system. */

export function condition(name: string, amount?: Amount, unit: TimeUnit = "round"): Condition {
  return { kind: "condition", name, ...(amount !== undefined && { duration: { amount, unit } }) };
}

export const death = (label?: string): Death => ({ kind: "death", ...(label && { label }) });
export const say = (text: string): Say => ({ kind: "say", text });
export const ruling = (text: string): Ruling => ({ kind: "ruling", text });
export const set = (name: string, to: Amount): SetCounter => ({ kind: "set", name, to });

/** `label` follows the victim's name: `falls in`. */
export const held = (label: string): Move => ({ kind: "move", to: "held", label });

/** Damage to an area: one roll for all its targets. */
export const shared = (blow: Damage): Damage => ({ ...blow, shared: true });

/** Adds effects that need a wound, and so do not follow when defences stop all of the damage. */
export function wounding(blow: Damage, ...effects: Effects): Damage {
  return { ...blow, bands: [{ atLeast: 1, effects }] };
}

export function when(is: Amount, label: string, effects: Effects, otherwise?: Effects): When {
  return { kind: "when", is, label, effects, ...(otherwise && { otherwise }) };
}

export const times = (count: Amount, ...effects: Effects): Repeat => ({ kind: "repeat", times: count, effects });

export const whoeverSetItOff = (...effects: Effects): Targets => ({ kind: "targets", who: "trigger", effects });
export const atRandom = (...effects: Effects): Targets => ({ kind: "targets", who: "random", effects });

/** `area` follows "everyone in". */
export function everyoneIn(area: string, ...effects: Effects): Targets {
  return { kind: "targets", who: "area", area, effects };
}

/** The same, for those within a distance of whoever set the trap off. */
export function within(reach: number, area: string, ...effects: Effects): Targets {
  return { kind: "targets", who: "area", area, reach, effects };
}
