import { held } from "../../blocks.ts";
import type { CompendiumEntry, Family } from "../../design.ts";
import { CLIMB_ASSUMES, checksFor, WALLS, waysUp, waysUpText } from "../drops/climbing.ts";
import { DEBRIS, debris, debrisText } from "../drops/collapses.ts";
import { daze, depthOf, fallOf, fallText, ifOnFoot, impact, SOFT_LANDINGS } from "../drops/falling.ts";
import { fallLevel, feetText, type Rated, rated, tensTo } from "../drops/rating.ts";
import { lifeline, shedding } from "../drops/shedding.ts";
import { HOW_THEY_DROWN, sinkOrSwim, TREADING, WATER_ASSUMES, WATER_CONDITIONS, WHO_SINKS } from "../drops/water.ts";

/** `dice` are the d6 of debris. */
// biome-ignore format: one to a few lines
const BRIDGES = [
  { kind: "Collapsing, Wood", dice: 1,
    clue: "A stout timber bridge spans the gulf. Stones hang in nets beneath it, like ballast.",
    reveal: "One plank at the middle is a treadle. It looses the stones to swing through the trestles.",
    description: "A plank sinks, something swings below, and the bridge bursts into kindling.",
    workarounds: ["Stride over the middle plank, lash the stones fast, or cross on a rope of your own."] },
  { kind: "Collapsing, Stone", dice: 2,
    clue: "An arch of fitted stone leaps the gulf. Chains clink somewhere under the roadway.",
    reveal: "A slab at the crown is a plate. It frees iron weights that knock the keystone out.",
    description: "A slab clicks, iron booms on stone, and the arch folds up in the middle.",
    workarounds: ["Walk the parapet past the crown, lash the weights fast, or cross on a rope of your own."] },
  { kind: "Illusionary", dice: 0,
    clue: "A flawless bridge spans the gulf. Moss covers both banks, and stops dead where it begins.",
    reveal: "The bridge casts no shadow. It is a spell, which bears weight until someone is halfway over.",
    description: "The bridge goes out like a candle.",
    workarounds: ["Throw a grapnel across and trust only the rope, or climb down and up the far side."] },
] as const;

function bridge({ kind, dice, ...words }: (typeof BRIDGES)[number], depth: number): CompendiumEntry {
  const ratedAt = (feet: number): Rated => rated(`Bridge, ${kind}, ${feetText(feet)} Fall`, fallLevel(feet, dice));
  const illusion = dice === 0;
  return {
    ...ratedAt(depth),
    ref: illusion ? 48 : 47,
    options: ["water", ...SOFT_LANDINGS, ...WALLS],
    parameters: { depth: depthOf(depth), span: { value: 30, min: 30, max: 1_000, about: "feet across" } },
    build(request) {
      const { rules, options, value } = request;
      const drop = { ...fallOf(request), ...(illusion && { stuns: true }) };
      const wet = drop.landing === "water";
      const plunge = [held("falls"), impact(drop), ...(illusion ? [] : [debris(dice)]), ...daze(drop)];
      return {
        ...ratedAt(drop.feet),
        ...words,
        warning: "Far below the middle of the span, and nowhere else, armor glints among the rocks.",
        gist: [
          `Everyone on the ${value("span")}' span falls, with no roll. ${fallText(drop)}`,
          ...(illusion ? [] : [debrisText(dice)]),
          ...(wet ? [WHO_SINKS, HOW_THEY_DROWN] : []),
        ],
        gistAfter: wet ? undefined : waysUpText(drop, options, rules),
        sites: ["room", "corridor"],
        tags: ["fall", "wide"],
        stone: kind === "Collapsing, Stone",
        magical: illusion,
        inert: illusion,
        reset: { kind: "none" },
        trigger: { kind: "location", sense: "weight", label: "reaching the middle of the bridge" },
        assumes: [
          ...(illusion ? [] : (["fall-stuns"] as const)),
          "rank-spacing",
          ...CLIMB_ASSUMES,
          ...(wet ? WATER_ASSUMES : []),
        ],
        notes: { ...(!illusion && DEBRIS), ...(wet && { Water: TREADING }) },
        ...(wet && { conditions: WATER_CONDITIONS }),
        effects: [
          {
            kind: "targets",
            who: "area",
            area: "the ranks on the bridge",
            reach: Math.ceil(value("span") / 2) - 1,
            effects: [ifOnFoot(...plunge, ...(wet ? sinkOrSwim(rules) : []))],
          },
        ],
        responses: [
          ...waysUp(drop, options, rules),
          ...(wet && checksFor(drop.feet) > 1 ? [lifeline(rules)] : []),
          ...(wet ? shedding(rules) : []),
        ],
      };
    },
  };
}

export const bridges: Family = {
  type: "bridge",
  entries: () => BRIDGES.flatMap((kind) => tensTo(200).map((depth) => bridge(kind, depth))),
};
