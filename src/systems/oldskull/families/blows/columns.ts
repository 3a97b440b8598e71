import { abilityCheck, chance, condition, damage, everyoneIn, save } from "../../blocks.ts";
import type { CompendiumEntry, Design } from "../../design.ts";

const IN_A_HALL = {
  sites: ["room", "secret-room", "feature", "treasure"],
  tags: ["wide"],
  stone: true,
  reset: { kind: "none" },
} satisfies Partial<Design>;

/** The rows, Lethality 7 to 10, give no heights. Ours start at the least that the entry allows. */
const CEILINGS = [
  ["Low", 15],
  ["Mid-Height", 20],
  ["High", 30],
  ["Very High", 40],
] as const;

function collapsing([word, usual]: (typeof CEILINGS)[number]): CompendiumEntry {
  const piece = save("spells", [damage("4d6")], { traits: ["dodge"], success: [damage("2d6")] });
  return {
    name: `Column or Pillar, Collapsing, ${word} Ceiling`,
    ref: 61,
    parameters: {
      height: {
        value: usual,
        min: 15,
        max: 100,
        about: "feet to the ceiling (our figure), with one piece for every 5",
      },
    },
    build: ({ value }) => {
      const height = value("height");
      return {
        ...IN_A_HALL,
        ...(height !== usual && {
          name: `Column or Pillar, Collapsing, ${height}' Ceiling`,
          level: 7 + CEILINGS.findLastIndex(([, least]) => least <= height),
        }),
        clue: "One pillar stands a little out of true, with a ring of crumbled mortar at its foot.",
        reveal: "Its drums are stacked dry, and a bar is set to kick the lowest one out.",
        description: "The pillar buckles, and great drums of stone come bounding across the floor.",
        workarounds: ["Lash the drums together, keep to the far wall, or haul the pillar down from the doorway."],
        gist: [
          `${Math.floor(height / 5)} drums bound across the 30' square around it. Each has a 10% chance to hit each person there, for 4d6 damage, or 2d6 with a save vs. spells.`,
        ],
        warning: "Its twin lies in pieces, with crushed armor under the largest.",
        effects: [
          everyoneIn("the 30' square around it", {
            kind: "repeat",
            times: Math.floor(height / 5),
            effects: [chance(10, [piece])],
          }),
        ],
      };
    },
  };
}

const falling: CompendiumEntry = {
  name: "Column or Pillar, Falling",
  ref: 62,
  build: () => ({
    ...IN_A_HALL,
    clue: "One pillar stops a finger short of the vault. A strip of carpet runs away from its base.",
    reveal: "The base is notched like a tree for felling, and a chock fills the notch.",
    description: "The pillar leans, slowly and then all at once, and bursts along the floor.",
    workarounds: ["Pass behind the notch, pack it with spikes, or fell the pillar on something that deserves it."],
    gist: [
      "Everyone in the 10' strip where it falls makes a DEX check (average). Those who make it are only stunned for 1 round.",
      "The rest take 8d10 damage, or 4d10 with a save vs. spells.",
    ],
    warning: "A long trench is smashed into the floor, with bones ground into it.",
    effects: [
      everyoneIn(
        "a 10' strip as long as the column",
        abilityCheck("dex", "average", [save("spells", [damage("8d10")], { success: [damage("4d10")] })], {
          success: [condition("stunned", 1)],
        }),
      ),
    ],
  }),
};

export const columns: readonly CompendiumEntry[] = [...CEILINGS.map(collapsing), falling];
