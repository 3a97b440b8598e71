import type { Family } from "../../design.ts";
import { CALTROPS } from "./caltrops.ts";
import { HOBBLES } from "./hobbles.ts";
import { JAWS } from "./jaws.ts";
import { LODESTONES } from "./lodestones.ts";
import { ROPES } from "./ropes.ts";

export const snags: Family = {
  type: "snag",
  entries: () => [...CALTROPS, ...HOBBLES, ...JAWS, ...LODESTONES, ...ROPES],
};
