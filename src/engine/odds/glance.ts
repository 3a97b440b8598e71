import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { withHints } from "../interpreter/solver-hints.ts";
import { plainFigures, type Situation, stageFor } from "./odds.ts";
import { DEADLY, offBy } from "./severity.ts";

const GLANCE_RUNS = 200;

/**
 * Whether a few runs show, past doubt, that a trap is not deadly and takes someone less often than `gone`. One that harms
 * nobody in them is left in doubt, since it may only spare whoever is in front.
 */
export function isPlainlyMild(system: System, trap: Trap, situation: Situation, gone: number): boolean {
  const hints = { poolsItems: true, mostRuns: GLANCE_RUNS, samplesOnly: true };
  const { party, members, fights } = plainFigures(withHints(stageFor(system, trap, situation), hints), situation);
  const atMost = (chance: number): number => offBy(chance, GLANCE_RUNS, 1);
  return (
    fights.length === 0 &&
    members.some(({ harmed }) => harmed > 0) &&
    atMost(party.anyDown) < DEADLY.down &&
    atMost(party.anyDeadOrLost) < Math.min(gone, DEADLY.gone)
  );
}
