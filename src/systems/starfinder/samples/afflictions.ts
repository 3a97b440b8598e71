import type { Effect } from "../../../model/effects.ts";
import { attack, condition, damage, everyoneIn, saveNegates, wounding } from "../blocks.ts";
import { kitFor } from "../generator/kit.ts";
import { MINUTE, published, type StarfinderSample } from "./sample.ts";

/** The sample traps that leave something behind in their victims. */

export const mindSpores: StarfinderSample = () =>
  published("Mind Spores Trap", 6, {
    type: "hybrid",
    places: ["corridor", "room"],
    tags: ["condition"],
    clue: "The air is damp and smells of mushrooms. A violet bloom stains the wall near one vent.",
    reveal: "A motion sensor works a vent that is packed with faintly glowing fungus.",
    description: "A vent coughs out a glittering violet cloud.",
    workarounds: ["Tape a sheet over the vent from the side, or seal your armor first."],
    notice: { skill: "perception", dc: 29 },
    trigger: { kind: "location", label: "moving past the vent" },
    disable: [
      { skill: "engineering", dc: 24, label: "jam the vent closed" },
      { skill: "mysticism", dc: 24, label: "neutralize the spores" },
    ],
    reset: { kind: "timed", rounds: 600 },
    conditions: {
      addled: {
        about: "-4 to Int, Wis and Cha checks, skills and Will saves; mind-affecting",
        modifiers: { mental: -4 },
      },
    },
    effects: [
      everyoneIn("a 30-ft. cone", {
        ...saveNegates("will", 16, condition("addled", "1d4", "hour")),
        traits: ["inhaled", "mind-affecting"],
      }),
    ],
  });

const CURSE_EACH_ITEM: Effect = {
  kind: "items",
  sort: "technological",
  effects: [
    {
      kind: "when",
      is: "item.level >= 8",
      label: "of level 8 or more",
      effects: [saveNegates("will", 17, condition("cursehacked"))],
      otherwise: [condition("cursehacked")],
    },
  ],
};

export const hackersCurse: StarfinderSample = () =>
  published("Hacker's Curse Trap", 7, {
    type: "hybrid",
    places: ["console"],
    tags: ["condition"],
    clue: "The login screen flickers, and for an instant its characters are in no alphabet that you know.",
    reveal: "A hex is woven into the login routine, ready to jump to any device nearby.",
    description: "Sigils pour down the screen, and every device in the room chirps at once.",
    workarounds: ["Log in with real credentials, or leave all your gear far down the hall."],
    assumes: ["item-saves"],
    notice: { skill: "perception", dc: 30 },
    trigger: { kind: "touch", label: "trying to hack the console" },
    disable: [
      { skill: "computers", dc: 25, label: "rewrite the virus code" },
      { skill: "mysticism", dc: 25, label: "dispel the curse" },
    ],
    responses: [
      {
        label: "scrub one item",
        goal: "cure",
        condition: "cursehacked",
        check: { skill: "computers", dc: 35 },
        rounds: 100,
      },
      { label: "cast remove affliction", goal: "cure", condition: "cursehacked" },
      {
        label: "touch a cursed item or its carrier",
        goal: "spread",
        condition: "cursehacked",
        success: [CURSE_EACH_ITEM],
      },
    ],
    reset: MINUTE,
    conditions: {
      cursehacked: {
        about: "-4 to the attacks, AC or checks that the item serves",
        modifiers: { attack: -4, ac: -4, skills: -4 },
      },
    },
    effects: [everyoneIn("a 60-ft. radius", CURSE_EACH_ITEM)],
  });

export const obedienceImplant: StarfinderSample = (rules) => {
  const stab = damage("3d6+10", "piercing");
  const dominate = saveNegates("will", 21, condition("dominated", rules["implant-days"], "day"));
  return published("Obedience Implant Trap", 12, {
    type: "hybrid",
    places: ["door", "corridor", "room", "console"],
    tags: ["damage", "condition", "spell"],
    clue: "It smells of antiseptic here. A few old drops of blood mark the floor, all in one spot.",
    reveal: "A lens guides a jointed needle arm, loaded with a rune-etched chip.",
    description: "A needle on a jointed arm darts out at the neck.",
    workarounds: ["Hang a cloth over the lens from out of its range, or pass unseen."],
    assumes: ["implant-needs-wound", "implant-days"],
    notice: { skill: "perception", dc: 38 },
    trigger: { kind: "proximity", sense: "visual", range: 10 },
    disable: [
      { skill: "engineering", dc: 33, label: "disable the lancet" },
      { skill: "mysticism", dc: 33, label: "make the implant inert" },
    ],
    parts: [kitFor(12, rules).part("lancet", "lancet")],
    responses: [
      {
        label: "cut the chip out",
        goal: "cure",
        condition: "dominated",
        check: { skill: "medicine", dc: 28 },
        rounds: 10,
        failure: [damage("3d6", "slashing")],
      },
      {
        label: "resist a command",
        goal: "resist",
        condition: "dominated",
        check: { skill: "will", dc: 21 },
        success: [condition("lucid", 1)],
      },
    ],
    reset: { kind: "manual" },
    conditions: {
      dominated: {
        about: "obeys the trap's maker; no magic ends it while the chip is in",
        cannotAct: true,
        grave: true,
      },
      lucid: { about: "the chip lies dormant", suspends: "dominated" },
    },
    effects: [
      rules["implant-needs-wound"] === "yes"
        ? attack("lancet", "melee", 27, wounding(stab, dominate))
        : attack("lancet", "melee", 27, stab, dominate),
    ],
  });
};
