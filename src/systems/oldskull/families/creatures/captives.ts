import { chance, creatures, MONSTER_LEVELS, monsters, say } from "../../blocks.ts";
import { type CompendiumEntry, THE_MONSTERS } from "../../design.ts";

/** Beasts that someone keeps behind bars or on a tether. */

const GRUDGE = 75;
const TURNS_ON_KEEPER = chance(GRUDGE, [say("It has eyes only for its keeper.")]);

const CAGES = MONSTER_LEVELS.map(
  (numeral, index): CompendiumEntry => ({
    name: `Monster Cage, Level ${numeral} Monster`,
    ref: 200,
    level: Math.min(10, index + 2),
    options: ["keeper"],
    build: ({ options }) => ({
      clue: "Something shifts at the back of a big, dark cage. The gate has no lock.",
      reveal: "A rope runs from the top of the gate, over pulleys, to a hidden catch.",
      description: "Pulleys squeal, and the gate of the cage flies up.",
      workarounds: ["Chain the gate down, cut the rope, or feed the prisoner and point it at its keeper."],
      warning: "The bars are bent outward, and the bones inside wear armor.",
      notes: {
        Creature: `Captives fight to the death. A keeper who lets them out is their first prey ${GRUDGE}% of the time.`,
      },
      gist: options.has("keeper") ? undefined : [`The gate lets out ${THE_MONSTERS}. A captive fights to the death.`],
      sites: ["room", "secret-room", "corridor", "door", "container", "treasure", "feature"],
      tags: ["monster", "ambush"],
      ...(options.has("keeper") && { trigger: { kind: "manual", label: "its keeper hauls on the rope" } }),
      effects: [...(options.has("keeper") ? [TURNS_ON_KEEPER] : []), monsters(index + 1)],
    }),
  }),
);

const rustingBeast: CompendiumEntry = {
  name: "Rusting Beast",
  ref: 238,
  build: () => ({
    clue: "Red dust lies in drifts, and every fitting here is of wood or bone.",
    reveal: "A rope tether leads into the shadows, where two feathery feelers taste the air.",
    description: "A humped, scaly thing bounds out, reaching eagerly for your steel.",
    workarounds: ["Stay beyond its tether, toss it iron spikes, or send someone with a club."],
    warning: "Leather straps and a sword grip lie in a heap of rust.",
    notes: { Creature: "It is after metal, not blood. It is kept on a tether or in a pit." },
    sites: ["room", "secret-room", "corridor"],
    tags: ["monster", "ambush"],
    trigger: { kind: "proximity", label: "bringing metal within its reach" },
    inert: true,
    reset: { kind: "immediate" },
    effects: [creatures(1, "rusting beast")],
  }),
};

export const CAPTIVES: readonly CompendiumEntry[] = [...CAGES, rustingBeast];
