import { sameValue } from "../../../../common/values.ts";
import type { Drowning } from "../../../../model/capabilities/conversion.ts";
import type { Effect, Effects } from "../../../../model/effects.ts";
import type { ConditionRule } from "../../../../model/trap.ts";
import type { AssumptionId, OldskullRules } from "../../assumptions.ts";
import { condition, damage, death, when } from "../../blocks.ts";
import { mark } from "./falling.ts";

/** Treading water, held breath and drowning (#214), and a flood that rises (#215). They act on one who is held. */

export const WATER_CONDITIONS: Readonly<Record<string, ConditionRule>> = {
  submerged: {
    about: "breath lasts 1 round, or 2 with CON 6, 3 with 9, 4 with 13 and 5 with 16",
    forbids: ["climb", "dispel"],
  },
  barehanded: { about: "what they held is at the bottom" },
  unburdened: { about: "all that they carried is at the bottom" },
  unarmored: { about: "light enough to float" },
  roped: { about: "held up, whatever they weigh" },
  sunk: { about: "it is at the bottom, and no longer counts in AC", modifiers: { ruined: 1 } },
};

export const TREADING =
  "Add up their burden: leather 3, chain 6, plate mail 9, full plate 12 (2, 3, 4 or 6 if magic), each full hand 2, each step of encumbrance 5. If it reaches their CON, they are too heavy. If not, they float an hour for each point to spare.";

/** Both are lines of a gist. */
export const WHO_SINKS =
  "Anyone unconscious or overloaded sinks. It takes CON above 3 to swim in leather, 6 in chain and 9 in plate mail (2 more for each full hand, and 5 for each step of encumbrance).";
export const HOW_THEY_DROWN =
  "Under water, breath lasts 3 rounds with CON 9 (2 with CON 6, 4 with CON 13, 5 with CON 16). Each round after that costs 40% of their full hp, and the third kills.";

/** For a gist. */
export const floodText = (feet: number): string =>
  `Water rises 1' a round, to ${feet}', and nobody can swim in it. ${feet < 6 ? "It can drown only the unconscious, and those no taller than that." : "It covers the unconscious at once, and others when it reaches their height."}`;

export const WATER_ASSUMES: readonly AssumptionId[] = [
  "shed-weight",
  "shed-load-rounds",
  "shed-armor-rounds",
  "senseless-breath",
];

export const SENSELESS = "(victim.down or victim.unconscious)";
const HOURS_AFLOAT = "victim.tread + 2*victim.hands*victim.barehanded + 5*victim.load*victim.unburdened";
export const TOO_HEAVY = `(${HOURS_AFLOAT} <= 0 and not victim.unarmored and not victim.roped)`;
const CANNOT_SWIM = `(${SENSELESS} or ${TOO_HEAVY})`;

const CHOKING = when(
  "round > victim.air + 2",
  "their breath ran out 3 rounds ago",
  [death("drowned")],
  [when("round > victim.air", "out of breath", [damage("victim.maxhp*2/5")])],
);

/** A round under water in a card's words, which tell it in the order that it happens. */
export function chokingText(effect: Effect): string | undefined {
  return sameValue(effect, CHOKING)
    ? "if out of breath, they lose 40% of their full hp, and are dead (drowned) in the third such round"
    : undefined;
}

/** Breath is counted after `grace` rounds, and the danger lasts while `trapped` holds. */
function goUnder(rules: OldskullRules, grace: number, trapped: string): Effects {
  const breath = rules["senseless-breath"] === "yes" ? "victim.breath" : `victim.breath * (not ${SENSELESS})`;
  return [
    condition("submerged"),
    mark("air", `${grace} + ${breath}`),
    {
      kind: "rounds",
      until: `victim.dead or not (${trapped})`,
      untilLabel: "they surface",
      each: [CHOKING],
      after: [when("not victim.dead", "alive", [{ kind: "recover", name: "submerged" }])],
    },
  ];
}

/** The same rule, for a trap from another game. */
export const DROWNING: Drowning = {
  about: WATER_CONDITIONS.submerged?.about ?? "",
  effects: (rules: OldskullRules) => goUnder(rules, 0, "victim.inside").filter(({ kind }) => kind !== "condition"),
  isClock: (effect) =>
    (effect.kind === "rounds" && effect.untilLabel === "they surface") ||
    (effect.kind === "delay" && effect.rounds === "victim.breath"),
};

/** Deep water. There is a round in which to shed weight or catch a rope, and then whoever cannot swim sinks. */
export function sinkOrSwim(rules: OldskullRules, ...first: Effect[]): Effects {
  return [
    when(CANNOT_SWIM, "senseless or too heavy to swim", [
      ...first,
      ...goUnder(rules, 1, `victim.held and ${CANNOT_SWIM}`),
    ]),
  ];
}

/** For someone who was afloat or climbing, and has just been hurt. */
export function sinkIfSenseless(rules: OldskullRules): Effect {
  return when(
    `${SENSELESS} and not victim.submerged`,
    "senseless",
    goUnder(rules, 1, `victim.held and ${CANNOT_SWIM}`),
  );
}

/** A round of a flood that rises a foot in each, for someone of whom `onTheFloor` holds. */
export function floodRises(rules: OldskullRules, onTheFloor = "victim.held"): Effect {
  const swims = rules["flood-swim"] === "yes";
  const sinks = swims ? ` and ${CANNOT_SWIM}` : "";
  return when(
    `not victim.submerged and ${onTheFloor} and (round >= victim.height or ${SENSELESS})${sinks}`,
    `the water covers their face${swims ? " and they cannot swim" : ""}`,
    goUnder(rules, 0, `victim.held${sinks}`),
  );
}

export function floodAssumes(rules: OldskullRules): AssumptionId[] {
  return rules["flood-swim"] === "yes" ? ["flood-swim", ...WATER_ASSUMES] : ["flood-swim", "senseless-breath"];
}
