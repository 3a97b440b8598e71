import { condition, damage, death, save, when, within } from "../../blocks.ts";
import type { BuildRequest } from "../../design.ts";
import { byHitDice, resist, touch } from "./casting.ts";
import { DRAINING, drain, LOSES_A_LEVEL } from "./drain.ts";
import type { Casting, SpellKind } from "./spell.ts";

function unholyWord(_caster: number, { rules }: BuildRequest): Casting {
  const effects = byHitDice(
    rules,
    [
      [3, "below 4 HD", death()],
      [7, "of 4-7 HD", condition("paralyzed", "1d4", "turn")],
      [11, "of 8-11 HD", condition("reeling", "2d4")],
    ],
    [condition("deafened", "1d4")],
  );
  return {
    gist: [
      "It strikes everyone within 30' who is not evil, with no save.",
      "Below 4 HD, they die. At 4–7 HD they are paralyzed for 1d4 turns, at 8–11 reeling for 2d4 rounds, and above that deafened for 1d4 rounds.",
    ],
    tags: ["wide", "noise"],
    workarounds: ["Pass under a Silence spell, or send the most wicked of you."],
    conditions: {
      reeling: { about: "moves at half rate, and is at -4 to hit", speed: 0.5, modifiers: { hit: -4 } },
      deafened: {
        about: "a quarter slower, -2 to hit, and spells fail on 50%",
        speed: 0.75,
        modifiers: { hit: -2, miscast: 50 },
      },
    },
    assumes: ["extra-hit-dice"],
    effects: [within(30, "a 30' radius", when("victim.good >= 0", "not evil", effects))],
  };
}

// biome-ignore format: a few lines to a spell
export const deaths: SpellKind = {
  reveal: "A finger bone wound with black wire points from a crack, and follows whoever moves.",
  warning: "Rats, beetles and one armored man lie dead along the same line, without a mark on them.",
  workarounds: ["It has one life's worth of malice: give it a rat, a goat or something summoned."],
  spells: [
    { ref: 272, name: "Disintegrate", list: "mage", level: 6, caster: 12,
      clue: "A neat cone of fine dust stands on the floor, about as much as would fill a helmet.",
      description: "A thin green ray flicks out.",
      cast: () => ({ effects: [resist([death("only dust is left")])] }) },
    { ref: 275, name: "Energy Drain", list: "cleric", level: 7, caster: 16,
      clue: "It is as cold as a crypt here, and for a moment you cannot recall your teacher's face.",
      description: "Something fastens on you and drinks.",
      cast: (caster, { rules }) => ({ ...touch(caster, rules, drain(rules)), ...DRAINING, assumes: ["touch-spells", "drained-hp"],
        gist: [`There is no save. Whoever set it off ${LOSES_A_LEVEL}`] }) },
    { ref: 278, name: "Finger of Death", list: "druid", level: 7, caster: 12,
      clue: "A hooded figure is carved in dead yew, with one arm folded under its cloak.",
      description: "A finger points, and your heart stumbles.",
      cast: () => ({ effects: [resist([death()])] }) },
    { ref: 302, name: "Poison", list: "cleric", level: 4, caster: 7,
      clue: "A serpent is carved around a cup. There is a bitter taste on your tongue.",
      description: "Something kisses your wrist, and the veins darken up your arm.",
      cast: (caster, { rules }) => touch(caster, rules, save("poison", [death("poison")])) },
    { ref: 309, name: "Slay Living", list: "cleric", level: 5, caster: 9,
      clue: "An epitaph is cut in the wall, with a space left for the name.",
      description: "A bell tolls once, and something tugs at your soul.",
      cast: () => ({ effects: [resist([death()], 0, [damage("2d8+1")])] }) },
    { ref: 318, name: "Unholy Word", list: "cleric", level: 7, caster: 16, cast: unholyWord,
      clue: "A stone mouth is carved here, sewn shut with iron wire. Some stitches have burst.",
      description: "One word is spoken, and the world flinches from it." },
  ],
};
