import { chance, damage, say } from "../../blocks.ts";
import { type CompendiumEntry, type Design, UNDERFOOT } from "../../design.ts";
import { NEEDLE } from "../poisons/doses.ts";

/** The rows of table 6-2 that have no entry in the compendium. They are there to make players sweat. */

type Words = Pick<Design, "clue" | "reveal" | "description"> & Partial<Design>;

const NO_DANGER = "Old bones lie about, though nothing here can kill.";

function falseAlarm(name: string, truth: string, act: string, words: Words): CompendiumEntry {
  return {
    name,
    build: () => ({
      workarounds: ["Walk on by, which is quite safe."],
      warning: NO_DANGER,
      sites: [...UNDERFOOT, "door", "container"],
      tags: ["harmless"],
      inert: true,
      trigger: { kind: "touch", label: act, unavoidable: false },
      reset: { kind: "none" },
      notes: { Truth: truth },
      effects: [say("Nothing more happens.")],
      ...words,
    }),
  };
}

const LYING_ABOUT: Design["sites"] = ["room", "secret-room", "corridor", "staircase"];

const decayedNeedle: CompendiumEntry = {
  name: "Poisoned Needle, Decayed Poison",
  build: () => ({
    ...NEEDLE,
    description: "Something clicks, and a stained needle darts out.",
    gist: [
      "Whoever set it off has a 50% chance to be pricked, for 1 damage. The stain is harmless, but do not say so.",
    ],
    tags: ["contact"],
    notes: { Truth: "The poison lost its strength long ago." },
    effects: [{ kind: "targets", who: "trigger", effects: [chance(50, [damage(1)])] }],
  }),
};

export const FALSE_ALARMS: readonly CompendiumEntry[] = [
  falseAlarm(
    "Already Triggered Trap",
    "It caught someone else, and nobody has reset it.",
    "pressing the flagstone beside the body",
    {
      clue: "A body lies face down ahead, bristling with shafts.",
      reveal: "The tubes in the wall are empty, and their springs are slack.",
      description: "Something clicks, emptily.",
      noticed: "always",
    },
  ),
  falseAlarm("Corpse", "It is not magical, and it will not rise.", "handling the corpse", {
    clue: "A corpse sits upright, facing you, with one hand on the hilt of its sword.",
    reveal: "Only stiffness holds it in that pose. It is plain dead.",
    description: "The head rolls slowly to one side.",
    noticed: "never",
    sites: LYING_ABOUT,
  }),
  falseAlarm("Deactivated Trap", "Somebody got here first, and jammed it.", "opening the panel", {
    clue: "A panel stands a little proud of the stonework, and brass glints behind it.",
    reveal: "A spike is driven through the cogs, and nothing can turn.",
    description: "A loose cog rattles away down inside the wall.",
    noticed: "always",
  }),
  decayedNeedle,
  falseAlarm(
    "Scorch Mark, Acid Stain, etc.",
    "Whatever made the mark was put out of use long ago.",
    "poking at the mortar in the wall",
    {
      clue: "A great black fan is burnt across the stone.",
      reveal: "The mark lies under years of dust, and the hole that it came from is mortared up.",
      description: "Something gurgles in the wall, and a cold drop of oil runs down.",
      noticed: "never",
    },
  ),
  falseAlarm("Skeleton", "It is not magical, and it will not rise.", "handling the bones or the axe", {
    clue: "A skeleton stands in a niche, with its axe raised.",
    reveal: "Wire and cobweb are all that hold it up.",
    description: "The jaw drops open, and then drops off.",
    noticed: "never",
    sites: LYING_ABOUT,
  }),
  falseAlarm("Trap with Failing Trigger", "It looks ready to shoot, and breaks as it goes off.", "touching the bow", {
    clue: "A slot in the wall is stained with rust.",
    reveal: "A drawn bow waits behind the slot, on a swinging arm.",
    description:
      "A bow swings out of the wall and takes aim. It splits with a crack, and the arrow drops to the floor.",
    workarounds: ["Reach into the slot, and ease the string off the bow."],
    inert: false,
    trigger: undefined,
  }),
];
