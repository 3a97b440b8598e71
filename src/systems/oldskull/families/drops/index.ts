import type { Family } from "../../design.ts";
import { collapses } from "./collapses.ts";
import { floodingRoom } from "./flooding-room.ts";
import { heights } from "./heights.ts";
import { trapdoors } from "./trapdoors.ts";

export const drops: Family = {
  type: "drop",
  entries: () => [...collapses(), ...heights(), ...trapdoors(), floodingRoom],
};
