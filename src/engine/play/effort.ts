import { at, quote, refuse, wholeNumber } from "../../common/errors.ts";
import { listed } from "../../common/words.ts";
import { type Check, type CheckRequest, passes, SURE } from "../../model/check.ts";
import { type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import type { Aid, Manner } from "../../model/table-rules.ts";
import { withModifier } from "../chances.ts";
import type { Attempt } from "../interpreter/checks.ts";
import { rollCheck, withCheck, withCheckRequest } from "../interpreter/checks.ts";
import { inManner } from "../interpreter/disarming.ts";
import { ACTED } from "../interpreter/facts.ts";
import { nameOf } from "../interpreter/scene.ts";
import { forbiddenBy } from "../interpreter/status.ts";
import type { CheckAttempt } from "./game.ts";
import { actor, answer, type LiveScene, statusOf } from "./live-scene.ts";
import { circumstances, isPressing } from "./passage.ts";

/** How a member goes about a check: alone or with help, by rolling or in some other manner. */

export function checkRequestOf(
  scene: LiveScene,
  spec: CheckSpec,
  role: CheckRequest["role"],
  victim: number,
): CheckRequest {
  return answer<CheckRequest>((then) => withCheckRequest(scene, spec, role, { victim }, then)) as CheckRequest;
}

export function checkOf(scene: LiveScene, member: number, request: CheckRequest): Check | undefined {
  return answer<Check | undefined>((then) => withCheck(scene, member, request, request, then));
}

export function requiredCheck(scene: LiveScene, member: number, request: CheckRequest): Check {
  const skill = scene.system.terms.check(request.skill, undefined);
  const hindrance = forbiddenBy(statusOf(scene, member), request);
  if (hindrance) {
    const cause = `${nameOf(scene, member)} is ${hindrance}, and cannot attempt ${skill}.`;
    refuse("cannot-act", cause, "Choose someone else, or end the condition.");
  }
  return (
    checkOf(scene, member, request) ??
    refuse(
      "untrained",
      `${nameOf(scene, member)} cannot attempt ${skill}.`,
      "Choose someone else, or give them the skill in the party file.",
    )
  );
}

/** The rounds that a check takes when nothing is running. */
export function roundsFor(
  { driver, system, members, rules }: LiveScene,
  member: number,
  request: CheckRequest,
): number {
  return driver.duration(system.table.time(request, at(members, member), rules));
}

export function mannersOf(scene: LiveScene, member: number, request: CheckRequest): readonly Manner[] {
  if (request.skill === NO_ROLL) return [];
  return scene.system.table.manners(request, at(scene.members, member), circumstances(scene), scene.rules);
}

export function byTheGm(check: Check, modifier = 0): Check {
  return withModifier(check, { label: "GM", value: wholeNumber("A modifier", modifier, -100, 100) });
}

function mannerNamed(scene: LiveScene, member: number, request: CheckRequest, wanted?: string): Manner | undefined {
  const manners = mannersOf(scene, member, request);
  const manner = manners.find(({ id }) => id === wanted);
  if (wanted !== undefined && !manner) {
    const others = listed(["roll", ...manners.map(({ id }) => id.replace("-", " "))], "or");
    refuse(
      "not-now",
      `The rules do not allow ${quote(wanted.replace("-", " "))} here and now.`,
      `They can ${others}; or you can declare the result.`,
    );
  }
  return manner;
}

function helpersNamed(scene: LiveScene, member: number, aid: readonly string[], help: Aid): number[] {
  const helpers = [...new Set(aid.map((name) => actor(scene, name)))].filter((helper) => helper !== member);
  if (helpers.length > 0 && help.limit === 0)
    refuse("not-now", "Nobody may aid this roll.", "Add a modifier to overrule that.");
  if (helpers.length > 0 && help.alongside && circumstances(scene).running)
    refuse("not-now", "Nobody may aid a check while the trap is running.", "Add a modifier to overrule that.");
  if (helpers.length > help.limit)
    refuse("not-now", `No more than ${help.limit} may aid one check.`, "Name fewer helpers.");
  return helpers;
}

interface Try {
  readonly attempt: Attempt;
  /** Set where the manner decides how long it takes. */
  readonly rounds?: number;
}

export function tryFor(
  scene: LiveScene,
  member: number,
  request: CheckRequest,
  { manner: wanted, aid = [], modifier }: Omit<CheckAttempt, "member">,
): Try {
  const { driver, system, rules } = scene;
  const manner = mannerNamed(scene, member, request, wanted);
  const help: Aid = system.table.aid?.(rules, request) ?? { dc: 0, bonus: 0, limit: 0 };
  const helpers = helpersNamed(scene, member, aid, help);
  const helping: CheckRequest = help.alongside
    ? { ...request, aiding: true }
    : { role: "task", skill: request.skill, dc: help.dc };
  for (const helper of helpers) requiredCheck(scene, helper, helping);
  const attempt: Attempt = (check, asked, then) => {
    let aided = byTheGm(manner ? inManner(check, manner) : check, modifier);
    for (const helper of helpers) {
      if (isPressing(scene)) driver.write(helper, ACTED, 1);
      rollCheck(
        scene,
        { check: requiredCheck(scene, helper, help.alongside ? { ...asked, aiding: true } : helping), member: helper },
        (outcome) => {
          const value = help.bonusFor?.(outcome, at(scene.members, helper)) ?? (passes(outcome) ? help.bonus : 0);
          if (passes(outcome) && help.alongside) aided = SURE;
          else if (value !== 0) aided = withModifier(aided, { label: `${nameOf(scene, helper)}'s aid`, value });
          else if (outcome === "partial" && help.alongside)
            aided = byTheGm(
              requiredCheck(scene, member, { ...asked, traits: [...(asked.traits ?? []), help.alongside] }),
              modifier,
            );
        },
      );
    }
    rollCheck(scene, { check: aided, member }, then);
  };
  return { attempt, rounds: typeof manner?.rounds === "object" ? driver.duration(manner.rounds) : manner?.rounds };
}
