import type { EncounterEffect } from "../../../../model/effects.ts";
import { condition, creatures, everyoneIn, say, when } from "../../blocks.ts";
import { SIGHTLESS } from "../../conditions.ts";
import { type CompendiumEntry, type Design, THE_MONSTERS } from "../../design.ts";
import { carriesFlame } from "../burns/flames.ts";

const HEARD: Readonly<Record<string, Design["noticed"]>> = { "find-traps": "in-passing", always: "always" };

const BLOWN_OUT = [
  say("Every flame goes out."),
  everyoneIn("the doorway", when("not victim.infravision", "they need light to see", [condition("lightless")])),
];

/** Ruling: the book names no monsters, so they are the usual number of the Monster Level that matches its Lethality. */
const LAIR: CompendiumEntry["parameters"] = {
  monsters: { value: 3, min: 1, max: 100, about: "monsters in the lair" },
  strength: { value: 1, min: 1, max: 10, about: "their Monster Level" },
};

const lairing = (count: number, level: number): EncounterEffect =>
  creatures(count, count === 1 ? "monster from the lair" : "monsters from the lair", level);

function gust(room: string, lair: boolean): CompendiumEntry {
  return {
    name: `Gust of Wind (Mundane), Entrance to ${room}`,
    ref: 344,
    ...(lair && { parameters: LAIR }),
    build: ({ rules, value }) => ({
      clue: "The door is cold to the touch, and the dust before it lies in ripples.",
      reveal: "Something behind the door whistles and groans.",
      description: "The door flies open, and a great rush of cold air comes through.",
      workarounds: ["Keep one light back around the corner, or carry a magical one."],
      warning: "Dropped torches lie by the door, hardly burnt.",
      gist: [
        "Every torch and lantern blows out. Anyone who needs light cannot search, and is -4 to hit, until someone spends a round to strike one.",
        ...(lair ? [`In the dark they face ${THE_MONSTERS}.`] : []),
      ],
      gistAfter: [],
      sites: ["door"],
      tags: lair ? ["wide", "monster"] : ["wide"],
      noticed: HEARD[rules["gust-heard"]],
      inert: true,
      trigger: { kind: "touch", sense: "opening", label: "opening the door" },
      reset: { kind: "none" },
      assumes: ["light", "gust-heard"],
      notes: {
        Dark: "The wind blows out every torch and lantern.",
        ...(lair && { Monsters: `Use the room's own, or roll on table 7-${value("strength") + 1}.` }),
        Beyond: "Give the room a chimney, a well or a grating for the wind to come from.",
      },
      conditions: {
        lightless: { about: "cannot search, and is -4 to hit, until someone strikes a light", ...SIGHTLESS },
      },
      responses: [
        {
          label: "strike a light",
          goal: "cure",
          condition: "lightless",
          success: [{ kind: "targets", who: "party", effects: [{ kind: "recover", name: "lightless" }] }],
        },
      ],
      effects: [
        ...(carriesFlame(rules) ? BLOWN_OUT : [say("There is no flame for it to blow out.")]),
        ...(lair ? [lairing(value("monsters"), value("strength"))] : []),
      ],
    }),
  };
}

export const GUSTS: readonly CompendiumEntry[] = [gust("Room without Monsters", false), gust("Monster Lair", true)];
