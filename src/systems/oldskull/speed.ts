import type { MemberStatus } from "../../model/check.ts";
import type { OldskullRules } from "./assumptions.ts";
import type { OldskullCharacter } from "./characters.ts";
import type { Armor } from "./classes.ts";

/** Feet in a round. The book gives only the unhindered rate, so the others are those of first-edition AD&D. */

const UNHINDERED = 120;

// biome-ignore format: a table
const IN_ARMOR: Readonly<Record<Armor, number>> = {
  none: 120, leather: 120,
  padded: 90, studded: 90, ring: 90, chain: 90, banded: 90,
  scale: 60, splint: 60, plate: 60, "full-plate": 60,
};

const UNDER_LOAD: Readonly<Record<OldskullCharacter["load"], number>> = {
  none: 120,
  light: 120,
  medium: 90,
  heavy: 60,
  "very-heavy": 30,
};

/** Nobody goes on probing with a pole while they run from a trap, so its limit of 60' does not count here. */
export function speed({ armor, load }: OldskullCharacter, _status: MemberStatus, rules: OldskullRules): number {
  return rules["burden-slows"] === "yes" ? Math.min(IN_ARMOR[armor], UNDER_LOAD[load]) : UNHINDERED;
}
