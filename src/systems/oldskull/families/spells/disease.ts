import type { Effects } from "../../../../model/effects.ts";
import type { ConditionRule } from "../../../../model/trap.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, damage, death, set, when } from "../../blocks.ts";
import type { Casting } from "./spell.ts";

/** The disease of Cause Disease and of Harm. It takes hit points by the turn and STR by the hour, each down to a tenth. */

const ends = (name: string): Effects => [{ kind: "recover", name }];

export const DISEASE: Effects = [
  set("victim.sapped", "victim.sapped * victim.diseased"),
  condition("diseased", "1d6", "day"),
  condition("incubating", "1d6", "turn"),
];

/** For a gist. */
export const DISEASE_COURSE =
  "After 1d6 turns, the disease takes 1 hp a turn and 1 STR an hour, down to a tenth of each. It kills in 1d6 days, unless it is cured.";

const STAGES: Readonly<Record<string, ConditionRule>> = {
  incubating: {
    about: "feels well for now",
    course: { end: [when("victim.diseased", "still diseased", [condition("wasting"), condition("weakening")])] },
  },
  wasting: {
    about: "is losing hit points",
    course: {
      every: { amount: 1, unit: "turn" },
      each: [
        when(
          "victim.diseased and 10 * (victim.hp - 1) >= victim.maxhp",
          "diseased and above a tenth of their hp",
          [damage(1)],
          ends("wasting"),
        ),
      ],
    },
  },
  weakening: {
    about: "loses 1 STR an hour",
    course: {
      every: { amount: 1, unit: "hour" },
      each: [
        when(
          "victim.diseased and 10 * (victim.str - victim.sapped - 1) >= victim.str",
          "diseased and above a tenth of their STR",
          [set("victim.sapped", "victim.sapped + 1")],
          ends("weakening"),
        ),
      ],
    },
  },
};

/** All that a spell needs beside `DISEASE` itself. */
export function withDisease(casting: Casting, rules: OldskullRules): Casting {
  const fatal = rules["caused-disease"] === "fatal";
  const diseased: ConditionRule = {
    about: "wastes down to a tenth of their hp and STR",
    grave: true,
    modifiers: { str: -1 },
    per: "sapped",
    ...(fatal && { loss: "dying of a disease", course: { end: [death("a disease")] } }),
  };
  return {
    ...casting,
    assumes: [...(casting.assumes ?? []), "caused-disease"],
    conditions: { diseased, ...STAGES },
    responses: [
      { label: "cast Cure Disease", goal: "cure", condition: "diseased", success: Object.keys(STAGES).flatMap(ends) },
    ],
  };
}
