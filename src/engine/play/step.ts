import { plainCopy } from "../../common/values.ts";
import { type DiceSource, RollDue } from "./dice-source.ts";
import type { Action, GameEvent, GameState, GameStep } from "./game.ts";
import { liveScene, type stageOf } from "./live-scene.ts";
import { perform } from "./perform.ts";

/** A step rests on the state alone, and never on the log or the steps before it. `events` are its own. */
export function stepFrom(
  stage: ReturnType<typeof stageOf>,
  before: GameState,
  action: Action,
  diceFor: (state: GameState) => DiceSource,
): { state: GameState; events: readonly GameEvent[]; step: GameStep } {
  const state = plainCopy(before);
  const diceSource = diceFor(state);
  const scene = liveScene(stage, state, diceSource);
  try {
    perform(scene, action);
  } catch (error) {
    if (error instanceof RollDue) error.events = scene.driver.events;
    throw error;
  }
  const { events, lookoutRolled } = scene.driver;
  return {
    state,
    events,
    step: plainCopy({ action, rolls: diceSource.rolls, ...(lookoutRolled && { lookouts: true }) }),
  };
}
