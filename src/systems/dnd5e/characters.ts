import { locating, quote, refuse, suggest } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { parseDice } from "../../dice/dice.ts";
import type { Character, CharacterRules, CheckedEntry, MemberField, MemberFields } from "../../model/characters.ts";
import { whole } from "../../model/characters.ts";

// biome-ignore format: a list
export const ABILITY_NAMES = {
  str: "Strength", dex: "Dexterity", con: "Constitution", int: "Intelligence", wis: "Wisdom", cha: "Charisma",
} as const;
export type Ability = keyof typeof ABILITY_NAMES;
export const ABILITIES = Object.keys(ABILITY_NAMES) as readonly Ability[];

/** Those that traps call for. */
// biome-ignore format: a list
export const SKILLS = {
  perception: "wis", investigation: "int", arcana: "int", religion: "int", "thieves-tools": "dex",
  "sleight-of-hand": "dex", athletics: "str", acrobatics: "dex", medicine: "wis",
} as const;
export type Skill = keyof typeof SKILLS;

// biome-ignore format: a list
export const DAMAGE_TYPES = [
  "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant",
  "slashing", "thunder",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

type Flags = Readonly<Record<string, boolean>>;

export interface Hero extends Character, Readonly<Record<Ability | "hp" | "ac" | "initiative", number>> {
  readonly like?: string;
  /** Whole bonuses, as the character sheet has them. */
  readonly saves: Readonly<Record<Ability, number>>;
  /** `spellcasting` is the bare ability check of dispel magic, for those who can cast it. */
  readonly skills: Readonly<Record<Skill, number>> & { readonly spellcasting?: number };
  /** Left out, it is 10 more than Perception. */
  readonly passive?: number;
  /** They carry thieves' tools. */
  readonly tools: boolean;
  readonly evasion: boolean;
  /** Reliable Talent: no d20 counts for less than 10 in a skill whose bonus shows proficiency. */
  readonly reliable: boolean;
  /** The saves on which they have advantage. */
  readonly advantage?: Flags;
  readonly resist?: Flags;
  readonly immune?: Flags;
  readonly vulnerable?: Flags;
  readonly flying?: boolean;
  /** Feet. Left out, it is 30 and what their class adds. */
  readonly speed?: number;
  readonly weapon: { readonly attack: number; readonly damage: string; readonly type: string };
}

/** Hit Die and saves are the game's. The order of scores, the armor and the skills are those of our default party. */
type ClassRules = readonly [die: number, saves: string, scores: string, armor: number, skills: string, casts?: Ability];

// biome-ignore format: one to a line
const CLASSES: Readonly<Record<string, ClassRules>> = {
  barbarian: [12, "str con", "str con dex wis cha int", 12, "athletics perception"],
  bard: [8, "dex cha", "cha con dex wis int str", 12, "acrobatics sleight-of-hand", "cha"],
  cleric: [8, "wis cha", "wis con str dex cha int", 18, "medicine religion", "wis"],
  druid: [8, "int wis", "wis con dex int cha str", 13, "medicine perception", "wis"],
  fighter: [10, "str con", "str con dex wis cha int", 18, "athletics perception"],
  monk: [8, "str dex", "dex con wis str int cha", 12, "acrobatics athletics"],
  paladin: [10, "wis cha", "str con cha wis dex int", 18, "athletics religion"],
  ranger: [10, "str dex", "dex con wis str int cha", 12, "athletics perception"],
  rogue: [8, "dex int", "dex con int wis cha str", 12, "perception investigation acrobatics sleight-of-hand thieves-tools"],
  sorcerer: [6, "con cha", "cha con dex wis int str", 10, "arcana religion", "cha"],
  warlock: [8, "wis cha", "cha con dex wis int str", 11, "arcana investigation", "cha"],
  wizard: [6, "int wis", "int con dex wis cha str", 10, "arcana investigation", "int"],
};
const UNLISTED: ClassRules = [8, "", "", 10, ""];

/** The standard array, with 1 added to the first and third. The first rises by 2 at levels 4 and 8. */
const SCORES = [16, 14, 14, 12, 10, 8];
/** Armor from this AC up takes no Dexterity. */
const HEAVY = 16;

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

const FLAG: MemberField = { kind: "flag" };
const BONUS = whole(-20, 50);
const byAbility = (field: MemberField): MemberFields =>
  Object.fromEntries(ABILITIES.map((one) => [one, { ...field, aliases: [ABILITY_NAMES[one].toLowerCase()] }]));
const group = (names: readonly string[], field: MemberField): MemberField => ({
  kind: "group",
  fields: Object.fromEntries(names.map((name) => [name, field])),
});

const FIELDS: MemberFields = {
  like: { kind: "choice", choices: Object.keys(CLASSES) },
  hp: whole(1, 10_000, "hit points", "max hp"),
  ac: whole(0, 50, "armor class"),
  ...byAbility(whole(1, 30)),
  saves: { kind: "group", fields: byAbility(BONUS) },
  skills: group([...Object.keys(SKILLS), "spellcasting"], BONUS),
  passive: whole(0, 60, "passive perception"),
  initiative: BONUS,
  tools: FLAG,
  evasion: FLAG,
  reliable: FLAG,
  flying: FLAG,
  speed: whole(0, 1_000),
  advantage: { kind: "group", fields: byAbility(FLAG) },
  resist: group(DAMAGE_TYPES, FLAG),
  immune: group(DAMAGE_TYPES, FLAG),
  vulnerable: group(DAMAGE_TYPES, FLAG),
  weapon: {
    kind: "group",
    fields: { attack: BONUS, damage: { kind: "text" }, type: { kind: "choice", choices: DAMAGE_TYPES } },
  },
};

type Entry = CheckedEntry & Partial<Hero>;

function classOf(kind: string, entry: Entry): ClassRules {
  const rules = own(CLASSES, kind) ?? (entry.hp !== undefined && UNLISTED);
  if (rules) return rules;
  const fix = `${suggest(entry.class, Object.keys(CLASSES))} For another class, name one that it is "like", or give its hp.`;
  return locating(
    () => ({ path: ["class"] }),
    () => refuse("unknown-class", `${quote(entry.class)} is not a class that we list.`, fix),
  );
}

function build(entry: Entry): Hero {
  const { level } = entry;
  const kind = entry.like ?? entry.class.toLowerCase();
  const [die, goodSaves, order, armor, trained, casts] = classOf(kind, entry);
  const from = (first: number, ...kinds: string[]): boolean => level >= first && kinds.includes(kind);
  const proficiency = 2 + Math.floor((level - 1) / 4);
  const score = (ability: Ability): number => {
    const rank = order.split(" ").indexOf(ability);
    return entry[ability] ?? (SCORES[rank] ?? 10) + (rank === 0 ? 2 * Math.min(2, Math.floor(level / 4)) : 0);
  };
  const modifier = (ability: Ability): number => modifierOf(score(ability));
  const each = (value: (ability: Ability) => number): Record<Ability, number> =>
    Object.fromEntries(ABILITIES.map((ability) => [ability, value(ability)])) as Record<Ability, number>;
  const saves = each((ability) => {
    const good = goodSaves.includes(ability) || from(14, "monk") || (from(15, "rogue") && ability === "wis");
    return modifier(ability) + (good ? proficiency : 0) + (from(6, "paladin") ? Math.max(1, modifier("cha")) : 0);
  });
  // Jack of All Trades.
  const dabbling = from(2, "bard") ? Math.floor(proficiency / 2) : 0;
  const skills = Object.entries(SKILLS).map(([skill, ability]) => {
    // The rogue has Expertise with thieves' tools.
    const times = trained.includes(skill) ? (skill === "thieves-tools" ? 2 : 1) : 0;
    return [skill, modifier(ability) + (times * proficiency || dabbling)];
  });
  const arm = Math.max(modifier("str"), modifier("dex"));
  const weapon = { attack: arm + proficiency, damage: `1d8${arm > 0 ? `+${arm}` : ""}`, type: "slashing" };
  locating(
    () => ({ path: ["weapon", "damage"] }),
    () => parseDice(entry.weapon?.damage ?? "1"),
  );
  return {
    hp: Math.max(level, die + (level - 1) * (die / 2 + 1) + level * modifier("con")),
    ac: armor + (armor < HEAVY ? modifier("dex") : level >= 5 ? 2 : 0),
    ...each(score),
    initiative: modifier("dex") + dabbling,
    tools: kind === "rogue" || entry.skills?.["thieves-tools"] !== undefined,
    evasion: from(7, "rogue", "monk"),
    reliable: from(11, "rogue"),
    ...(from(2, "barbarian") && { advantage: { dex: true } }),
    ...entry,
    ...(from(10, "monk") && { immune: { poison: true, ...entry.immune } }),
    ...(own(CLASSES, entry.class.toLowerCase()) && { class: entry.class.toLowerCase() }),
    saves: { ...saves, ...entry.saves },
    skills: {
      ...Object.fromEntries(skills),
      ...(casts && level >= 5 && { spellcasting: modifier(casts) + dabbling }),
      ...entry.skills,
    },
    weapon: { ...weapon, ...entry.weapon },
  };
}

export function figure(hero: Hero, name: string): number | undefined {
  if (name === "flying") return Number(hero.flying === true);
  const known = [...ABILITIES, "ac" as const].find((one) => one === name);
  return known && hero[known];
}

export const characters: CharacterRules<Hero> = {
  maxLevel: 20,
  fields: FIELDS,
  build: (entry) => build(entry as Entry),
  lineUp: ["Fighter", "Rogue", "Cleric", "Wizard"].map((name) => ({ name, class: name.toLowerCase() })),
};
