import { at } from "../../common/errors.ts";
import type { Item } from "../../model/check.ts";

// biome-ignore format: the columns of the table below
export const MATERIALS = [
  "iron", "soft-metal", "leather", "cloth", "paper", "thick-wood", "thin-wood", "glass", "crystal", "ceramic", "bone", "stone", "liquid",
] as const;

/** The d20 on which an item of each material survives. Each key is the skill of that save. */
// biome-ignore format: a table reads best in columns
export const ITEM_SAVES = {
  "item-acid":         [ 7, 13, 10, 12, 16,  8,  9,  5,  6, 4, 11,  3, 15],
  "item-fire":         [ 1,  5,  4, 13, 18,  5,  9,  4,  3, 2,  3,  2, 13],
  "item-magical-fire": [ 2, 13,  6, 16, 21,  7, 11,  7,  6, 3,  9,  3, 14],
  "item-fireball":     [ 6, 18, 13, 20, 25, 11, 15, 11, 10, 5, 17,  7, 15],
  "item-lightning":    [11, 16, 13, 18, 20, 12, 10, 17, 15, 2,  8, 14, 18],
  "item-cold":         [ 1,  1,  3,  1,  2,  1,  1,  6,  7, 4,  2,  1, 12],
} as const;
export type ItemSave = keyof typeof ITEM_SAVES;

export const USES = ["armor", "shield", "weapon", "container"] as const;

/** An item that a character carries in Castle Oldskull. */
export interface Gear {
  readonly name: string;
  readonly material: (typeof MATERIALS)[number];
  readonly use?: (typeof USES)[number];
  /** Its plus. Magic with no plus counts as 1. */
  readonly magic?: number;
  /** It is inside a container. */
  readonly packed?: boolean;
}

/** The sorts that an `items` effect can ask for. */
const SORTS = {
  carried: () => true,
  exposed: ({ packed }) => !packed,
  packed: ({ packed }) => packed === true,
  armor: ({ use }) => use === "armor",
  container: ({ use }) => use === "container",
  weapon: ({ use }) => use === "weapon",
  held: ({ use }) => use === "weapon" || use === "shield",
  iron: ({ material }) => material === "iron",
  metal: ({ material }) => material === "iron" || material === "soft-metal",
  magic: ({ magic }) => Boolean(magic),
} satisfies Record<string, (gear: Gear) => boolean>;
export type ItemSort = keyof typeof SORTS;

export function itemsOf(gear: readonly Gear[], sort: string): Item[] {
  if (!Object.hasOwn(SORTS, sort)) return [];
  return gear.filter(SORTS[sort as ItemSort]).map(({ name, material, use, magic = 0, packed }) => ({
    name,
    figures: {
      material: MATERIALS.indexOf(material),
      magic,
      packed: Number(packed === true),
      ...Object.fromEntries(USES.map((one) => [one, Number(one === use)])),
    },
  }));
}

export function itemTarget(save: ItemSave, { figures: { material = 0 } }: Item): number {
  return at(ITEM_SAVES[save], material);
}
