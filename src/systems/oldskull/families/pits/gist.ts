import { counted } from "../../../../common/words.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { poisonText } from "../../blocks.ts";
import { type BuildRequest, type Design, THE_MONSTERS } from "../../design.ts";
import { checksFor, climbCheck, climbText, ropeText, slipText } from "../drops/climbing.ts";
import { type Fall, fallText } from "../drops/falling.ts";
import { sheddingText } from "../drops/shedding.ts";
import { floodText, HOW_THEY_DROWN, WHO_SINKS } from "../drops/water.ts";
import { CONTENTS, type ContentId } from "./contents.ts";
import { hasLid } from "./coverings.ts";
import { LONG } from "./edge.ts";
import { isWet, type PitPlan } from "./plan.ts";

/** A pit in plain words: who falls in, what waits for them, and how they get out. */

function edgeText({ covering, trapdoor }: PitPlan, width: number, long: boolean, followed: boolean): string {
  if (trapdoor) return "Whoever steps on it makes a DEX check (average) at +2, or falls in.";
  if (covering === "illusionary")
    return `The leading rank falls in, with no roll.${followed ? " Anyone behind falls on 20% for each foot that they are past its edge." : ""}`;
  if (long) return `Everyone on the first half of its ${LONG}' length falls in, with no roll.`;
  const who = covering === "open" ? "If they blunder onto it, each" : "Each";
  return `The pit is ${width}' across. ${who} in the leading rank makes a DEX check (average), or falls in. Whoever is behind one who falls makes an easy check, or follows.`;
}

function contentText(id: ContentId, drop: Fall, rules: OldskullRules): string[] {
  const { sort, poison, rounds = rules["very-fast-walls"] } = CONTENTS[id];
  const slip = slipText(drop);
  if (sort === "spikes")
    return [
      `Roll 1d6. On 3 or less, that many spikes hit, for 1d6 damage each.${poison ? ` For each hit, ${poisonText(poison)}.` : ""}`,
    ];
  if (sort === "walls")
    return [
      `The walls meet after ${counted(rounds, "round")}, for 6d6 damage to anyone still in the pit.${slip ? ` When they part, a climber has ${slip}.` : ""}`,
    ];
  if (id === "teleporter")
    return [
      "After 1 round, anyone still in the pit is sent to a room or another pit of your choice. Friends can follow.",
    ];
  if (id === "fire")
    return [
      "Each round on the coals, save vs. spells or take 3d4 fire damage. Embers deal 2d4 more on the way out. If any round dealt 8 or more, exposed gear saves vs. fire.",
    ];
  return id === "flooding" ? [floodText(Math.floor(drop.feet / 2)), HOW_THEY_DROWN] : [];
}

function waysOutText(plan: PitPlan, drop: Fall, { options, rules }: BuildRequest): string[] {
  const { covering, contents } = plan;
  const climb = climbText(drop, climbCheck(options, contents.includes("flooding")));
  const locks = covering === "locking";
  const lid = `Climbing to the lid takes ${climb} Opening it takes ${locks ? "Open Locks" : "a round"}, and squeezing out takes Climb Walls again, on pain of the whole fall.`;
  const own = covering === "underwater" ? "A swimmer simply reaches the edge." : `Climbing out takes ${climb}`;
  const lifeline =
    checksFor(drop.feet) > 1 ? ` A thrown rope holds them up after ${counted(rules["rope-rounds"], "round")}.` : "";
  return [
    `${hasLid(covering) ? lid : own} ${ropeText(drop, rules)}${locks ? ", once the lid is broken or unlocked" : ""}.`,
    ...(isWet(plan) ? [sheddingText(rules) + lifeline] : []),
  ];
}

export function pitGist(
  plan: PitPlan,
  drop: Fall,
  width: number,
  request: BuildRequest,
): Pick<Design, "gist" | "gistAfter"> {
  const { rules, options } = request;
  return {
    gist: [
      edgeText(plan, width, options.has("long"), width / 2 > rules["rank-spacing"]),
      ...(plan.covering === "underwater" ? [] : [fallText(drop)]),
      ...(isWet(plan) ? [WHO_SINKS, HOW_THEY_DROWN] : []),
      ...plan.contents.flatMap((id) => contentText(id, drop, rules)),
      ...(plan.lair > 0 ? [`Whoever falls in meets ${THE_MONSTERS}.`] : []),
    ],
    gistAfter: waysOutText(plan, drop, request),
  };
}
