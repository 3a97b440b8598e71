import { at } from "../../common/errors.ts";
import { signed } from "../../common/words.ts";
import { condition, death, when } from "../../engine/blocks.ts";
import type {
  Amount,
  AttackEffect,
  Branch,
  CheckEffect,
  DamageEffect,
  Effects,
  EncounterEffect,
  ItemsEffect,
  WhenEffect,
} from "../../model/effects.ts";
import { bandsOf } from "./bands.ts";
import type { Grade } from "./checks.ts";
import type { Ability, Save } from "./classes.ts";
import type { ItemSave, ItemSort } from "./items.ts";
import type { PoisonType } from "./poison-types.ts";

export { condition, death, everyoneIn, held, ruling, say, set, when, within } from "../../engine/blocks.ts";

/** The pieces that the compendium's traps are put together from. */

export const DAMAGE_TYPES = ["acid", "fire", "heat", "cold", "lightning", "poison", "falling"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export function damage(amount: Amount, type?: DamageType, more: Partial<DamageEffect> = {}): DamageEffect {
  return { kind: "damage", amount, ...(type && { type }), ...more };
}

export function chance(percent: number, effects: Effects, otherwise?: Effects): WhenEffect {
  return when(`1d100 <= ${percent}`, `a ${percent}% chance comes up`, effects, otherwise);
}

/**
 * `magic` brings in a hardy race's bonus, `mental` WIS, and `fire` and `lightning` a druid's. `dodge` brings in DEX: it is
 * for what can be dodged, unless a DEX check came first. `charm` marks a sleep or charm spell, which elves resist.
 */
export type SaveTrait = "magic" | "mental" | "dodge" | "fire" | "lightning" | "charm";

interface SaveDetails {
  readonly bonus?: Amount;
  readonly traits?: readonly SaveTrait[];
  readonly success?: Branch;
}

export function save(skill: Save, failure: Effects, { bonus, traits, success }: SaveDetails = {}): CheckEffect {
  return {
    kind: "test",
    skill,
    ...(bonus ? { bonus } : {}),
    ...(traits?.length ? { traits } : {}),
    failure,
    ...(success && { success }),
  };
}

/** A save vs. spells, as the book asks for physical dangers too. */
export function saveForHalf(blow: DamageEffect, details: SaveDetails = {}): CheckEffect {
  return save("spells", [blow], { ...details, success: "half" });
}

interface CheckDetails {
  readonly bonus?: Amount;
  /** It is made at the edge of a pit, where pace and pole count. */
  readonly footing?: boolean;
  readonly success?: Effects;
}

export function abilityCheck(
  skill: Ability,
  grade: Grade,
  failure: Effects,
  { bonus, footing, success }: CheckDetails = {},
): CheckEffect {
  return {
    kind: "test",
    skill,
    ...(bonus ? { bonus } : {}),
    traits: footing ? [grade, "footing"] : [grade],
    failure,
    ...(success && { success }),
  };
}

/** An attack as by a fighter of this level. A monster attacks as one of level 21 less its base. */
export function attack(label: string, level: number, hit: Effects, more: Partial<AttackEffect> = {}): AttackEffect {
  return { kind: "attack", label, bonus: level, against: "ac", hit, ...more };
}

/** The save's bonus, and the damage of a failure. Type D kills. */
const POISONS = { A: [4, 15], B: [3, 25], C: [2, 35], D: [1] } as const;

export function poison(type: PoisonType, extra = 0): CheckEffect {
  const [bonus, amount] = POISONS[type];
  return save("poison", [amount ? damage(amount, "poison") : death("poison")], { bonus: bonus + extra });
}

/** For a gist: `save vs. poison at +4 or take 15 poison damage`. */
export function poisonText(type: PoisonType, extra = 0): string {
  const [bonus, amount] = POISONS[type];
  return `save vs. poison at ${signed(bonus + extra)} or ${amount ? `take ${amount} poison damage` : "die"}`;
}

/** Each item of a sort saves or is destroyed. */
export function itemSaves(sort: ItemSort, skill: ItemSave, bonus?: Amount): ItemsEffect {
  return {
    kind: "items",
    sort,
    effects: [{ kind: "test", skill, ...(bonus ? { bonus } : {}), failure: [condition("destroyed")] }],
  };
}

export const MONSTER_LEVELS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"] as const;

/** Monsters from the table of a Monster Level, 1 to 10. Rolling the trap settles which, and how many. */
export function monsters(level: number): EncounterEffect {
  const creatures = `monsters of Monster Level ${at(MONSTER_LEVELS, level - 1)}`;
  return { kind: "encounter", count: 1, creatures, table: `oldskull/7-${level + 1}` };
}

/** A creature that the book names needs no Monster Level. */
export function creatures(
  count: Amount,
  name: string,
  level: number | undefined = bandsOf(name)[0]?.level,
): EncounterEffect {
  return { kind: "encounter", count: /^\d+$/.test(String(count)) ? Number(count) : count, creatures: name, level };
}

export const MOST_DAMAGE: readonly number[] = [0, 5, 10, 20, 30, 40, 50, 65, 80, 100];

/** The Lethality Level of a trap that is in no table, by the most damage that it can deal to one victim. */
export function lethalityOf(most: number): number {
  const level = MOST_DAMAGE.findIndex((top) => most <= top);
  return level < 0 ? 10 : level;
}
