import type { Guidelines } from "../../model/capabilities/guidelines.ts";

/** The house rule gives no advice on design, so only the checks of any system apply. */
export const guidelines: Guidelines = {
  review: () => ({ warnings: [] }),
  starter: () => ({
    envelope: {
      level: null,
      places: ["door", "chest"],
      notice: { skill: "search" },
      trigger: { kind: "touch", label: "opening it" },
      disable: [{ skill: "remove-trap", label: "remove the trap" }],
    },
    save: { skill: "breath" },
    attack: { bonus: 2, against: "ac" },
    damage: { amount: "1d6" },
  }),
  words: { traits: ["house", "rulebook", "touchy"], senses: [], modifiers: ["ruined"], items: ["carried"] },
};
