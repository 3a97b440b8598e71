import type { Family } from "../../design.ts";
import { FALSE_ALARMS } from "./false-alarms.ts";
import { falseDoor } from "./false-door.ts";
import { GUSTS } from "./gusts.ts";

// biome-ignore format: one to a line
export const scenery: Family = {
  type: "scenery",
  entries: () => [...FALSE_ALARMS, falseDoor, ...GUSTS],
};
