import type { Family } from "../../design.ts";
import { CORPSES } from "./corpses.ts";
import { DOSES } from "./doses.ts";

// biome-ignore format: one to a line
export const poisons: Family = {
  type: "poison",
  entries: () => [...DOSES, ...CORPSES],
};
