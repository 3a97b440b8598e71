import type { Party, System, Trap } from "../../src/api/index.ts";
import type { Scene } from "../../src/engine/interpreter/scene.ts";
import { stageFor } from "../../src/engine/odds/odds.ts";
import type { DiceSource } from "../../src/engine/play/dice-source.ts";
import type { GameState } from "../../src/engine/play/game.ts";
import { liveScene } from "../../src/engine/play/live-scene.ts";

export interface Ending<T> {
  readonly chance: number;
  readonly result: T;
}

/** Runs `play` once for every sequence of faces that it can ask for. Undefined if there are more than `most`. */
export function everyRoll<T>(
  play: (roll: (sides: number) => number) => T,
  most = Number.POSITIVE_INFINITY,
): Ending<T>[] | undefined {
  const endings: Ending<T>[] = [];
  const dice: { face: number; sides: number }[] = [];
  do {
    let next = 0;
    let chance = 1;
    const result = play((sides) => {
      dice[next] ??= { face: 1, sides };
      chance /= sides;
      return dice[next++]?.face as number;
    });
    // One very unlikely ending foretells a tree too large to finish.
    if (endings.push({ chance, result }) > most || chance * most < 0.02) return undefined;
    while (dice.length > 0 && dice.at(-1)?.face === dice.at(-1)?.sides) dice.pop();
    const last = dice.at(-1);
    if (last) last.face++;
  } while (dice.length > 0);
  return endings;
}

export function expected<T>(endings: readonly Ending<T>[], value: (result: T) => number | boolean): number {
  return endings.reduce((sum, { chance, result }) => sum + chance * Number(value(result)), 0);
}

/** The mean of a rule written as plain code, over every roll of its dice. */
export function meanOverRolls(rule: (roll: (sides: number) => number) => number | boolean): number {
  return expected(everyRoll(rule) ?? [], (result) => result);
}

/** Every way that a story can go at the table, one die face at a time. It uses none of the solver. */
export function everyPlay(
  system: System,
  trap: Trap,
  { party, rounds, most }: { party: Party; rounds: number; most: number },
  story: (scene: Scene) => void,
): Ending<GameState>[] | undefined {
  const stage = { ...stageFor(system, trap, { party }), empty: false };
  return everyRoll((roll) => {
    const sheets = party.members.map(() => ({}));
    const state: GameState = { round: 0, step: 0, facts: {}, sheets, faces: [], rulings: [] };
    const diceSource: DiceSource = {
      rolls: [],
      roll: (_request, dice) => ({ dice: dice.text, faces: dice.sides.map(roll) }),
    };
    story({ ...liveScene(stage, state, diceSource), horizon: rounds });
    return state;
  }, most);
}
