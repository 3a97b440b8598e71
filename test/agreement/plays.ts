import type { Approach, Party, System, Trap } from "../../src/api/index.ts";
import { underRules } from "../../src/engine/catalogue/variants.ts";
import { arm, playOut } from "../../src/engine/interpreter/approach.ts";
import {
  ABANDONED,
  conditionParts,
  DAMAGE,
  DEAD,
  FIRED,
  REVIVED,
  SUFFERED,
  TRAP,
} from "../../src/engine/interpreter/facts.ts";
import { type Plight, withPlight } from "../../src/engine/interpreter/plight.ts";
import { everyone } from "../../src/engine/interpreter/scene.ts";
import { playAftermath } from "../../src/engine/interpreter/tending.ts";
import type { Situation } from "../../src/engine/odds/odds.ts";
import { whoIsWhere } from "../../src/engine/odds/odds.ts";
import { planFor, USUAL_ROUNDS } from "../../src/engine/odds/plan.ts";
import { type DiceSource, tableDice } from "../../src/engine/play/dice-source.ts";
import type { GameState } from "../../src/engine/play/game.ts";
import { answer, type LiveScene, liveScene, stageOf } from "../../src/engine/play/live-scene.ts";
import { newDanger } from "../../src/engine/play/passage.ts";
import { woundedBody, woundedFacts } from "../../src/engine/wounds.ts";

/** One question, to be put both to the odds and to play. */
export interface Question extends Situation {
  readonly party: Party;
  readonly approach: Approach;
}

/** How one member stands when the trap has run its course. */
export interface Fate {
  readonly damage: number;
  readonly harmed: boolean;
  readonly down: boolean;
  readonly dead: boolean;
  readonly lost: boolean;
  readonly conditions: readonly string[];
  /** Dying, and where a helper must first get to them. */
  readonly dyingInHold: boolean;
  /** On their feet, but not able to help yet. */
  readonly stunned: boolean;
}

export interface Play {
  readonly members: readonly Fate[];
  /** For each member, once the dying have been tended. */
  readonly finallyDead: readonly boolean[];
  readonly goesOff: boolean;
  readonly givesUp: boolean;
  readonly state: GameState;
}

/** Breaks one play on purpose, by changing its driver or its dice. */
export type Sabotage = (scene: LiveScene, diceSource: DiceSource) => void;

function fateOf(scene: LiveScene, member: number, taken: number): Fate {
  const { driver } = scene;
  const plight = answer<Plight>((then) => withPlight(scene, member, then));
  const damage = driver.get(member, DAMAGE);
  const dead = driver.possible(member, DEAD);
  const suffered = driver.facts(member).filter((fact) => fact.startsWith(SUFFERED));
  const conditions = suffered.map((fact) => conditionParts(fact.slice(SUFFERED.length)).name);
  return {
    damage: damage - taken,
    harmed: dead || damage > taken || conditions.length > 0,
    down: dead || driver.possible(member, REVIVED) || damage >= scene.bodies[member].hp,
    dead,
    lost: plight?.loss !== undefined,
    conditions,
    dyingInHold: plight?.kind === "dying" && plight.held,
    stunned: plight?.kind === "helper" && plight.wait > 0,
  };
}

/**
 * Plays a seed as `startGame` and the `auto` action do, with the same dice. It sets the stage only once, copies nothing,
 * and looks at the party before the aftermath as well as after it.
 */
export function player(system: System, trap: Trap, question: Question, sabotage?: Sabotage): (seed: string) => Play {
  const { party, approach, rules = {} } = question;
  const stage = stageOf(system, { trap: underRules(system, trap, rules), party, rules });
  const { victim, caught } = whoIsWhere(stage, question);
  const start = woundedFacts(system, party, question.wounds);
  const bodies = stage.bodies.map((body, member) => woundedBody(body, start[member]));
  const plan = planFor({ ...stage, bodies }, { approach, victim });
  const all = everyone(stage);
  return (seed) => {
    const sheets = start.map((sheet) => ({ ...sheet }));
    const state: GameState = { round: 0, step: 0, facts: {}, sheets, faces: [], rulings: [] };
    arm(liveScene(stage, state, tableDice(`${seed} setup`, state, [], false)), caught);
    const diceSource = tableDice(seed, state, [], false);
    const scene = { ...liveScene(stage, state, diceSource), horizon: USUAL_ROUNDS };
    sabotage?.(scene, diceSource);
    for (const member of all) newDanger(scene, member);
    playOut(scene, plan);
    const members = all.map((member) => fateOf(scene, member, start[member][DAMAGE] ?? 0));
    playAftermath(scene);
    return {
      members,
      finallyDead: all.map((member) => scene.driver.possible(member, DEAD)),
      goesOff: scene.driver.possible(TRAP, FIRED),
      givesUp: scene.driver.possible(TRAP, ABANDONED),
      state,
    };
  };
}
