import { own } from "../../common/records.ts";
import type { Effects } from "../../model/effects.ts";
import type { Trap } from "../../model/trap.ts";
import { FIXTURES } from "./locks.ts";
import { lookOf, OMENS } from "./looks.ts";

/** Here no description tells whether a door is safe. Other games give a clue that can be followed up, so these are for them. */

interface Story {
  /** `@` is the door or the chest. */
  readonly clue: string;
  readonly closerLook: string;
  readonly purpose: string;
  readonly click: readonly [text: string, helps: string, hurts: string];
  readonly disarm: string;
  readonly workarounds: readonly string[];
  readonly afterwards: string;
}

const PIT = {
  click: ["A bolt shoots back under your feet.", "grab for the edge", "jump straight up"],
  disarm: "jam the bolt under the lid",
  workarounds: ["Lay a ladder across the lid, and work from that", "Rope whoever works there to someone well back"],
} as const;

const GAS = { click: ["Glass tinkles, and something sighs.", "hold your breath", "shout a warning"] } as const;

const STORIES: Readonly<Record<string, Story>> = {
  Pit: {
    ...PIT,
    clue: OMENS.pit,
    closerLook: "The clean patch is a perfect square, just where someone would stand to open it.",
    purpose: "The owner wanted thieves out of the way, and did not care how they landed.",
    afterwards: "The lid hangs open, and there is nowhere left to stand before the @.",
  },
  "Poison Spiked Pit": {
    ...PIT,
    clue: OMENS.spikedPit,
    closerLook: "The flies come and go through a crack, which runs all round one slab.",
    purpose: "Too many thieves had climbed out of the owner's last pit.",
    afterwards: "The lid hangs open. The last thief is still below, with a full purse.",
  },
  "Sleep Gas": {
    ...GAS,
    clue: OMENS.sleepGas,
    closerLook: "The scent is strongest by the hinges, where a silk thread shows in the crack.",
    purpose: "The guards would rather carry intruders to the cells than fight them.",
    disarm: "cut the thread without pulling it",
    workarounds: [
      "Pull the @ open with a long rope, and let the air clear",
      "Seal the stopper with wax, through the crack",
    ],
    afterwards: "The scent carries to the guards, who come in ten minutes to tie up any sleepers.",
  },
  "Poison Gas": {
    ...GAS,
    clue: OMENS.poisonGas,
    closerLook: "The beetles lie thickest by the hinges, where something green glints in the crack.",
    purpose: "The owner meant to kill a whole gang, and leave no mark on the goods.",
    disarm: "ease the globe out whole",
    workarounds: [
      "Pull the @ open with a long rope, and let the air clear",
      "Draw the hinge pins, and lift it clear of the globe",
    ],
    afterwards: "A green stain marks everything near, and tells the owner that someone has called.",
  },
  "Poison Needle": {
    clue: OMENS.needle,
    closerLook: "The wear is all on the very edge of the handle. There is a pinhole in its middle.",
    purpose: "The owner knows where not to put a finger, and nobody else does.",
    click: ["The handle gives a little too far.", "snatch your hand away", "pull harder"],
    disarm: "draw the needle",
    workarounds: ["Work the handle with tongs", "Plug the pinhole with a cork"],
    afterwards: "The needle stays out, with one dose of venom still in its groove.",
  },
  Darts: {
    clue: OMENS.darts,
    closerLook: "Every carved mouth is a round hole, and every chip lies straight across from one.",
    purpose: "The owner expected thieves to come in a crowd, and to stand about while one worked.",
    click: ["Wires twang inside the wall.", "drop flat", "turn to look"],
    disarm: "slacken the wires",
    workarounds: ["Stuff the carved mouths with rags", "Stand a table against the carvings"],
    afterwards: "The tubes are empty. Spent darts litter the floor, and warn the next patrol.",
  },
  Blade: {
    clue: OMENS.blade,
    closerLook: "The oil weeps from a long, thin slot, right above the stain.",
    purpose: "The owner liked to know a thief afterwards by the scar.",
    click: ["Steel scrapes, close by your wrist.", "throw yourself back", "hold on"],
    disarm: "unhook the blade's spring",
    workarounds: ["Hammer a spike into the slot", "Open the @ with a pole, from one side"],
    afterwards: "The blade stays out, and can be unbolted to make a fair short sword.",
  },
  "Acid Spray": {
    clue: OMENS.acidSpray,
    closerLook: "The pitting fans out from one stud, which is made of glass.",
    purpose: "The owner wanted thieves to go on without their armor.",
    click: ["A glass stud swivels, and gurgles.", "dive aside", "raise your shield"],
    disarm: "pinch off the nozzle's tube",
    workarounds: ["Cap the nozzle with wax", "Pierce the bladder, and drain it into a bottle"],
    afterwards: "The floor smokes for an hour, and the reek warns whoever is near.",
  },
};

/** Other games' parties carry no acid for locks, and one way to break in is enough. */
const OWN_WAYS = ["acid", "pry"];

/** Its save only softens the landing. Elsewhere a save is what keeps someone out of a pit. */
function dodgeable(effects: Effects): Effects {
  const [fall, landing, ...rest] = effects;
  if (fall?.kind !== "targets" || landing?.kind !== "test") return effects;
  return [{ ...landing, failure: [...fall.effects, ...landing.failure], success: undefined }, ...rest];
}

export function retold(trap: Trap): Trap {
  const story = own(STORIES, trap.name);
  const fixture = FIXTURES.find((one) => trap.tags?.includes(one));
  if (!story || !fixture) return trap;
  const here = (text: string): string => lookOf(text, fixture);
  const [text, helps, hurts] = story.click;
  const { barrier, trigger, disable } = trap;
  const ways = barrier?.ways.filter(({ id }) => !OWN_WAYS.includes(id)) ?? [];
  const isFastened = barrier && !ways.some(({ id }) => id === "open");
  return {
    ...trap,
    clue: here(story.clue),
    closerLook: story.closerLook,
    purpose: story.purpose,
    click: { text, helps: [helps], hurts: [hurts] },
    workarounds: story.workarounds.map(here),
    afterwards: here(story.afterwards),
    notes: undefined,
    effects: dodgeable(trap.effects),
    trigger: { ...trigger, kind: "touch", label: `opening the ${fixture}` },
    disable: disable.map((way) => ({ ...way, label: story.disarm, byChoice: undefined })),
    barrier: isFastened ? { name: barrier.name, ways: ways.map((way) => ({ ...way, spoils: undefined })) } : undefined,
  };
}
