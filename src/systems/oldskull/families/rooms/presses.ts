import type { Effect } from "../../../../model/effects.ts";
import { damage, death } from "../../blocks.ts";
import type { Design } from "../../design.ts";

/** The four ways in which a room closes. */
export interface Press extends Pick<Design, "clue" | "reveal" | "description" | "workarounds" | "warning"> {
  readonly name: string;
  readonly ref: number;
  /** The distance that it has to close. */
  readonly gap: "height" | "width";
  /** What everyone sees when it starts to move. */
  readonly moving: string;
  readonly end: Effect;
  /** The book gives it no speed of its own. */
  readonly likeACeiling?: boolean;
  /** The round in which it seals even an avoidable room. */
  readonly coversDoors?: number;
}

export const PRESSES: readonly Press[] = [
  {
    name: "Ceiling, Crushing",
    ref: 59,
    gap: "height",
    end: death("crushed"),
    clue: "Nothing in this room stands higher than a coin, and the walls are scored from top to bottom.",
    reveal: "The ceiling is one slab that touches no wall. It hangs on screws as thick as trees.",
    description: "Gears clank overhead, and dust sifts down along every wall.",
    moving: "The ceiling starts down.",
    workarounds: ["Stand a stone statue under it, jam the screws, or send something in and cross while it rises."],
    warning: "A suit of plate lies on the floor, as thin as a rug.",
  },
  {
    name: "Ceiling, Lowering, with Spikes",
    ref: 60,
    gap: "height",
    end: damage("10d10"),
    clue: "The floor is pitted all over in even rows, and the ceiling is lost in shadow.",
    reveal: "The ceiling is a forest of spikes, on a frame that runs in grooves.",
    description: "Chains clatter overhead, and rust falls like snow.",
    moving: "A ceiling of spikes starts down.",
    workarounds: ["Wedge the grooves, or break off a patch of spikes and lie flat beneath it."],
    warning: "A skeleton hangs flat against the ceiling, with nothing to be seen holding it there.",
  },
  {
    name: "Floor, Rising, Crushing",
    ref: 133,
    gap: "height",
    end: death("crushed"),
    likeACeiling: true,
    coversDoors: 2,
    clue: "The floor rings hollow, and there are stains on the ceiling.",
    reveal: "A crack runs all around the floor. It is the head of a giant piston.",
    description: "Something knocks and gurgles far below, and the floor shudders.",
    moving: "The floor starts up.",
    workarounds: ["Drive spikes into the crack, or cross on a rope without touching the floor."],
    warning: "A flattened shield is stuck to the ceiling.",
  },
  {
    name: "Walls, Crushing",
    ref: 343,
    gap: "width",
    end: death("crushed"),
    likeACeiling: true,
    clue: "Two facing walls are quite bare, and all the litter lies in a line down the middle of the floor.",
    reveal: "The bare walls stand on rollers, with rams behind them.",
    description: "Machinery thumps on both sides, and two of the walls tremble.",
    moving: "The walls start in.",
    workarounds: ["Lay a stone bench or an iron beam crosswise, or spike the rollers."],
    warning: "A skeleton stands upright in the middle of the floor, no thicker than a plank.",
  },
];
