import type { Trap } from "../../model/trap.ts";

/** It only looks like a trap: it has nothing to disable, and all that it does is words. */
export function isScenery({ effects, disable, barrier }: Trap): boolean {
  return !barrier && disable.length === 0 && effects.every(({ kind }) => kind === "say");
}
