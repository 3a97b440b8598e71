import { creatures, say } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, THE_MONSTERS } from "../../design.ts";
import { throng } from "./throng.ts";

/** A trap that opens with only a delay would give no sign, and these rise where all can see. */
const IN_PLAIN_SIGHT = say("There is still time to act.");

function corpses(name: string, shrouded: string): CompendiumEntry {
  return {
    name,
    ref: 67,
    build: (request) => ({
      clue: `${shrouded}, yet no rat or fly comes near.`,
      gist: [`The party has 2 rounds to act freely while the dead rise, and then faces ${THE_MONSTERS}.`],
      reveal: "A black stitch closes each eyelid, and the fingers curl as you lean in.",
      description: "Dead flesh shudders, and begins to sit up.",
      workarounds: ["Burn the dead from a distance, or simply outwalk them."],
      warning: "The freshest of the dead wears an adventurer's pack, and has handprints on its throat.",
      notes: { Rising: "They take a round to rise and are slow in the next, so the party acts freely for both." },
      sites: ["corpse", "room", "secret-room", "corridor"],
      tags: ["monster", "ambush"],
      trigger: { kind: "proximity", label: "coming right up to the shroud" },
      magical: true,
      inert: true,
      reset: { kind: "none" },
      effects: [IN_PLAIN_SIGHT, { kind: "delay", rounds: 2, effects: [throng(request, "zombie")] }],
    }),
  };
}

const skeletons: CompendiumEntry = {
  name: "Skeletons",
  ref: 246,
  options: ["bone-pile"],
  build: (request) => ({
    clue: "Old bones are stacked here as neatly as firewood.",
    reveal: "Each skull that bears a sigil sits on a whole set of bones, folded up with a blade in the ribs.",
    description: "The bones rattle, slide together and start to unfold.",
    workarounds: ["Carry off the skulls, or smash the bones before they are up."],
    warning: "Some of the bones are still pink.",
    notes: { Rising: "They can be destroyed as they form, and the party has the initiative even if surprised." },
    gist: [
      `The bones take ${request.options.has("bone-pile") ? "1d4+1 rounds" : "1 round"} to form ${THE_MONSTERS}. The bones can be smashed as they rise, and the party has the initiative even if surprised.`,
    ],
    sites: ANYWHERE,
    tags: ["monster", "ambush"],
    magical: true,
    reset: { kind: "none" },
    effects: [
      IN_PLAIN_SIGHT,
      { kind: "delay", rounds: request.options.has("bone-pile") ? "1d4+1" : 1, effects: [throng(request, "skeleton")] },
    ],
  }),
};

function silverSeal(spirit: string): CompendiumEntry {
  return {
    name: `Silver Seal and Imprisoned ${spirit}`,
    ref: 245,
    build: () => ({
      clue: "A stone casket stands here, with bright metal in every seam. It is cold to the touch.",
      reveal: "The silver was poured from outside, to keep something in. That something is whispering.",
      description: "The silver splits, and a shape with no body boils out in a fury.",
      workarounds: ["Leave it sealed and sell it, or open it on holy ground with a cleric at hand."],
      warning: "The lid bears one plea in six languages: LET IT SLEEP.",
      notes: { Creature: "It goes for whoever opened it, and fights until it is destroyed." },
      sites: ["container"],
      tags: ["monster", "ambush"],
      trigger: { kind: "touch", sense: "opening", label: "breaking the seal" },
      inert: true,
      reset: { kind: "none" },
      effects: [creatures(1, spirit.toLowerCase())],
    }),
  };
}

export const UNDEAD: readonly CompendiumEntry[] = [
  corpses("Corpse, Animating", "A shroud covers something long dead"),
  corpses("Corpses, Animating", "A shroud as big as a sail covers a heap of the long dead"),
  skeletons,
  ...["Shadow", "Wraith", "Specter", "Banshee", "Ghost"].map(silverSeal),
];
