import { counted, signed } from "../../../../common/words.ts";
import type { CheckSpec, Effects } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import type { AssumptionId, OldskullRules } from "../../assumptions.ts";
import { when } from "../../blocks.ts";
import { type Fall, fall, impactText, oneAmong } from "./falling.ts";
import { sinkIfSenseless } from "./water.ts";

/** Getting out of a hole, by its walls or by rope (#210). */

export const WALLS = ["slippery", "rough"] as const;
export const CLIMB_ASSUMES: readonly AssumptionId[] = ["climb-rounds", "rope-rounds"];

const STRETCH = 50;

/** Ruling: the book's list of heights skips 100'. We check halfway up a short climb, and otherwise at each full 50'. */
export const checksFor = (feet: number): number => Math.max(1, Math.floor(feet / STRETCH));

export function climbCheck(options: ReadonlySet<string>, flooding = false): CheckSpec {
  const walls = oneAmong(options, WALLS);
  return {
    skill: "climb",
    ...(walls && { bonus: walls === "rough" ? 20 : -20 }),
    ...(flooding && { traits: ["halved"] }),
  };
}

/** A fall from the height of the check that the climber has come to. */
export function fallBack(drop: Fall): Effects {
  if (drop.feet < STRETCH) return fall({ ...drop, feet: drop.feet / 2 });
  // From the fourth check on, a fall is as bad as it can be.
  const last = Math.min(4, checksFor(drop.feet));
  if (last === 1) return fall({ ...drop, feet: STRETCH });
  const from = (check: number): Effects => {
    const feet = check * STRETCH;
    const here = fall({ ...drop, feet });
    return check === last
      ? [when(`victim.progress >= ${check - 1}`, `at ${feet}'`, here)]
      : [when(`victim.progress < ${check}`, `at ${feet}'`, here, from(check + 1))];
  };
  return from(1);
}

/** What follows any fall back into a hole that has water in it. */
export const splash = ({ landing }: Fall, rules: OldskullRules): Effects =>
  landing === "water" ? [sinkIfSenseless(rules)] : [];

export function climb(drop: Fall, check: CheckSpec, rules: OldskullRules): TrapResponse {
  const successes = checksFor(drop.feet);
  const rounds = rules["climb-rounds"];
  const slip = fallBack(drop);
  const failure = slip.length > 0 ? [...slip, ...splash(drop, rules)] : [];
  return {
    label: "climb out",
    goal: "escape",
    check,
    ...(successes > 1 && { successes }),
    ...(rounds > 1 && { rounds }),
    ...(failure.length > 0 && { failure }),
  };
}

/** `lengths` counts stretches of 50', or dungeon levels. */
export function rope(lengths: number, rules: OldskullRules): TrapResponse {
  return { label: "haul them up by rope", goal: "rescue", rounds: lengths * rules["rope-rounds"] };
}

/** The same way out, only for those of whom this holds too. */
export function onlyIf(test: string, response: TrapResponse): TrapResponse {
  return { ...response, requires: response.requires ? `${response.requires} and ${test}` : test };
}

export function waysUp(drop: Fall, options: ReadonlySet<string>, rules: OldskullRules): TrapResponse[] {
  const byWall = climb(drop, climbCheck(options), rules);
  return [
    drop.landing === "water" ? onlyIf("not victim.submerged", byWall) : byWall,
    rope(checksFor(drop.feet), rules),
  ];
}

/** `fallBack` in a gist's words, or undefined if it is too short to hurt. */
export function slipText(drop: Fall): string | undefined {
  const { feet } = drop;
  if (checksFor(feet) > 1) return "a fall from the height reached";
  if (feet < STRETCH)
    return feet < 20 ? undefined : `a fall from halfway, for ${impactText({ ...drop, feet: feet / 2 })}`;
  return `a fall from ${STRETCH}', for ${impactText({ ...drop, feet: STRETCH })}`;
}

/** A climb in a gist's words, with what a failure costs. */
export function climbText(drop: Fall, { bonus, traits }: CheckSpec): string {
  const check = `Climb Walls${bonus ? ` at ${signed(Number(bonus))}` : ""}${traits ? " (halved)" : ""}`;
  const slip = slipText(drop);
  return `${check}${checksFor(drop.feet) > 1 ? `, once for each ${STRETCH}'` : ""}.${slip ? ` A failure is ${slip}.` : ""}`;
}

export const ropeText = ({ feet }: Fall, rules: OldskullRules): string =>
  `A rope gets someone out in ${counted(checksFor(feet) * rules["rope-rounds"], "round")}`;

export const waysUpText = (drop: Fall, options: ReadonlySet<string>, rules: OldskullRules): string[] => [
  `Climbing out takes ${climbText(drop, climbCheck(options))} ${ropeText(drop, rules)}.`,
];
