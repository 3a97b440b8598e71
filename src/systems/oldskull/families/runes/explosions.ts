import { damage } from "../../blocks.ts";
import type { CompendiumEntry } from "../../design.ts";
import { dodge } from "../spells/casting.ts";
import { casterParameter } from "../spells/spell.ts";
import { ERASABLE, READING, STRIKABLE } from "./rune.ts";

export const explosiveRunes: CompendiumEntry = {
  name: "Enchanted Rune, Explosive Runes",
  ref: 107,
  level: 4,
  listed: true,
  build: () => ({
    ...STRIKABLE,
    clue: "There is faded writing here, in which a few letters look freshly inked.",
    reveal: "Seen sidelong, the fresh letters are no part of the text. They are straining like drawn bows.",
    description: "The letters flare white, and the writing blows up in the reader's face.",
    workarounds: ["Leave it unread, or let an enemy capture it."],
    warning: "A scholar sits here with a scrap of charred vellum in each hand, and no head.",
    sites: ["treasure", "feature", "corpse", "container", "door", "room", "secret-room"],
    trigger: { ...READING, label: "a player saying that they read it" },
    tags: ["wide", "noise"],
    magical: true,
    reset: { kind: "none" },
    assumes: ["trap-caster-level"],
    effects: [damage("6d4+6")],
  }),
};

const STRENGTHS = [
  ["Lesser", 7],
  ["Greater", 14],
  ["Eldritch", 21],
] as const;

export const fireTraps: readonly CompendiumEntry[] = STRENGTHS.map(([strength, caster], index) => ({
  name: `Enchanted Rune, Fire Trap, ${strength}`,
  ref: 108 + index,
  parameters: casterParameter(caster, 3),
  build: ({ value }) => ({
    ...ERASABLE,
    clue: "No dust has settled along the seam where it opens, and the wood is faintly warm.",
    reveal: "A thread of charcoal is drawn all around the opening, and knotted in a rune at the catch.",
    description: "Flame bursts from the seam as it opens.",
    workarounds: ["Haul it open from afar with a hook and line, or try a distant Knock."],
    warning: "A thief kneels here, burnt black, with the picks still in her fingers.",
    sites: ["container", "door"],
    trigger: { kind: "touch", sense: "opening", label: "opening it" },
    magical: value("caster"),
    effects: [dodge("fire", [damage(`1d4+${value("caster")}`, "fire")])],
  }),
}));
