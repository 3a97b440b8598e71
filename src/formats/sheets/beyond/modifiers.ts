import { sumOf } from "../../../common/numbers.ts";
import { signed, slug } from "../../../common/words.ts";
import { ABILITIES } from "../../../model/abilities.ts";
import type { Score } from "../draft.ts";
import type { Part } from "../part.ts";

/** The modifiers of a D&D Beyond character that are in force, and the figures that the player has typed over them. */

export interface Modifier {
  readonly type: string;
  readonly subType: string;
  readonly value?: number;
  /** It adds this ability's modifier. */
  readonly score?: Score;
  readonly addsProficiency: boolean;
  /** Words that say when it applies. Empty for one that always does. */
  readonly restriction: string;
  /** The name of the feature or the item that gives it. */
  readonly source: string;
  readonly item?: Part;
  /** The level of the class that gives it. */
  readonly classLevel?: number;
}

/** D&D Beyond numbers the abilities from 1. */
export const scoreNumbered = (id: number | undefined): Score | undefined => ABILITIES[(id ?? 0) - 1];

export function itemsInUse(character: Part): Part[] {
  return character
    .neededList("inventory")
    .filter((item) => item.is("equipped") && !item.is("definition.isConsumable"))
    .filter((item) => item.is("isAttuned") || !item.is("definition.canAttune"));
}

export interface ClassFeature {
  readonly definition: Part;
  readonly owner: Part;
  readonly isHeld: boolean;
}

/** A class lists the features of levels not yet reached, and those that an optional feature has replaced. */
export function classFeatures(character: Part): ClassFeature[] {
  const replaced = new Set(character.list("optionalClassFeatures").map((one) => one.text("affectedClassFeatureId")));
  replaced.delete("");
  return character.list("classes").flatMap((owner) =>
    owner.list("classFeatures").map((feature) => {
      const definition = feature.at("definition");
      const isReached = (definition.number("requiredLevel") ?? 1) <= owner.neededNumber("level");
      return { definition, owner, isHeld: isReached && !replaced.has(definition.text("id")) };
    }),
  );
}

/** A second class lists all that it would have given as a first one. */
function isFirstClassOnly(modifier: Part, { definition, owner }: ClassFeature): boolean {
  if (owner.at("isStartingClass").value !== false || (definition.number("requiredLevel") ?? 1) > 1) return false;
  if (modifier.text("type") !== "proficiency") return false;
  return modifier.at("availableToMulticlass").value === false || modifier.text("subType").endsWith("saving-throws");
}

function modifierOf(part: Part, source: string): Modifier {
  return {
    type: slug(part.text("type")),
    subType: slug(part.text("subType")),
    value: part.number("value"),
    score: scoreNumbered(part.number("statId")),
    addsProficiency: part.list("bonusTypes").some(({ value }) => value === 1),
    restriction: part.text("restriction"),
    source,
  };
}

const byId = (parts: readonly Part[]): Map<string, Part> =>
  new Map(parts.map((part) => [part.text("definition.id"), part]));

export function modifiersInForce(character: Part): Modifier[] {
  const items = byId(itemsInUse(character));
  const features = new Map(classFeatures(character).map((one) => [one.definition.text("id"), one]));
  const named = (group: string, path: string, otherwise: string): ((modifier: Part) => Modifier) => {
    const sources = byId([...character.list(path), ...character.list(`options.${group}`)]);
    return (modifier) =>
      modifierOf(modifier, sources.get(modifier.text("componentId"))?.name("definition.name") || otherwise);
  };
  const fromOption = named("class", "options.class", "Class feature");
  const fromClass = (modifier: Part): Modifier[] => {
    const feature = features.get(modifier.text("componentId"));
    if (!feature) return [fromOption(modifier)];
    if (!feature.isHeld || isFirstClassOnly(modifier, feature)) return [];
    return [{ ...modifierOf(modifier, feature.definition.name()), classLevel: feature.owner.number("level") }];
  };
  const fromItem = (modifier: Part): Modifier[] => {
    const item = items.get(modifier.text("componentId"));
    return item ? [{ ...modifierOf(modifier, item.name("definition.name")), item }] : [];
  };
  return [
    ...character.neededList("modifiers.race").map(named("race", "race.racialTraits", "Species trait")),
    ...character.neededList("modifiers.class").flatMap(fromClass),
    ...character.list("modifiers.background").map((modifier) => modifierOf(modifier, "Background")),
    ...character.list("modifiers.feat").map(named("feat", "feats", "Feat")),
    ...character.list("modifiers.item").flatMap(fromItem),
  ];
}

/** The `typeId` of each kind of hand edit. */
const EDITS = {
  ac: [1],
  acBonus: [2, 3],
  baseArmor: [4],
  passive: [5],
  skill: [23],
  skillBonus: [24, 25],
  skillTraining: [26],
  skillScore: [27],
  toolTraining: [34],
  save: [38],
  saveBonus: [39, 40],
  saveTraining: [41],
} as const;

/** What the player has typed for a figure. `id` says which skill or save. */
export function handEdit(character: Part, kind: keyof typeof EDITS, id?: number): number | undefined {
  const values = character
    .list("characterValues")
    .filter((edit) => EDITS[kind].some((type) => String(type) === edit.text("typeId")))
    .filter((edit) => id === undefined || edit.text("valueId") === String(id))
    .flatMap((edit) => edit.number("value") ?? []);
  return values.length > 0 ? sumOf(values) : undefined;
}

/** Picks the modifiers that go into totals, and remembers which did, and which were left out for having a restriction. */
export class Tally {
  readonly all: readonly Modifier[];
  readonly counted = new Set<Modifier>();
  readonly guesses = new Set<string>();

  constructor(all: readonly Modifier[]) {
    this.all = all;
  }

  /** Those that always apply, and those whose restriction `holds`. */
  take(type: string, subTypes: readonly string[], holds?: (modifier: Modifier) => boolean): Modifier[] {
    const fitting = this.all.filter((modifier) => modifier.type === type && subTypes.includes(modifier.subType));
    return fitting.filter((modifier) => {
      const counts = modifier.restriction === "" || holds?.(modifier) === true;
      if (counts) this.counted.add(modifier);
      else {
        const what = `${modifier.value ? signed(modifier.value) : type} (${modifier.subType.replaceAll("-", " ")})`;
        this.guesses.add(`The ${what} from ${modifier.source} applies only at times, and is not in the figures.`);
      }
      return counts;
    });
  }
}
