import { condition } from "../../engine/blocks.ts";
import { allEffects, mapEffects } from "../../engine/effect-tree.ts";
import type { Effect } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { DEACTIVATE } from "./design.ts";

/** The compendium's traps, without the habits that would mark them as its own in another game. */

const isMagical = ({ tags = [] }: Trap): boolean => tags.includes("magical");

/** Only here does a fall stun. Elsewhere it leaves its victim prone. */
function withPlainFalls(trap: Trap): Trap {
  if (!allEffects(trap.effects).some((one) => one.kind === "damage" && one.type === "falling")) return trap;
  const landed = (one: Effect): Effect =>
    one.kind === "condition" && one.name === "stunned" ? condition("prone") : one;
  return {
    ...trap,
    effects: mapEffects(trap.effects, landed),
    responses: trap.responses?.map((way) => ({ ...way, failure: way.failure && mapEffects(way.failure, landed) })),
  };
}

/** The work that stops a machine, by the words of its trigger. The book says only that it is deactivated. */
// biome-ignore format: a table
const WORKS: readonly (readonly [trigger: RegExp, work: string])[] = [
  [/\bfuse\b/, "draw out the fuse"], [/water clock/, "unhook the water clock"], [/\bgears\b/, "let down the timer's spring"],
  [/\bscrew\b/, "pin the weight to its screw"], [/\bfloat\b/, "unhook the float"], [/sandglass/, "pin the sandglass upright"],
  [/springs it on/, "pin the catch that lets it go"], [/\bsigil\b/, "jam the catch that the sigil works"],
  [/\brune\b/, "jam the catch that the rune works"], [/word aloud/, "jam the catch behind the carved ear"],
  [/pressure plate/, "jam the plate"], [/tripwire/, "slacken the wire"], [/loose .* floor/, "wedge the loose floor"],
  [/middle stair/, "wedge the middle tread"], [/\bhandle\b/, "unhook the handle"], [/the door/, "unhook it from the latch"],
  [/the chest/, "unhook it from the lid"], [/the idol/, "pin down the stud under the idol"],
  [/the lid/, "pin the lid's hinge"], [/the altar/, "wedge the top of the altar"], [/the body/, "cut its thread from the body"],
];

function workOn({ trigger }: Trap, plain: Trap): string {
  if (isMagical(plain)) return "unravel its magic";
  return WORKS.find(([words]) => words.test(trigger.label ?? ""))?.[1] ?? "jam its works";
}

/** `plain` is the same design with no fittings. */
export function retold(trap: Trap, plain: Trap): Trap {
  const disable = trap.disable.map((way) => (way.label === DEACTIVATE ? { ...way, label: workOn(trap, plain) } : way));
  // Magic that only sets a mechanism off does not make its blow magical.
  const tags = isMagical(trap) && !isMagical(plain) ? [...(trap.tags ?? []), "mechanical"] : trap.tags;
  return withPlainFalls({ ...trap, tags, disable });
}
