import type { Effect, Effects } from "../../../../model/effects.ts";
import { condition, damage, death, everyoneIn, held, when, within } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { isSmall } from "./casting.ts";
import type { Casting, SpellKind } from "./spell.ts";

const grounded = (...effects: Effect[]): Effect => when("not victim.flying", "on the ground", effects);

function earthquake(caster: number, { rules }: BuildRequest): Casting {
  const swallowed = when(
    `1d24 <= 4 + 2 * ${isSmall(rules)} - (victim.height >= 8)`,
    "a 1 in 6 chance comes up (1 in 4 for the small, 1 in 8 for the large)",
    [death("a fissure")],
  );
  return {
    tags: ["wide", "noise"],
    assumes: ["small-height"],
    gist: [
      `Everyone on the ground in a circle ${5 * caster}' across has a 1 in 6 chance to die in a fissure, with no save. It is 1 in 4 for small folk, and 1 in 8 for the large.`,
    ],
    notes: { Tunnels: "If you want a weak roof to come down too, run Ceiling, Collapsing." },
    effects: [within(Math.floor(2.5 * caster), `a circle ${5 * caster}' across`, grounded(swallowed))],
  };
}

function reverseGravity(_caster: number, { value }: BuildRequest): Casting {
  const fall = damage(`${Math.floor(value("ceiling") / 10)}d6`, "falling");
  return {
    tags: ["wide", "fall"],
    workarounds: ["Spike a rope to the floor and clip on, or fish for the bait from the doorway."],
    effects: [everyoneIn("the spell's area", grounded({ kind: "repeat", times: 2, effects: [fall] }))],
  };
}

function rockToMud(caster: number, { rules }: BuildRequest): Casting {
  const smothering: Effect = {
    kind: "delay",
    rounds: "victim.breath",
    effects: [when("victim.mired", "still mired", [death("smothered")])],
  };
  const sinking = [held("sinks in"), condition("mired"), ...(rules["mud-depth"] === "overhead" ? [smothering] : [])];
  const success: Effects = [{ kind: "recover", name: "mired" }];
  return {
    tags: ["wide", "capture"],
    gist: [
      `Up to ${caster} cubes of floor, each 20' across, turn to mud. Everyone standing there is stuck fast, with no save.`,
    ],
    assumes: ["mud-depth"],
    conditions: { mired: { about: "stuck fast in the mud", speed: 0 } },
    responses: [
      { label: "flounder to the edge", goal: "escape", check: { skill: "str", traits: ["average"] }, success },
      { label: "haul them out with a rope", goal: "rescue", success },
    ],
    effects: [everyoneIn(`${caster} cubes of 20'`, grounded(...sinking))],
  };
}

// biome-ignore format: a few lines to a spell
export const earth: SpellKind = {
  reveal: "A clay tablet is wedged under one stone, and the ground hums around it.",
  warning: "An arm in a rotted sleeve sticks up out of solid rock.",
  workarounds: ["Rope up to something far away and solid, and cross one at a time, or fly."],
  spells: [
    { ref: 274, name: "Earthquake", list: "cleric", level: 7, caster: 16, cast: earthquake,
      clue: "Long seams wander across the floor, and the pattern does not quite meet across them.",
      description: "The ground bucks, gapes in a dozen places, and grinds shut again." },
    { ref: 307, name: "Reverse Gravity", list: "mage", level: 7, caster: 14, cast: reverseGravity,
      parameters: { ceiling: { value: 30, min: 10, max: 200, about: "the ceiling's height in feet" } },
      clue: "Coins glitter on the floor. High above them, the ceiling is stained.",
      description: "Up becomes down. You hit the ceiling, and then down remembers itself." },
    { ref: 317, name: "Transmute Rock to Mud", list: "druid", level: 5, caster: 9, cast: rockToMud,
      clue: "The floor has no joints here, only ripples, and a bootprint sunk in the stone.",
      description: "The stone sags, glistens, and swallows your boots." },
  ],
};
