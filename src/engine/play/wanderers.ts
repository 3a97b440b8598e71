import { LIMITS } from "../../common/limits.ts";
import { thousands } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import { rollDie, seeded } from "../../dice/random.ts";
import type { LiveDriver } from "./live-driver.ts";
import type { LiveScene } from "./live-scene.ts";

const D6 = parseDice("1d6");

/**
 * How many of so many d6 show at least this face. A game records only the first thousand. Their faces seed the rest,
 * so that a replay gets the same answer and a saved game stays small.
 */
function countHits(driver: LiveDriver, dice: number, from: number): number {
  const recorded = Array.from({ length: Math.min(LIMITS.dice, dice) }, () => driver.duration(D6));
  const random = seeded(recorded.join(""), "wanderers");
  let hits = recorded.filter((face) => face >= from).length;
  for (let die = recorded.length; die < dice; die++) if (rollDie(random, 6) >= from) hits++;
  return hits;
}

/** Rolls the wandering monster checks that have fallen due since a round. */
export function checkForWanderers({ system, rules, driver }: LiveScene, since: number): void {
  const { every, from } = system.table.wandering?.(rules) ?? {};
  if (!every || !from) return;
  const due = Math.floor(driver.state.round / every) - Math.floor(since / every);
  if (due <= 0) return;
  const come = countHits(driver, due, from);
  const result = come === 0 ? "nothing comes" : `something comes${due > 1 ? ` on ${thousands(come)}` : ""}`;
  driver.note(`${thousands(due)} wandering monster check${due > 1 ? "s" : ""} (${from}+ on d6): ${result}.`);
}
