import type { Effects } from "../../../../model/effects.ts";
import type { TrapResponse } from "../../../../model/trap.ts";
import { condition, damage, held } from "../../blocks.ts";
import { type CompendiumEntry, type Design, UNDERFOOT } from "../../design.ts";

type HobbleForm = Pick<Design, "clue" | "reveal" | "workarounds" | "sites" | "tags">;

const FOOT: HobbleForm = {
  clue: "One small tile is newer than the rest, and sounds hollow.",
  reveal: "The tile is a thin crust over a boot-sized shaft, lined with sprung plates.",
  workarounds: ["Step over it, or pack the shaft with rubble."],
  sites: UNDERFOOT,
  tags: ["capture", "covered"],
};

const HAND: HobbleForm = {
  clue: "A gem winks at the back of a niche just wide enough for an arm.",
  reveal: "The sides of the niche are sprung plates, set to close on a wrist.",
  workarounds: ["Fish the bait out with tongs, or wedge the plates with a spike."],
  sites: ["feature", "treasure", "container"],
  tags: ["capture", "contact"],
};

const RELEASE: Effects = [{ kind: "recover", name: "hobbled" }];
const HELP = { "one helper": 10, "two helpers": 5, "three helpers": 3 };

const WAYS_OUT: readonly TrapResponse[] = [
  {
    label: "wrench free",
    goal: "escape",
    check: { skill: "bars" },
    success: [damage("1d4"), ...RELEASE],
    failure: [damage("1d4")],
  },
  ...Object.entries(HELP).map(
    ([who, rounds]): TrapResponse => ({ label: `pry it open with ${who}`, goal: "rescue", rounds, success: RELEASE }),
  ),
];

function hobble(name: string, ref: number, closing: string, bite: Effects): CompendiumEntry {
  return {
    name,
    ref,
    options: ["hand"],
    build: ({ options, site }) => {
      const [limb, setting] = options.has("hand") ? ["wrist", HAND] : ["ankle", FOOT];
      return {
        ...setting,
        ...(site && !HAND.sites.includes(site) && { options: [] }),
        description: `Something gives way, and iron plates ${closing} around your ${limb}.`,
        warning: "A saw lies here, next to a few small bones.",
        gist: [
          `Whoever set it off is held fast by the ${limb}, with no save${bite.length > 0 ? ", and takes 1d4 damage" : ""}.`,
        ],
        gistAfter: [
          "Wrenching free takes Bend Bars/Lift Gates, and each try costs 1d4 damage. Prying it open takes one helper 1 turn, two helpers 5 rounds, or three helpers 3 rounds.",
        ],
        conditions: { hobbled: { about: "cannot leave the spot", speed: 0 } },
        effects: [
          {
            kind: "targets",
            who: "trigger",
            effects: [...bite, held(`is caught by the ${limb}`), condition("hobbled")],
          },
        ],
        responses: WAYS_OUT,
      };
    },
  };
}

export const HOBBLES: readonly CompendiumEntry[] = [
  hobble("Hobbling Hole", 166, "slide shut", []),
  hobble("Hobbling Trap", 167, "slam shut", [damage("1d4")]),
];
