import type { Design } from "../../design.ts";

interface Covering extends Pick<Design, "clue" | "reveal" | "description"> {
  /** Its words in a pit's name. */
  readonly title: string;
  readonly ref: number;
  /** What it adds to the Lethality Level. */
  readonly adds: number;
  readonly trigger: string;
  readonly workaround: string;
}

// biome-ignore format: one to a few lines
export const COVERINGS = {
  open: { title: "Open", ref: 221, adds: 0, trigger: "going over the edge, as when unlit, running or pushed",
    clue: "Ahead, the flagstones break off.",
    reveal: "Its sides are sheer.",
    description: "The next step comes down on nothing.",
    workaround: "Bridge it with a beam, or spike a hand line along the rim." },
  hidden: { title: "Hidden", ref: 216, adds: 1, trigger: "stepping on the litter, which lies on a tarp",
    clue: "Litter lies evenly from wall to wall, and seems to breathe a little in the draft.",
    reveal: "The litter is spread on a tarp, stretched over a shaft.",
    description: "Cloth rips, and the litter pours down a hole.",
    workaround: "Toss a stone on it or burn the tarp off, and bridge the gap." },
  lidded: { title: "Lidded", ref: 218, adds: 1, trigger: "stepping on the lid",
    clue: "Old tracks in the dust swerve to the wall here, and swerve back farther on.",
    reveal: "A stretch of floor is a hinged panel over a shaft.",
    description: "The floor swings down, and then rises smoothly back into place.",
    workaround: "Pour water to find the seams, and wedge the lid with spikes." },
  locking: { title: "Lidded, Locking", ref: 219, adds: 2, trigger: "stepping on the lid",
    clue: "Someone has hacked at the floor here with an axe, and given up.",
    reveal: "A stretch of floor is a hinged panel over a shaft, with sprung bolts on its underside.",
    description: "The floor swings down and slams back. Bolts shoot home beneath it.",
    workaround: "Wedge the lid, or rope the leader so that it cannot close on the bolts." },
  illusionary: { title: "Illusionary Lid", ref: 217, adds: 2, trigger: "reaching the middle of the false floor",
    clue: "Two flagstones ahead have the very same crack, and no dust has settled on either.",
    reveal: "That floor is a spell, with a shaft beneath it.",
    description: "The floor winks out.",
    workaround: "Send a beast ahead to break the spell, and bridge the gap." },
  underwater: { title: "Underwater", ref: 226, adds: 2, trigger: "wading over the edge",
    clue: "Scummy water covers the floor to the shin. Ahead it lies stiller, and feels colder.",
    reveal: "Under the scum, the floor drops away into a drowned shaft.",
    description: "There is a gulp, and the scum closes over.",
    workaround: "Sound the way with a pole, wade roped together, or float the armor over on a door." },
} as const satisfies Record<string, Covering>;

export type CoveringId = keyof typeof COVERINGS;

export const hasLid = (covering: CoveringId): boolean => covering === "lidded" || covering === "locking";

export const HATCH: Pick<Covering, "clue" | "reveal" | "description" | "trigger" | "workaround"> = {
  clue: "One small square of the floor gives back a hollow note.",
  reveal: "The square is a sprung hatch, over a shaft just wide enough for one.",
  description: "A hatch drops open, and claps shut again.",
  trigger: "stepping on the hatch",
  workaround: "Step over the hatch, nail it shut, or carry a pole crosswise.",
};
