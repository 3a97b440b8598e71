import type { Family } from "../../design.ts";
import { ACIDS } from "./acid.ts";
import { SCALDS } from "./boiling.ts";
import { FIRES } from "./fire.ts";
import { OILS } from "./oil.ts";

// biome-ignore format: one to a line
export const burns: Family = {
  type: "burn",
  entries: () => [...ACIDS, ...SCALDS, ...FIRES, ...OILS],
};
