import { type Outcome, passes } from "../../model/check.ts";
import type { Effects } from "../../model/effects.ts";
import type { TrapResponse } from "../../model/trap.ts";
import { move, recover } from "./afflictions.ts";
import { type Attempt, plainly, withCheck, withCheckRequest } from "./checks.ts";
import { HELD, markFact, POSITION } from "./facts.ts";
import { run } from "./interpreter.ts";
import type { Scene } from "./scene.ts";
import { exert } from "./strain.ts";
import { hasZones } from "./zones.ts";

const PROGRESS = markFact("progress");

/** Whether they move the victim, whichever way their branches go. */
function movesVictim(effects: Effects = []): boolean {
  return effects.some(
    (effect) =>
      effect.kind === "move" ||
      (effect.kind === "when" && movesVictim(effect.effects) && movesVictim(effect.otherwise)),
  );
}

/** An escape, a rescue or a cure. `condition` is the one to end, where a subject has it on several items. */
export function respond(
  scene: Scene,
  actor: number,
  subject: number,
  response: TrapResponse,
  condition = response.condition,
  attempt: Attempt = plainly(scene, actor),
): void {
  const { driver } = scene;
  const { goal, check: spec, successes = 1, tries = 1 } = response;

  const finish = (): void => {
    driver.write(subject, PROGRESS, 0);
    // One step of a longer way out says for itself where it leaves them.
    const moves = movesVictim(response.success);
    if ((goal === "escape" || goal === "rescue") && !moves)
      move(scene, subject, hasZones(scene.trap) ? "area" : "clear");
    if (goal === "cure" && condition !== undefined) recover(scene, subject, condition);
    run(scene, response.success, { victim: subject });
  };
  const advance = (before: number): void => {
    driver.write(subject, PROGRESS, before + 1);
    driver.emit({ kind: "response-advanced", member: actor, successes: before + 1, needed: successes });
  };
  const conclude = (outcome: Outcome): void => {
    if (outcome === "partial" && response.partial) run(scene, response.partial, { victim: subject });
    else if (!passes(outcome)) {
      run(scene, (outcome === "fumble" && response.fumble) || response.failure, { victim: subject });
      if (successes > 1) driver.write(subject, PROGRESS, 0);
    } else if (successes === 1) finish();
    else driver.read(subject, PROGRESS, (before) => (before + 1 < successes ? advance(before) : finish()));
  };
  if (goal !== "spread") driver.emit({ kind: "response-tried", member: actor, subject, label: response.label });
  const tryOnce = (): void => {
    if (!spec) conclude("success");
    else {
      withCheckRequest(scene, spec, "task", { victim: subject }, (request) =>
        withCheck(scene, actor, spec, request, (check) => check && attempt(check, request, conclude)),
      );
    }
  };
  tryOnce();
  for (let made = 1; made < tries; made++) driver.read(subject, POSITION, (position) => position === HELD && tryOnce());
  if (goal !== "spread" && goal !== "resist") exert(scene, actor);
}
