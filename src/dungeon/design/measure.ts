import type { System } from "../../model/system.ts";
import type { Dungeon, Measured } from "../dungeon.ts";
import { type RiskSample, sampleRisk } from "../risk.ts";
import { WALKS } from "./balance.ts";
import { stampOf } from "./stamp.ts";

/** What a designed dungeon was found to cost, which is kept with it so that its key needs no walk. */

const CAREFUL_WALKS = 250;

export function measured(
  system: System,
  dungeon: Dungeon,
  limit: Measured["limit"],
  hasty: RiskSample = sampleRisk(system, dungeon, "hasty", WALKS),
): Measured {
  const careful = hasty.cost > 0 ? sampleRisk(system, dungeon, "careful", CAREFUL_WALKS).cost : 0;
  const [worst] = hasty.traps.toSorted((a, b) => b.hpLost - a.hpLost);
  const { cost, dead } = hasty;
  return { cost, dead, careful, ...(worst && { worst: worst.number }), limit, stamp: stampOf(dungeon) };
}

/** A designed dungeon with its figures brought up to date. Any other is given back as it is. */
export function remeasured(system: System, dungeon: Dungeon): Dungeon {
  const { design } = dungeon;
  if (!design || design.measured.stamp === stampOf(dungeon)) return dungeon;
  return { ...dungeon, design: { ...design, measured: measured(system, dungeon, "edits") } };
}
