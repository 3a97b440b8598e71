import type { KnownFeature } from "../../../model/capabilities/features.ts";
import type { FeatureRule } from "../../../model/features.ts";
import { reached } from "../../d20/characters.ts";
import { levelIn, type StarfinderCharacter } from "../characters.ts";
import { BYPASS, OPERATIVES_EDGE, OTHER_SKILLS, type Save, SKILL_NAMES } from "../classes.ts";
import { has, sheetName } from "./names.ts";

/** Features that are applied as a roll is made or a blow lands. All are the Core Rulebook's, but for Trap Spotter. */

type Hero = StarfinderCharacter;
type Known = KnownFeature<Hero>;

const feature = (name: string, about: string, ...rules: FeatureRule[]): Known => ({ name, about, rules: () => rules });
const racial = (bonus: number, ...against: string[]): FeatureRule => ({
  on: ["save"],
  against,
  bonus,
  bonusType: "racial",
});
const edge = (hero: Hero): number => reached(OPERATIVES_EDGE, levelIn(hero, "operative"));

/** Low-light vision has no range of its own. */
const LOW_LIGHT = { "low-light": 1_000 };
const NIGHT_SIGHT: FeatureRule = { senses: { ...LOW_LIGHT, darkvision: 60 } };

// biome-ignore format: one to a line
const SPECIES_TRAITS: readonly Known[] = [
  feature("Constructed", "+2 to saves against disease, mind-affecting effects, poison and sleep. They do not breathe, and vacuum does not harm them.",
    racial(2, "disease", "mind-affecting", "poison", "sleep"), { immune: ["inhaled", "vacuum"] }),
  feature("Communalism", "Once a day, rolls a skill check twice. We take it that an ally is within 10 ft.",
    { on: ["check", "disable"], skills: [...SKILL_NAMES, ...Object.keys(OTHER_SKILLS)], advantage: true, uses: 1 }),
  feature("Elven Immunities", "Magic cannot put them to sleep, and they have +2 to saves against enchantments.",
    { immune: ["sleep", "asleep"], against: ["magic"], except: ["poison"] }, racial(2, "enchantment")),
  feature("Eternal Hope", "+2 to saves against fear.", racial(2, "fear")),
  feature("Fearless", "+2 to saves against fear.", racial(2, "fear")),
  feature("Gnome Magic", "+2 to saves against illusions.", racial(2, "illusion")),
  feature("Halfling Luck", "+1 to every save, which is in their figures, and 2 more against fear.", racial(2, "fear")),
  feature("Slow but Steady", "+2 to saves against poisons and spells.", racial(2, "poison", "spell")),
  feature("Stonecunning", "Turn it on among stone walls and floors: they get a roll to notice a trap in passing, and +2 to notice it.",
    { spots: true, active: false }, { on: ["notice"], bonus: 2, active: false }),
  feature("Darkvision", "Sees 60 ft. in the dark.", { senses: { darkvision: 60 } }),
  feature("Low-Light Vision", "Sees in dim light as in normal light.", { senses: LOW_LIGHT }),
  feature("Exceptional Vision", "Has low-light vision, and sees 60 ft. in the dark.", NIGHT_SIGHT),
  feature("Blindsense", "Senses what is within 30 ft. without seeing it.", { senses: { blindsense: 30 } }),
];

const secondChance = (name: string, save: Save, title: string): Known =>
  feature(name, `Spends 1 Resolve to make a failed ${title} save again. We keep back enough Resolve to stabilize.`, {
    on: ["save"],
    skills: [save],
    reroll: "failure",
    cost: 1,
  });

// biome-ignore format: one to a line
const FEATS: readonly Known[] = [
  secondChance("Improved Great Fortitude", "fort", "Fortitude"),
  secondChance("Improved Iron Will", "will", "Will"),
  secondChance("Improved Lightning Reflexes", "reflex", "Reflex"),
  feature("Dive for Cover", "Rolls a Reflex save against an area twice. It leaves them prone until they get up, on their next turn.",
    { on: ["save"], skills: ["reflex"], against: ["area"], except: ["falling"], unless: ["incapacitated", "prone", "grappled", "pinned"], advantage: true, leaves: "prone" }),
  feature("Spellbane", "+2 insight bonus to saves against spells.", { on: ["save"], against: ["spell"], bonus: 2, bonusType: "insight" }),
  feature("Toughness", "1 more Stamina Point a level, which is in their figures, and +4 to Fortitude saves against a hot, cold or airless place.",
    { on: ["save"], skills: ["fort"], against: ["temperature", "extreme-temperature", "suffocation"], bonus: 4 }),
];

function evading(evasion: FeatureRule["evasion"]): FeatureRule[] {
  const rule: FeatureRule = { on: ["save"], skills: ["reflex"], unless: ["hampered"], evasion };
  return [
    { ...rule, except: ["never-miss"] },
    { ...rule, against: ["never-miss"], assuming: { "never-miss-evasion": "yes" } },
  ];
}

/** The doubled edge is one insight bonus, so it replaces the one that is in their Perception. */
function spottersBonus(hero: Hero): number {
  const processor = has(hero, "Visual Data Processor") ? reached(BYPASS, levelIn(hero, "mechanic")) : 0;
  const standing = Math.max(edge(hero), processor, has(hero, "Skill Focus", "perception") ? 3 : 0);
  return Math.max(0, 2 * edge(hero) - standing);
}

/** The die is an insight bonus, so it counts only for what it has over Skill Focus. */
function expertiseIn(hero: Hero, skill: string): FeatureRule {
  const level = levelIn(hero, "envoy");
  const die = level >= 20 ? "2d8" : `1d${level >= 13 ? 8 : 6}+${reached([5, 9, 17], level)}`.replace("+0", "");
  const bonus = has(hero, "Skill Focus", skill) ? `max(0, ${die}-3)` : die;
  return { on: ["check"], skills: [skill], bonus, bonusType: "insight" };
}

const CLASS_FEATURES: readonly Known[] = [
  {
    name: "Evasion",
    about: "A Reflex save that would lessen the harm avoids all of it, while they are free to move.",
    grantedTo: ({ evasion }) => evasion,
    rules: () => evading("plain"),
  },
  {
    name: "Improved Evasion",
    about: "As Evasion, and a failed save brings only what a success brings to others.",
    grantedTo: ({ improvedEvasion }) => improvedEvasion === true,
    rules: () => evading("graded"),
  },
  {
    name: "Uncanny Agility",
    about: "They are never flat-footed, and are no easier to hit when prone.",
    grantedTo: (hero) => levelIn(hero, "operative") >= 7,
    rules: () => [{ on: ["attack"], ignores: ["flat-footed", "prone"] }],
  },
  {
    name: "Trap Spotter",
    about: "Gets a roll to notice a trap in passing, within 10 ft. An operative's edge counts double to notice one.",
    grantedTo: ({ trapSpotter }) => trapSpotter === true,
    rules: (hero) => [
      { spots: true, range: 10 },
      { on: ["notice"], skills: ["perception"], bonus: spottersBonus(hero) },
    ],
  },
  {
    name: "Inoculation",
    about: "Adds their operative's edge to Fortitude saves against poison and disease.",
    rules: (hero) => [
      { on: ["save"], skills: ["fort"], against: ["poison", "disease"], bonus: edge(hero), bonusType: "insight" },
    ],
  },
  feature("Nightvision", "Has low-light vision, and sees 60 ft. in the dark.", NIGHT_SIGHT),
  feature("Enhanced Senses", "Senses what is within 60 ft. without seeing it.", { senses: { blindsense: 60 } }),
  {
    name: "Engineer's Eye",
    about: "Gets a roll in passing to notice a trap on a machine or a computer.",
    rules: () => [{ spots: true, against: ["machine"] }],
  },
  {
    name: "Remote Hack",
    about:
      "Works on a trap from 20 ft. away, and 10 ft. more for every two mechanic levels past 5. Turn it on to use it.",
    grantedTo: (hero) => levelIn(hero, "mechanic") >= 5,
    rules: (hero) => {
      const reach = 20 + 10 * Math.floor(Math.max(0, levelIn(hero, "mechanic") - 5) / 2);
      return [{ on: ["disable"], reach, active: has(hero, "Remote Hack") }];
    },
  },
  {
    name: "Energy Shield",
    about:
      "Temporary Hit Points equal to their mechanic level and Intelligence modifier. It counts once it is marked active.",
    rules: (hero) => [{ temporaryHp: Math.max(0, levelIn(hero, "mechanic") + hero.modifiers.int) }],
  },
  feature("Neural Shunt", "Once a day, a failed save against a mind-affecting effect does nothing to them.", {
    on: ["save"],
    against: ["mind-affecting"],
    outcomes: { failure: "evaded" },
    uses: 1,
    reaction: true,
  }),
  {
    name: "Skill Expertise",
    about: "Adds their expertise die to checks with the skills that follow its name.",
    rules: (hero) =>
      SKILL_NAMES.flatMap((skill) => (has(hero, "Skill Expertise", skill) ? expertiseIn(hero, skill) : [])),
  },
];

const SEALS = "Environmental Protections";

const GEAR: readonly Known[] = [
  {
    name: SEALS,
    about: "While their armor is sealed, gas, vacuum, drowning and bitter cold do nothing to them.",
    grantedTo: () => true,
    // What is said of one member, on or off, outranks the assumption for the party.
    rules: ({ features = [] }) => {
      const isSaid = features.some(
        (entry) => sheetName(typeof entry === "string" ? entry : entry.name).id === sheetName(SEALS).id,
      );
      return [{ immune: ["inhaled", "vacuum", "temperature"], ...(!isSaid && { assuming: { "armor-seals": "yes" } }) }];
    },
  },
  feature("Jetpack", "They fly, while it is turned on.", { flies: true, active: false }),
];

export const APPLIED: readonly Known[] = [...SPECIES_TRAITS, ...FEATS, ...CLASS_FEATURES, ...GEAR];
