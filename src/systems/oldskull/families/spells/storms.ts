import { chance, condition, damage, within } from "../../blocks.ts";
import { SIGHTLESS } from "../../conditions.ts";
import type { BuildRequest } from "../../design.ts";
import { blast } from "./casting.ts";
import type { Casting, SpellKind } from "./spell.ts";

function gust(caster: number, { rules: { light } }: BuildRequest): Casting {
  const dark = within(10 * caster, "the wind", condition("unlit"));
  const doused = { torch: [dark], lantern: [chance(Math.min(100, 5 * caster), [dark])], magic: [], none: [] }[light];
  return {
    tags: ["wide"],
    assumes: ["light", "blind-handiwork"],
    gist: [
      `For 1 round, nobody in a path 10' by ${10 * caster}' can advance. Their torches blow out, and they are blind until someone strikes a light.`,
    ],
    conditions: {
      buffeted: { about: "cannot advance", speed: 0 },
      unlit: { about: "their torch or lantern is out, and they cannot see", ...SIGHTLESS },
    },
    responses: [{ label: "strike a light", goal: "cure", condition: "unlit" }],
    effects: [within(10 * caster, `a path 10' by ${10 * caster}'`, condition("buffeted", 1)), ...doused],
  };
}

function iceStorm(_caster: number, { options }: BuildRequest): Casting {
  const sleet = [condition("blinded", 1), condition("slithering", 1), chance(50, [condition("prone", 1)])];
  if (!options.has("sleet"))
    return { tags: ["wide"], effects: [within(40, "a 40' square", damage("3d10", undefined, { shared: true }))] };
  return {
    tags: ["wide"],
    description: "Sleet drives into your eyes, and the floor glazes over.",
    conditions: { slithering: { about: "moves at half rate; one who stands still does not fall", speed: 0.5 } },
    effects: [within(80, "an 80' square", ...sleet)],
  };
}

// biome-ignore format: a few lines to a spell
export const storms: SpellKind = {
  reveal: "A rod of crystal is bedded in the wall, with a tiny storm turning inside it.",
  warning: "A whole company lies here in marching order, all struck down in the same stride.",
  workarounds: ["Cross one at a time, far apart, or wall the crystal in with clay and a tower shield."],
  spells: [
    { ref: 267, name: "Cone of Cold", list: "mage", level: 5, caster: 9,
      clue: "Your breath smokes here, and the flagstones are split as if by many winters.",
      description: "A white blast howls out, and furs everything in its path with frost.",
      cast: (caster, { rules }) => blast([5 * caster, `a ${5 * caster}' cone`], `${caster}d4+${caster}`, "cold", "item-cold", rules) },
    { ref: 285, name: "Gust of Wind", list: "mage", level: 3, caster: 5, cast: gust,
      clue: "The floor is swept bare, and all the litter lies heaped at one end.",
      description: "A gale comes out of nowhere and leans on you like a shoulder." },
    { ref: 289, name: "Ice Storm", list: "mage", level: 4, caster: 7, cast: iceStorm, options: ["sleet"],
      clue: "The floor is dimpled all over, and puddles stand under a dry ceiling.",
      description: "Hailstones as big as fists hammer down." },
    { ref: 292, name: "Lightning Bolt", list: "mage", level: 3, caster: 5,
      clue: "The hair lifts on your arms, and the air tastes of copper.",
      description: "A blue-white bolt splits the dark, and the thunder hits like a door.",
      cast: (caster, { rules }) => ({
        ...blast([40, "a forked bolt 10' by 40'"], `${caster}d6`, "lightning", "item-lightning", rules),
        notes: { Shape: "It may instead be one bolt, 5' by 80', that catches a single file. Either rebounds from stone." } }) },
  ],
};
