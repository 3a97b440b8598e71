import { everyoneIn } from "../../blocks.ts";
import type { CompendiumEntry } from "../../design.ts";
import { dodge, dodgeText } from "./dodge.ts";

export const walls: readonly CompendiumEntry[] = [1, 2, 3, 4].map((tens) => ({
  name: `Wall, Collapsing, ${tens}0' High Section`,
  ref: 338 + tens,
  build: () => ({
    clue: "The wall bellies outward here, and sand trickles from its joints.",
    reveal: "Its stones are laid dry, and all lean on one loose block at the bottom.",
    description: "The wall sags, and pours down in a wave of stones.",
    workarounds: ["Buttress it, or drag the loose block out with a rope and see whether a room lies behind."],
    warning: "The next stretch has fallen already, and boots stick out of the heap.",
    sites: ["room", "secret-room", "corridor", "door", "feature"],
    tags: tens > 1 ? ["wide"] : [],
    stone: true,
    gist: [dodgeText(`Everyone in the ${tens}0' square beside it`, "average", `${tens + 1}d6`)],
    effects: [everyoneIn(`the ${tens}0' square beside it`, dodge("average", `${tens + 1}d6`))],
    reset: { kind: "none" },
  }),
}));
