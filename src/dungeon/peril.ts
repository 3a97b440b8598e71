import { cached } from "../common/memo.ts";
import { sameValue } from "../common/values.ts";
import { briefOdds } from "../engine/odds/brief.ts";
import { isPlainlyMild } from "../engine/odds/glance.ts";
import type { PartyWounds } from "../engine/wounds.ts";
import type { System } from "../model/system.ts";
import { meetingWith } from "./caught.ts";
import { type Dungeon, type DungeonTrap, deathtrapIn, withPlaced } from "./dungeon.ts";

/** Whether a trap is worth a warning on the key, given whom it catches at its place. */
export function perilOf(
  system: System,
  dungeon: Dungeon,
  placed: DungeonTrap,
  wounds?: PartyWounds,
): DungeonTrap["peril"] {
  const { trap, caught } = meetingWith(system, dungeon, placed);
  const situation = { party: dungeon.party, rules: dungeon.rules, wounds, caught };
  const deathtrap = deathtrapIn(dungeon.plan);
  if (isPlainlyMild(system, trap, situation, deathtrap)) return undefined;
  const { danger, anyDeadOrLost } = briefOdds(system, trap, situation);
  if (anyDeadOrLost >= deathtrap) return "deathtrap";
  return danger === "deadly" ? "deadly" : undefined;
}

/** The dungeon with the peril of each trap judged, but for those that are as they were before, and catch whom they did. */
export function judgedSince(system: System, dungeon: Dungeon, before: Dungeon, tick?: () => void): Dungeon {
  const earlier = new Map(before.traps.map((placed) => [placed.number, placed]));
  const perils = new Map<string, Pick<DungeonTrap, "peril">>();
  const judged = (placed: DungeonTrap): DungeonTrap => {
    const old = earlier.get(placed.number);
    if (old === placed && dungeon.map === before.map) return placed;
    const meeting = meetingWith(system, dungeon, placed);
    if (old && sameValue(meeting, meetingWith(system, before, old))) return placed;
    tick?.();
    // Among new traps, those with one id are alike.
    const key = `${old?.number} ${placed.trap.id} ${meeting.caught}`;
    return { ...placed, ...cached(perils, key, () => ({ peril: perilOf(system, dungeon, placed) })) };
  };
  return { ...dungeon, traps: dungeon.traps.map(judged) };
}

/** The dungeon with one trap changed, and judged again if that matters. */
export const withJudged = (system: System, dungeon: Dungeon, placed: DungeonTrap): Dungeon =>
  judgedSince(system, withPlaced(dungeon, placed), dungeon);
