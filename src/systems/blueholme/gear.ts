import { own } from "../../common/records.ts";
import type { Item, MemberStatus } from "../../model/check.ts";
import type { BlueholmeCharacter } from "./characters.ts";
import { ARMOR_CLASS } from "./classes.ts";

export const CARRIED = "carried";

/** The modifier of a condition that puts an item past use. */
export const RUINED = "ruined";

const SHIELD = "shield";
const armorName = ({ armor }: BlueholmeCharacter): string => `${armor} armor`;

const plainWeapons = ({ weapons }: BlueholmeCharacter): BlueholmeCharacter["weapons"] =>
  weapons.filter(({ magic }) => !magic);

/** Armor and a shield are `worn`. The weapons that are not magical have a `number`, from 1, for a die to pick by. */
export function items(who: BlueholmeCharacter, sort: string): Item[] {
  if (sort !== CARRIED) return [];
  const item = (name: string, worn: number, magic = false, number = 0): Item => ({
    name,
    figures: { worn, magic: Number(magic), number },
  });
  return [
    ...(who.armor === "none" ? [] : [item(armorName(who), 1, who.magicArmor)]),
    ...(who.shield ? [item(SHIELD, 1, who.magicShield)] : []),
    ...who.weapons.map((weapon) => item(weapon.name, 0, weapon.magic, plainWeapons(who).indexOf(weapon) + 1)),
  ];
}

/** Their AC without the armor or shield that has been ruined. */
export function armorClass(who: BlueholmeCharacter, { conditions }: MemberStatus): number {
  const lost = (name: string): boolean =>
    conditions.some(({ item, rule }) => item === name && own(rule.modifiers, RUINED));
  const armor = lost(armorName(who)) ? ARMOR_CLASS.none - ARMOR_CLASS[who.armor] : 0;
  return who.ac + armor + Number(lost(SHIELD));
}

export function plainWeaponCount(who: BlueholmeCharacter): number {
  return plainWeapons(who).length;
}
