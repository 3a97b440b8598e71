import type { FeatureRule } from "../../../model/features.ts";
import { modifierOf } from "../../d20/abilities.ts";
import type { Dnd5eCharacter } from "../characters.ts";
import { SKILLS, type Skill } from "../classes.ts";
import { type Holder, hasReached, is2024, levelIn, mentions } from "../holder.ts";
import { jackOfAllTrades } from "../standing.ts";
import { type Known, standing } from "./known.ts";

/** The features of classes and subclasses, from SRD 5.1 and 5.2. The Arcane Trickster is from the Player's Handbook. */

/** One who lists a feature without having its class is taken to have all their levels in it. */
const levelFor = (hero: Holder, name: string): number => levelIn(hero, name) || hero.level;
const reached = (level: number, name: string) => (hero: Holder) => hasReached(hero, level, name);
const stepsAt = (level: number, ...levels: number[]): number => levels.filter((one) => level >= one).length;

/** Several features that lacked this clause gained it in 2024. */
const needsWits = (hero: Holder): FeatureRule => (is2024(hero) ? { unless: ["incapacitated"] } : {});

/** Words for the bludgeoning, piercing or slashing damage of any attack, and of a ranged one. */
export const WEAPON_HIT = "weapon-hit";
export const MISSILE = "missile";

const DISEASE = ["disease", "diseased"];

export const auraBonus = (charisma: number): number => Math.max(1, modifierOf(charisma));

const aura = (hero: Holder): FeatureRule => ({
  for: "party",
  range: levelFor(hero, "paladin") >= 18 ? 30 : 10,
  ...needsWits(hero),
});

/** A sheet gives only the bonus, so a skill counts as proficient if that is more than it would be untrained. */
function proficientSkills(hero: Dnd5eCharacter): string[] {
  const untrained = (skill: Skill): number => modifierOf(hero[SKILLS[skill]]) + jackOfAllTrades(hero, true);
  return (Object.keys(SKILLS) as Skill[]).filter((skill) => hero.skills[skill] > untrained(skill));
}

export const isTrickster = (hero: Holder): boolean =>
  hasReached(hero, 3, "rogue") && mentions(hero.subclass, "trickster");

export const CLASS_FEATURES: readonly Known[] = [
  {
    name: "Rage",
    about:
      "While it is on: advantage on Strength saves and checks, and half of bludgeoning, piercing and slashing damage. Leave it off in heavy armor.",
    grantedTo: reached(1, "barbarian"),
    rules(hero) {
      const raging = { active: false, unless: [is2024(hero) ? "incapacitated" : "unconscious"] };
      return [
        { ...raging, skills: ["str", "str-check", "athletics"], advantage: true },
        { ...raging, against: ["bludgeoning", "piercing", "slashing"], damage: "resist" },
      ];
    },
  },
  {
    name: "Danger Sense",
    about: "Has advantage on Dexterity saves, unless incapacitated (2014: or blinded, or deafened).",
    grantedTo: (hero) => hasReached(hero, 1, "barbarian") && (hero.advantage?.dex ?? hasReached(hero, 2, "barbarian")),
    rules: (hero) => [
      {
        on: ["save"],
        skills: ["dex"],
        advantage: true,
        unless: is2024(hero) ? ["incapacitated"] : ["incapacitated", "unwary"],
      },
    ],
  },
  {
    name: "Feral Instinct",
    about: "Has advantage on initiative.",
    grantedTo: reached(7, "barbarian"),
    rules: () => [{ on: ["initiative"], advantage: true }],
  },
  {
    name: "Bardic Inspiration",
    about:
      "Gives an ally a die to add to a failed roll. We count it where there is time to give one, as for disarming. " +
      'If the dice are handed out beforehand, set "unhurried" to false, and it counts on saves too.',
    grantedTo: reached(1, "bard"),
    rules: (hero) => [
      {
        for: "allies",
        range: 60,
        unhurried: true,
        bonus: `1d${6 + 2 * stepsAt(levelFor(hero, "bard"), 5, 10, 15)}`,
        onFailure: true,
        uses: Math.max(1, modifierOf(hero.cha)),
      },
    ],
  },
  standing(
    "Jack of All Trades",
    "Half the proficiency bonus on other checks (2024: on other skills).",
    reached(2, "bard"),
  ),
  {
    name: "Indomitable",
    about: "Makes a failed save again (2024: adding their fighter level).",
    grantedTo: reached(9, "fighter"),
    rules(hero) {
      const level = levelFor(hero, "fighter");
      return [
        { on: ["save"], reroll: "failure", uses: 1 + stepsAt(level, 13, 17), ...(is2024(hero) && { bonus: level }) },
      ];
    },
  },
  {
    name: "Deflect Missiles",
    aliases: ["Deflect Attacks"],
    about:
      "As a reaction, takes 1d10, their Dexterity modifier and their monk level off a missile that hits (2024: off any " +
      "attack that bludgeons, pierces or slashes, and from level 13 off any at all). We take the die as 5.",
    grantedTo: reached(3, "monk"),
    rules(hero) {
      const level = levelFor(hero, "monk");
      const attacks = is2024(hero) ? (level >= 13 ? "attack" : WEAPON_HIT) : MISSILE;
      return [{ against: [attacks], reduce: Math.max(0, 5 + modifierOf(hero.dex) + level), reaction: true }];
    },
  },
  {
    name: "Slow Fall",
    about: "As a reaction, takes five times their monk level off the damage of a fall.",
    grantedTo: reached(4, "monk"),
    rules: (hero) => [{ against: ["falling"], reduce: 5 * levelFor(hero, "monk"), reaction: true }],
  },
  {
    name: "Purity of Body",
    about: "Takes no poison damage, and cannot be poisoned or diseased. The 2024 monk does not have it.",
    grantedTo: (hero) => !is2024(hero) && hasReached(hero, 10, "monk") && hero.immune?.poison !== false,
    rules: () => [{ immune: ["poison", "poisoned", ...DISEASE] }],
  },
  {
    name: "Divine Health",
    about: "Cannot be diseased. The 2024 paladin does not have it.",
    rules: () => [{ immune: DISEASE }],
  },
  {
    name: "Diamond Soul",
    aliases: ["Disciplined Survivor"],
    about: "Is proficient in every save, and spends a point of ki or focus to make a failed one again.",
    grantedTo: reached(14, "monk"),
    rules: (hero) => [{ on: ["save"], reroll: "failure", uses: levelFor(hero, "monk") }],
  },
  {
    name: "Aura of Protection",
    about:
      "While conscious (2024: and able to act), adds their Charisma modifier to the saves of all near, themselves too.",
    grantedTo: reached(6, "paladin"),
    rules: (hero) => [{ ...aura(hero), on: ["save"], bonus: auraBonus(hero.cha) }],
  },
  {
    name: "Aura of Devotion",
    about: "Nobody in their aura can be charmed.",
    grantedTo: (hero) => hasReached(hero, 7, "paladin") && mentions(hero.subclass, "devotion"),
    rules: (hero) => [{ ...aura(hero), immune: ["charmed"] }],
  },
  {
    name: "Aura of Courage",
    about: "Nobody in their aura can be frightened.",
    grantedTo: reached(10, "paladin"),
    rules: (hero) => [{ ...aura(hero), immune: ["frightened"] }],
  },
  standing("Expertise", "Twice the proficiency bonus in the skills that it names, or else in Perception."),
  {
    name: "Uncanny Dodge",
    about: "As a reaction, halves the damage of an attack that hits. We count a trap as an attacker that they can see.",
    grantedTo: reached(5, "rogue"),
    rules: () => [{ against: ["attack"], damage: "half", reaction: true, unless: ["blinded"] }],
  },
  {
    name: "Evasion",
    about: "Where a Dexterity save would halve damage, takes none on a success and half on a failure.",
    grantedTo: ({ evasion }) => evasion,
    rules: (hero) => [{ on: ["save"], skills: ["dex"], evasion: "improved", ...needsWits(hero) }],
  },
  {
    name: "Reliable Talent",
    about: "A d20 below 10 counts as 10, in a skill or with a tool that they are proficient in.",
    // A file that was written out under the 2014 rules says that a rogue below level 11 lacks it.
    grantedTo: (hero) =>
      hero.reliable || (is2024(hero) && hasReached(hero, 7, "rogue") && !hasReached(hero, 11, "rogue")),
    rules: (hero) => [{ on: ["check"], skills: proficientSkills(hero), floor: 10 }],
  },
  standing("Slippery Mind", "Proficiency in Wisdom saves (2024: and in Charisma saves).", reached(15, "rogue")),
  {
    name: "Mage Hand Legerdemain",
    about: "Disarms a trap from 30 feet away, with a spectral hand.",
    grantedTo: isTrickster,
    rules: () => [{ on: ["disable"], reach: 30 }],
  },
];
