import { at } from "../../common/errors.ts";
import { type CheckRequest, type Outcome, passes } from "../../model/check.ts";
import type { Disable, Part } from "../../model/trap.ts";
import { reachOf, setOffFromAfar } from "./afar.ts";
import { move } from "./afflictions.ts";
import { whether } from "./amounts.ts";
import { type Attempt, plainly, withCheck, withCheckRequest } from "./checks.ts";
import { stopTrapClocks } from "./clocks.ts";
import { counter, countSuccess, keyOf, occupy, withSuccessesLeft } from "./countermeasures.ts";
import { OWN_MOVE } from "./driver.ts";
import {
  ARMED,
  DISABLED,
  FOUND,
  HELD,
  lostFact,
  OPENED,
  POSITION,
  PROGRESS,
  SPENT,
  STAGE,
  STATUS,
  successesFact,
  TRAP,
  WORKED,
} from "./facts.ts";
import { findFirst } from "./folds.ts";
import { run } from "./interpreter.ts";
import { everyone, type Scene, type Stage } from "./scene.ts";
import { counters } from "./set-piece.ts";
import { atWork, setOff } from "./springing.ts";
import { exert } from "./strain.ts";

/** One check to disable a trap, and what comes of it. A GM's commands and the odds' policies both call these. */

export function worksOnlyOnceSprung(way: Disable): boolean {
  return way.result === "opens" || way.result === "hinders" || counters(way);
}

/** The stages of disabling, in order. */
function stagesOf({ trap }: Stage): number[] {
  const stages = trap.disable
    .filter((way) => !worksOnlyOnceSprung(way) && way.result !== "learns" && way.part === undefined)
    .map((way) => way.stage ?? 1);
  return [...new Set(stages)].sort((a, b) => a - b);
}

/** How many more successes end the trap by this way: Infinity if none would, and 0 if it cannot be tried now. */
export function withSuccessesNeeded(scene: Scene, way: Disable, then: (needed: number) => void): void {
  const { driver, trap } = scene;
  const part = trap.parts?.find(({ id }) => id === way.part);
  const stages = stagesOf(scene);
  if (way.result === "hinders" || way.result === "learns") then(Number.POSITIVE_INFINITY);
  else if (way.result === "opens") driver.read(TRAP, OPENED, (opened) => then(1 - opened));
  else if (counters(way)) withSuccessesLeft(scene, way, then);
  else if (part) {
    driver.read(TRAP, lostFact(part.id), (lost) => {
      const left = (part.count ?? 1) - lost;
      if (left === 0) then(0);
      else if (part.inessential) then(Number.POSITIVE_INFINITY);
      else
        driver.read(TRAP, successesFact(keyOf(scene, way)), (done) =>
          then(Math.max(1, left * (way.successes ?? 1) - done)),
        );
    });
  } else {
    driver.read(TRAP, STAGE, (beaten) => {
      if (stages[beaten] !== (way.stage ?? 1)) then(0);
      else
        driver.read(TRAP, PROGRESS, (progress) =>
          then(Math.max(1, (way.successes ?? 1) - progress) + stages.length - beaten - 1),
        );
    });
  }
}

/** One disable check. A bad failure sets an armed trap off, at the next `goOff`. */
export function tryToDisable(
  scene: Scene,
  member: number,
  way: Disable,
  attempt: Attempt = plainly(scene, member),
  onFailure?: () => void,
): void {
  const { driver } = scene;
  withCheckRequest(scene, way, "disable", { victim: member }, (request) =>
    withCheck(scene, member, way, request, (check) => {
      if (!check) return;
      // The check is secret, so the players see the same whether or not it works.
      driver.emit({ kind: "disable-tried", member, label: way.label });
      occupy(scene, way);
      const work = (): void =>
        attempt(check, request, (outcome) => {
          if (passes(outcome)) succeed(scene, member, way, outcome);
          else if (way.result !== "learns") fail(scene, member, request, outcome, onFailure);
        });
      if (way.result === "learns" || way.result === "spends") work();
      else atWork(scene, member, work);
      exert(scene, member);
    }),
  );
}

function fail(scene: Scene, member: number, request: CheckRequest, outcome: Outcome, harmlessly?: () => void): void {
  const { driver, system } = scene;
  const reach = reachOf(scene, member, "disable");
  const spring = (): void =>
    driver.read(
      TRAP,
      STATUS,
      (status) => status === ARMED && (reach ? setOffFromAfar(scene, member, reach) : setOff(scene, member)),
    );
  if (system.disarming.knowsOfFailure) driver.emit({ kind: "disable-known-to-fail", member });
  const mishap = system.disarming.mishap(request, at(scene.members, member), scene.rules);
  if (outcome === "fumble") spring();
  else if (!mishap) harmlessly?.();
  else whether(scene, `1d100 <= ${mishap}`, { victim: member }, (sets) => (sets ? spring() : harmlessly?.()), "mishap");
}

function succeed(scene: Scene, member: number, way: Disable, outcome: Outcome): void {
  const worth = outcome === "critical" ? scene.system.disarming.criticalSuccesses : 1;
  const done = (): void => takeEffect(scene, member, way, worth);
  if (way.result === "hinders" || counters(way) || way.part !== undefined) countSuccess(scene, way, worth, done);
  else done();
}

function takeEffect(scene: Scene, member: number, way: Disable, worth: number): void {
  const { driver, trap } = scene;
  const part = trap.parts?.find(({ id }) => id === way.part);
  run(scene, way.effects, {});
  if (way.result === "learns") driver.emit({ kind: "trap-understood", member });
  if (way.result === "hinders" || way.result === "learns") return;
  driver.emit({ kind: "credited", member });
  if (way.result === "opens") {
    driver.write(TRAP, OPENED, 1);
    for (const member of everyone(scene)) {
      driver.focus(member, OWN_MOVE, () =>
        driver.read(member, POSITION, (position) => position === HELD && move(scene, member, "area")),
      );
    }
  } else if (counters(way)) counter(scene, way, () => shutDown(scene, DISABLED));
  else if (part) losePart(scene, part);
  else
    driver.read(TRAP, PROGRESS, (progress) =>
      driver.read(TRAP, STAGE, (beaten) => advance(scene, way, progress + worth, beaten)),
    );
}

function advance(scene: Scene, way: Disable, successes: number, beaten: number): void {
  const { driver } = scene;
  const stageDone = successes >= (way.successes ?? 1);
  driver.write(TRAP, PROGRESS, stageDone ? 0 : successes);
  if (stageDone && beaten + 1 === stagesOf(scene).length) {
    driver.write(TRAP, STAGE, 0);
    shutDown(scene, way.result === "spends" ? SPENT : DISABLED);
    return;
  }
  if (stageDone) driver.write(TRAP, STAGE, beaten + 1);
  driver.emit({ kind: "disable-advanced" });
}

export function losePart(scene: Scene, part: Part): void {
  const { driver } = scene;
  driver.read(TRAP, lostFact(part.id), (lost) => {
    const left = (part.count ?? 1) - lost - 1;
    driver.write(TRAP, lostFact(part.id), lost + 1);
    if (part.count) driver.emit({ kind: "part-lost", part: part.name, left });
    else if (part.jointly) driver.emit({ kind: "said", text: `The ${part.name} is out of action.` });
    if (left > 0 || part.inessential) return;
    findFirst(
      part.jointly ? (scene.trap.parts ?? []).filter(({ jointly }) => jointly) : [],
      ({ id, count = 1 }, then) => driver.read(TRAP, lostFact(id), (gone) => then(gone < count)),
      (working) => working || shutDown(scene, DISABLED),
    );
  });
}

/** The trap stops, and stays in this status until it resets. */
export function shutDown(scene: Scene, status: number): void {
  const { driver, system } = scene;
  driver.write(TRAP, STATUS, status);
  const evident = driver.possible(TRAP, FOUND) && (status !== DISABLED || system.disarming.knowsOfFailure);
  driver.emit({ kind: "trap-stopped", status, evident });
  stopTrapClocks(scene, run);
}

/** One round of work on a running trap. The check comes when enough of them are done. */
export function workOn(scene: Scene, member: number, check: () => void): void {
  scene.driver.read(member, WORKED, (worked) => {
    const done = worked + 1 >= scene.rules["running-check-rounds"];
    scene.driver.write(member, WORKED, done ? 0 : worked + 1);
    if (done) check();
    else {
      scene.driver.emit({ kind: "worked-on-trap", member });
      exert(scene, member);
    }
  });
}
