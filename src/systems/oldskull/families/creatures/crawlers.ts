import type { Effect } from "../../../../model/effects.ts";
import { creatures } from "../../blocks.ts";
import { ANYWHERE, type BuildRequest, type CompendiumEntry, UNDERFOOT } from "../../design.ts";
import { burrowing, type Devouring, dissolving } from "./devourers.ts";
import { throng } from "./throng.ts";

/** Slimes, swarms and grubs. */

const thenFight = (before: Devouring, fight: Effect): Devouring => ({ ...before, effects: [...before.effects, fight] });

function slime(kind: string, encounter: Effect): CompendiumEntry {
  return {
    name: `Slime, ${kind}`,
    ref: 248,
    build: ({ rules }) => ({
      clue: "Under a panel in the wall, the floor is scoured clean and faintly pitted. The air is sour.",
      reveal: "A sliding panel sweats at its edges, and something heavy shifts behind it.",
      description: "A panel slides, and a glistening mass pours out.",
      workarounds: ["Spike the panel shut, or spring it from afar with fire ready."],
      warning: "A full set of gear lies in the shape of its owner, with nobody in it.",
      notes: {
        Creature: "It pours onto whoever set the trap off.",
      },
      sites: [...UNDERFOOT, "container", "treasure", "door"],
      tags: ["monster", "ambush"],
      ...thenFight(kind.startsWith("Green") ? dissolving(rules) : { effects: [] }, encounter),
    }),
  };
}

/** `Green, Huge` is a huge green slime. */
const oneSlime = (kind: string): Effect => creatures(1, `${kind.toLowerCase().split(", ").reverse().join(" ")} slime`);

const PALE_OR_DARK = ["Brown", "White"];
const SLIMES: readonly CompendiumEntry[] = [
  ...["Gelatinous", "Green", "Green, Huge", "Green, Enormous", "Gray", "Gibbering", "Ochre", "Black"].map((kind) =>
    slime(kind, oneSlime(kind)),
  ),
  ...PALE_OR_DARK.map((kind) => ({ ...slime(kind, oneSlime(kind)), level: 8 })),
  slime("Brown (50%) or White (50%)", {
    kind: "table",
    dice: "1d2",
    rows: PALE_OR_DARK.map((kind, index) => ({ low: index + 1, high: index + 1, effects: [oneSlime(kind)] })),
  }),
];

function swarm(kind: string, ref: number, members: string, sound: string, threat: string): CompendiumEntry {
  return {
    name: `Swarm, ${kind}`,
    ref,
    build: () => ({
      clue: `A faint ${sound} comes from the wall, where one panel is loose.`,
      reveal: `A loose panel hides a hollow that seethes with ${members}.`,
      description: `A panel drops, and ${members} flood out by the thousand.`,
      workarounds: ["Seal the panel with wax, smoke the hollow, or lead your enemies past it."],
      warning: "A skeleton lies here, picked clean inside clothes that are still whole.",
      notes: { Creature: `It attacks everyone in sight, its keepers too. ${threat}` },
      sites: ANYWHERE,
      tags: ["monster", "ambush"],
      effects: [creatures(1, `swarm of ${members}`)],
    }),
  };
}

/** A lone grub that has burrowed in leaves nothing to fight. */
function infesting(request: BuildRequest): Devouring {
  const alone = (request.appearing ?? "1") === "1";
  const burrows = burrowing(request.rules, alone);
  return alone && burrows.effects.length > 0 ? burrows : thenFight(burrows, throng(request, "flesh grub"));
}

function grubs(name: string): CompendiumEntry {
  return {
    name,
    ref: 130,
    build: (request) => ({
      clue: "Someone has left a joint of meat here, long past eating.",
      reveal: "Something has bored into the meat, and turns toward your warmth.",
      description: "The meat splits, and something pale makes for bare skin.",
      workarounds: ["Burn the meat, or shift it with a shovel."],
      warning: "A body lies here, with a trail of small holes from its wrist to its heart.",
      notes: { Creature: "A grub burrows into whoever disturbs the meat, and a flame drives it out." },
      sites: ["container", "feature", "treasure", "corpse"],
      tags: ["monster", "ambush"],
      trigger: { kind: "touch", label: "anything alive that disturbs the meat", unavoidable: false },
      inert: true,
      reset: { kind: "none" },
      ...infesting(request),
    }),
  };
}

export const CRAWLERS: readonly CompendiumEntry[] = [
  ...SLIMES,
  swarm("Arachnid", 332, "spiders", "pattering", "Its venom adds to its damage."),
  swarm("Insect, Crawling", 333, "beetles", "clicking", "Its bites carry no poison or disease."),
  swarm("Insect, Flying", 334, "wasps", "drone", "It is fast, and hard to get away from."),
  swarm("Vermin", 335, "vermin", "scratching", "Its bites can bring disease or parasites."),
  ...["Flesh Grub", "Flesh Grubs"].map(grubs),
];
