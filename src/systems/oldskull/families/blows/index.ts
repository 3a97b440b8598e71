import type { Family } from "../../design.ts";
import { blades } from "./blades.ts";
import { caveIn } from "./cave-in.ts";
import { columns } from "./columns.ts";
import { fallingDoors } from "./falling-doors.ts";
import { logs } from "./logs.ts";
import { panels } from "./panels.ts";
import { pendulums } from "./pendulums.ts";
import { rollingStones } from "./rolling-stones.ts";
import { springBars } from "./spring-bars.ts";
import { walls } from "./walls.ts";

export const blows: Family = {
  type: "blow",
  entries: () =>
    [caveIn, columns, fallingDoors, logs, pendulums, rollingStones, blades, panels, springBars, walls].flat(),
};
