import type { FeatureRule } from "../../../model/features.ts";
import { SKILLS } from "../classes.ts";
import { type Holder, hasReached, is2024, listings, mentions, proficiencyOf } from "../holder.ts";
import { isTrickster } from "./classes.ts";
import { type Known, standing } from "./known.ts";

/** What a member must list: spells from SRD 5.1 and 5.2, and feats from the two Player's Handbooks. */

/** The word for a save that several creatures may have to make. */
export const AREA = "area";
export const TEMPORARY_HP = /^temp(?:orary|\.)? ?(?:hp|hit points)\b/i;

/** A plain shield's bonus to AC. */
const SHIELD = 2;

/** It gives back the 5 that a fast pace takes under the 2014 rules. */
const UNHURRIED_EYE: FeatureRule = { on: ["passive"], skills: ["perception"], bonus: 5, assuming: { pace: "fast" } };

export const FEATS: readonly Known[] = [
  standing("Alert", "Adds 5 to initiative (2024: the proficiency bonus)."),
  standing("Resilient", "Proficiency in the save that it names, or else in Constitution saves."),
  standing("Tough", "Two more hit points for each level."),
  {
    ...standing(
      "Observant",
      "Adds 5 to passive Perception and Investigation (2024: a step of proficiency in one skill).",
    ),
    rules: (hero) =>
      is2024(hero)
        ? []
        : [{ on: ["passive"], skills: ["investigation"], bonus: 5, assuming: { passive: "investigation-too" } }],
  },
  {
    name: "Dungeon Delver",
    about:
      "Has advantage on saves against traps, and takes half of their damage. A fast pace costs them no passive Perception (2014).",
    rules: (hero) => [
      { on: ["save"], against: ["trap"], advantage: true, damage: "resist" },
      ...(is2024(hero) ? [] : [UNHURRIED_EYE]),
    ],
  },
  {
    name: "Lucky",
    aliases: ["Lucky (feat)"],
    about:
      "Spends a luck point on a roll, or on an attack at them, for one more die after it (2024: for advantage before it).",
    rules: (hero) => [
      {
        on: ["save", "check", "attack"],
        ...(is2024(hero) ? { advantage: true, uses: proficiencyOf(hero) } : { reroll: "extra-die", uses: 3 }),
      },
    ],
  },
  {
    name: "War Caster",
    about: "Has advantage on a save to keep their concentration.",
    rules: () => [{ on: ["save"], against: ["concentration"], advantage: true }],
  },
  {
    name: "Shield Master",
    about:
      "As a reaction, takes no damage on a successful Dexterity save for half (2014: and adds a shield's 2 to a " +
      "Dexterity save that only they must make). Turn it off while they hold no shield.",
    rules(hero) {
      const onDexterity: FeatureRule = { on: ["save"], skills: ["dex"] };
      const cover = { ...onDexterity, except: [AREA], unless: ["incapacitated"], bonus: SHIELD };
      return [{ ...onDexterity, evasion: "plain", reaction: true }, ...(is2024(hero) ? [] : [cover])];
    },
  },
];

/** Anyone else who lists a shield means the one on their arm, unless they say that it is the spell. */
const castsShield = (hero: Holder): boolean =>
  hasReached(hero, 1, "wizard", "sorcerer") ||
  mentions(hero.subclass, "eldritch-knight", "trickster", "hexblade") ||
  listings(hero, /^shield\W+spell/i).length > 0;

export const SPELLS: readonly Known[] = [
  {
    name: "Bless",
    about:
      'While they concentrate on it, three members add 1d4 to saves: those named in "to", or else the first in the march within 30 feet. Raise "targets" for a higher slot.',
    rules: () => [
      { active: false, on: ["save"], for: "party", range: 30, targets: 3, concentration: true, bonus: "1d4" },
    ],
  },
  {
    name: "Feather Fall",
    about:
      "As a reaction, the first five who fall within 60 feet take no damage from it. We take it that one slot is kept for it.",
    rules: () => [
      {
        against: ["falling"],
        damage: "none",
        for: "party",
        range: 60,
        targets: 5,
        reaction: true,
        uses: 1,
        allAtOnce: true,
      },
    ],
  },
  {
    name: "Shield",
    aliases: ["Shield spell"],
    about: "As a reaction, adds 5 to AC against an attack that would hit. We take it that one slot is kept for it.",
    appliesTo: () => false,
    rules: (hero) =>
      castsShield(hero)
        ? [{ on: ["attack"], bonus: 5, onFailure: true, reaction: true, uses: 1, allAtOnce: true }]
        : [],
  },
  {
    name: "Fly",
    about: "While they concentrate on it, they stay off the floor.",
    rules: () => [{ active: false, flies: true, concentration: true }],
  },
  {
    name: "Guidance",
    about:
      "Adds 1d4 to anyone's check where there is time to cast it, as for a search or for disarming, unless they are concentrating on another spell.",
    rules: (hero) => [
      {
        on: ["check"],
        for: "party",
        unhurried: true,
        concentration: true,
        bonus: "1d4",
        ...(is2024(hero) && { skills: Object.keys(SKILLS) }),
      },
    ],
  },
  {
    name: "Mage Hand",
    about: "Opens an unlocked door or lid that is known to be trapped from 30 feet away.",
    grantedTo: isTrickster,
    rules: () => [{ on: ["open"], reach: 30 }],
  },
  {
    name: "Temporary hit points",
    about: 'They are lost before any others. Give the number with the name: "Temporary hit points (8)".',
    rules: (hero) =>
      listings(hero, TEMPORARY_HP).flatMap((text) => {
        const amount = /\d{1,4}/.exec(text);
        return amount ? { temporaryHp: Number(amount[0]) } : [];
      }),
  },
];
