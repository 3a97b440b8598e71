import { LIMITS } from "../../../../common/limits.ts";
import { released } from "../../../../engine/blocks.ts";
import type { Effect, Effects } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, damage, itemSaves, poison, save, when } from "../../blocks.ts";
import { fallBack, splash } from "../drops/climbing.ts";
import { daze, type Fall, fall, impact, mark } from "../drops/falling.ts";
import { floodRises, sinkOrSwim } from "../drops/water.ts";
import { CONTENTS, type Content } from "./contents.ts";
import { hasLid } from "./coverings.ts";
import { isWet, type PitPlan } from "./plan.ts";

/** What waits for those who fall in. */

/** A test for being partway out: `progress` counts a climb's checks, and `perch` is the place beneath a lid. */
const climbing = ({ covering }: PitPlan): string =>
  hasLid(covering) ? "(victim.progress or victim.perch)" : "victim.progress";

function spikes({ poison: type }: Content, rules: OldskullRules): Effect {
  const dose = type && (rules["spike-poison-bonus"] === "yes" ? poison(type) : { ...poison(type), bonus: 0 });
  const each: Effect = { kind: "repeat", times: "spikes", effects: [damage("1d6"), ...(dose ? [dose] : [])] };
  return {
    kind: "roll",
    name: "spikes",
    amount: "1d6",
    effects: [when("spikes <= 3", "it is 3 or less (that many hit)", [each])],
  };
}

function coals(plan: PitPlan, rules: OldskullRules): Effect {
  const once = rules["pit-fire-items"] === "once";
  const items = itemSaves("exposed", "item-fire");
  const flames = damage("3d4", "fire", { bands: [{ atLeast: 8, effects: [once ? mark("scorched", 1) : items] }] });
  const burn = save("spells", [flames], { traits: ["fire"] });
  return {
    // Death ends the burning but not the clock: item saves in a different round for each death cost the odds dearly.
    kind: "rounds",
    now: true,
    until: "not victim.held",
    untilLabel: "they are out",
    each: [when(`not victim.dead and not ${climbing(plan)}`, "on the coals", [burn])],
    after: [
      when("not victim.held and not victim.dead", "they got out", [damage("2d4", "fire")]),
      ...(once ? [when("victim.scorched", "any round dealt 8 or more", [mark("scorched", 0), items])] : []),
    ],
  };
}

function flood(plan: PitPlan, rules: OldskullRules): Effect {
  return {
    kind: "rounds",
    count: Math.min(LIMITS.rounds, Math.floor(plan.depth / 2)),
    until: "victim.submerged or victim.dead or not victim.held",
    untilLabel: "they are out",
    each: [floodRises(rules, `not ${climbing(plan)}`)],
  };
}

const TELEPORT: Effect = {
  kind: "delay",
  rounds: 1,
  effects: [when("victim.held", "still in the pit", [released("vanishes"), condition("teleported")])],
};

function crush(plan: PitPlan, drop: Fall, rounds: number, rules: OldskullRules): Effect {
  const lidded = hasLid(plan.covering);
  const slip = fallBack(drop);
  const tumble = lidded ? [when("victim.perch", "under the lid", fall(drop), slip), mark("perch", 0)] : slip;
  const released = when(climbing(plan), "caught part way up", [
    { kind: "delay", rounds: 1, effects: [...tumble, mark("progress", 0), ...splash(drop, rules)] },
  ]);
  const effects = [damage("6d6"), ...splash(drop, rules), ...(plan.covering === "underwater" ? [] : [released])];
  return { kind: "delay", rounds, effects: [when("victim.held", "still in the pit as its walls meet", effects)] };
}

/** What befalls each one who falls in, as a line of the card to each step. */
export function landing(plan: PitPlan, drop: Fall, rules: OldskullRules): Effects {
  const { contents, covering } = plan;
  const stakes = contents.flatMap((id) => (CONTENTS[id].sort === "spikes" ? [spikes(CONTENTS[id], rules)] : []));
  const steps = [
    covering === "underwater" ? [] : [impact(drop), ...stakes, ...daze(drop)],
    isWet(plan) ? sinkOrSwim(rules) : [],
    contents.includes("fire") ? [coals(plan, rules)] : [],
    contents.includes("flooding") ? [flood(plan, rules)] : [],
    contents
      .flatMap((id) => (id === "very-fast-walls" ? rules[id] : (CONTENTS[id].rounds ?? [])))
      .map((rounds) => crush(plan, drop, rounds, rules)),
    contents.includes("teleporter") ? [TELEPORT] : [],
  ].filter((step) => step.length > 0);
  return steps.map((step, index) => ({
    kind: "targets",
    who: "area",
    where: "victim.falling",
    effects: index < steps.length - 1 ? step : [mark("falling", 0), ...step],
  }));
}
