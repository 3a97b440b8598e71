import type { Effect } from "../../../../model/effects.ts";
import { abilityCheck, damage, everyoneIn, held, save, saveForHalf } from "../../blocks.ts";
import type { CompendiumEntry } from "../../design.ts";
import { CLIMB_ASSUMES, waysUp, waysUpText } from "./climbing.ts";
import { daze, depthOf, fallOf, fallText, ifOnFoot, impact, SOFT_LANDINGS } from "./falling.ts";
import { fallLevel, type Rated, rated, tensTo } from "./rating.ts";

/** Floors and stairs that give way. */

export const DEBRIS = { Debris: "The save is against the wreckage that falls with them." };

/** What comes down on top of those who fall. DEX helps, unless a DEX check came first. */
export function debris(dice: number, dodged = true): Effect {
  return save("spells", [damage(`${dice}d6`)], { traits: dodged ? ["dodge"] : [] });
}

export const debrisText = (dice: number): string =>
  `Each must also save vs. spells, or take ${dice}d6 from the wreckage.`;

// biome-ignore format: one to a few lines
const FLOORS = [
  { material: "Wooden", dice: 2,
    clue: "The boards are springy underfoot, and a cool draft comes up between them.",
    reveal: "Every joist has been sawn almost through, and there is only darkness beneath.",
    description: "The joists crack one after another, and the whole room drops in a storm of planks." },
  { material: "Stone", dice: 3,
    clue: "A spilled drink would run to the middle of this room. Footsteps ring a little too long.",
    reveal: "The flags lie on a flat vault, and its keystone is held by a single wedge.",
    description: "The flags sag, grind and pour away, and the whole room goes down with them." },
] as const;

function floor({ material, dice, ...words }: (typeof FLOORS)[number], depth: number): CompendiumEntry {
  const ratedAt = (feet: number): Rated =>
    rated(`Floor, Collapsing, ${material}, ${feet}' Distance`, fallLevel(feet, dice));
  return {
    ...ratedAt(depth),
    ref: 132,
    options: ["near-doors", ...SOFT_LANDINGS],
    parameters: { depth: depthOf(depth) },
    build(request) {
      const drop = fallOf(request);
      const mercy = request.options.has("near-doors");
      const plunge = [held("falls to the level below"), impact(drop), debris(dice, !mercy), ...daze(drop)];
      return {
        ...ratedAt(drop.feet),
        ...words,
        workarounds: ["Cross on a line spiked to both walls, or roll a full barrel in first."],
        removal: "shore up a safe path",
        warning: "The doorway before this one opens on a room with no floor, and bones in the rubble far below.",
        notes: {
          ...DEBRIS,
          Monsters: `Any in the room fall too, and any below take ${2 * Math.floor(drop.feet / 10)}d6 damage.`,
        },
        gist: [
          `Everyone in the room ${mercy ? "who fails a DEX check (hard) " : ""}drops to the level below. ${fallText(drop)}`,
          debrisText(dice),
        ],
        gistAfter: waysUpText(drop, request.options, request.rules),
        sites: ["room", "secret-room"],
        tags: ["fall", "wide"],
        stone: material === "Stone",
        trigger: { kind: "location", sense: "weight", label: "walking out onto the floor" },
        reset: { kind: "none" },
        assumes: ["fall-stuns", ...CLIMB_ASSUMES],
        effects: [everyoneIn("the room", mercy ? ifOnFoot(abilityCheck("dex", "hard", plunge)) : ifOnFoot(...plunge))],
        responses: waysUp(drop, request.options, request.rules),
      };
    },
  };
}

/** Unlike a fall, it counts a part of 10' as a whole. */
function ratedStairs(feet: number): Rated {
  const top = 10 * Math.ceil(feet / 10);
  return rated(`Stairs, Collapsing, ${top === 10 ? 5 : top - 9}' to ${top}' Collapse Distance`, fallLevel(top));
}

function stairs(length: number): CompendiumEntry {
  return {
    ...ratedStairs(length),
    ref: 331,
    parameters: {
      length: { value: length, min: 5, max: 200, about: "feet from the middle of the stairs to their foot" },
    },
    build: ({ value }) => ({
      ...ratedStairs(value("length")),
      clue: "Crumbs of mortar lie on every step, and more patter down somewhere underneath.",
      reveal: "The arch under the middle steps is cracked through, and will not bear a footstep.",
      description: "The steps break their back, and everyone rides down in a torrent of masonry. The stairs are gone.",
      workarounds: ["Pass the middle steps on a rope spiked to the wall, or prop the arch from below."],
      removal: "wedge the cracked arch",
      warning: "A twin of this staircase lies in a heap beside it, with a gauntlet sticking out.",
      sites: ["staircase"],
      tags: ["fall", "wide"],
      stone: true,
      trigger: { kind: "location", sense: "weight", label: "reaching the middle of the stairs" },
      reset: { kind: "none" },
      effects: [
        everyoneIn(
          "the stairwell",
          ifOnFoot(saveForHalf(damage(`${Math.ceil(value("length") / 10)}d6`, "falling"), { traits: ["dodge"] })),
        ),
      ],
    }),
  };
}

export const collapses = (): CompendiumEntry[] =>
  tensTo(200).flatMap((feet) => [...FLOORS.map((kind) => floor(kind, feet)), stairs(feet)]);
