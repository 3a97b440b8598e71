import { choice } from "../../../../model/assumptions.ts";
import type { Family } from "../../design.ts";
import { FALSE_ALARMS } from "./false-alarms.ts";
import { FALSE_DOOR_RESULTS, falseDoor } from "./false-door.ts";
import { GUSTS } from "./gusts.ts";

// biome-ignore format: one to a line
export const scenery: Family = {
  type: "scenery",
  assumptions: [
    choice("false-door", ["by-lethality", ...FALSE_DOOR_RESULTS], "The book leaves a false door's work to you. We take its three examples in order for Lethality 1 to 3, and summon from the Monster Level of that number."),
    choice("gust-heard", ["find-traps", "always", "never"], "The book gives no figures for Hear Noise, so Find Traps stands in for the free roll to hear a wind behind a door."),
  ],
  entries: () => [...FALSE_ALARMS, falseDoor, ...GUSTS],
};
