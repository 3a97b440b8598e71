import { at } from "../../common/errors.ts";
import type { CheckRequest } from "../../model/check.ts";
import type { Disable } from "../../model/trap.ts";
import { allEffects } from "../effect-tree.ts";
import { harms } from "../survey.ts";
import { whether } from "./amounts.ts";
import { withCheckRequest } from "./checks.ts";
import { relieveTheAfflicted } from "./cures.ts";
import { tryToDisable, withSuccessesNeeded, workOn, worksOnlyOnceSprung } from "./disable-checks.ts";
import { freeTheHeld } from "./escapes.ts";
import { CLEAR, DEAD, FOUND, HELD, OPENED, POSITION, RUNNING, TRAP } from "./facts.ts";
import { tendMeanwhile } from "./first-aid.ts";
import { withdraw } from "./flight.ts";
import { findFirst, fold } from "./folds.ts";
import { doJob } from "./jobs.ts";
import { tendTheSpared, turnInRoom } from "./room-policy.ts";
import { everyone, noted, type Scene } from "./scene.ts";
import { counters } from "./set-piece.ts";
import { firstHelper, freshChance, HOPELESS, whetherReady } from "./volunteers.ts";
import { hasZones } from "./zones.ts";

/** What characters choose to do about a trap when no player is choosing for them. */

export interface Fixer {
  readonly member: number;
  readonly way: Disable;
  /** Progress towards ending the trap that one try is worth. */
  readonly promise: number;
  readonly request: CheckRequest;
  /** The successes that it still takes. */
  readonly needed: number;
}

/** Everyone who could try to end the trap, and how, from the most promising down. Ties go by marching order. */
export function withFixers(scene: Scene, running: boolean, then: (fixers: readonly Fixer[]) => void): void {
  const { trap, system, members, rules } = scene;
  const able = everyone(scene).filter(
    (member) => running || system.disarming.outOfReach(trap, at(members, member), rules) === undefined,
  );
  const ways = trap.disable.filter(
    (way) => !way.byChoice && (running ? way.result !== "spends" && !way.beforehand : !worksOnlyOnceSprung(way)),
  );
  const mustBeHopeful = running || !system.disarming.allowsRetries;
  const fixersBy = (way: Disable, request: CheckRequest, needed: number): Fixer[] =>
    able.flatMap((member) => {
      const chance = freshChance(scene, member, way, request);
      if (chance === undefined || (mustBeHopeful && chance < HOPELESS)) return [];
      return { member, way, promise: chance / needed, request, needed };
    });
  fold<Disable, readonly Fixer[]>(
    ways,
    [],
    (fixers, way, next) =>
      withSuccessesNeeded(scene, way, (needed) => {
        if (needed === 0 || needed === Number.POSITIVE_INFINITY) next(fixers);
        else
          withCheckRequest(scene, way, "disable", {}, (request) =>
            next([...fixers, ...fixersBy(way, request, needed)]),
          );
      }),
    (fixers) => then(fixers.toSorted((a, b) => b.promise - a.promise || a.member - b.member)),
  );
}

/** One round of the party's actions once a trap has gone off. Nobody acts against one that they do not know of. */
export function partyTurn(scene: Scene): void {
  const { driver } = scene;
  const whileRunning = (then: () => void): void =>
    driver.read(TRAP, RUNNING, (running) => running && then(), Math.sign);
  driver.read(TRAP, FOUND, (found) => {
    if (!found) return;
    if (hasZones(scene.trap)) {
      whileRunning(() => tendTheSpared(scene));
      freeTheHeld(scene);
      whileRunning(() => turnInRoom(scene));
      relieveTheAfflicted(scene);
      return;
    }
    // For the sake of someone who cannot leave, the best at it stays to work. Otherwise running comes first.
    whileRunning(() => ifAnyone(scene, isHeld, () => fight(scene)));
    freeTheHeld(scene);
    whileRunning(() => withdraw(scene));
    whileRunning(() => ifAnyone(scene, isHeld, undefined, () => ifAnyone(scene, isExposed(scene), () => fight(scene))));
    relieveTheAfflicted(scene);
  });
  tendMeanwhile(scene);
}

const isHeld = (position: number): boolean => position === HELD;

/** A test of a position. Nowhere is safe from a trap that strikes the whole party. */
function isExposed(scene: Scene): (position: number) => boolean {
  const everywhere = noted(scene, scene.trap, "everywhere", () =>
    allEffects(scene.trap.effects).some(
      (effect) => effect.kind === "targets" && effect.who === "party" && allEffects(effect.effects).some(harms),
    ),
  );
  return (position) => everywhere || position !== CLEAR;
}

/** Branches on whether any living member is in such a position. */
function ifAnyone(scene: Scene, test: (position: number) => boolean, yes?: () => void, no?: () => void): void {
  const { driver } = scene;
  const isThere = (member: number, then: (there: boolean) => void): void =>
    driver.inquire<boolean>(
      (answer) =>
        driver.read(member, POSITION, (position) =>
          test(position) ? driver.read(member, DEAD, (dead) => answer(!dead)) : answer(false),
        ),
      then,
      member,
    );
  driver.inquire<boolean>(
    (answer) => findFirst(everyone(scene), isThere, (member) => answer(member !== undefined)),
    (anyone) => (anyone ? yes?.() : no?.()),
  );
}

function fight(scene: Scene): void {
  if (scene.trap.disable.some(counters)) {
    for (const member of everyone(scene)) whetherReady(scene, member, (ready) => ready && doJob(scene, member));
    return;
  }
  const work = (fixers: readonly Fixer[]): void =>
    firstHelper(
      scene,
      fixers,
      ({ member, way }, then) => whether(scene, way.requires, { victim: member }, then),
      ({ member, way }) => workOn(scene, member, () => tryToDisable(scene, member, way)),
    );
  scene.driver.read(TRAP, OPENED, (opened) => !opened && withFixers(scene, true, work));
}
