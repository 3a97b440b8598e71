import { released } from "../../../../engine/blocks.ts";
import { abilityCheck, held, when } from "../../blocks.ts";
import type { CompendiumEntry } from "../../design.ts";
import { DROPPED, LOSES_GRIP } from "./dropping.ts";
import { depthOf, fall, fallOf, fallText, ifOnFoot, mark, SOFT_LANDINGS } from "./falling.ts";
import { fallLevel, type Rated, rated, tensTo } from "./rating.ts";

/** Ledges and snares, which drop one victim to the floor of the same room. */

const ratedLedge = (feet: number): Rated => rated(`Ledge, Tipping, ${feet}' Fall`, fallLevel(feet));
const ratedSnare = (feet: number): Rated => rated(`Snare, ${feet}' Drop`, fallLevel(feet));

function ledge(depth: number): CompendiumEntry {
  return {
    ...ratedLedge(depth),
    ref: 184,
    options: SOFT_LANDINGS,
    parameters: { depth: depthOf(depth) },
    build(request) {
      const drop = fallOf(request);
      const balance = abilityCheck("dex", "hard", [released("falls to the floor"), ...fall(drop)], {
        success: [mark("balanced", 1)],
      });
      return {
        ...ratedLedge(drop.feet),
        clue: "The only way on is a high ledge, which runs to a door in the far wall. One stretch of it has no dust.",
        reveal: "That stretch is a single slab on an iron axle, with a counterweight in the wall.",
        description: "The ledge tilts out from the wall like a tray, and then swings level again.",
        workarounds: ["Wedge the slab with a spike, or jump it, roped to a friend."],
        warning: "A skeleton with a broken neck lies on the floor beneath the ledge.",
        gist: [
          `Whoever steps on the slab makes a DEX check (hard), or falls. Whoever passes need not check again.`,
          fallText(drop),
        ],
        sites: ["room", "secret-room"],
        tags: ["fall"],
        stone: true,
        remote: false,
        trigger: { kind: "location", sense: "weight", label: "stepping onto the slab" },
        reset: { kind: "immediate" },
        assumes: ["fall-stuns"],
        effects: [
          when("not victim.balanced and not victim.flying", "they have not yet found their balance on it", [balance]),
        ],
      };
    },
  };
}

function snare(depth: number): CompendiumEntry {
  return {
    ...ratedSnare(depth),
    ref: 251,
    options: SOFT_LANDINGS,
    parameters: { depth: depthOf(depth) },
    build(request) {
      const drop = { ...fallOf(request), braced: true };
      const hangs = request.rules["snare-cut"] === "by-choice";
      const caught = [
        held("is hauled up by one ankle"),
        LOSES_GRIP,
        ...(hangs ? [] : [released("falls when the rope is cut"), ...fall(drop)]),
      ];
      return {
        ...ratedSnare(drop.feet),
        clue: "Straw has been strewn across the way with some care. High overhead, a wheel squeaks.",
        reveal: "A noose lies under the straw, and its cord runs up to a pulley and a sack of stones.",
        description: "A cord hisses across the floor, and a weight comes rushing down the wall.",
        workarounds: ["Put a log in the noose, cut the cord first, or heap packs under whoever hangs there."],
        warning: "Far above, a boot turns slowly on a cord. There is still a shin in it.",
        gist: [
          "Whoever steps in it makes a DEX check (hard), or is hauled up by one ankle. Each thing in hand, except a shield, has a 50% chance to drop.",
          `They hang until the rope is cut. ${fallText(drop)}`,
        ],
        sites: ["corridor", "room", "secret-room"],
        tags: ["fall", "covered", "capture"],
        trigger: { kind: "location", sense: "weight", label: "a pressure plate inside the noose" },
        assumes: ["snare-cut", "fall-stuns"],
        conditions: DROPPED,
        effects: [ifOnFoot(abilityCheck("dex", "hard", caught))],
        responses: hangs
          ? [
              { label: "cut themselves down", goal: "escape", success: fall(drop) },
              { label: "cut them down", goal: "rescue", success: fall(drop) },
            ]
          : undefined,
      };
    },
  };
}

export const heights = (): CompendiumEntry[] => tensTo(200).flatMap((feet) => [ledge(feet), snare(feet)]);
