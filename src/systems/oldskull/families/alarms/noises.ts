import { say } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Design, THE_MONSTERS, UNDERFOOT } from "../../design.ts";
import { ALERT, NOBODY, type Summons } from "./summons.ts";

const GONG = {
  clue: "A greased cord runs along the top of the wall and into a hole.",
  reveal: "The cord holds a hammer cocked over a bronze gong.",
  description: "A gong booms, and the sound rolls away down every passage.",
  workarounds: ["Wrap the hammer in a cloak, or ring it on purpose and wait in ambush."],
};

const MOUTH = {
  clue: "A crack in the stone curves like a pair of closed lips.",
  reveal: "The lips are enchanted, and part a little whenever someone comes near.",
  description: "A mouth gapes in the stone and bellows that there are intruders.",
  workarounds: ["Pass under a Silence spell, or dressed as those who live here."],
  magical: true,
};

function heardBy({ level, effects, note }: Summons): Pick<Design, "tags" | "notes" | "effects" | "gist"> {
  return {
    tags: level > 0 ? ["noise", "monster"] : ["noise", "harmless"],
    notes: { Monsters: note },
    gist: level > 0 ? [`The noise brings ${THE_MONSTERS}.`] : undefined,
    effects: [say("The echoes take a long time to die."), ...effects],
  };
}

function refOf(summons: Summons): number {
  if (summons === ALERT) return 8;
  return summons === NOBODY ? 10 : 9;
}

export function alarm(summons: Summons): CompendiumEntry {
  return {
    name: `Alarm, ${summons.name}`,
    ref: refOf(summons),
    options: ["magic-mouth"],
    build: ({ options }) => ({
      ...(options.has("magic-mouth") ? MOUTH : GONG),
      ...heardBy(summons),
      warning: "Chalked on the wall, in a shaking hand: QUIET. IT LISTENS.",
      sites: ANYWHERE,
    }),
  };
}

export function shriekingFungus(summons: Summons): CompendiumEntry {
  return {
    name: `Fungus, Shrieking, ${summons.name}`,
    ref: 134,
    build: ({ appearing }) => ({
      ...heardBy(summons),
      clue: "Waist-high mushrooms stand in a bed of compost.",
      reveal: "The caps are full of pores that draw breath as you come closer.",
      description: "The caps quiver, and a scream goes up that hurts the teeth.",
      workarounds: ["Toss them scraps to keep them quiet, or cast Silence."],
      warning: "The compost is full of belt buckles, and huge tracks lead to it and away.",
      notes: {
        Fungi: appearing === "1" ? "Only the tallest can scream." : `Only the ${appearing} tallest can scream.`,
        Monsters: summons.note,
      },
      sites: UNDERFOOT,
      trigger: { kind: "proximity", label: "anything alive that comes within 10' and brings no food" },
      inert: true,
      reset: { kind: "immediate" },
    }),
  };
}
