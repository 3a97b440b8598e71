import { abilityCheck, condition, damage, everyoneIn, held, when } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry } from "../../design.ts";
import { holeable, RUINS, release } from "./breaking.ts";

function portcullis(material: string, ref: number, look: string, hole: number): CompendiumEntry {
  const freeing = release("cut off");
  return {
    name: `Portcullis, ${material}`,
    ref,
    parameters: {
      beneath: { value: 0, min: 0, max: 1, about: "1 if it falls on whoever sets it off, and not behind the party" },
    },
    build: () => ({
      clue: "Just behind you, a row of neat holes crosses the floor.",
      reveal: `Above the holes, a grate of ${look} waits in a slot.`,
      description: `A grate of ${look} crashes down across the way back.`,
      workarounds: ["Spike its grooves, stand a statue under it, or leave someone outside to look for the winch."],
      warning: "A skeleton lies by the holes, with one arm stretched towards the way out.",
      gist: [
        "It falls behind the party, and bars the way back. Anyone who stops right under it makes a DEX check (hard), or takes 3d6 damage.",
      ],
      gistAfter: ["Lifting it takes Bend Bars/Lift Gates. Whoever fails cannot try again for 1 day."],
      sites: ANYWHERE,
      tags: ["wide", "capture"],
      conditions: {
        "cut off": { about: "cannot go back", speed: 0 },
        strained: { about: "cannot try to lift it again" },
      },
      effects: [
        when("beneath", "they stop right under the grate", [abilityCheck("dex", "hard", [damage("3d6")])]),
        everyoneIn("the space beyond the grate", held("is shut in"), condition("cut off")),
      ],
      responses: [
        {
          label: "lift it",
          goal: "escape",
          check: { skill: "bars" },
          requires: "not victim.strained",
          success: [{ kind: "recover", name: "cut off" }, freeing],
          failure: [condition("strained", 1, "day")],
        },
      ],
      ...holeable("grate", hole, freeing, RUINS.mundane),
    }),
  };
}

export const portcullises: readonly CompendiumEntry[] = [
  portcullis("Iron", 231, "black iron", 100),
  portcullis("Iron, Rusted", 232, "rusty iron", 75),
  portcullis("Steel", 233, "bright steel", 150),
];
