import { at } from "../../common/errors.ts";
import { LIMITS } from "../../common/limits.ts";
import { parseDice } from "../../dice/dice.ts";
import { type Check, passes, SURE, withModifier } from "../check.ts";
import type { Manner } from "../play/table-rules.ts";
import type { Effects } from "../trap/effects.ts";
import type { Trap } from "../trap/trap.ts";
import { allEffects } from "../trap/walk.ts";
import { getThrough } from "./barrier.ts";
import { anyClockRunning, tickClocks } from "./clocks.ts";
import { footprintOfTime, passRounds } from "./courses.ts";
import { type Attempt, glances, goOff, look, setOff, tryToDisable } from "./deeds.ts";
import { ACTED, AREA, ARMED, DUE, FOUND, POSITION, STATUS, TRAP } from "./facts.ts";
import { run } from "./interpreter.ts";
import { partyTurn, withFixers } from "./policy.ts";
import { everyone, nameOf, type Scene } from "./scene.ts";

export const APPROACHES = ["sprung", "unaware", "careful"] as const;
export type Approach = (typeof APPROACHES)[number];

const ONCE_IT_GOES_OFF =
  "Once it goes off, the best member still standing tries to end it each round, and the others leave or pull a victim out.";

/** What the characters do under each approach. It is printed with every answer. */
export const POLICIES: Readonly<Record<Approach, string>> = {
  sprung: "It has just gone off and runs its course. Nobody stops it or leaves.",
  unaware: `They walk in without searching. ${ONCE_IT_GOES_OFF}`,
  careful: `Each member searches once. If it is found, the best member works on it until that succeeds or sets it off, and failing that they go around it. ${ONCE_IT_GOES_OFF}`,
};

export interface Plan {
  readonly approach: Approach;
  /** Who walks in first. */
  readonly victim: number;
  /** It is followed no further than this round. */
  readonly byRound?: number;
}

/** All the effects that an approach can lead to: the trap's own, and those of what the party tries. */
export function effectsInReach(trap: Trap, approach: Approach): Effects {
  if (approach === "sprung") return allEffects(trap.effects);
  const tried = (trap.responses ?? []).filter(({ goal }) => goal === "escape" || goal === "rescue");
  return allEffects([
    ...trap.effects,
    ...trap.disable.flatMap(({ effects = [] }) => effects),
    ...tried.flatMap(({ success = [], partial = [], failure = [] }) => [...success, ...partial, ...failure]),
  ]);
}

/** Places the trap, with these members in its area. */
export function arm(scene: Scene, caught: readonly number[]): void {
  for (const member of caught) scene.driver.write(member, POSITION, AREA);
  run(scene, scene.trap.setup, {});
}

/** Runs an armed trap to its end. The odds and `play --auto` are both this. */
export function playOut(scene: Scene, { approach, victim, byRound }: Plan): void {
  if (approach === "sprung") setOff(scene, victim);
  else {
    lookAround(scene, approach === "careful");
    if (approach === "careful") scene.driver.read(TRAP, FOUND, (found) => found && disarm(scene));
    whileArmed(scene, () => walkIn(scene, victim));
  }
  goOff(scene, approach !== "sprung");
  runOut(scene, approach !== "sprung", byRound);
}

/**
 * The solver cannot tell when the clocks of a member whom it skips have stopped. If they matter to the others it finds
 * that out in two rounds: one for a clock to move its owner, and one for somebody to come to the rescue.
 */
const IDLE_ROUNDS = 2;

/** Rounds pass until no clock is running. */
export function runOut(scene: Scene, partyActs: boolean, most: number = 5 * LIMITS.rounds): void {
  const { driver } = scene;
  // Clocks that start other clocks end, but pauses or a restarted clock could go on for ever.
  for (let round = 0, idle = 0; round < most && idle < IDLE_ROUNDS && anyClockRunning(scene); round++) {
    const followed = everyone(scene).filter((member) => !driver.hasSkipped?.(member));
    idle = anyClockRunning(scene, followed) ? 0 : idle + 1;
    if (partyActs) partyTurn(scene);
    nextRound(scene);
  }
}

/** The party's turn ends, and the trap takes its own. */
export function nextRound(scene: Scene): void {
  const { driver } = scene;
  driver.newRound?.();
  for (const member of everyone(scene)) {
    driver.focus(member, footprintOfTime(scene), () => {
      driver.write(member, ACTED, 0);
      passRounds(scene, member, 1);
    });
  }
  tickClocks(scene, run);
}

export function lookAround(scene: Scene, searching: boolean): void {
  for (const member of everyone(scene)) {
    if (searching) look(scene, member, true);
    // A searcher has had their one roll, unless a knack of their own gives them another.
    if (glances(scene, member) && !(searching && (scene.trap.notice.passive || scene.system.searchIncludesGlance)))
      look(scene, member, false);
  }
}

function whileArmed({ driver }: Scene, then: () => void): void {
  driver.read(TRAP, STATUS, (status) => status === ARMED && driver.read(TRAP, DUE, (due) => !due && then()));
}

/** The party goes on, and the first who can sets the trap off, unless they know to go around it. */
function walkIn(scene: Scene, first: number): void {
  const { driver, system, trap } = scene;
  driver.read(TRAP, FOUND, (found) => {
    if (trap.barrier && (!found || trap.trigger.unavoidable || trap.barrier.springs === "working")) {
      getThrough(scene, first, LIMITS.rounds);
      return;
    }
    if (found && !trap.trigger.unavoidable) {
      driver.avoided?.();
      return;
    }
    for (const member of [first, ...everyone(scene).filter((other) => other !== first)]) {
      const reason = system.slipsPast(trap, at(scene.members, member), scene.rules);
      if (reason === undefined) {
        setOff(scene, member);
        return;
      }
      driver.tell?.({
        audience: "gm",
        kind: "note",
        member,
        text: `${nameOf(scene, member)} does not set it off: ${reason}.`,
      });
    }
  });
}

const GAVE_UP = "gave-up";

/** The best member works on a found trap until that succeeds, sets it off or may not be tried again. */
export function disarm(scene: Scene): void {
  const { driver, trap } = scene;
  const most = trap.disable
    .filter(({ byChoice, result }) => !byChoice && result !== "learns")
    .reduce((sum, way) => sum + (trap.parts?.find(({ id }) => id === way.part)?.count ?? way.successes ?? 1), 0);
  const step = (): void =>
    withFixers(scene, false, ([best]) => {
      if (best)
        tryToDisable(scene, best.member, best.way, patiently(scene, best.member), () => driver.write(TRAP, GAVE_UP, 1));
    });
  for (let success = 0; success < most; success++) {
    whileArmed(scene, () => driver.read(TRAP, GAVE_UP, (gaveUp) => !gaveUp && step()));
  }
  driver.write(TRAP, GAVE_UP, 0);
}

/** Takes a sure result where the rules offer one, and otherwise rolls until something comes of it. */
function patiently({ system, driver, members, rules }: Scene, member: number): Attempt {
  return (check, trial, then) => {
    const character = at(members, member);
    const sure = system.table
      .manners(trial, character, { running: false, safeFor: 0 }, rules)
      .find(({ rolled }) => rolled !== undefined && passes(check.judge(rolled, 0)));
    const again = system.retriesDisabling ? (["failure", "partial"] as const) : [];
    driver.check(
      { check: sure ? inManner(check, sure) : check, member, again, time: system.table.time(trial, character, rules) },
      then,
    );
  };
}

export function inManner(check: Check, { id, rolled, bonus = 0, sure }: Manner): Check {
  const label = id.replace("-", " ");
  if (sure) return SURE;
  if (rolled === undefined) return withModifier(check, { label, value: bonus });
  return { ...check, label: `${check.label} (${label})`, dice: parseDice(String(rolled)) };
}
