import { cached } from "../../common/memo.ts";
import { slug } from "../../common/words.ts";
import type { KnownFeature } from "../../model/capabilities/features.ts";
import type { Character } from "../../model/characters.ts";
import type { Feature, FeatureRule, Sense } from "../../model/features.ts";
import type { System } from "../../model/system.ts";

/** Which features a character has: those that the system grants them, and those that they list. */

/** One of a character's features, with what it does for them. */
export interface HeldFeature {
  /** The same however its name was typed: `halfling-luck`. */
  readonly id: string;
  readonly name: string;
  /** Left out for one of the GM's own. */
  readonly about?: string;
  readonly rules: readonly FeatureRule[];
  /** The names under which the character lists it. There are none if it is only granted. */
  readonly listedAs: readonly string[];
  readonly appliesTo?: Known["appliesTo"];
}

export interface CharacterFeatures {
  readonly counted: readonly HeldFeature[];
  /** The names that we do not know, and that may bear on traps. */
  readonly notCounted: readonly string[];
}

type Lister = Pick<System, "features">;
type Known = KnownFeature<Character>;

/** A name in another script has no slug. */
export const featureId = (name: string): string => slug(name) || name.trim().toLowerCase();
const bare = (name: string): string => featureId(name).replaceAll("-", "");

const indexes = new WeakMap<readonly Known[], ReadonlyMap<string, Known>>();

/** A sheet may add a detail in brackets: `Indomitable (2/day)`. */
export function knownAs({ features }: Lister, name: string, character: Character): Known | undefined {
  if (!features) return undefined;
  const index = cached(indexes, features.known, () => {
    const named = features.known.flatMap((one) =>
      [...(one.aliases ?? []), one.name].map((as) => [bare(as), one] as const),
    );
    return new Map(named);
  });
  const find = (typed: string): Known | undefined => index.get(bare(features.meaning?.(typed, character) ?? typed));
  return find(name) ?? find(name.replace(/\([^()]*\)$/, "").trim());
}

const fromKnown = (known: Known, character: Character): HeldFeature => ({
  id: featureId(known.name),
  name: known.name,
  about: known.about,
  rules: known.rules(character),
  listedAs: [],
  appliesTo: known.appliesTo,
});

/** The fields that do something. The rest say when, for whom and how often. */
// biome-ignore format: a list
const DEEDS: readonly (keyof FeatureRule)[] = [
  "bonus", "advantage", "disadvantage", "reroll", "floor", "evasion", "outcomes", "damage", "reduce", "immune", "eases", "staysUp",
  "passes", "inSix", "ignores", "ignoreChance", "deflect", "temporaryHp", "senses", "flies", "spots", "reach",
];
const doesSomething = (rule: FeatureRule): boolean => DEEDS.some((deed) => rule[deed]);

/** Whether the holder must keep their mind on it from one moment to the next. */
export const isKeptUp = ({ concentration, unhurried }: FeatureRule): boolean => concentration === true && !unhurried;
const needsConcentration = ({ rules }: HeldFeature): boolean => rules.some(({ concentration }) => concentration);

/** The first that is kept up turns off every other that needs concentration. */
function withOneInMind(all: HeldFeature[]): HeldFeature[] {
  const kept = all.find(({ rules }) => rules.some((rule) => isKeptUp(rule) && isActive(rule)));
  const dropped = (rule: FeatureRule): FeatureRule => (rule.concentration ? { ...rule, active: false } : rule);
  return kept ? all.map((one) => (one === kept ? one : { ...one, rules: one.rules.map(dropped) })) : all;
}

/** The features that turning this one on would end. */
export function rivalsOf(all: readonly HeldFeature[], feature: HeldFeature): HeldFeature[] {
  return needsConcentration(feature) ? all.filter((other) => other !== feature && other.rules.some(isKeptUp)) : [];
}

function gather(system: Lister, character: Character): CharacterFeatures {
  const counted = new Map<string, HeldFeature>();
  const unknown = new Map(system.features?.leavesOut?.(character).map((name) => [featureId(name), name]));
  for (const known of system.features?.known ?? [])
    if (known.grantedTo?.(character)) counted.set(featureId(known.name), fromKnown(known, character));
  for (const entry of character.features ?? []) {
    const { name, ...given }: Feature = typeof entry === "string" ? { name: entry } : entry;
    const known = knownAs(system, name, character);
    const id = featureId(known?.name ?? name);
    const isForAnyone = known && (!known.appliesTo || known.rules(character).length > 0);
    const held = counted.get(id) ?? (isForAnyone ? fromKnown(known, character) : undefined);
    const listedAs = [...(held?.listedAs ?? []), name];
    if (doesSomething(given) && !(known && held?.rules.length))
      counted.set(id, { id, name, ...held, listedAs, rules: [...(held?.rules ?? []), given] });
    else if (held) counted.set(id, { ...held, listedAs, rules: held.rules.map((rule) => ({ ...rule, ...given })) });
    else if (!system.features?.passesOver?.(name, character)) unknown.set(id, name);
  }
  return {
    counted: withOneInMind([...counted.values()]),
    notCounted: [...unknown].flatMap(([id, name]) => (counted.has(id) ? [] : name)),
  };
}

const NONE: CharacterFeatures = { counted: [], notCounted: [] };
const gathered = new WeakMap<object, WeakMap<Character, CharacterFeatures>>();

export function featuresHeld(system: Lister, character: Character): CharacterFeatures {
  if (!system.features && !character.features) return NONE;
  const byCharacter = cached(gathered, system.features ?? NONE, () => new WeakMap());
  return byCharacter.get(character) ?? cached(byCharacter, character, () => gather(system, character));
}

const isActive = ({ active }: FeatureRule): boolean => active !== false;

export const isTurnedOff = ({ rules }: HeldFeature): boolean => rules.length > 0 && !rules.some(isActive);

/** With no assumptions given, a rule that needs one is off. */
export const isOn = (rule: FeatureRule, settled: Readonly<Record<string, unknown>> = {}): boolean =>
  isActive(rule) && Object.entries(rule.assuming ?? {}).every(([id, value]) => settled[id] === value);

/** One that everyone is granted for the sake of an assumption is not shown until that holds, or the GM names it. */
export const isDormant = ({ rules }: HeldFeature, settled?: Readonly<Record<string, unknown>>): boolean =>
  rules.length > 0 && rules.every((rule) => rule.assuming !== undefined && !isOn(rule, settled));

/** Whether it is on, or undefined if it cannot be switched. Temporary hit points are changed by their gauge. */
export function switchOf({ rules }: HeldFeature, settled?: Readonly<Record<string, unknown>>): boolean | undefined {
  return rules.length === 0 || rules.some(({ temporaryHp }) => temporaryHp)
    ? undefined
    : rules.some((rule) => isOn(rule, settled));
}

/** The character's feature that gives the most of something, and how much. A flag counts as 1. */
export function bestGift(
  system: Lister,
  character: Character,
  amountOf: (rule: FeatureRule) => number | boolean | undefined,
): { readonly name: string; readonly amount: number } | undefined {
  let best: { name: string; amount: number } | undefined;
  for (const { name, rules } of featuresHeld(system, character).counted) {
    for (const rule of rules) {
      const amount = Number(isActive(rule) && (amountOf(rule) ?? 0));
      if (amount > (best?.amount ?? 0)) best = { name, amount };
    }
  }
  return best;
}

/** How many feet a sense of the character's reaches. It is 0 if they lack it. */
export function senseRange(system: Lister, character: Character, sense: Sense): number {
  return bestGift(system, character, ({ senses }) => senses?.[sense])?.amount ?? 0;
}
