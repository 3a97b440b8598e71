import { at, refuse } from "../../../../common/errors.ts";
import { counted } from "../../../../common/words.ts";
import { released } from "../../../../engine/blocks.ts";
import type { Effect, Effects } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import type { OldskullRules } from "../../assumptions.ts";
import {
  abilityCheck,
  condition,
  damage,
  everyoneIn,
  held,
  MONSTER_LEVELS,
  monsters,
  saveForHalf,
  when,
} from "../../blocks.ts";
import { type CompendiumEntry, type Design, THE_MONSTERS } from "../../design.ts";
import { rope } from "../drops/climbing.ts";
import { DROPPED, LOSES_GRIP } from "../drops/dropping.ts";
import { type Rated, rated } from "../drops/rating.ts";
import { shedding, sheddingText } from "../drops/shedding.ts";
import { HOW_THEY_DROWN, sinkOrSwim, TREADING, WATER_ASSUMES, WATER_CONDITIONS, WHO_SINKS } from "../drops/water.ts";
import { MOUTHS } from "./mouths.ts";

interface Slide {
  readonly mouth: keyof typeof MOUTHS;
  readonly levels: number;
  readonly pool: boolean;
  /** The Monster Level of what waits below, or 0. */
  readonly lair: number;
}

function ratedSlide({ mouth, levels, pool, lair }: Slide): Rated {
  const withoutLair = pool ? "Pool" : "Empty Room";
  const end = lair ? `Monster Lair (Monster Level ${at(MONSTER_LEVELS, lair - 1)})` : withoutLair;
  const { title } = MOUTHS[mouth];
  const plainTrapdoor = mouth === "trapdoor" && levels === 1 && !pool && !lair;
  return rated(
    plainTrapdoor
      ? title
      : `${title} to ${end}, Descending ${at(["One Level", "Two Levels", "Three Levels"], levels - 1)}`,
    lair ? lair + levels + 2 : 2 * levels - Number(!pool),
  );
}

const UP_TOP = "not victim.flying and not victim.stranded";

function descent({ mouth, levels, lair }: Slide, deep: boolean, rules: OldskullRules): Effects {
  const down = `slides down ${counted(levels, "level")}`;
  const arrival = [condition("stranded"), LOSES_GRIP, ...(deep ? sinkOrSwim(rules, held("sinks")) : [])];
  const lurkers = lair ? [monsters(lair)] : [];
  if (mouth !== "stairs") {
    const narrow = mouth === "trapdoor" ? { bonus: 2, footing: true } : {};
    return [
      when(UP_TOP, "on foot", [abilityCheck("dex", "average", [released(down), ...arrival, ...lurkers], narrow)]),
    ];
  }
  // Whoever does not tumble is put clear first, so that `victims` counts only those who do.
  const tumbles: Effect = when(
    UP_TOP,
    "on foot",
    [{ kind: "move", to: "area", label: down }],
    [released("does not slide")],
  );
  const heap = saveForHalf(damage("victims"), { traits: ["dodge"] });
  return [
    everyoneIn("the stairwell", tumbles),
    everyoneIn("the heap", heap),
    everyoneIn("the heap", ...arrival),
    ...lurkers,
  ];
}

function outOfThePool(rules: OldskullRules): TrapResponse[] {
  return [
    { label: "swim to the edge", goal: "escape", requires: "not victim.submerged" },
    { ...rope(1, rules), label: "fish them out of the pool" },
    ...shedding(rules),
  ];
}

function descentText({ mouth, levels, lair }: Slide, deep: boolean): string[] {
  const down = `slides down ${counted(levels, "level")}`;
  const who =
    mouth === "stairs"
      ? `Everyone on the stairs ${down}, with no roll. Each takes 1 damage for each person in the heap (save vs. spells for half).`
      : `Whoever set it off makes a DEX check (average)${mouth === "trapdoor" ? " at +2" : ""}, or ${down} alone.`;
  return [
    `${who} Each thing in hand, except a shield, has a 50% chance to slip from their grasp. The way back up takes a rope.`,
    ...(deep ? [`The slide ends in deep water. ${WHO_SINKS}`, HOW_THEY_DROWN] : []),
    ...(lair ? [`At the bottom they meet ${THE_MONSTERS}.`] : []),
  ];
}

function design(slide: Slide, rules: OldskullRules): Design {
  const { mouth, levels, pool, lair } = slide;
  if (pool && lair)
    refuse("unknown-option", "A slide ends in a pool or in a lair, not in both.", "Set lair=0 for a pool.");
  const { title: _title, ref: _ref, ...words } = MOUTHS[mouth];
  const deep = pool && rules["slide-pools"] === "deep";
  const water = pool ? " Water laps at the far end." : "";
  const below = lair ? " Something stirs at the far end." : water;
  return {
    ...ratedSlide(slide),
    ...words,
    reveal: words.reveal + below,
    gist: descentText(slide, deep),
    gistAfter: [
      `A rope as long as the slide brings someone back in ${counted(levels * rules["rope-rounds"], "round")}.`,
      ...(deep
        ? [`A friend can fish someone out in ${counted(rules["rope-rounds"], "round")}. ${sheddingText(rules)}`]
        : []),
    ],
    warning: "Long scratches, five abreast, run across the stone and stop at a seam.",
    ...(deep && { notes: { Water: TREADING } }),
    tags: ["fall", "covered", ...(lair ? (["monster"] as const) : [])],
    stone: mouth !== "trapdoor",
    assumes: ["rope-rounds", ...(pool ? (["slide-pools"] as const) : []), ...(deep ? WATER_ASSUMES : [])],
    conditions: {
      stranded: {
        about: "on a deeper level, and cannot climb back without a rope",
        // A staircase takes everyone down together.
        ...(mouth !== "stairs" && { away: true }),
      },
      ...DROPPED,
      ...(deep && WATER_CONDITIONS),
    },
    effects: descent(slide, deep, rules),
    responses: [
      { ...rope(levels, rules), label: "let down a rope as long as the slide", goal: "cure", condition: "stranded" },
      ...(deep ? outOfThePool(rules) : []),
    ],
  };
}

export function slideEntry(slide: Slide): CompendiumEntry {
  return {
    ...ratedSlide(slide),
    ref: MOUTHS[slide.mouth].ref,
    options: slide.pool || slide.lair ? undefined : ["pool"],
    parameters: {
      levels: { value: slide.levels, min: 1, max: 3, about: "levels down" },
      ...(!slide.pool && { lair: { value: slide.lair, min: 0, max: 10, about: "Monster Level of a lair below" } }),
    },
    build: ({ rules, options, value }) =>
      design(
        {
          ...slide,
          levels: value("levels"),
          pool: slide.pool || options.has("pool"),
          lair: slide.pool ? 0 : value("lair"),
        },
        rules,
      ),
  };
}
