import { at } from "../../../../common/errors.ts";
import type { Effects } from "../../../../model/effects.ts";
import { creatures, MONSTER_LEVELS, monsters } from "../../blocks.ts";
import { THE_MONSTERS } from "../../design.ts";
import type { Casting, Spell, SpellKind } from "./spell.ts";

/** For each Monster Summoning: its caster level, the rounds before they come, and its clue. */
const CALLS = [
  [5, "1d4", "Dirty tracks lead away from one bare spot, and none lead to it."],
  [7, "1d4", "A stub of candle stands in a little bag, among tufts of coarse hair."],
  [9, "1d4", "It smells like a kennel here, though there is no straw and no dung."],
  [12, "1d4", "Claw marks spread outward from one bare spot."],
  [14, "1d3", "A hunting horn is carved on the wall. The stone around it is gouged."],
  [16, "1d3", "A scale as broad as your palm lies here, far from any lair."],
  [18, 1, "The flagstones are crushed by something too large to have come through the doors."],
] as const;

const monsterSummoning = ([caster, rounds, clue]: (typeof CALLS)[number], index: number): Spell => ({
  ref: 295 + index,
  name: `Monster Summoning ${at(MONSTER_LEVELS, index)}`,
  list: "mage",
  level: index + 3,
  caster,
  clue,
  description: "A horn sounds far away, and dim shapes begin to form in the empty air.",
  cast: (level) => ({
    tags: ["monster", "wide"],
    gist: [
      `After ${rounds} round${rounds === 1 ? "" : "s"}, the shapes become ${THE_MONSTERS}.`,
      `Whatever comes fights to the death, and vanishes after ${level + index + 2} rounds.`,
    ],
    notes: { Summoned: `Whatever comes fights to the death, and vanishes after ${level + index + 2} rounds.` },
    effects: [{ kind: "delay", rounds, effects: [monsters(index + 1)] }],
  }),
});

const elemental = (caster: number, effects: Effects): Casting => ({
  tags: ["monster", "wide"],
  effects,
  notes: { Summoned: `It stays for ${caster} turns.` },
});

const FIERY = [
  { low: 1, high: 94, effects: [creatures(1, "fire elemental of 16 HD")] },
  { low: 95, high: 99, effects: [creatures(1, "fire elemental of 24 HD")] },
  { low: 100, high: 100, effects: [creatures(1, "efreeti")] },
];

// biome-ignore format: a few lines to a spell
export const summonings: SpellKind = {
  reveal: "Under the dust is a small conjurer's circle, complete but for one stroke, with a stylus poised over the gap.",
  warning: "A party made its last stand here, back to back. No tracks show where their enemies came from.",
  workarounds: ["Scuff the circle out, or spring it and wait behind a barred door until the spell runs out."],
  spells: [
    { ref: 269, name: "Conjure Earth Elemental", list: "druid", level: 7, caster: 12,
      clue: "The bulges of the rock look a little like a shoulder and a knee.",
      description: "The floor heaves itself upright, and makes two fists.",
      cast: (caster) => elemental(caster, [creatures(1, "earth elemental of 16 HD")]) },
    { ref: 270, name: "Conjure Fire Elemental", list: "druid", level: 6, caster: 11,
      clue: "One coal glows in a brazier that nobody has fed for years.",
      description: "A flame stands up as tall as the roof, and looks at you.",
      cast: (caster) => elemental(caster, [{ kind: "table", dice: "1d100", rows: FIERY }]) },
    ...CALLS.map(monsterSummoning),
  ],
};
