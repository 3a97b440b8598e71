import { choice, number, yes } from "../../../../model/assumptions.ts";
import type { Family } from "../../design.ts";
import { ACIDS } from "./acid.ts";
import { SCALDS } from "./boiling.ts";
import { FIRES } from "./fire.ts";
import { OILS } from "./oil.ts";

// biome-ignore format: one to a line
export const burns: Family = {
  type: "burn",
  assumptions: [
    choice("acid-stream", ["rank", "one"], "Acid from a wall crosses the whole rank of whoever set it off. From the floor it always finds only the one."),
    choice("shallow-acid", ["all-gear", "armor"], "What a shallow acid pool soaks. In any pool each item saves once, and packed items save if any container is lost."),
    number("fire-ruins-gear", 8, [1, 100], "The damage at which a fire pit or vent makes gear save. We count one blast or one round in the coals, and not the burning afterwards."),
    choice("coals-cling", ["burned", "anyone"], "Who is still alight after leaving a shallow fire pit: those who failed a save in it, or anyone."),
    yes("cinder-catch", "Those who can try to catch the cinder do, in marching order, until one has it."),
    choice("light-bearers", ["leader", "front-rank", "everyone"], "Who carries a flame across spilled oil. A lantern is taken to be an open one."),
  ],
  entries: () => [...ACIDS, ...SCALDS, ...FIRES, ...OILS],
};
