import { own } from "../../common/records.ts";
import { slug } from "../../common/words.ts";
import { modifierOf } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import {
  bestWeapon,
  byScore,
  type ClassLevels,
  type Draft,
  levelNumber,
  levelOf,
  type NamedFeature,
  SCORE_WORDS,
  type SheetWeapon,
} from "./draft.ts";
import { Part } from "./part.ts";
import {
  type CarriedItem,
  damageReduction,
  featureName,
  gearOf,
  resistances,
  SPECIAL_SENSES,
  skillFigures,
  toolsAmong,
} from "./starfinder.ts";

/** Hephaistos stores its totals, each beside an override that the player may have typed. */

function total(holder: Part, path: string, field = "total"): number {
  return holder.at(path).number("override") ?? holder.at(path).neededNumber(field);
}

// biome-ignore format: a list
const DAMAGE_LETTERS: Readonly<Record<string, string>> = {
  A: "acid", B: "bludgeoning", C: "cold", E: "electricity", F: "fire", P: "piercing", S: "slashing", So: "sonic",
};

function weaponOf(item: Part): SheetWeapon {
  const type = item.list("damage.damage")[0]?.text() ?? "";
  return {
    attack: item.number("toHit") ?? 0,
    dice: item.number("damage.dice.count") ?? 0,
    sides: item.number("damage.dice.sides") ?? 0,
    bonus: item.number("damageBonus") ?? 0,
    type: own(DAMAGE_LETTERS, type) ?? type.toLowerCase(),
  };
}

/** An amount is a number in older files. */
const amountOf = (part: Part): number => part.number(part.has("value") ? "value" : "") ?? 0;

/** `Skill Focus (Perception)`. */
function withChoice(name: string, feat: Part): string {
  const choices = feat.list("selectedOptions").map((option) => option.name() || option.name(""));
  return choices.some(Boolean) ? `${name} (${choices.filter(Boolean).join(", ")})` : name;
}

/** Without what is stashed, and without the upgrades that are not in the armor that they wear. */
function itemsAtHand(character: Part): Part[] {
  const carried = character.neededList("inventory").filter((item) => !item.is("stashed"));
  const worn = carried.filter((item) => item.is("isEquipped"));
  const fitted = new Set(worn.flatMap((item) => item.list("upgradeIds").map((id) => id.text())));
  return carried.filter((item) => item.text("type") !== "ArmorUpgrade" || fitted.has(item.text("id")));
}

function featuresOf(character: Part, classes: readonly ClassLevels[]): NamedFeature[] {
  const reached = (holder: Part, path: string, level: number): Part[] =>
    holder.list(path).filter((one) => (one.number("level") ?? 1) <= level);
  const ofClasses = character.list("classes").flatMap((one) => {
    const level = one.neededNumber("levels");
    return reached(one, "features", level).flatMap((feature) => [feature, ...reached(feature, "options", level)]);
  });
  const held = [
    ...character.list("race.selectedTraits"),
    ...reached(character, "theme.benefits", levelOf(classes)),
    ...ofClasses,
    ...character.list("feats.acquiredFeats"),
  ];
  const bonuses = character.list("skills").flatMap((skill) => skill.list("bonuses"));
  const summed = new Set(bonuses.map((bonus) => bonus.name("source").split(" (")[0]));
  const carried = itemsAtHand(character);
  const spells = character.list("classes").flatMap((one) => one.list("spells"));
  return [
    ...held.map((one) => ({
      name: withChoice(featureName(one.name(), classes), one),
      ifKnown: summed.has(one.name()),
    })),
    ...[...carried, ...spells].map((one) => ({ name: one.name(), ifKnown: one.text("type") !== "ArmorUpgrade" })),
  ];
}

function equipment(character: Part, system: System, features: readonly NamedFeature[]): Draft["figures"] {
  const carried = itemsAtHand(character);
  const equipped = (type: string): Part[] =>
    carried.filter((item) => item.is("isEquipped") && item.text("type") === type);
  const itemOf = (item: Part): CarriedItem => ({ name: item.name(), level: item.number("level") });
  const [weapon] = equipped("Weapon")
    .filter((item) => slug(item.name()) !== "unarmed-strike")
    .map(itemOf);
  return {
    tools: toolsAmong(features.map(({ name }) => name)),
    weapon: bestWeapon(system, equipped("Weapon").map(weaponOf)),
    gear: gearOf(weapon, equipped("Armor").map(itemOf)[0], carried.map(itemOf)),
  };
}

export function readHephaistos(character: Part, system: System): Draft {
  const classes = character
    .neededList("classes")
    .map((one) => ({ name: one.neededName(), level: levelNumber(one, "levels") }));
  const features = featuresOf(character, classes);
  const skills = character.neededList("skills").map((skill) => ({
    skill: slug(skill.text("skill")),
    total: total(skill, ""),
    isUntrained: skill.is("trainedOnly") && !skill.number("ranks") && !skill.has("override"),
  }));
  const energy = new Map(character.entries("resistances.er").map(([type, part]) => [slug(type), amountOf(part)]));
  const ranges = new Map(character.list("senses").map((one) => [slug(one.text("senseType")), one.number("range")]));
  const situational = character
    .list("situationalBonuses")
    .map((one) => one.name("source"))
    .filter(Boolean);
  const reduction = damageReduction(
    character
      .entries("resistances.dr")
      .map(([key, part]) => ({ amount: amountOf(part), negatedBy: new Part(key).name("") })),
  );
  const figures = {
    name: character.neededName(),
    species: character.name("race.name"),
    size: character.text("race.size").toLowerCase(),
    stamina: total(character, "vitals.stamina", "max"),
    hp: total(character, "vitals.health", "max"),
    resolve: total(character, "vitals.resolve", "max"),
    eac: total(character, "armorClass.eac"),
    kac: total(character, "armorClass.kac"),
    fort: total(character, "saves.fortitude"),
    reflex: total(character, "saves.reflex"),
    will: total(character, "saves.will"),
    initiative: total(character, "initiative"),
    modifiers: byScore((score) => modifierOf(total(character, `abilityScores.${SCORE_WORDS[score]}`))),
    ...skillFigures(system, skills),
    resist: resistances(system, (type) => energy.get(type) ?? 0),
    dr: reduction.dr,
    speed: character.number("speed.land"),
    ...equipment(character, system, features),
  };
  const conditions = character.entries("conditions").flatMap(([name, one]) => (one.is("active") ? slug(name) : []));
  return {
    classes,
    figures,
    features: [...features, ...(ranges.has("low-light-vision") ? [{ name: "Low-Light Vision" }] : [])],
    spelledOut: reduction.features,
    senses: Object.fromEntries(SPECIAL_SENSES.map((sense) => [sense, ranges.get(sense)])),
    lost: {
      stamina: character.number("vitals.stamina.damage"),
      hp: character.number("vitals.health.damage"),
      resolve: character.number("vitals.resolve.damage"),
    },
    temporaryHp: character.number("vitals.temporary"),
    guesses: [
      ...reduction.guesses,
      ...(conditions.length > 0 ? [`The sheet's totals may include a condition: ${conditions.join(", ")}.`] : []),
      ...(situational.length > 0
        ? [`Bonuses that apply only at times are not in the figures: ${[...new Set(situational)].join(", ")}.`]
        : []),
    ],
  };
}
