import { at, inField, nearest, quote, refuse, refuseField } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { listed } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Character, CharacterRules, CheckedEntry, MemberField, MemberFields } from "../../model/characters.ts";
import { abilityField, each, whole } from "../../model/characters.ts";
import type { Item } from "../../model/check.ts";
import { ABILITY_NAMES, type Ability, byAbility } from "../d20/abilities.ts";
import {
  type ClassLevel,
  classLevels,
  levelInClass,
  lineUpOf,
  mainClass,
  reached,
  refuseClass,
  USUAL_SPEED,
} from "../d20/characters.ts";
import { type DamageType, ENERGY_TYPES, KINETIC_TYPES } from "./blocks.ts";
import {
  ARMOR,
  CLASS_LIST,
  CLASSES,
  OPERATIVES_EDGE,
  OTHER_SKILLS,
  SAVE_ABILITY,
  type Save,
  SIZES,
  type Size,
  SKILL_NAMES,
  SKILLS,
  type Skill,
  type StarfinderClass,
  usualModifiers,
  usualWeaponDamage,
} from "./classes.ts";
import { listedSpecies, SPECIES, type Species } from "./features/species.ts";
import { type Holder, standingBonus } from "./features/standing.ts";

const FLAGS = ["improvedEvasion", "trapSpotter", "flying", "invisible", "silent", "heatless", "amorphous"] as const;
const TRAINED_ONLY = SKILL_NAMES.filter((skill) => SKILLS[skill].trained);
const TOOLS = ["kit", "none", "trapsmith"] as const;

/** A technological item. `use` is the roll or defence that it serves. */
export interface Gear {
  readonly name: string;
  readonly level: number;
  readonly use?: "weapon" | "armor" | Skill;
}

/** A character in Starfinder. */
export interface StarfinderCharacter
  extends Character,
    Readonly<Record<Save | "stamina" | "hp" | "resolve" | "eac" | "kac" | "initiative", number>>,
    Readonly<Partial<Record<(typeof FLAGS)[number], boolean>>> {
  readonly like?: string;
  readonly species?: string;
  readonly size: Size;
  readonly modifiers: Readonly<Record<Ability, number>>;
  /** A trained-only skill that is missing cannot be tried. */
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
  /** The trained-only skills in which they have no ranks, though their class usually has. */
  readonly untrained?: Readonly<Partial<Record<Skill, boolean>>>;
  readonly resist?: Readonly<Partial<Record<DamageType, number>>>;
  /** Feet in one move. Left out, it is 30. */
  readonly speed?: number;
  readonly dr?: number;
  readonly evasion: boolean;
  readonly tools?: (typeof TOOLS)[number];
  readonly weapon: { readonly attack: number; readonly damage: string; readonly type: DamageType };
  readonly gear: readonly Gear[];
}

const bonus = (...aliases: string[]): MemberField => whole(-20, 100, ...aliases);

const FIELDS: MemberFields = {
  like: { kind: "choice", choices: Object.keys(CLASSES) },
  species: { kind: "text", aliases: ["race"] },
  size: { kind: "choice", choices: SIZES },
  stamina: whole(0, 10_000, "sp", "stamina points"),
  hp: whole(1, 10_000, "hit points"),
  resolve: whole(0, 100, "rp", "resolve points"),
  eac: whole(0, 100),
  kac: whole(0, 100),
  fort: bonus("fortitude"),
  reflex: bonus("ref"),
  will: bonus(),
  initiative: bonus("init"),
  // The range stops below 10, so that an ability score is not taken for a modifier.
  modifiers: { kind: "group", fields: byAbility((ability) => abilityField("modifier", -5, 9, ABILITY_NAMES[ability])) },
  skills: { kind: "group", fields: each([...SKILL_NAMES, ...Object.keys(OTHER_SKILLS)], bonus()) },
  untrained: { kind: "group", fields: each(TRAINED_ONLY, { kind: "flag" }) },
  resist: { kind: "group", fields: each(ENERGY_TYPES, whole(0, 10_000)), aliases: ["resistance", "resistances"] },
  speed: whole(0, 1_000),
  dr: whole(0, 10_000, "damage reduction"),
  ...each(["evasion", ...FLAGS], { kind: "flag" }),
  tools: { kind: "choice", choices: TOOLS },
  weapon: {
    kind: "group",
    fields: {
      attack: bonus(),
      damage: { kind: "text" },
      type: { kind: "choice", choices: [...ENERGY_TYPES, ...KINETIC_TYPES] },
    },
  },
  gear: {
    kind: "list",
    most: 12,
    fields: {
      name: { kind: "text" },
      level: whole(0, 20),
      use: { kind: "choice", choices: ["weapon", "armor", ...SKILL_NAMES] },
    },
  },
};

type Entry = CheckedEntry & Partial<StarfinderCharacter>;

const OWN_FIGURES = ["hp", "eac", "kac", "fort", "reflex", "will"] as const;
const UNLISTED: StarfinderClass = { health: 0, goodSaves: [], key: "cha", ranked: [] };

type Classes = readonly (StarfinderClass & ClassLevel)[];
type Classed = Pick<StarfinderCharacter, "class" | "like" | "level">;

/** Their level in one class, or 0. A class's features go by this, and not by `level`. */
export function levelIn(character: Classed, name: string): number {
  return levelInClass(CLASS_LIST, character, name);
}

/** Core Rulebook, "Multiclassing": the levels of all their spellcasting classes count together. */
export function casterLevel(character: Classed): number {
  return total(classLevels(CLASS_LIST, character), ({ name, level }) => (own(CLASSES, name)?.casts ? level : 0));
}

function total<C>(classes: readonly C[], share: (one: C) => number): number {
  return classes.reduce((sum, one) => sum + share(one), 0);
}

function classesOf(entry: Entry): Classes {
  const missing = OWN_FIGURES.filter((figure) => entry[figure] === undefined);
  const otherwise = `For a class of your own, name one that it is "like", or give its ${listed(missing)}.`;
  return classLevels(CLASS_LIST, entry).map((one) => ({
    ...(own(CLASSES, one.name) ?? (missing.length === 0 ? UNLISTED : refuseClass(one.name, CLASS_LIST, otherwise))),
    ...one,
  }));
}

function speciesOf({ species = "human", hp, like }: Entry): Species {
  const known = listedSpecies({ species });
  if (known || hp !== undefined || like !== undefined) return known ?? { hp: 4 };
  const [near] = nearest(species, Object.keys(SPECIES));
  const fix = `${near ? `Did you mean "${near}"? ` : ""}For another species, give the member's hp.`;
  return refuseField("species", "unknown-species", `${quote(species)} is not a species that we list.`, fix);
}

function gearOf({ gear, level }: Entry, skills: StarfinderCharacter["skills"]): readonly Gear[] {
  const usual: Gear[] = [
    { name: "weapon", level, use: "weapon" },
    { name: "armor", level, use: "armor" },
    skills.engineering === undefined
      ? { name: "comm unit", level: 1 }
      : { name: "tool kit", level: 1, use: "engineering" },
  ];
  const names = new Set((gear ?? usual).map(({ name }) => name?.toLowerCase()).filter(Boolean));
  if (gear && names.size < gear.length) {
    inField(["gear"], () =>
      refuse("bad-value", "An item has no name, or the name of another.", "Give each its own name."),
    );
  }
  return (gear ?? usual).map((item) => ({ ...item, level: item.level ?? level }));
}

/** What Dexterity adds to AC, within the cap of the armor that the class usually wears. */
export function dexToAc(character: Pick<StarfinderCharacter, "class" | "like" | "level" | "modifiers">): number {
  const suits = own(CLASSES, mainClass(classLevels(CLASS_LIST, character)).name)?.heavyArmor
    ? ARMOR.heavy
    : ARMOR.light;
  const [, , maxDex] = at<readonly [number, number, number]>(suits, character.level - 1);
  return Math.min(character.modifiers.dex, maxDex);
}

function holderOf(member: Entry | StarfinderCharacter, classes: Classes): Holder {
  return {
    member,
    level: member.level,
    baseAttack: total(classes, (one) => (one.fullAttack ? one.level : Math.floor(one.level * 0.75))),
    heavyArmor: mainClass(classes).heavyArmor === true,
    levelIn: (name) => levelIn(member, name),
  };
}

function usualSkills(
  classes: Classes,
  holder: Holder,
  modifiers: StarfinderCharacter["modifiers"],
): StarfinderCharacter["skills"] {
  const ranked = classes.flatMap((one) => one.ranked);
  // Insight bonuses do not stack.
  const insightIn = (skill: Skill): number =>
    Math.max(
      ...classes.map((one) => (one.insight?.skills.includes(skill) ? reached(one.insight.levels, one.level) : 0)),
    );
  const usable = SKILL_NAMES.filter((skill) => ranked.includes(skill) || !SKILLS[skill].trained);
  const bonusIn = (skill: Skill): number =>
    (ranked.includes(skill) ? holder.level + 3 : 0) +
    modifiers[SKILLS[skill].ability] +
    standingBonus(holder, skill, insightIn(skill));
  return Object.fromEntries(usable.map((skill) => [skill, bonusIn(skill)]));
}

/** Whether any of their skills is other than we would work out, as it is when they come from a sheet. */
export function hasOwnSkills(character: StarfinderCharacter): boolean {
  const classes = classesOf(character as Entry);
  const usual = usualSkills(classes, holderOf(character, classes), character.modifiers);
  return SKILL_NAMES.some((skill) => character.skills[skill] !== usual[skill]);
}

/** The figures that are left out of a member until their species or a feature gives them one. */
function unusualFigures(holder: Holder, species: Species): Pick<StarfinderCharacter, "speed" | "dr" | "resist"> {
  const speed = (species.speed ?? USUAL_SPEED) + standingBonus(holder, "speed");
  const dr = standingBonus(holder, "kinetic");
  const resist = ENERGY_TYPES.map((type) => [type, standingBonus(holder, type)] as const).filter(([, by]) => by > 0);
  return {
    ...(speed !== USUAL_SPEED && { speed }),
    ...(dr > 0 && { dr }),
    ...(resist.length > 0 && { resist: Object.fromEntries(resist) }),
  };
}

/** Core Rulebook, "Multiclassing": each class adds its own points and base bonuses, and Resolve uses the best key ability. */
function build(entry: Entry): StarfinderCharacter {
  const { level } = entry;
  const classes = classesOf(entry);
  const rules = mainClass(classes);
  const species = speciesOf(entry);
  const holder = holderOf(entry, classes);
  const added = (figure: string, insight?: number): number => standingBonus(holder, figure, insight);
  const unusual = unusualFigures(holder, species);
  const modifiers = { ...usualModifiers(rules.key, level), ...entry.modifiers };
  const [eac, kac] = at<readonly [number, number, number]>(rules.heavyArmor ? ARMOR.heavy : ARMOR.light, level - 1);
  const dodge = 10 + dexToAc({ ...entry, modifiers });
  const save = (which: Save): number =>
    total(classes, (one) =>
      one.goodSaves.includes(which) ? 2 + Math.floor(one.level / 2) : Math.floor(one.level / 3),
    ) +
    modifiers[SAVE_ABILITY[which]] +
    added(which);
  const usable = Object.entries({ ...usualSkills(classes, holder, modifiers), ...entry.skills });
  const skills = Object.fromEntries(usable.filter(([skill]) => !own(entry.untrained, skill)));
  const operative = levelIn(entry, "operative");
  const weapon: StarfinderCharacter["weapon"] = {
    attack: holder.baseAttack + modifiers.dex,
    damage: usualWeaponDamage(level),
    type: "fire",
    ...entry.weapon,
  };
  inField(["weapon"], () => parseDice(weapon.damage));
  return {
    stamina:
      total(classes, (one) => (one.health === 0 ? 0 : Math.max(0, one.health + modifiers.con) * one.level)) +
      added("stamina"),
    hp: species.hp + total(classes, (one) => one.health * one.level),
    resolve:
      Math.max(1, Math.max(1, Math.floor(level / 2)) + Math.max(...classes.map(({ key }) => modifiers[key]))) +
      added("resolve"),
    eac: dodge + eac + added("eac"),
    kac: dodge + kac + added("kac"),
    fort: save("fort"),
    reflex: save("reflex"),
    will: save("will"),
    initiative: modifiers.dex + added("initiative", reached(OPERATIVES_EDGE, operative)),
    evasion: operative >= 2,
    size: species.size ?? "medium",
    ...unusual,
    ...entry,
    ...(unusual.resist && { resist: { ...unusual.resist, ...entry.resist } }),
    ...(own(CLASSES, entry.class.toLowerCase()) && { class: entry.class.toLowerCase() }),
    skills,
    modifiers,
    weapon,
    gear: gearOf(entry, skills),
  };
}

export function figure(character: StarfinderCharacter, name: string): number | undefined {
  // In rounds: twice their Constitution score.
  if (name === "breath") return 2 * (10 + 2 * character.modifiers.con);
  return name === "flying" || name === "amorphous" ? Number(character[name] === true) : undefined;
}

export function items({ gear }: StarfinderCharacter, sort: string): Item[] {
  return sort === "technological" ? gear.map(({ name, level }) => ({ name, figures: { level } })) : [];
}

export const characters: CharacterRules<StarfinderCharacter> = {
  maxLevel: 20,
  classes: CLASS_LIST,
  fields: FIELDS,
  build: (entry) => build(entry as Entry),
  lineUp: lineUpOf("Soldier", "Operative", "Mechanic", "Mystic"),
};
