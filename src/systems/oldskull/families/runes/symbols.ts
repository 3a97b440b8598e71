import type { Effect, Effects } from "../../../../model/effects.ts";
import type { OldskullRules } from "../../assumptions.ts";
import { chance, condition, death, ruling, say, set, when, within } from "../../blocks.ts";
import { ANYWHERE, type CompendiumEntry, type Design } from "../../design.ts";
import { resist, resistByWill } from "../spells/casting.ts";
import { type Casting, casterParameter } from "../spells/spell.ts";
import { READING, STRIKABLE } from "./rune.ts";

interface Sigil extends Pick<Design, "clue" | "description"> {
  readonly name: string;
  readonly caster: number;
  cast(caster: number, rules: OldskullRules): Casting;
}

/** How every symbol's gist starts, and how most go on. */
const LOOKING_AWAY =
  "The reader saves vs. spells to look away in time: +1 for a monk, +2 for a thief or an assassin, +3 for a cleric, druid, mage or illusionist.";
const AGAIN = "If that fails, they save vs. spells again";

function discord(): Casting {
  // Each of the nine alignments gets a number from 1 to 9.
  const creed = "5 + 3 * victim.law + victim.good";
  const tally = [set("mixed", `mixed or (creed and creed != ${creed})`), set("creed", creed)];
  const fight = ruling("They fight for 2d4 rounds, only to subdue if anyone present is unaffected.");
  return {
    gist: [
      "If that fails, everyone within 30' saves vs. spells, or does nothing but argue for 3d6+2 rounds.",
      "If those who argue differ in alignment, there is a 50% chance that they come to blows for 2d4 rounds. It is only to subdue, if anyone present is unaffected.",
    ],
    counters: { creed: 0, mixed: 0 },
    conditions: { quarreling: { about: "does nothing but argue", cannotAct: true } },
    effects: [
      {
        kind: "roll",
        name: "rounds",
        amount: "3d6+2",
        effects: [within(30, "a 30' radius", resistByWill([condition("quarreling", "rounds")]))],
      },
      { kind: "targets", who: "area", where: "victim.quarreling", effects: tally },
      when("mixed", "their alignments differ", [chance(50, [fight])]),
      set("creed", 0),
      set("mixed", 0),
    ],
  };
}

function hopelessness(): Casting {
  const row = (low: number, high: number, ...effects: Effect[]) => ({ low, high, effects });
  const rows = [row(1, 1), row(2, 2, condition("withdrawing", 1)), row(3, 4, condition("roused", 1))];
  return {
    gist: [`${AGAIN}, or are hopeless for 3d4 turns.`],
    gistAfter: [
      "If they are forced to act, roll 1d4 each round. On 1 they do nothing, on 2 they back away, and on 3–4 they act.",
    ],
    conditions: {
      hopeless: { about: "flees unless held; alone before monsters, may surrender or (25%) run", cannotAct: true },
      withdrawing: { about: "backs away from the fight or the party", away: true },
      roused: { about: "can act", suspends: "hopeless" },
    },
    responses: [
      {
        label: "be forced to act",
        goal: "resist",
        condition: "hopeless",
        success: [{ kind: "table", dice: "1d4", rows }],
      },
    ],
    effects: [resistByWill([condition("hopeless", "3d4", "turn")])],
  };
}

// biome-ignore format: the faces of the book's d8
const CREEDS = ["chaotic evil", "chaotic good", "chaotic neutral", "lawful evil", "lawful good", "lawful neutral", "neutral evil", "neutral good"];

function persuasion(): Casting {
  const told = CREEDS.map((creed, index) =>
    when(`alignment == ${index + 1}`, creed, [say(`The symbol's maker was ${creed}.`)]),
  );
  const failure: Effects = [
    condition("persuaded", "1d20", "turn"),
    { kind: "roll", name: "alignment", amount: "1d8", effects: told },
  ];
  return {
    gist: [`${AGAIN}, or are persuaded for 1d20 turns.`],
    notes: { Maker: `Roll d8: ${CREEDS.map((creed, index) => `${index + 1} ${creed}`).join(", ")}` },
    conditions: {
      persuaded: {
        about: "takes the maker's alignment, and no god holds it against them",
        noEffect: "Whose side they take is for their player to act out.",
      },
    },
    effects: [resistByWill(failure)],
  };
}

// biome-ignore format: a few lines to a symbol
const SYMBOLS: readonly Sigil[] = [
  { name: "Death", caster: 16,
    clue: "An intricate mark is inlaid here in black. Dead flies lie in a drift below it.",
    description: "The black lines draw together into a meaning, and it is the end.",
    cast: () => ({ gist: [`${AGAIN}, or die. It cannot harm anyone with more than 80 hp.`],
      effects: [when("victim.hp <= 80", "at 80 hp or less", [resist([death()])])] }) },
  { name: "Discord", caster: 16, cast: discord,
    clue: "A jagged mark is cut here. A map lies under it, torn in two.",
    description: "The mark twists, and every old grudge comes back fresh." },
  { name: "Fear", caster: 16,
    clue: "A spidery mark is painted here, above a dropped lantern and one shoe.",
    description: "The mark seems to look back, and to know you.",
    cast: (caster, rules) => ({ assumes: ["symbol-fear-rounds"],
      gist: [`${AGAIN} at -4, or flee for ${caster * rules["symbol-fear-rounds"]} rounds.`],
      effects: [resistByWill([condition("fleeing", caster * rules["symbol-fear-rounds"])], -4)] }) },
  { name: "Hopelessness", caster: 16, cast: hopelessness,
    clue: "A drooping mark is traced here in gray. Good weapons have been laid neatly beneath it.",
    description: "The mark explains, gently, that none of this was ever going to work." },
  { name: "Pain", caster: 14,
    clue: "A barbed mark is etched here. Fingernails have scored the stone below it.",
    description: "The mark's barbs slide in behind your eyes.",
    cast: () => ({ gist: [`${AGAIN}, or are wracked for 2d10 turns.`],
      effects: [resist([condition("wracked", "2d10", "turn")])],
      conditions: { wracked: { about: "-4 to hit, and -2 DEX", modifiers: { hit: -4, dex: -2 } } } }) },
  { name: "Persuasion", caster: 14, cast: persuasion,
    clue: "A graceful mark is gilded here. The tokens of several faiths lie discarded around it.",
    description: "The mark makes its case, and it is a very good one." },
];

/** A monk is among the thieving classes, but has only half of their bonus. */
const WARINESS = "2 * victim.thieving - victim.monk + 3 * (victim.arcane or victim.divine)";

export const symbols: readonly CompendiumEntry[] = SYMBOLS.map(({ name, caster, cast, ...sigil }, index) => ({
  name: `Enchanted Rune, Symbol of ${name}`,
  ref: 118 + index,
  parameters: casterParameter(caster, 14),
  build({ rules, value }) {
    const { effects, notes, gist = [], ...casting } = cast(value("caster"), rules);
    return {
      ...sigil,
      ...STRIKABLE,
      ...casting,
      gist: [LOOKING_AWAY, ...gist],
      reveal: "Seen from the corner of the eye, the mark crawls. It is waiting to be understood.",
      workarounds: ["Pass with your eyes down, or hang a cloak over it."],
      warning: "Someone has daubed DO NOT LOOK on the floor, and lies beside the words.",
      sites: ANYWHERE,
      trigger: READING,
      tags: ["wide"],
      magical: value("caster"),
      notes: {
        Wariness:
          "There are two saves. The first is to look away in time, and adds wariness: 1 for a monk, 2 for a thief or assassin, 3 for a cleric, druid, mage or illusionist. The second is to resist the symbol.",
        ...notes,
        Container: "If you put it on a closed container, nobody can open that without setting it off.",
      },
      effects: [set("victim.wariness", WARINESS), resist(effects, "victim.wariness")],
    };
  },
}));
