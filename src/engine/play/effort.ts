import { at, quote, refuse, wholeNumber } from "../../common/errors.ts";
import { listed } from "../../common/words.ts";
import { type Check, passes, SURE, type Trial, withModifier } from "../check.ts";
import type { Attempt } from "../run/deeds.ts";
import { inManner } from "../run/disarming.ts";
import { ACTED } from "../run/facts.ts";
import { nameOf } from "../run/scene.ts";
import { forbiddenBy } from "../run/shape.ts";
import { checkFor, withTrial } from "../run/trials.ts";
import { type CheckSpec, NO_ROLL } from "../trap/effects.ts";
import type { Effort } from "./game.ts";
import { actor, answer, type LiveScene, shapeOf } from "./live-scene.ts";
import { circumstances, isPressing } from "./passage.ts";
import type { Aid, Manner } from "./table-rules.ts";

/** How a member goes about a check: alone or with help, by rolling or in some other manner. */

export function trialOf(scene: LiveScene, spec: CheckSpec, role: Trial["role"], victim: number): Trial {
  return answer<Trial>((then) => withTrial(scene, spec, role, { victim }, then)) as Trial;
}

export function checkOf(scene: LiveScene, member: number, trial: Trial): Check | undefined {
  return checkFor(scene, member, trial, shapeOf(scene, member));
}

export function requiredCheck(scene: LiveScene, member: number, trial: Trial): Check {
  const skill = scene.system.terms.check(trial.skill, undefined);
  const hindrance = forbiddenBy(shapeOf(scene, member), trial);
  if (hindrance) {
    const cause = `${nameOf(scene, member)} is ${hindrance}, and cannot attempt ${skill}.`;
    refuse("cannot-act", cause, "Choose someone else, or end the condition.");
  }
  return (
    checkOf(scene, member, trial) ??
    refuse(
      "untrained",
      `${nameOf(scene, member)} cannot attempt ${skill}.`,
      "Choose someone else, or give them the skill in the party file.",
    )
  );
}

/** The rounds that a check takes when nothing is running. */
export function roundsFor({ driver, system, members, rules }: LiveScene, member: number, trial: Trial): number {
  return driver.duration(system.table.time(trial, at(members, member), rules));
}

export function mannersOf(scene: LiveScene, member: number, trial: Trial): readonly Manner[] {
  if (trial.skill === NO_ROLL) return [];
  return scene.system.table.manners(trial, at(scene.members, member), circumstances(scene), scene.rules);
}

export function byTheGm(check: Check, modifier = 0): Check {
  return withModifier(check, { label: "GM", value: wholeNumber("A modifier", modifier, -100, 100) });
}

interface Try {
  readonly attempt: Attempt;
  /** Set where the manner decides how long it takes. */
  readonly rounds?: number;
}

export function tryFor(
  scene: LiveScene,
  member: number,
  trial: Trial,
  { manner: wanted, aid = [], modifier }: Omit<Effort, "member">,
): Try {
  const { driver, system, rules } = scene;
  const manners = mannersOf(scene, member, trial);
  const manner = manners.find(({ id }) => id === wanted);
  if (wanted !== undefined && !manner) {
    const others = listed(["roll", ...manners.map(({ id }) => id.replace("-", " "))], "or");
    refuse(
      "not-now",
      `The rules do not allow ${quote(wanted.replace("-", " "))} here and now.`,
      `They can ${others}; or you can declare the result.`,
    );
  }
  const help: Aid = system.table.aid?.(rules, trial) ?? { dc: 0, bonus: 0, limit: 0 };
  const helpers = [...new Set(aid.map((name) => actor(scene, name)))].filter((helper) => helper !== member);
  if (helpers.length > 0 && help.limit === 0)
    refuse("not-now", "Nobody may aid this roll.", "Add a modifier to overrule that.");
  if (helpers.length > 0 && help.alongside && circumstances(scene).running)
    refuse("not-now", "Nobody may aid a check while the trap is running.", "Add a modifier to overrule that.");
  if (helpers.length > help.limit)
    refuse("not-now", `No more than ${help.limit} may aid one check.`, "Name fewer helpers.");
  const helping: Trial = help.alongside
    ? { ...trial, aiding: true }
    : { role: "task", skill: trial.skill, dc: help.dc };
  for (const helper of helpers) requiredCheck(scene, helper, helping);
  const attempt: Attempt = (check, asked, then) => {
    let aided = byTheGm(manner ? inManner(check, manner) : check, modifier);
    for (const helper of helpers) {
      if (isPressing(scene)) driver.write(helper, ACTED, 1);
      driver.check(
        { check: requiredCheck(scene, helper, help.alongside ? { ...asked, aiding: true } : helping), member: helper },
        (outcome) => {
          if (passes(outcome))
            aided = help.alongside
              ? SURE
              : withModifier(aided, { label: `${nameOf(scene, helper)}'s aid`, value: help.bonus });
          else if (outcome === "partial" && help.alongside)
            aided = byTheGm(
              requiredCheck(scene, member, { ...asked, traits: [...(asked.traits ?? []), help.alongside] }),
              modifier,
            );
        },
      );
    }
    driver.check({ check: aided, member }, then);
  };
  return { attempt, rounds: typeof manner?.rounds === "object" ? driver.duration(manner.rounds) : manner?.rounds };
}
