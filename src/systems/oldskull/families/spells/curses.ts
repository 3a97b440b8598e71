import type { Effects, TableEffect } from "../../../../model/effects.ts";
import type { ConditionRule } from "../../../../model/trap.ts";
import { chance, condition, ruling, say, set, when, within } from "../../blocks.ts";
import { ABILITIES, type Ability } from "../../classes.ts";
import type { BuildRequest } from "../../design.ts";
import { MATERIALS } from "../../items.ts";
import { resist, touch } from "./casting.ts";
import { DISEASE, DISEASE_COURSE, withDisease } from "./disease.ts";
import type { Casting, SpellKind } from "./spell.ts";

/** One whose score is cursed down to 3. */
// biome-ignore format: one row
const DIMINISHED: Readonly<Record<Ability, string>> = { str: "puny", int: "witless", wis: "foolish", dex: "clumsy", con: "frail", cha: "loathsome" };

function diminished(ability: Ability): [string, ConditionRule] {
  const name = DIMINISHED[ability];
  return [name, { about: `${ability.toUpperCase()} is 3`, modifiers: { [ability]: -1 }, per: `${name}_points` }];
}

function bestowCurse(caster: number, { rules }: BuildRequest): Casting {
  const cursed = (name: string): Effects => [condition(name, caster, "turn")];
  const scores = ABILITIES.map((ability, index) => ({
    low: index + 1,
    high: index + 1,
    effects: [
      set(`victim.${DIMINISHED[ability]}_points`, `max(0, victim.${ability} - 3)`),
      ...cursed(DIMINISHED[ability]),
    ],
  }));
  const rows: TableEffect["rows"] = [
    { low: 1, high: 50, effects: [{ kind: "table", dice: "1d6", rows: scores }] },
    { low: 51, high: 75, effects: cursed("luckless") },
    { low: 76, high: 100, effects: cursed("butterfingered") },
  ];
  return {
    ...touch(caster, rules, resist([{ kind: "table", dice: "1d100", rows }])),
    gist: [
      `Whoever set it off saves vs. spells, or is cursed for ${caster} turns. Roll 1d100.`,
      "1–50: one ability score drops to 3 (1d6 picks it). 51–75: -4 to hit and on saves. 76–100: each turn, a 50% chance to drop what they hold.",
    ],
    conditions: {
      ...Object.fromEntries(ABILITIES.map(diminished)),
      luckless: { about: "-4 to hit and on saves", modifiers: { hit: -4, saves: -4 } },
      butterfingered: {
        about: "each turn, a 50% chance to drop what they hold",
        course: {
          every: { amount: 1, unit: "turn" },
          each: [chance(50, [say("All that they hold falls to the floor.")])],
        },
      },
    },
  };
}

function wither(caster: number, { rules }: BuildRequest): Casting {
  const lost = { grave: true, loss: "maimed for good" };
  const rows: TableEffect["rows"] = [
    { low: 1, high: 2, effects: [condition("one-armed")] },
    { low: 3, high: 4, effects: [condition("one-legged")] },
  ];
  const speed = rules["one-leg-speed"];
  return {
    ...touch(caster, rules, { kind: "table", dice: "1d4", rows }),
    gist: [
      "Whoever set it off loses a limb, with no save. Roll 1d4: on 1–2 they are one-armed, and on 3–4 one-legged. The limb is useless at once, and crumbles in 2d4 turns.",
    ],
    tags: ["lasting"],
    assumes: ["touch-spells", "one-leg-speed"],
    notes: { Limb: "It is useless at once, and crumbles away in 2d4 turns." },
    conditions: {
      "one-armed": { about: "-4 DEX for handiwork, and no two-handed weapons", ...lost, modifiers: { handiwork: -4 } },
      "one-legged": {
        about: `moves at ${speed}% speed, and cannot climb`,
        ...lost,
        speed: speed / 100,
        forbids: ["climb"],
      },
    },
  };
}

const POTION_LEVEL = 12;

function dispelMagic(caster: number): Casting {
  const lead = caster - POTION_LEVEL;
  const percent = Math.min(100, 50 + lead * (lead > 0 ? 5 : 2));
  const spoiled = chance(percent, [condition("disenchanted")]);
  const liquid = `item.material == ${MATERIALS.indexOf("liquid")}`;
  const effects = [when(liquid, "a potion", [spoiled], [resist([condition("inert", 1)])])];
  return {
    tags: ["wide"],
    gist: [
      `Within 30', each potion has a ${percent}% chance to be spoiled. Any other magic item saves vs. spells, or stops working for 1 round.`,
      `Each spell in effect has a 50% chance to end. Add 5 for each level that its caster is below ${caster}, or take off 2 for each above.`,
    ],
    workarounds: ["Leave potions well behind, and cast nothing lasting until you are past."],
    conditions: {
      disenchanted: { about: "its magic is gone", modifiers: { mundane: 1 } },
      inert: { about: "its magic sleeps", modifiers: { mundane: 1 } },
    },
    effects: [
      within(30, "a 30' radius", { kind: "items", sort: "magic", effects }),
      ruling(
        `Each spell in effect there ends on 50%. Add 5 for each level that its caster is below ${caster}, or take off 2 for each above.`,
      ),
    ],
  };
}

// biome-ignore format: a few lines to a spell
export const curses: SpellKind = {
  reveal: "A lead tablet, scratched with ill wishes, is nailed face inward behind the stonework.",
  warning: "A beggar in the rags of a fine surcoat has scrawled here: I WAS AS YOU ARE.",
  workarounds: ["Hook the tablet out with a long wire and drop it in holy water, or let a chicken go first."],
  spells: [
    { ref: 254, name: "Bestow Curse", list: "cleric", level: 3, caster: 5, cast: bestowCurse,
      clue: "A snapped bowstring, a cracked mirror and a spilled purse lie within a few steps.",
      description: "A voice at your ear says your name, and spits." },
    { ref: 256, name: "Blight", list: "cleric", level: 1, caster: 1,
      clue: "The prayers cut in this wall all run backward.",
      description: "A dreary chant rises, and your weapons feel heavy.",
      cast: () => ({ tags: ["wide"], effects: [within(50, "a 50' square", condition("blighted", 6))],
        conditions: { blighted: { about: "-1 to hit, and -5% to morale", modifiers: { hit: -1 } } } }) },
    { ref: 258, name: "Cause Blindness", list: "cleric", level: 3, caster: 5,
      clue: "Smudged handprints grope along the wall, all heading away.",
      description: "Two cold thumbs press on your eyelids.",
      cast: (caster, { rules }) => ({ ...touch(caster, rules, resist([condition("blinded")])), tags: ["lasting"],
        assumes: ["touch-spells", "blind-handiwork"] }) },
    { ref: 260, name: "Cause Disease", list: "cleric", level: 3, caster: 5,
      clue: "There is a sickroom smell here, of vinegar and stale sweat.",
      description: "A clammy palm is laid on your brow.",
      cast: (caster, { rules }) => withDisease({ ...touch(caster, rules, resist(DISEASE)), tags: ["lasting", "disease"],
        gist: ["Whoever set it off saves vs. spells, or catches a disease.", DISEASE_COURSE] }, rules) },
    { ref: 273, name: "Dispel Magic", list: "cleric", level: 3, caster: 5, cast: dispelMagic,
      clue: "Full vials lie scattered about, each unstoppered, sniffed and thrown down.",
      description: "A flat gray note sounds, and the color drains from everything for a moment." },
    { ref: 321, name: "Wither", list: "cleric", level: 7, caster: 16, cast: wither,
      clue: "A single gauntlet lies here, full of dust.",
      description: "Dry fingers close on a limb, and it shrivels like a leaf." },
  ],
};
