import { capitalised } from "../../../../common/words.ts";
import type { CompendiumEntry } from "../../design.ts";
import { ONE_WAY_DOORS } from "../barriers/one-way-doors.ts";
import { pitEntry } from "../pits/pit.ts";
import { slideEntry } from "../slides/slide.ts";
import { oneAmong } from "./falling.ts";

/** Trapdoors are in no table. Each has the Lethality Level of the door, pit or slide that it copies. */

const LEVELS = { wooden: 3, stone: 4, iron: 5 };

const oneWay: CompendiumEntry = {
  name: "Trapdoor, One-Way",
  ref: 336,
  level: LEVELS.wooden,
  listed: true,
  options: ["stone", "iron"],
  build(request) {
    const material = oneAmong(request.options, ["stone", "iron"] as const);
    const door = ONE_WAY_DOORS[material ?? "wooden"];
    return {
      ...door.build(request),
      ...(material && { name: `Trapdoor, One-Way, ${capitalised(material)}`, level: LEVELS[material] }),
      clue: "A heavy hatch in the floor lifts at the touch of a finger. Its rim is badly chipped.",
      description: "The hatch whips shut the moment that it is let go.",
      warning: "The bones of a forearm lie beside the hatch, sheared through.",
      sites: ["room", "corridor", "secret-room"],
    };
  },
};

export const trapdoors = (): CompendiumEntry[] => [
  oneWay,
  { ...pitEntry({ depth: 10, covering: "lidded", contents: [], lair: 0, trapdoor: true }), listed: true },
  { ...slideEntry({ mouth: "trapdoor", levels: 1, pool: false, lair: 0 }), listed: true },
];
