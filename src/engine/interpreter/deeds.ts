import { at } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";
import { type Check, type CheckRequest, type Outcome, passes } from "../../model/check.ts";
import { type Disable, isUntrapped, type Part } from "../../model/trap.ts";
import { move, namesAskedAbout } from "./afflictions.ts";
import { whether } from "./amounts.ts";
import { withCheck, withCheckRequest } from "./checks.ts";
import { stopTrapClocks } from "./clocks.ts";
import { ON_TRAP, OWN, OWN_MOVE } from "./driver.ts";
import {
  ACTED,
  AREA,
  ARMED,
  CLEAR,
  DISABLED,
  DUE,
  FIRED,
  FOUND,
  HELD,
  LOST,
  OPENED,
  POSITION,
  PROGRESS,
  SPENT,
  SPRANG,
  SPRUNG,
  STAGE,
  STATUS,
  TRAP,
  WARNED,
} from "./facts.ts";
import { run } from "./interpreter.ts";
import { everyone, nameOf, type Scene, type Stage } from "./scene.ts";
import { widenedBy } from "./targets.ts";
import { reveal, startsSilently } from "./visibility.ts";

/** What characters do to a trap, and what comes of it. A GM's commands and the odds' policies both call these. */

/** Rolls a check. Play may put a GM's manner or an assistant's bonus on it first; a policy may repeat it. */
export type Attempt = (check: Check, request: CheckRequest, then: (outcome: Outcome) => void) => void;

export function plainly(scene: Scene, member: number): Attempt {
  return (check, _request, then) => scene.driver.check({ check, member }, then);
}

/** A search or a glance. Its public line for a failure must be the one for a place with no trap. */
export function look(
  scene: Scene,
  member: number,
  searching: boolean,
  attempt: Attempt = plainly(scene, member),
): void {
  const { driver, trap } = scene;
  const report = (found: boolean): void => {
    if (found) driver.write(TRAP, FOUND, 1);
    if (!found && !searching) return;
    const result = found ? `finds a trap. ${trap.reveal ?? ""}`.trim() : "finds nothing.";
    driver.tell?.({
      audience: "all",
      kind: "search",
      member,
      text: `${nameOf(scene, member)} ${searching ? "searches and " : ""}${result}`,
    });
  };
  driver.focus(member, widenedBy(trap.notice, ON_TRAP), () =>
    withCheckRequest(scene, trap.notice, "notice", { victim: member }, (request) =>
      withCheck(scene, member, trap.notice, { ...request, glance: !searching }, (check) =>
        check ? attempt(check, request, (outcome) => report(passes(outcome) && !isUntrapped(trap))) : report(false),
      ),
    ),
  );
}

export function glances(scene: Scene, member: number): boolean {
  return (
    scene.trap.notice.passive === true ||
    scene.system.searching.noticesInPassing(scene.trap, at(scene.members, member), scene.rules)
  );
}

/** Marks who sets the trap off. It acts at the next `goOff`. */
export function setOff({ driver }: Scene, member: number): void {
  driver.write(member, SPRANG, 1);
  driver.read(member, POSITION, (position) => position === CLEAR && driver.write(member, POSITION, AREA));
  driver.write(TRAP, DUE, 1);
}

/** A spell of work at a barrier. If its trap goes off by chance, that comes first and costs the worker the task. */
export function atWork(scene: Scene, member: number, task: () => void): void {
  const { springs, chance } = scene.trap.barrier ?? {};
  const risk = (): void =>
    whether(scene, chance, { victim: member }, (due) => (due ? setOff(scene, member) : task()), "the trap's chance");
  if (springs !== "working") task();
  else scene.driver.read(TRAP, STATUS, (status) => (status === ARMED ? risk() : task()));
}

/** The trap acts, if it has been set off. With `initiative`, those who are slower than it lose their first turn. */
export function goOff(scene: Scene, initiative: boolean): void {
  const { driver, trap } = scene;
  driver.read(TRAP, DUE, (due) => {
    if (!due) return;
    driver.write(TRAP, DUE, 0);
    if (isUntrapped(trap)) return;
    if (driver.possible(TRAP, FOUND) || driver.possible(TRAP, WARNED)) noteWarning(scene);
    driver.write(TRAP, STATUS, SPRUNG);
    driver.write(TRAP, FIRED, 1);
    if (!startsSilently(scene)) reveal(scene, true);
    else if (scene.rules["onset-known"] === "no")
      driver.tell?.({ audience: "gm", kind: "trigger", text: "The trap is set off, with no sign of it yet." });
    else {
      driver.write(TRAP, FOUND, 1);
      driver.tell?.({ audience: "all", kind: "trigger", text: "Something has been set off, and is about to happen." });
    }
    run(scene, trap.effects, {});
    if (initiative) rollInitiative(scene);
  });
}

function noteWarning(scene: Scene): void {
  const { driver } = scene;
  if (namesAskedAbout(scene).has("warned")) driver.read(TRAP, FOUND, (found) => driver.write(TRAP, WARNED, found));
}

function rollInitiative(scene: Scene): void {
  const { driver, trap, system } = scene;
  if (trap.initiative === undefined || system.movement.initiativeDice === undefined) return;
  const dice = parseDice(`${system.movement.initiativeDice}+(${trap.initiative})`);
  driver.roll({ label: "the trap's initiative", dice }, (dc) => {
    for (const member of everyone(scene)) {
      driver.focus(member, OWN, () =>
        withCheck(scene, member, trap, { role: "initiative", skill: "initiative", dc }, (check) => {
          if (check)
            driver.check({ check, member }, (outcome) => driver.write(member, ACTED, Number(!passes(outcome))));
        }),
      );
    }
  });
}

export function worksOnlyOnceSprung({ result }: Disable): boolean {
  return result === "opens" || result === "hinders";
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
  else if (part) {
    driver.read(TRAP, LOST + part.id, (lost) => {
      const left = (part.count ?? 1) - lost;
      then(part.inessential && left > 0 ? Number.POSITIVE_INFINITY : left);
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
      driver.tell?.({
        audience: "all",
        kind: "disable",
        member,
        text: `${nameOf(scene, member)} tries to ${way.label}.`,
      });
      const work = (): void =>
        attempt(check, request, (outcome) => {
          if (passes(outcome)) succeed(scene, member, way);
          else if (way.result !== "learns") fail(scene, member, request, outcome, onFailure);
        });
      if (way.result === "learns" || way.result === "spends") work();
      else atWork(scene, member, work);
    }),
  );
}

function fail(scene: Scene, member: number, request: CheckRequest, outcome: Outcome, harmlessly?: () => void): void {
  const { driver, system } = scene;
  const spring = (): void => driver.read(TRAP, STATUS, (status) => status === ARMED && setOff(scene, member));
  if (system.disarming.knowsOfFailure)
    driver.tell?.({ audience: "all", kind: "disable", member, text: `${nameOf(scene, member)} fails, and knows it.` });
  const mishap = system.disarming.mishap(request, at(scene.members, member), scene.rules);
  if (outcome === "fumble") spring();
  else if (!mishap) harmlessly?.();
  else whether(scene, `1d100 <= ${mishap}`, { victim: member }, (sets) => (sets ? spring() : harmlessly?.()), "mishap");
}

function succeed(scene: Scene, member: number, way: Disable): void {
  const { driver, trap } = scene;
  const part = trap.parts?.find(({ id }) => id === way.part);
  run(scene, way.effects, {});
  if (way.result === "learns")
    driver.tell?.({ audience: "all", kind: "disable", member, text: `${nameOf(scene, member)} works it out.` });
  if (way.result === "hinders" || way.result === "learns") return;
  driver.credit?.(member);
  if (way.result === "opens") {
    driver.write(TRAP, OPENED, 1);
    for (const member of everyone(scene)) {
      driver.focus(member, OWN_MOVE, () =>
        driver.read(member, POSITION, (position) => position === HELD && move(scene, member, "area")),
      );
    }
  } else if (part) losePart(scene, part);
  else
    driver.read(TRAP, PROGRESS, (progress) =>
      driver.read(TRAP, STAGE, (beaten) => advance(scene, way, progress + 1, beaten)),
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
  driver.tell?.({ audience: "gm", kind: "disable", text: "That is progress, but the trap is not disabled yet." });
}

export function losePart(scene: Scene, part: Part): void {
  const { driver } = scene;
  driver.read(TRAP, LOST + part.id, (lost) => {
    const left = (part.count ?? 1) - lost - 1;
    driver.write(TRAP, LOST + part.id, lost + 1);
    if (part.count)
      driver.tell?.({ audience: "all", kind: "disable", text: `One ${part.name} is out of action, leaving ${left}.` });
    if (left === 0 && !part.inessential) shutDown(scene, DISABLED);
  });
}

/** The trap stops, and stays in this status until it resets. */
export function shutDown(scene: Scene, status: number): void {
  scene.driver.write(TRAP, STATUS, status);
  const text =
    status === SPENT
      ? "The trap goes off harmlessly."
      : `The trap is ${status === DISABLED ? "disabled" : "turned off"}.`;
  const plain =
    scene.driver.tell &&
    scene.driver.possible(TRAP, FOUND) &&
    (status !== DISABLED || scene.system.disarming.knowsOfFailure);
  scene.driver.tell?.({ audience: plain ? "all" : "gm", kind: "disable", text });
  stopTrapClocks(scene, run);
}
