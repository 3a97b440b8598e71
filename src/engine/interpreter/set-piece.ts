import type { TrapElement } from "../../model/effects.ts";
import type { Disable, Trap } from "../../model/trap.ts";
import { actsOnACount, allEffects } from "../effect-tree.ts";
import { type Clock, noted, type Stage } from "./scene.ts";

/** What a set piece is made of: all that can be read off the trap before it runs. */

export interface SetPiece {
  readonly clock: Clock;
  readonly elements: readonly TrapElement[];
  /** The trap's turns in a round, from the first. There is at least one. */
  readonly counts: readonly Count[];
}

/** The elements that act together. */
export interface Count {
  /** Left out, it is the trap's own turn. */
  readonly count?: number;
  readonly elements: readonly TrapElement[];
}

/** None, unless the trap is a set piece. */
export function elementsOf({ effects }: Trap): readonly TrapElement[] {
  return allEffects(effects).flatMap((effect) => (effect.kind === "rounds" && effect.elements) || []);
}

/** What the id of a room that was rolled for a party starts with. */
export const ROLLED_ROOM = "set-piece/";

export const isRolledRoom = ({ id }: Trap): boolean => id.startsWith(ROLLED_ROOM);

/** Its elements pass over anyone who is down. */
export function sparesFallen({ effects }: Trap): boolean {
  return allEffects(effects).some((effect) => effect.kind === "rounds" && effect.sparesFallen);
}

/** It does nothing but stand in the way. */
export function isIdle({ effects = [], schedule = [] }: TrapElement): boolean {
  return effects.length === 0 && schedule.length === 0;
}

/** Where the game rolls no initiative, the party cannot come between two counts, so they make one turn. */
export function countsOf(elements: readonly TrapElement[], rollsInitiative: boolean): Count[] {
  const acting = elements
    .filter((element) => actsOnACount(element) && !isIdle(element))
    .sort((a, b) => (b.count ?? 0) - (a.count ?? 0));
  const counts = [...new Set(acting.flatMap(({ count }) => count ?? []))];
  if (counts.length === 0 || !rollsInitiative) return [{ elements: acting }];
  return counts.map((count) => ({ count, elements: acting.filter((element) => element.count === count) }));
}

export function setPieceIn(stage: Stage): SetPiece | undefined {
  const find = (): SetPiece | null => {
    for (const clock of stage.clocks) {
      const elements = clock.effect.kind === "rounds" && clock.effect.elements;
      if (elements)
        return { clock, elements, counts: countsOf(elements, stage.system.movement.initiativeDice !== undefined) };
    }
    return null;
  };
  return noted(stage, stage.clocks, "set piece", find) ?? undefined;
}

/** Whether its successes stop or weaken one element. */
export function counters({ element, part, ends, result = "disables" }: Disable): boolean {
  return (
    element !== undefined &&
    part === undefined &&
    !(ends && result === "disables") &&
    (result === "disables" || result === "weakens")
  );
}

/** The ids of the elements that must be stopped, to end the trap or to open its way out. */
export function goalElements({ goal, disable }: Trap): readonly string[] {
  if (goal?.stop || goal?.exit !== undefined) return goal.stop ?? [];
  return [...new Set(disable.flatMap((way) => (counters(way) && way.result !== "weakens" && way.element) || []))];
}
