import { creatures } from "../../blocks.ts";
import type { CompendiumEntry, Design } from "../../design.ts";

type Guise = Pick<Design, "clue" | "reveal" | "description" | "sites" | "trigger">;

const CHEST: Guise = {
  clue: "A handsome chest stands alone. Someone has left a dish of meat scraps beside it.",
  reveal: "The hinges have no pins, the wood is warm, and the grain slowly shifts.",
  description: "The lid opens by itself, on rows of teeth.",
  sites: ["container", "treasure"],
  trigger: { kind: "touch", label: "laying a hand on it", unavoidable: false },
};
const CEILING: Guise = {
  clue: "The ceiling is a little lower here, and free of cobwebs.",
  reveal: "Its edges do not quite meet the walls, and its middle rises and falls.",
  description: "The ceiling lets go and drops like a wet cloak.",
  sites: ["room", "secret-room", "corridor"],
  trigger: { kind: "proximity", label: "walking beneath it" },
};
const FLOOR: Guise = {
  clue: "The floor is spotless, and a lone coffer sits in the very middle.",
  reveal: "The joints between the flagstones are only markings, and the stone flinches at a pin.",
  description: "The edges of the floor curl up and close overhead.",
  sites: ["room", "secret-room", "corridor"],
  trigger: { kind: "location", sense: "weight", label: "walking onto it" },
};

/** Name, what the encounter calls it, Hit Dice and Challenge Level, in the compendium's order. */
const KINDS = [
  ["Dungeon, Small", "small mimic", 7, 11, CHEST],
  ["Dungeon", "mimic", 8, 13, CHEST],
  ["Dungeon, Large", "large mimic", 9, 13, CHEST],
  ["Dungeon, Huge", "huge mimic", 10, 14, CHEST],
  ["Lurking Ceiling", "ceiling mimic", 10, 14, CEILING],
  ["Trapping Floor", "floor mimic", 12, 16, FLOOR],
] as const;

export const MIMICS: readonly CompendiumEntry[] = KINDS.map(([name, creature, hitDice, challenge, guise], index) => ({
  name: `Mimic, ${name}`,
  ref: 190 + index,
  build: () => ({
    ...guise,
    workarounds: ["Put an arrow in it first, or offer it better meals than its keeper does."],
    warning: "Buckles and teeth lie in a neat, wet pellet by the wall.",
    notes: {
      Creature: `${hitDice} Hit Dice, Challenge Level ${challenge}. It starts on whoever set it off. Its keeper lairs nearby.`,
    },
    tags: ["monster", "ambush"],
    inert: true,
    reset: { kind: "immediate" },
    effects: [creatures(1, creature)],
  }),
}));
