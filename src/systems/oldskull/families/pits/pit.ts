import type { Effect } from "../../../../model/effects.ts";
import type { ConditionRule, Parameter } from "../../../../model/trap.ts";
import type { AssumptionId } from "../../assumptions.ts";
import { monsters, when } from "../../blocks.ts";
import type { BuildRequest, CompendiumEntry, Design } from "../../design.ts";
import { CLIMB_ASSUMES } from "../drops/climbing.ts";
import { depthOf } from "../drops/falling.ts";
import { floodAssumes, TREADING, WATER_ASSUMES, WATER_CONDITIONS } from "../drops/water.ts";
import { landing } from "./bottom.ts";
import { CONTENTS } from "./contents.ts";
import { COVERINGS, HATCH, hasLid } from "./coverings.ts";
import { atTheEdge, LONG } from "./edge.ts";
import { pitGist } from "./gist.ts";
import {
  fallInto,
  fitted,
  isCombination,
  isWet,
  optionsFor,
  PIT_OPTIONS,
  type PitPlan,
  ratedPit,
  refOf,
  TRAPDOOR_OPTIONS,
} from "./plan.ts";
import { LOCKING_LID, waysOut } from "./ways-out.ts";

const LAIR = {
  clue: "There is a rank smell.",
  reveal: "Something moves at the bottom.",
  workaround: "Feed what lives there, or drop burning oil on it.",
};
const TELEPORTED: ConditionRule = {
  about: "in a room or another pit of your choice, cut off; friends can follow",
  away: true,
  loss: "teleported away",
};
const WIDTH: Parameter = { value: 10, min: 4, max: 40, about: "feet across" };

const entered = (to: number): Effect => ({ kind: "set", name: "entered", to });

function notesOn(plan: PitPlan, long: boolean, width: number): Record<string, string> {
  const { covering, contents, depth } = plan;
  const illusion = covering === "illusionary";
  return {
    ...(isCombination(plan) && {
      Caution: "The book advises against combination death pits, as too deadly to be fun.",
    }),
    ...((illusion || !long) && {
      Edge: illusion
        ? `It is ${width}' across, and goes when the leader is halfway. Anyone behind falls on 20% for each foot past its edge.`
        : `${plan.trapdoor ? "" : `It is ${width}' across. `}DEX check: +3 if slow, -3 if running, +1 for each hand on a pole.`,
    }),
    ...(covering === "open" && { Light: "Unlit or at a run, it takes a search." }),
    ...(isWet(plan) && { Water: TREADING }),
    ...(contents.includes("flooding") && {
      Flood: `The water rises 1' a round, to ${Math.floor(depth / 2)}'. It covers the senseless at once, and others when it reaches their height.`,
    }),
  };
}

function design(plan: PitPlan, request: BuildRequest, across: number): Design {
  const { rules, options } = request;
  const { covering, contents, lair, trapdoor } = plan;
  const drop = fallInto(plan, options);
  const long = options.has("long");
  const wet = isWet(plan);
  const flooding = contents.includes("flooding");
  const teleports = contents.includes("teleporter");
  const locks = covering === "locking";
  const width = long ? Math.max(LONG, across) : across;
  const top = trapdoor ? HATCH : COVERINGS[covering];
  const layers = [top, ...contents.map((id) => CONTENTS[id]), ...(lair ? [LAIR] : [])];
  const mechanical = hasLid(covering) || flooding || contents.some((id) => CONTENTS[id].sort === "walls");
  const assumes: AssumptionId[] = covering === "illusionary" || long ? ["rank-spacing"] : [];
  assumes.push(...CLIMB_ASSUMES);
  if (contents.includes("very-fast-walls")) assumes.push("very-fast-walls");
  if (contents.some((id) => CONTENTS[id].poison)) assumes.push("spike-poison-bonus");
  if (locks) assumes.push("lid-rounds");
  if (wet) assumes.push(...WATER_ASSUMES);
  else if (flooding) assumes.push(...floodAssumes(rules));
  else if (contents.includes("fire")) assumes.push("pit-fire-items");
  return {
    ...ratedPit(plan),
    ...pitGist(plan, drop, width, request),
    clue: layers.map(({ clue }) => clue).join(" "),
    reveal: layers.map(({ reveal }) => reveal).join(" "),
    description: top.description,
    workarounds: layers.map(({ workaround }) => workaround),
    warning: "A rope is tied to a spike in the wall. Its other end has frayed through, and a name is chalked above it.",
    notes: notesOn(plan, long, width),
    options: optionsFor(plan, options),
    sites: ["corridor", "room", "secret-room"],
    tags: ["fall", ...(covering === "open" ? [] : (["covered"] as const)), ...(lair ? (["monster"] as const) : [])],
    stone: !trapdoor && covering !== "illusionary",
    magical: covering === "illusionary" || teleports,
    inert: !mechanical,
    remote: false,
    noticed: covering === "open" ? "in-light" : undefined,
    trigger: { kind: "location", sense: "weight", label: long ? "reaching the middle of its cover" : top.trigger },
    reset: { kind: covering === "hidden" || covering === "illusionary" || flooding ? "manual" : "immediate" },
    assumes,
    ...((wet || flooding || teleports) && {
      conditions: { ...((wet || flooding) && WATER_CONDITIONS), ...(teleports && { teleported: TELEPORTED }) },
    }),
    ...((locks || lair > 0) && {
      counters: { ...(locks && { locked: 1 }), ...(lair > 0 && { entered: 0 }) },
    }),
    ...(locks && { ...LOCKING_LID, breakInRounds: rules["lid-rounds"] }),
    effects: [
      atTheEdge(plan, long, width, rules, lair > 0 ? [entered(1)] : []),
      ...landing(plan, drop, rules),
      ...(lair > 0 ? [when("entered", "anyone fell in", [entered(0), monsters(lair)])] : []),
    ],
    responses: waysOut(plan, drop, request),
  };
}

export function pitEntry(plan: PitPlan): CompendiumEntry {
  return {
    ...ratedPit(plan),
    ref: refOf(plan),
    options: plan.trapdoor ? TRAPDOOR_OPTIONS : PIT_OPTIONS,
    parameters: {
      depth: depthOf(plan.depth, "feet deep"),
      lair: { value: plan.lair, min: 0, max: 10, about: "a lair's Monster Level" },
      ...(plan.covering === "illusionary" && { width: WIDTH }),
    },
    build: (request) =>
      design(fitted(plan, request), request, plan.covering === "illusionary" ? request.value("width") : WIDTH.value),
  };
}
