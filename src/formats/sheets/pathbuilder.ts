import { sumOf } from "../../common/numbers.ts";
import { own } from "../../common/records.ts";
import { capitalised, slug } from "../../common/words.ts";
import { modifierOf } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import {
  bestWeapon,
  byScore,
  type Draft,
  levelNumber,
  type NamedFeature,
  type SheetWeapon,
  scoreNamed,
} from "./draft.ts";
import { Part } from "./part.ts";
import {
  type Amount,
  ANY_DISTANCE,
  bestDispelling,
  byDamageType,
  DEFENCES,
  DISPEL_MAGIC,
  type Dispelling,
  doctrineAmong,
  gradeOf,
  isListedClass,
  isRank,
  isSave,
  proficiency,
  type Statistics,
  statistics,
} from "./pathfinder.ts";

/** Pathbuilder's export. Hephaistos writes the same shape for Starfinder 2e, without the AC. */

const DEEPEST_KEY = 4;

/** Text that is copied from the page can gain spaces inside its keys. */
function withKeysJoined(value: unknown, depth = DEEPEST_KEY): unknown {
  if (typeof value !== "object" || value === null || depth === 0) return value;
  if (Array.isArray(value)) return value.map((inner) => withKeysJoined(inner, depth - 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key.replace(/\s/g, ""), withKeysJoined(inner, depth - 1)]),
  );
}

/** The file gives twice the rank. */
function rankAt(part: Part): number {
  const given = part.number() ?? 0;
  return isRank(given / 2) ? given / 2 : part.damaged(`A proficiency cannot be ${given}.`);
}

const wornArmor = (build: Part): Part | undefined =>
  build.list("armor").find((one) => one.is("worn") && one.text("prof") !== "shield");

/** An old export has no `mods`, and a new one has the resilient rune among them. */
function bonusTo(build: Part, name: string): number {
  const mods = build.entries(`mods.${capitalised(name)}`).map(([type, part]) => [type, part.number() ?? 0] as const);
  const isItem = ([type]: readonly [string, number]): boolean => /^(Item|Potency)Bonus$/.test(type);
  const rune = isSave(name) ? gradeOf(wornArmor(build)?.text("res") ?? "") : 0;
  const others = mods.filter((one) => !isItem(one)).map(([, by]) => by);
  return Math.max(rune, ...mods.filter(isItem).map(([, by]) => by)) + sumOf(others);
}

function statisticsOf(build: Part): Statistics {
  for (const name of Object.keys(DEFENCES)) build.neededNumber(`proficiencies.${name}`);
  return {
    level: levelNumber(build, "level"),
    modifiers: byScore((score) => modifierOf(build.neededNumber(`abilities.${score}`))),
    rank: (name) => rankAt(build.at(`proficiencies.${name}`)),
    bonus: (name) => bonusTo(build, name),
  };
}

function hitPoints(attributes: Part, { level, modifiers }: Statistics): number {
  const each = attributes.neededNumber("classhp") + (attributes.number("bonushpPerLevel") ?? 0) + modifiers.con;
  return attributes.neededNumber("ancestryhp") + (attributes.number("bonushp") ?? 0) + level * each;
}

/** For each weight, a usual suit's bonus, its Dexterity cap, and the Strength that spares its check penalty. */
const SUITS: Readonly<Record<string, readonly [number, number, number]>> = {
  light: [2, 3, 1],
  medium: [3, 2, 3],
  heavy: [5, 1, 4],
};

function armorClass(build: Part, { level, modifiers, rank }: Statistics, guesses: string[]): number {
  const armor = wornArmor(build);
  const weight = armor?.text("prof") ?? "";
  const suit = own(SUITS, weight);
  const [bonus, cap, strength] = suit ?? [0, modifiers.dex, modifiers.str];
  if (modifiers.str < strength) guesses.push("If their armor has a check penalty, it is not in their skills.");
  const stated = build.number("acTotal.acTotal");
  if (stated !== undefined) return stated;
  guesses.push(`The sheet gives no AC, so it is worked out for ${suit ? `usual ${weight}` : "no"} armor.`);
  const worn = bonus + Math.min(cap, modifiers.dex) + (armor?.number("pot") ?? 0);
  return 10 + worn + proficiency(rank(suit ? weight : "unarmored"), level);
}

const WEAPON_TYPES: Readonly<Record<string, string>> = { B: "bludgeoning", P: "piercing", S: "slashing" };

/** An old export gives no attack bonus, and so no weapon. */
function weaponOf(weapon: Part): SheetWeapon[] {
  const attack = weapon.number("attack");
  const type = weapon.text("damageType");
  if (attack === undefined) return [];
  return [
    {
      attack,
      dice: 1 + gradeOf(weapon.text("str")),
      sides: Number(/d(\d{1,2})$/.exec(weapon.text("die"))?.[1] ?? 0),
      bonus: weapon.number("damageBonus") ?? 0,
      type: own(WEAPON_TYPES, type) ?? slug(type),
    },
  ];
}

/** What they have prepared, or else all that they know. */
function spellsOf(caster: Part): { readonly name: string; readonly rank: number }[] {
  const inList = (path: string): ReturnType<typeof spellsOf> =>
    caster
      .list(path)
      .flatMap((one) =>
        one.list("list").map((spell) => ({ name: spell.name(""), rank: one.number("spellLevel") ?? 0 })),
      );
  const prepared = inList("prepared");
  return prepared.length > 0 ? prepared : inList("spells");
}

function dispellings(caster: Part, { level, modifiers }: Statistics): Dispelling[] {
  return spellsOf(caster)
    .filter(({ name }) => slug(name) === DISPEL_MAGIC)
    .map(({ rank }) => ({
      rank,
      modifier:
        modifiers[scoreNamed(caster.text("ability")) ?? "cha"] + proficiency(rankAt(caster.at("proficiency")), level),
    }));
}

const BULWARKS = /full plate|hellknight plate|o-yoroi|bastion plate|fortress plate/i;

/** All that a listed class gives against hazards is known, so its other features are left out. */
function featuresIn(build: Part, isListed: boolean): NamedFeature[] {
  const heritage = build.name("heritage");
  const spells = build.list("spellCasters").flatMap(spellsOf);
  const feats = build.list("feats").map((feat) => {
    const name = feat.name(Array.isArray(feat.value) ? "0" : "");
    const skill = name === "Assurance" && Array.isArray(feat.value) && feat.name("1");
    return skill ? `${name} (${skill})` : name;
  });
  return [
    ...[...feats, heritage].map((name) => ({ name })),
    ...build.list("specials").map((one) => ({ name: one.name(""), ifKnown: isListed })),
    ...spells.map(({ name }) => ({ name, ifKnown: true })),
    ...(BULWARKS.test(wornArmor(build)?.text("name") ?? "") ? [{ name: "Bulwark" }] : []),
  ];
}

const SENSES = { darkvision: /\bdarkvision\b/i, "low-light": /\blow-light vision\b/i };

function resistancesIn(build: Part): Amount[] {
  return build.list("resistances").map((one) => {
    const [, type = one.name(""), amount = 0] = /^(.+) (\d+)$/.exec(one.name("")) ?? [];
    return [type, Number(amount)];
  });
}

export function readPathbuilder(file: Part, system: System): Draft {
  const given = file.has("build") ? file.at("build") : file;
  const build = new Part(withKeysJoined(given.value), given.path);
  const guesses: string[] = [];
  const sums = statisticsOf(build);
  const name = build.neededName("class");
  const second = build.name("dualClass");
  const features = featuresIn(build, isListedClass(system, name) && !second);
  const specials = build.list("specials").map((one) => one.name(""));
  const speed = build.number("attributes.speed");
  if (second) guesses.push(`They are also a ${second}. That is in their figures, but a party holds one class.`);
  if (!build.has("mods")) guesses.push("This export lists no bonuses from items, so only a resilient rune is counted.");
  if (!build.has("acTotal") && !build.has("proficiencies.computers"))
    guesses.push("The sheet does not give Computers or Piloting, so they count as untrained.");
  return {
    classes: [{ name, level: sums.level, subclass: doctrineAmong(specials) }],
    figures: {
      name: build.neededName(),
      species: build.name("ancestry"),
      hp: hitPoints(build.at("attributes"), sums),
      ac: armorClass(build, sums, guesses),
      ...statistics(sums),
      speed: speed && speed + (build.number("attributes.speedBonus") ?? 0),
      resist: byDamageType(system, "resistance", resistancesIn(build), guesses),
      counteract: bestDispelling(build.list("spellCasters").flatMap((caster) => dispellings(caster, sums))),
      weapon: bestWeapon(system, build.list("weapons").flatMap(weaponOf)),
    },
    features: features.filter((one) => !Object.values(SENSES).some((sense) => sense.test(one.name))),
    senses: Object.fromEntries(
      Object.entries(SENSES).map(([sense, words]) => [
        sense,
        specials.some((one) => words.test(one)) ? ANY_DISTANCE : 0,
      ]),
    ),
    lost: {},
    guesses,
  };
}
