import { creatures } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, UNDERFOOT } from "../../design.ts";
import { throng } from "./throng.ts";

/** What is planted where it is wanted, and has no mechanism. */

const ROOTED = { tags: ["monster", "ambush"], inert: true, reset: { kind: "immediate" } } as const;

/** Name, Hit Dice, vines, their length in feet and the STR of each. */
const CREEPERS = [
  ["Slithering Creeper", 2, 3, 7, 4],
  ["Choking Creeper", 3, 6, 8, 6],
  ["Strangle Creeper", 4, 9, 10, 8],
  ["Death Creeper", 5, 12, 12, 10],
] as const;

const VINES = CREEPERS.map(
  ([name, hitDice, vines, length, strength], index): CompendiumEntry => ({
    name: `Entangling Vines, ${name}`,
    ref: 124 + index,
    build: () => ({
      ...ROOTED,
      clue: "Glossy creepers cover the wall, thriving with no sun at all.",
      reveal: "The tendrils lean toward you, and there are bones among the roots.",
      description: "The creepers peel off the wall and lash out.",
      workarounds: ["Keep out of their reach, burn them back, or throw them a carcass."],
      warning: "A mailed body hangs high among the leaves, by its neck.",
      notes: {
        Creature: `${hitDice} Hit Dice, and fights as strangle kelp. It has ${vines} vines of STR ${strength}, and up to 3 can seize one person. Fire does double damage.`,
      },
      sites: [...UNDERFOOT, "door", "feature"],
      trigger: { kind: "proximity", range: length, label: "coming within reach of a vine" },
      effects: [creatures(1, name.toLowerCase())],
    }),
  }),
);

function mold(color: "Golden" | "Umber", size: "Large" | "Small", ref: number): CompendiumEntry {
  const name = `${color.toLowerCase()} mold`;
  return {
    name: `Mold, ${color}, ${size}`,
    ref,
    build: () => ({
      ...ROOTED,
      clue: `A soft ${color === "Golden" ? "yellow" : "brown"} dust lies over everything, and a shape shows beneath it.`,
      reveal: `The dust is alive: it is ${name}, grown over something worth having.`,
      description: "The fur of mold ripples, and wakes.",
      workarounds: ["Leave it be, or hook what it covers from well away."],
      warning: "One of the furry mounds is the shape of a kneeling man.",
      notes: {
        Creature: `Challenge Level ${color === "Golden" ? 5 : 12}, and mindless. A patch is 10' square. The book gives no attack, so use your game's ${color === "Golden" ? "yellow" : "brown"} mold.`,
      },
      sites: ANYWHERE,
      trigger: { kind: "touch", label: "disturbing the mold", unavoidable: false },
      effects: [size === "Large" ? creatures("1d4+1", `patches of ${name}`) : creatures(1, `patch of ${name}`)],
    }),
  };
}

const violetFungus: CompendiumEntry = {
  name: "Fungus, Violet",
  ref: 135,
  build: (request) => ({
    ...ROOTED,
    clue: "Tall mushrooms with a purple bloom stand in a bed of very rich compost.",
    reveal: "Feelers are curled under the caps, and whatever they have brushed has rotted.",
    description: "Purple feelers uncurl and flail at you.",
    workarounds: ["Shoot them from a distance, or come with a bucket of compost as their gardener does."],
    warning: "An arm lies in the compost, rotted off at the shoulder. Its sleeve is new.",
    sites: UNDERFOOT,
    trigger: { kind: "proximity", label: "anything alive that comes within 10' and brings no food" },
    effects: [throng(request, "violet fungus", "violet fungi")],
  }),
};

export const GROWTHS: readonly CompendiumEntry[] = [
  ...VINES,
  mold("Golden", "Large", 196),
  mold("Golden", "Small", 197),
  mold("Umber", "Large", 198),
  mold("Umber", "Small", 199),
  violetFungus,
];
