import type { Ability } from "../d20/abilities.ts";

/** The game's lists of saves, skills, ranks and damage types. */

export const SAVES = ["fortitude", "reflex", "will"] as const;
/** A saving throw in Pathfinder 2e. */
export type Save = (typeof SAVES)[number];
export const isSave = (name: string): name is Save => SAVES.some((save) => save === name);

/** Each skill with its attribute. Computers and Piloting are Starfinder's. */
export const SKILLS = {
  acrobatics: "dex",
  arcana: "int",
  athletics: "str",
  computers: "int",
  crafting: "int",
  deception: "cha",
  diplomacy: "cha",
  intimidation: "cha",
  lore: "int",
  medicine: "wis",
  nature: "wis",
  occultism: "int",
  performance: "cha",
  piloting: "dex",
  religion: "wis",
  society: "int",
  stealth: "dex",
  survival: "wis",
  thievery: "dex",
} as const;
/** A skill in Pathfinder 2e or Starfinder 2e. */
export type Skill = keyof typeof SKILLS;
export const SKILL_NAMES = Object.keys(SKILLS) as readonly Skill[];

/** The attribute behind each roll, which says what conditions bear on it. */
export const ATTRIBUTES: Readonly<Record<Skill | Save | "perception", Ability>> = {
  ...SKILLS,
  fortitude: "con",
  reflex: "dex",
  will: "wis",
  perception: "wis",
};

/** Rolls that are no skill: a bare d20, the best way to Escape, and a spell cast to counteract. */
export const OTHER_ROLLS = ["flat", "escape", "counteract"] as const;

export const RANKS = ["untrained", "trained", "expert", "master", "legendary"] as const;
/** A proficiency rank in Pathfinder 2e. */
export type Rank = (typeof RANKS)[number];

/** The rank that a check's traits ask for, if they name one. */
export const rankIn = (traits: readonly string[] = []): Rank | undefined => RANKS.find((rank) => traits.includes(rank));

/** The number in a trait such as `rank 3` or `deadly d10`. */
export function numberIn(traits: readonly string[] | undefined, name: string): number | undefined {
  const found = traits?.find((trait) => trait.startsWith(name) && /^[ -]d?-?\d{1,3}$/.test(trait.slice(name.length)));
  return found === undefined ? undefined : Number(found.slice(name.length + 1).replace("d", ""));
}

export const PHYSICAL_TYPES = ["bludgeoning", "piercing", "slashing", "bleed"] as const;
const ENERGY_TYPES = ["acid", "cold", "electricity", "fire", "sonic", "force", "vitality", "void"] as const;
export const DAMAGE_TYPES = [...PHYSICAL_TYPES, ...ENERGY_TYPES, "mental", "poison", "spirit"] as const;
/** A type of damage in Pathfinder 2e. */
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** The traits that this system's rules read. */
export const TRAITS = {
  /** On damage: it comes at the end of each of the victim's turns, until a flat check ends it. */
  persistent: "persistent",
  /** On damage: it is part of the blow before it, so it does not raise dying again. */
  sameBlow: "same-blow",
  /** On damage, with the most that the whole blow can roll: more of that blow follows. */
  goesOn: "goes-on",
  /** On damage: more of the blow follows if it is a critical hit. */
  goesOnIfCritical: "more-if-critical",
  /** On damage: the victim's own weapon deals it, with that weapon's dice and type. */
  ownWeapon: "own-weapon",
  /** On an attack: it takes no multiple attack penalty. */
  noPenalty: "no-map",
  /** On a Reflex save: it is the reaction to a fall. */
  edge: "grab-an-edge",
} as const;
