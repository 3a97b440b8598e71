import type { Effects } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import { condition, death, ruling, set, when } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { resistByWill, touch } from "./casting.ts";
import type { Casting } from "./spell.ts";

/** Spells that bind their victim to a task. They cost nothing until the player chooses to neglect it. */

const TASK = ruling("Name the task that the trap's maker wanted done.");

function choices(bound: string, neglect: Effects): TrapResponse[] {
  const relents: Effects = [{ kind: "recover", name: "straying" }];
  return [
    { label: "neglect the task", goal: "resist", condition: bound, requires: "not victim.straying", success: neglect },
    { label: "take the task up again", goal: "cure", condition: "straying" },
    { label: "finish the task", goal: "cure", condition: bound, success: relents },
  ];
}

export function geas(caster: number, { rules }: BuildRequest): Casting {
  return {
    ...touch(caster, rules, condition("geased"), TASK),
    gist: ["Whoever set it off must carry out a task, with no save. Name one that the trap's maker wanted done."],
    gistAfter: ["If they neglect the task, they sicken, and die in 1d4 weeks unless they take it up again."],
    tags: ["lasting"],
    responses: choices("geased", [condition("straying", "1d4*7", "day")]),
    conditions: {
      geased: { about: "must carry out the task, or sicken and die", grave: true },
      straying: {
        about: "sickens for neglecting the task",
        course: { end: [when("victim.geased", "still geased", [death("a broken geas")])] },
      },
    },
  };
}

export function quest(): Casting {
  return {
    gist: [
      "Whoever set it off saves vs. spells, or must carry out a task. Name one that the trap's maker wanted done.",
    ],
    gistAfter: ["For each day that they neglect the task, their saves are 1 worse."],
    tags: ["lasting"],
    responses: choices("quested", [condition("straying")]),
    conditions: {
      quested: {
        about: "must carry out the task; saves are 1 worse for each day of neglect",
        modifiers: { saves: -1 },
        per: "neglect",
      },
      straying: {
        about: "neglects the task",
        course: { every: { amount: 1, unit: "day" }, each: [set("victim.neglect", "victim.neglect + 1")] },
      },
    },
    effects: [resistByWill([set("victim.neglect", "victim.neglect * victim.quested"), condition("quested"), TASK])],
  };
}
