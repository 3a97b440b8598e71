import type { Disable } from "../../../../model/trap.ts";
import { everyoneIn, held } from "../../blocks.ts";
import type { CompendiumEntry } from "../../design.ts";
import { climb, climbCheck, onlyIf, WALLS } from "./climbing.ts";
import { shedding } from "./shedding.ts";
import { floodAssumes, floodRises, floodText, HOW_THEY_DROWN, WATER_CONDITIONS } from "./water.ts";

const FORCE: Disable = { skill: "doors", label: "force a door and let the flood out", result: "opens" };

/** The book gives no height. A flooding pit of the same Lethality Level is 20' deep. */
export const floodingRoom: CompendiumEntry = {
  name: "Room, Flooding",
  ref: 131,
  options: WALLS,
  parameters: { height: { value: 20, min: 10, max: 40, about: "feet to the ceiling; it fills to half of that" } },
  build({ rules, options, value }) {
    const feet = value("height");
    const scramble = climb(
      { feet, landing: "stone", stuns: rules["fall-stuns"] === "yes" },
      climbCheck(options, true),
      rules,
    );
    return {
      clue: "The room is scoured clean, and smells of river. A green line runs around the walls, high up.",
      reveal: "The spouts under the ceiling are sluices, and the doors are edged with greased leather.",
      description: "The doors slam, and water thunders from every spout.",
      workarounds: ["Spike a door open, stuff the spouts with cloaks, or stack the furniture and stand on it."],
      warning: "A swollen corpse lies by the door, its fingernails torn away.",
      gist: [`Everyone in the room is shut in. ${floodText(Math.floor(feet / 2))}`, HOW_THEY_DROWN],
      sites: ["room", "secret-room", "feature", "treasure"],
      tags: ["wide", "capture"],
      assumes: ["flood-doors", ...floodAssumes(rules), "climb-rounds", "fall-stuns"],
      conditions: WATER_CONDITIONS,
      effects: [
        everyoneIn("the room", held("is shut in")),
        {
          kind: "rounds",
          count: Math.floor(feet / 2),
          each: [{ kind: "targets", who: "held", effects: [floodRises(rules)] }],
        },
      ],
      disable: rules["flood-doors"] === "stuck" ? [FORCE] : [],
      responses: [
        onlyIf("not victim.submerged", { ...scramble, label: "climb above the flood" }),
        ...(rules["flood-swim"] === "yes" ? shedding(rules) : []),
      ],
    };
  },
};
