import type { CompendiumEntry } from "../../design.ts";
import { dodge, dodgeText } from "./dodge.ts";

function fallingDoor(material: string, ref: number, dice: string): CompendiumEntry {
  return {
    name: `Door, Falling, ${material}`,
    ref,
    build: () => ({
      clue: `No draft comes under this ${material.toLowerCase()} door, and the flagstones before it are chipped.`,
      reveal: "The hinges are shams. It is a slab on a pivot, with weights behind it and no way through.",
      description: "The handle comes toward you, and so does the whole door.",
      workarounds: ["Pull the handle with a rope from one side, or prop the slab with a beam."],
      warning: "A stain on the floor has the same outline as the door.",
      gist: [
        dodgeText("Whoever pulls the handle", "average", dice),
        "So does everyone else in the 10' square, but their check is easy.",
      ],
      sites: ["door"],
      stone: material === "Stone",
      trigger: { kind: "touch", sense: "opening", label: "pulling the handle" },
      effects: [
        { kind: "targets", who: "trigger", effects: [dodge("average", dice)] },
        { kind: "targets", who: "others", area: "the 10' square", effects: [dodge("easy", dice)] },
      ],
    }),
  };
}

export const fallingDoors: readonly CompendiumEntry[] = [
  fallingDoor("Iron", 98, "5d10"),
  fallingDoor("Stone", 99, "3d10"),
  fallingDoor("Wooden", 100, "1d10+2"),
];
