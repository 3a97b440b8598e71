import { counted } from "../../../../common/words.ts";
import type { Effects, RoundsEffect } from "../../../../model/effects.ts";
import { condition, everyoneIn, ruling, set, when } from "../../blocks.ts";
import { type BuildRequest, ON_A_THING } from "../../design.ts";
import { hitDice, resistByWill, touch } from "./casting.ts";
import { first, highest, limited, pick, thosePicked } from "./picking.ts";
import type { Casting, SpellKind } from "./spell.ts";
import { geas, quest } from "./tasks.ts";

function antipathy(caster: number, { options }: BuildRequest): Casting {
  const onObject = options.has("object");
  const repelled: Effects = [
    { kind: "move", to: "clear", label: "backs out" },
    condition("repelled", 12 * caster, "turn"),
  ];
  const staying: RoundsEffect = {
    kind: "rounds",
    count: 4,
    until: "not victim.inside",
    each: [set("victim.unease", "round")],
  };
  const uneasy = [set("victim.unease", 0), condition("uneasy", 12 * caster, "turn"), staying];
  return {
    ...(onObject && { sites: ON_A_THING }),
    gist: [
      `It repels one race or alignment, of your choice. Each of those saves vs. spells${onObject ? " at -2" : ""}, or backs out and must keep away for ${12 * caster} turns.`,
      "With a save they may stay, but lose 1 DEX for each round of it, up to 4.",
    ],
    tags: ["wide"],
    notes: {
      Against:
        "It names one race or alignment. Leave anyone else out of those caught. On an object, it is harder to resist.",
    },
    conditions: {
      repelled: { about: "must keep away, and so cannot search it or work on it", forbids: ["notice", "disable"] },
      uneasy: {
        about: "may stay, but loses 1 DEX for each round of it, to at most 4",
        modifiers: { dex: -1 },
        per: "unease",
      },
    },
    effects: [everyoneIn("the warded place", resistByWill(repelled, onObject ? -2 : 0, uneasy))],
  };
}

const BRAWL = "Roll what they do in each round of confusion, and any blows that they strike at their friends.";

function confusion(caster: number, { rules }: BuildRequest): Casting {
  const each = [
    resistByWill([condition("confused", 1), when("round == 1", "it is the first round", [ruling(BRAWL)])], -2),
  ];
  const { effects } = limited(
    { places: `2d4 + max(0, ${caster} - most)`, reach: 20 },
    "a 20' radius",
    `${first("2d4")} (plus ${caster} less their highest HD)`,
    { kind: "rounds", count: caster, now: true, each },
  );
  const about =
    "roll d100 (01-10 attacks the caster's side; 11-20 acts normally; 21-50 babbles; 51-70 wanders off for a turn; 71-00 attacks whoever is nearest)";
  return {
    tags: ["wide"],
    assumes: ["extra-hit-dice"],
    gist: [
      `It takes the nearest 2d4 people within 20'. Add one for each level by which the strongest of them is below ${caster}.`,
      `In each of ${caster} rounds, they save vs. spells at -2, or are confused for that round.`,
    ],
    counters: { places: 0, most: 0 },
    conditions: { confused: { about, cannotAct: true } },
    effects: [...highest(hitDice(rules), 20), ...effects],
  };
}

function feeblemind(): Casting {
  const ruin = [condition("feebleminded")];
  return {
    gist: [
      "It harms only a spell caster who sets it off. They save vs. spells, or are feebleminded: a mage or an illusionist at -4, a druid at -1, and a cleric at +1.",
    ],
    tags: ["lasting", "casters"],
    notes: { Victim: "It strikes only a spell caster who sets it off. Make one the victim to see its odds." },
    workarounds: ["Send someone who casts no spells: it has nothing to take from them."],
    conditions: {
      feebleminded: { about: "has the mind of an infant, until healed", cannotAct: true, loss: "feebleminded" },
    },
    effects: [
      when("victim.arcane", "a mage or an illusionist", [resistByWill(ruin, -4)]),
      when("victim.druid", "a druid", [resistByWill(ruin, -1)]),
      when("victim.divine and not victim.druid", "a cleric", [resistByWill(ruin, 1)]),
    ],
  };
}

function powerWord(): Casting {
  const stun = (low: number, high: number, rounds: string): Effects[number] =>
    when(`victim.hp >= ${low} and victim.hp <= ${high}`, `at ${low}-${high} hp`, [condition("stunned", rounds)]);
  return {
    gist: [
      "Whoever set it off is stunned, with no save: for 4d4 rounds at up to 30 hp, 2d4 at up to 60, or 1d4 at up to 90. Anyone with more is unharmed.",
    ],
    tags: ["noise"],
    effects: [stun(1, 30, "4d4"), stun(31, 60, "2d4"), stun(61, 90, "1d4")],
  };
}

const scare = (): Casting => ({
  conditions: {
    cowering: {
      about: "frozen with fear; if forced to fight, -1 to hit, damage and saves",
      cannotAct: true,
      modifiers: { hit: -1, saves: -1 },
    },
  },
  gist: [
    "Whoever set it off saves vs. spells, or is left cowering for 3d4 rounds. Anyone of level 6 or more is immune.",
  ],
  effects: [when("victim.level < 6", "below level 6", [resistByWill([condition("cowering", "3d4")])])],
});

/** How many sleep, for Hit Dice up to 1, and then 2, 3 and 4. */
const SLEEPERS = ["4d4", "2d4", "1d4", "1d2"];

function sleep(caster: number, { rules }: BuildRequest): Casting {
  const lowest = rules["sleep-levels"] === "lowest";
  const picks = SLEEPERS.flatMap((places, index) => {
    const fit = `max(1, ${hitDice(rules)}) == ${index + 1}`;
    const taking = [...pick({ places, reach: 15, fit }), ...(lowest ? [set("spent", 1)] : [])];
    return [...highest(fit, 15), when("most and not spent", "any are of that level", taking)];
  });
  const resistance = when("1d100 <= victim.charmproof", "elven resistance", [set("victim.resisted", 1)]);
  const who = "the spell takes them";
  return {
    notes: {
      Victim: `It takes 4d4 victims of 1 HD, 2d4 of 2 HD, 1d4 of 3 HD or 1d2 of 4 HD${lowest ? ", the lowest only" : ""}, and nobody of more.`,
    },
    gist: [
      `Sleep falls on those within 15': up to 4d4 of level 1, 2d4 of level 2, 1d4 of level 3 or 1d2 of level 4${lowest ? ", the lowest only" : ""}. Anyone of a higher level is safe.`,
      `They sleep for ${5 * caster} rounds, with no save. An elf has a 90% chance to resist, and a half-elf 30%.`,
    ],
    tags: ["wide"],
    assumes: ["extra-hit-dice", "sleep-levels"],
    counters: { places: 0, most: 0, spent: 0 },
    responses: [{ label: "slap them awake", goal: "cure", condition: "asleep" }],
    effects: [
      ...picks,
      set("most", 0),
      set("spent", 0),
      thosePicked(
        "a 15' radius",
        who,
        when("victim.charmproof", "of elven blood", [resistance]),
        when(
          "victim.resisted",
          "an elf (90%) or a half-elf (30%) resists",
          [set("victim.resisted", 0)],
          [condition("asleep", 5 * caster)],
        ),
      ),
    ],
  };
}

// biome-ignore format: a few lines to a spell
export const minds: SpellKind = {
  reveal: "A silver spiral is inlaid behind a sliding shutter. It is hard to stop looking at its edge.",
  warning: "Someone has written one word over this whole wall, hundreds of times, ever more faintly.",
  workarounds: ["Wax the shutter closed, or cross one at a time on a rope, so that friends can reel you back."],
  spells: [
    { ref: 253, name: "Antipathy", list: "mage", level: 8, caster: 16, cast: antipathy, options: ["object"],
      clue: "Every track in the dust bends wide around one spot.",
      description: "Loathing rises in your throat. You would rather be anywhere else." },
    { ref: 261, name: "Cause Fear", list: "cleric", level: 1, caster: 1,
      clue: "Footprints come here at a walk, and leave at a run.",
      description: "A hand falls on your shoulder, and there is nobody behind you.",
      cast: (caster, { rules }) => ({ ...touch(caster, rules, resistByWill([condition("fleeing", caster)])),
        gist: [`Whoever set it off saves vs. spells, or flees the way that they came for ${counted(caster, "round")}.`] }) },
    { ref: 268, name: "Confusion", list: "druid", level: 7, caster: 12, cast: confusion,
      clue: "Two friends' shields lie here, with the same device, each hacked by the other's sword.",
      description: "Left and right change places, and the faces around you are strangers'." },
    { ref: 277, name: "Feeblemind", list: "druid", level: 6, caster: 11, cast: feeblemind,
      clue: "The pages of a learned book lie about, folded into little boats.",
      description: "A warm fog rolls through your head, looking for words to take." },
    { ref: 284, name: "Geas", list: "mage", level: 6, caster: 12, cast: geas,
      clue: "A contract is carved on the wall, too worn to read, with a row of thumbprints under it.",
      description: "A dry voice thanks you for offering your services." },
    { ref: 304, name: "Power Word, Stun", list: "mage", level: 7, caster: 14, cast: powerWord,
      clue: "A bronze face holds its breath on the wall, with its cheeks puffed out.",
      description: "One syllable lands like a mallet." },
    { ref: 306, name: "Quest", list: "cleric", level: 5, caster: 9, cast: quest,
      clue: "A frieze shows pilgrims setting out from this very spot. None of them looks willing.",
      description: "A trumpet sounds, and a great voice says that you are chosen." },
    { ref: 308, name: "Scare", list: "mage", level: 2, caster: 3, cast: scare,
      clue: "Your shadow seems to hang back a little.",
      description: "The thing that you feared as a child breathes on your neck." },
    { ref: 310, name: "Sleep", list: "mage", level: 1, caster: 1, cast: sleep,
      clue: "Fine sand and dry rose petals lie on the floor. Somewhere a cricket chirps.",
      description: "A lullaby drifts by, and the floor looks very soft." },
  ],
};
