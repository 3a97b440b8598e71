import { ABILITIES } from "../../../model/abilities.ts";
import type { Feature, FeatureRule } from "../../../model/features.ts";
import { type NamedFeature, SCORE_WORDS } from "../draft.ts";
import { SHEET_SKILLS } from "../fifth.ts";
import type { Part } from "../part.ts";
import { classFeatures, itemsInUse, type Modifier, type Tally } from "./modifiers.ts";

/** The features, spells and magic items of a D&D Beyond character. */

export interface Spell {
  readonly name: string;
  /** The class that casts it. */
  readonly caster?: Part;
}

/** Those that they could cast today. */
export function spellsOf(character: Part): Spell[] {
  const classes = new Map(character.list("classes").map((one) => [one.text("id"), one]));
  const learnt = character.list("classSpells").flatMap((list) => {
    const caster = classes.get(list.text("characterClassId"));
    const isReady = (spell: Part): boolean =>
      spell.is("prepared") ||
      spell.is("alwaysPrepared") ||
      spell.number("definition.level") === 0 ||
      !caster?.has("definition.spellPrepareType");
    return list
      .list("spells")
      .flatMap((spell) => (isReady(spell) ? { name: spell.name("definition.name"), caster } : []));
  });
  const inUse = new Set(itemsInUse(character).map((item) => item.text("definition.id")));
  const granted = character
    .entries("spells")
    .flatMap(([from, spells]) =>
      spells.list().filter((spell) => from !== "item" || inUse.has(spell.text("componentId"))),
    );
  return [...learnt, ...granted.map((spell) => ({ name: spell.name("definition.name") }))];
}

/** The features that the totals hold all of. A feat that raises a score mostly does more, in words alone. */
function inTotals({ all, counted }: Tally): Set<string> {
  const sources = (modifiers: readonly Modifier[]): string[] => modifiers.map(({ source }) => source);
  const open = new Set(
    sources(all.filter((one) => !counted.has(one) && (one.restriction || one.type === "advantage"))),
  );
  const summed = sources([...counted].filter(({ subType, item }) => item || !subType.endsWith("-score")));
  return new Set(summed.filter((source) => !open.has(source)));
}

/** Call it once the totals have been worked out. */
export function featuresOf(character: Part, tally: Tally, level: number): NamedFeature[] {
  const definitions = (path: string): Part[] => character.list(path).map((one) => one.at("definition"));
  const feats = definitions("feats");
  const held = [
    ...definitions("race.racialTraits").filter((trait) => (trait.number("requiredLevel") ?? 1) <= level),
    ...classFeatures(character).flatMap(({ definition, isHeld }) => (isHeld ? definition : [])),
    ...feats,
    ...itemsInUse(character)
      .map((item) => item.at("definition"))
      .filter((item) => item.is("magic") && !item.has("damage")),
  ];
  const summed = inTotals(tally);
  const options = ["race", "class", "feat"].flatMap((group) => definitions(`options.${group}`));
  return [
    ...held.map((one) => ({
      name: one.name(),
      isFeat: feats.includes(one),
      ifKnown: summed.has(one.name()) || one.is("hideInSheet"),
    })),
    ...options.map((option) => ({ name: option.name(), ifKnown: true })),
    ...spellsOf(character).map(({ name }) => ({ name, ifKnown: true })),
  ];
}

const CAUSES = { poison: /poison/, magic: /magic|spells/, charmed: /charm/, frightened: /frighten/ };
const PLAIN_CAUSES =
  /^(?:\W|against|being|and|or|other|effects|disease|poison(?:ed)?|magic(?:al)?|spells|charmed|frightened)+$/;

/** Undefined for a restriction that says more than what a save is against. */
function whenOf(restriction: string, isSave: boolean): FeatureRule | undefined {
  const words = restriction.toLowerCase();
  if (words === "") return {};
  // Traps are found by eye.
  if (!isSave) return /\bsight\b/.test(words) ? { unless: ["blinded"] } : undefined;
  const against = Object.entries(CAUSES).flatMap(([cause, pattern]) => (pattern.test(words) ? cause : []));
  return against.length > 0 && words.length < 100 && PLAIN_CAUSES.test(words) ? { against } : undefined;
}

function rollsOf(subType: string): FeatureRule | undefined {
  const save = ABILITIES.find((score) => subType === `${SCORE_WORDS[score]}-saving-throws`);
  if (save || subType === "saving-throws") return { on: ["save"], ...(save && { skills: [save] }) };
  if (subType === "death-saving-throws") return { on: ["death-save"] };
  if (subType === "initiative") return { on: ["initiative"] };
  const isSkill = subType === "thieves-tools" || SHEET_SKILLS.some(({ skill }) => skill === subType);
  return isSkill ? { on: ["check"], skills: [subType] } : undefined;
}

/** Each advantage whose terms we can read, and each disadvantage that has none. */
export function advantagesOf({ all }: Tally): Feature[] {
  return all.flatMap(({ type, subType, restriction, source }): Feature | Feature[] => {
    const hampered = type === "disadvantage" && !restriction ? rollsOf(subType) : undefined;
    if (hampered) return { name: source, ...hampered, disadvantage: true };
    const rolls = type === "advantage" ? rollsOf(subType) : undefined;
    const when = rolls && whenOf(restriction, subType.endsWith("saving-throws"));
    return when ? { name: source, ...rolls, ...when, advantage: true } : [];
  });
}
