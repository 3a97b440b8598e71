import { counted } from "../../../../common/words.ts";
import type { Effects } from "../../../../model/effects.ts";
import type { ConditionRule } from "../../../../model/trap.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { condition, damage, death, ruling, set, when } from "../../blocks.ts";
import { lostHpMark } from "../../conditions.ts";

/** The course of a disease or of parasites, which the book leaves to the host game. */

export interface Affliction {
  readonly name: string;
  readonly chronic?: boolean;
  readonly severe?: boolean;
  readonly terminal?: boolean;
}

export const AFFLICTIONS: readonly Affliction[] = [
  { name: "Acute and Mild" },
  { name: "Acute and Severe", severe: true },
  { name: "Chronic and Mild", chronic: true },
  { name: "Chronic and Severe", chronic: true, severe: true },
  { name: "Terminal", terminal: true },
];

interface Illness {
  /** What catching it does at once. */
  readonly caught: Effects;
  readonly conditions: Readonly<Record<string, ConditionRule>>;
}

const HALF_HP = "victim.maxhp / 2";

const TAKING_TO_BED: Effects = [
  condition("bedridden", "1d2*7", "day"),
  set(`victim.${lostHpMark("bedridden")}`, HALF_HP),
  when(`victim.hp > victim.maxhp - ${HALF_HP}`, "above half their hp", [
    set("victim.excess", `victim.hp - (victim.maxhp - ${HALF_HP})`),
    damage("victim.excess"),
  ]),
];

/** It comes in bouts: one if it is acute, and one after another if it is chronic. */
function inBouts(name: string, { chronic, severe }: Affliction, rules: OldskullRules): Illness {
  const bout = severe ? TAKING_TO_BED : [condition("ailing", "1d3*7", "day")];
  const ifUncured = (effects: Effects): Effects => [when(`victim.${name}`, `still ${name}`, effects)];
  const resting = (days: number): Effects => [condition("incubating", days, "day")];
  const over: Effects = chronic ? ifUncured(resting(rules["affliction-relapse"])) : [{ kind: "recover", name }];
  const bedridden: ConditionRule = {
    about: "helpless, and cannot be healed above half their hp",
    cannotAct: true,
    course: { end: ifUncured([condition("ailing", "1d2*7", "day")]) },
  };
  return {
    caught: [condition(name), ...resting(rules["affliction-onset"])],
    conditions: {
      [name]: {
        about: chronic
          ? "falls ill again and again, until cured"
          : "has one bout of illness ahead, which a cure prevents",
        ...(severe && { grave: true }),
      },
      incubating: { about: "feels well for now", course: { end: ifUncured(bout) } },
      ...(severe && { bedridden }),
      ailing: {
        about: "too weak to climb, bend bars or force doors",
        forbids: ["climb", "bars", "doors"],
        course: { end: over },
      },
    },
  };
}

/** The whole course in a sentence or two, for the table. */
export function courseNote({ chronic, severe, terminal }: Affliction, rules: OldskullRules): Record<string, string> {
  if (terminal || rules["affliction-course"] === "ruling") return {};
  const bed = severe ? "The bedridden are helpless, and then ailing for 1d2 weeks. " : "";
  const again = chronic ? ` It returns after ${counted(rules["affliction-relapse"], "day")}, until cured.` : "";
  return { Illness: `${bed}The ailing are too weak to climb, bend bars or force doors.${again}` };
}

/** The same for a gist, from the day that it is caught. */
export function courseText({ chronic, severe, terminal }: Affliction, rules: OldskullRules): string {
  if (terminal) return "It kills in 1d12 days, unless it is cured.";
  const weak = "too weak to climb, bend bars or force doors";
  const bout = severe
    ? `they drop to half their hp, and lie helpless for 1d2 weeks. For 1d2 weeks more they are ${weak}`
    : `they are ${weak}, for 1d3 weeks`;
  const again = chronic
    ? ` It comes back ${counted(rules["affliction-relapse"], "day")} after each bout, until it is cured.`
    : "";
  return `After ${counted(rules["affliction-onset"], "day")}, ${bout}.${again}`;
}

/** `name` is the condition of one who has it: `diseased`. */
export function illness(name: string, affliction: Affliction, rules: OldskullRules): Illness {
  const course = rules["affliction-course"];
  if (course === "ruling") {
    return {
      caught: [condition(name), ruling(`Choose the affliction: ${affliction.name.toLowerCase()}.`)],
      conditions: {
        [name]: {
          about: "as you rule",
          ...(affliction.terminal && { grave: true }),
          noEffect: "Its effects are left to you.",
        },
      },
    };
  }
  if (!affliction.terminal) return inBouts(name, affliction, rules);
  const cause = name === "infested" ? "parasites" : "a disease";
  const fatal: ConditionRule = {
    about: "fatal unless cured in time",
    grave: true,
    loss: `dying of ${cause}`,
    course: { end: [death(cause)] },
  };
  return {
    caught: course === "fatal" ? [death("in time, with no cure")] : [condition(name, "1d12", "day")],
    conditions: { [name]: fatal },
  };
}
