import { abilityCheck, damage, everyoneIn, saveForHalf } from "../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Family } from "../design.ts";

const dodged = (dice: string): ReturnType<typeof abilityCheck> =>
  abilityCheck("dex", "average", [saveForHalf(damage(dice))]);

function deadfall(name: string, ref: number, dice: string, load: string): CompendiumEntry {
  return {
    name,
    ref,
    build: () => ({
      clue: "The floor here is cracked in a rough ring, and somewhere above a rope creaks.",
      reveal: `Up in the dark hangs ${load}, on one rope and a slip pin.`,
      description: `A rope whips loose, and ${load} drops out of the dark.`,
      workarounds: ["Keep to the walls, tie the rope off, or burn through it with a torch on a pole."],
      warning: "A helmet lies here, pressed as flat as a plate.",
      sites: ANYWHERE,
      findBonus: 10,
      effects: [everyoneIn("the 10' square", dodged(dice))],
    }),
  };
}

const stoneBlock: CompendiumEntry = {
  name: "Stone Block, Falling",
  ref: 97,
  build: () => ({
    clue: "A thin line of grit lies on the floor, in the shape of a square.",
    reveal: "One block of the ceiling has no mortar. It rests on a pair of iron pins.",
    description: "Iron squeals, and a block slides out of the ceiling.",
    workarounds: ["Step around the square of grit, or shore the block up with a beam."],
    warning: "Two boots stick out from under a block like those of the ceiling.",
    sites: ANYWHERE,
    stone: true,
    effects: [dodged("2d10")],
  }),
};

export const deadfalls: Family = {
  type: "deadfall",
  entries: () => [
    deadfall("Deadfall", 95, "4d6", "a net full of bricks"),
    deadfall("Deadfall, Heavy", 96, "8d6", "a bundle of logs and scrap iron"),
    stoneBlock,
  ],
};
