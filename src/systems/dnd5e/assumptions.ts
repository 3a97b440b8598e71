import {
  type Assumption,
  type Bearings,
  bearingOn,
  choice,
  exitDistance,
  number,
  TABLE_ASSUMPTIONS,
  yes,
} from "../../model/assumptions.ts";
import { FIGHT_ASSUMPTIONS } from "./fights.ts";

// biome-ignore format: one to a line
export const ASSUMPTIONS: readonly Assumption[] = [
  choice("passive", ["perception", "investigation-too", "none"], "Passive Perception finds any trap that Perception can, so a search never does worse. A trap that needs Investigation must be searched for."),
  choice("botched-disarm", ["as-written", "by-5", "always"], "A failed try at disarming sets a trap off only where the trap says so. Otherwise it may be tried again."),
  yes("trap-crits", "A trap's attack can be a critical hit."),
  choice("initiative-ties", ["characters", "trap"], "A character who ties with a trap's initiative goes first."),
  choice("annihilation", ["touch", "engulf"], "Whoever tries the sphere only reaches in, for the damage of SRD 5.1's magic item. With engulf, they crawl in and are gone."),
  number("stone-passes", 1, [1, 10], "A rolling stone runs over the party once. Give more for a track that loops."),
  choice("blind-disarm", ["fails", "by-touch"], "Disarming needs sight unless it is done by Strength, so the blinded fail. With by-touch, they have disadvantage."),
  exitDistance(15, "feet"),
  ...FIGHT_ASSUMPTIONS,
  ...TABLE_ASSUMPTIONS,
];

const BEARS_ON: Bearings = {
  encounter: FIGHT_ASSUMPTIONS.map(({ id }) => id),
  attack: ["trap-crits"],
  shared: ["area-damage"],
  unaware: ["passive"],
  careful: ["passive", "botched-disarm"],
};

export function assumedFor(features: ReadonlySet<string>): string[] {
  const acting = !features.has("sprung");
  return [
    ...bearingOn(features, BEARS_ON),
    ...(acting && features.has("delay") ? ["onset-known"] : []),
    ...(acting && features.has("rounds") ? ["initiative-ties", "running-check-rounds"] : []),
  ];
}
