import { type Assumption, choice } from "../../../model/assumptions.ts";

/** What a stat block can leave unsaid, and how each choice reads on the card. The first is the default. */
export const READINGS = {
  "attack-against": {
    "by-damage": "the damage's type picks EAC or KAC",
    eac: "the attack is against EAC",
    kac: "the attack is against KAC",
  },
  "needs-wound": { yes: "what a hit carries needs a wound", no: "what a hit carries needs no wound" },
  "half-stops-rest": { yes: "a save for half stops the rest", no: "a save for half stops nothing else" },
  "save-after-hit": { rest: "the save leaves a hit's damage", all: "the save stops a hit's damage too" },
  "shuts-in": { yes: "its victims are shut in", no: "its victims can walk out" },
} as const;

export const READING_ASSUMPTIONS: readonly Assumption[] = Object.entries(READINGS).map(([id, ways]) =>
  choice(id, Object.keys(ways) as [string], `Where the stat block is silent, ${Object.values(ways)[0]}.`),
);
