import type { Family } from "../../design.ts";
import { cages } from "./cages.ts";
import { corridorBlocks } from "./corridor-blocks.ts";
import { oneWayDoors } from "./one-way-doors.ts";
import { portcullises } from "./portcullises.ts";

export const barriers: Family = {
  type: "barrier",
  entries: () => [...cages, ...corridorBlocks, ...oneWayDoors, ...portcullises],
};
