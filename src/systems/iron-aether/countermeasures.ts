import { type Effects, NO_ROLL } from "../../model/effects.ts";
import type { Disable, Notice, Part } from "../../model/trap.ts";
import { RUNNING, set } from "./blocks.ts";
import { STUDY } from "./checks.ts";
import { type Kit, LOST, type Traits, type Workings } from "./sample.ts";
import { UNDERSTANDS } from "./samples/alerts.ts";
import { TRIGGERS } from "./triggers.ts";

/** Spotting, studying, jamming and breaking: the same for every trap, but for its trigger's figures. */

const COMPLEX_MECHANICS = 10;

export function noticeOf(kit: Kit, traits: Traits): Notice {
  const dc = traits.spot?.[kit.trigger] ?? TRIGGERS[kit.trigger].spot;
  if (kit.has("exposed")) return { skill: NO_ROLL, passive: true };
  if (dc === undefined) return { skill: NO_ROLL };
  const easier = kit.has("obvious") && kit.rule("obvious-part") === "advantage";
  const words = [...(kit.has("arcane") ? ["arcane"] : []), ...(easier ? ["advantage"] : [])];
  return { skill: "perception", dc, ...(words.length > 0 && { traits: words }) };
}

function study(kit: Kit, { triggers, type }: Traits): Disable {
  const printed = triggers[kit.trigger];
  const dc =
    printed === LOST ? Number(kit.rule("mechanics-dr")) + (type === "complex" ? COMPLEX_MECHANICS : 0) : printed;
  return {
    skill: kit.has("arcane") ? "arcana" : "mechanics",
    dc,
    traits: [STUDY],
    label: "learn how it works",
    result: "learns",
    // Whoever works it out tells the others.
    effects: [{ kind: "targets", who: "party", effects: [set(UNDERSTANDS, 1)] }],
  };
}

/** A trigger that has done its work is past disabling, and a running machine is worked on from safety or from inside its seals. */
function disarming(kit: Kit, { type }: Traits, lasts: boolean, anyTools: boolean): Disable[] {
  const { ways, disable: dc } = TRIGGERS[kit.trigger];
  const skills = dc !== undefined && anyTools ? { "thieving-tools": "jam the trigger", ...ways } : ways;
  const direct = Object.entries(skills).map(([skill, label]): Disable => ({ skill, ...(dc && { dc }), label }));
  const before = lasts ? direct.map((way) => ({ ...way, requires: `not ${RUNNING}` })) : direct;
  if (type === "simple") return before;
  const placed = lasts ? { requires: `not ${RUNNING} or victim.held or not victim.inside` } : {};
  if (kit.trigger === "loose-timbers") return direct.map((way) => ({ ...way, ...placed }));
  const machine = {
    skill: "thieving-tools",
    dc: Number(kit.rule("machine-dr")),
    label: "jam the mechanism, even as it runs",
  };
  return [...before, { ...machine, ...placed }];
}

export function waysOf(kit: Kit, traits: Traits, workings: Workings, lasts: boolean, anyTools: boolean): Disable[] {
  const { ways = [], regardless } = workings;
  const fromAfar: Disable = {
    skill: NO_ROLL,
    label: "set it off from a distance",
    result: "spends",
    // Where that still does what the trap is for, as with an alarm, it is no safe way past.
    ...(regardless && { byChoice: true, effects: regardless }),
  };
  return [
    ...disarming(kit, traits, lasts, anyTools),
    ...ways,
    ...(kit.trigger === "no-trigger" ? [] : [fromAfar]),
    study(kit, traits),
  ];
}

export function partsOf(kit: Kit, { type }: Traits, { release }: Workings): Part[] {
  if (type === "simple" && TRIGGERS[kit.trigger].unbreakable) return [];
  const hp = Number(kit.rule("part-health"));
  const armor = Number(kit.rule("part-armor"));
  const lastEffect: Effects | undefined = release && [
    { kind: "targets", who: "held", effects: [...release, { kind: "move", to: "clear" }] },
  ];
  return [{ id: "mechanism", name: "mechanism", hp, figures: { armor }, ...(lastEffect && { lastEffect }) }];
}
