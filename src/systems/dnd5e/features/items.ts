import type { Known } from "./known.ts";

/** The magic items of SRD 5.1 that act as a roll is made or a blow lands. What an item always adds is in the figures. */

export const ITEMS: readonly Known[] = [
  {
    name: "Ring of Evasion",
    about: "As a reaction, spends one of its 3 charges to turn a failed Dexterity save into a success.",
    rules: () => [
      { on: ["save"], skills: ["dex"], outcomes: { failure: "success", fumble: "success" }, reaction: true, uses: 3 },
    ],
  },
  {
    name: "Ring of Feather Falling",
    about: "Takes no damage from a fall.",
    rules: () => [{ against: ["falling"], damage: "none" }],
  },
  {
    name: "Ring of Free Action",
    about: "Magic cannot paralyze or restrain them.",
    rules: () => [{ against: ["magic"], immune: ["paralyzed", "restrained"] }],
  },
  {
    name: "Periapt of Proof against Poison",
    about: "Takes no poison damage, and cannot be poisoned.",
    rules: () => [{ immune: ["poison", "poisoned"] }],
  },
  {
    name: "Mantle of Spell Resistance",
    about: "Has advantage on saves against spells. We take any magic trap for one.",
    rules: () => [{ on: ["save"], against: ["magic"], advantage: true }],
  },
  {
    name: "Winged Boots",
    about: "While it is on, they stay off the floor.",
    rules: () => [{ active: false, flies: true }],
  },
];
