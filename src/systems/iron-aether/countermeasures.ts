import { type Effects, NO_ROLL } from "../../model/effects.ts";
import type { Disable, Notice, Part } from "../../model/trap.ts";
import { RUNNING, set } from "./blocks.ts";
import { STUDY } from "./checks.ts";
import { LOST, type SampleContext, type Traits, type Workings } from "./sample.ts";
import { UNDERSTANDS } from "./samples/alerts.ts";
import { TRIGGERS } from "./triggers.ts";

/** Spotting, studying, jamming and breaking: the same for every trap, but for its trigger's figures. */

const COMPLEX_MECHANICS = 10;
export const JAM_RUNNING = "jam the mechanism, even as it runs";

export function noticeOf(context: SampleContext, traits: Traits): Notice {
  const dc = traits.spot?.[context.trigger] ?? TRIGGERS[context.trigger].spot;
  if (context.has("exposed")) return { skill: NO_ROLL, passive: true };
  if (dc === undefined) return { skill: NO_ROLL };
  const easier = context.has("obvious") && context.rule("obvious-part") === "advantage";
  const words = [...(context.has("arcane") ? ["arcane"] : []), ...(easier ? ["advantage"] : [])];
  return { skill: "perception", dc, ...(words.length > 0 && { traits: words }) };
}

function study(context: SampleContext, { triggers, type }: Traits): Disable {
  const printed = triggers[context.trigger];
  const dc =
    printed === LOST ? Number(context.rule("mechanics-dr")) + (type === "complex" ? COMPLEX_MECHANICS : 0) : printed;
  return {
    skill: context.has("arcane") ? "arcana" : "mechanics",
    dc,
    traits: [STUDY],
    label: "learn how it works",
    result: "learns",
    // Whoever works it out tells the others.
    effects: [{ kind: "targets", who: "party", effects: [set(UNDERSTANDS, 1)] }],
  };
}

/** A trigger that has done its work is past disabling, and a running machine is worked on from safety or from inside its seals. */
function disarming(context: SampleContext, { type }: Traits, lasts: boolean, anyTools: boolean): Disable[] {
  const { ways, disable: dc } = TRIGGERS[context.trigger];
  const skills = dc !== undefined && anyTools ? { "thieving-tools": "jam the trigger", ...ways } : ways;
  const direct = Object.entries(skills).map(([skill, label]): Disable => ({ skill, ...(dc && { dc }), label }));
  const before = lasts ? direct.map((way) => ({ ...way, requires: `not ${RUNNING}` })) : direct;
  if (type === "simple") return before;
  const placed = lasts ? { requires: `not ${RUNNING} or victim.held or not victim.inside` } : {};
  if (context.trigger === "loose-timbers") return direct.map((way) => ({ ...way, ...placed }));
  const machine = {
    skill: "thieving-tools",
    dc: Number(context.rule("machine-dr")),
    label: JAM_RUNNING,
  };
  return [...before, { ...machine, ...placed }];
}

export function waysOf(
  context: SampleContext,
  traits: Traits,
  workings: Workings,
  lasts: boolean,
  anyTools: boolean,
): Disable[] {
  const { ways = [], regardless } = workings;
  const fromAfar: Disable = {
    skill: NO_ROLL,
    label: "set it off from a distance",
    result: "spends",
    // Where that still does what the trap is for, as with an alarm, it is no safe way past.
    ...(regardless && { byChoice: true, effects: regardless }),
  };
  return [
    ...disarming(context, traits, lasts, anyTools),
    ...ways,
    ...(context.trigger === "no-trigger" ? [] : [fromAfar]),
    study(context, traits),
  ];
}

export function partsOf(context: SampleContext, { type }: Traits, { release }: Workings): Part[] {
  if (type === "simple" && TRIGGERS[context.trigger].unbreakable) return [];
  const hp = Number(context.rule("part-health"));
  const armor = Number(context.rule("part-armor"));
  const lastEffect: Effects | undefined = release && [
    { kind: "targets", who: "held", effects: [...release, { kind: "move", to: "clear" }] },
  ];
  return [{ id: "mechanism", name: "mechanism", hp, figures: { armor }, ...(lastEffect && { lastEffect }) }];
}
