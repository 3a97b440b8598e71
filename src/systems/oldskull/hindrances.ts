import { bonusOf, type MemberStatus, type Modifier } from "../../model/check.ts";
import type { OldskullRules } from "./assumptions.ts";
import { type OldskullCharacter, strengthOf } from "./characters.ts";
import { type Ability, ARMORS, byScore, type ScoreTable } from "./classes.ts";
import type { Gear } from "./items.ts";

/** What conditions make of a character's scores, level, senses and gear at the moment of a roll. */

export const plus = (label: string, value: number | false | undefined): Modifier[] => (value ? [{ label, value }] : []);

/** The modifiers of these names from the conditions on one item or, with none named, on the character. */
function modifiersOn({ conditions }: MemberStatus, on: string | undefined, names: readonly string[]): Modifier[] {
  return conditions.flatMap(({ name, rule, item }) =>
    item === on ? names.flatMap((one) => plus(name, rule.modifiers?.[one])) : [],
  );
}

export function fromConditions(status: MemberStatus, ...names: string[]): Modifier[] {
  return modifiersOn(status, undefined, names);
}

export function fromItem(status: MemberStatus, item: Pick<Gear, "name"> | undefined, name: string): Modifier[] {
  return item ? modifiersOn(status, item.name, [name]) : [];
}

/** What a table gives for a score as conditions leave it, less what it gives for the score on the sheet. */
export function shift(
  table: ScoreTable,
  ability: Ability,
  character: OldskullCharacter,
  status: MemberStatus,
  byHand = false,
): number {
  const change = bonusOf(fromConditions(status, ability, ...(byHand ? ["handiwork"] : [])));
  if (change === 0) return 0;
  const usual = ability === "str" ? strengthOf(character) : character[ability];
  return byScore(table, character[ability] + change) - byScore(table, usual);
}

export function levelNow({ level }: OldskullCharacter, status: MemberStatus): number {
  return Math.max(Math.min(1, level), level + bonusOf(fromConditions(status, "level")));
}

/** What a figure that goes by level has lost with the levels. */
export function forLostLevels(
  character: OldskullCharacter,
  status: MemberStatus,
  figureAt: (level: number) => number,
): Modifier[] {
  const level = levelNow(character, status);
  return level === character.level ? [] : plus("level now", figureAt(level) - figureAt(character.level));
}

const BLIND_TO_HIT = -4;
const POINTS_IN_A_FACE = 5;

/** The host game gives only the blind's penalty to hit. That for work on a trap or a lock is our ruling. */
export function forBlindness(skill: string, status: MemberStatus, rules: OldskullRules): Modifier[] {
  const [cause] = fromConditions(status, "blind");
  if (!cause) return [];
  if (skill === "hit") return plus(cause.label, BLIND_TO_HIT);
  const points = -rules["blind-handiwork"];
  if (skill === "dex") return plus(cause.label, Math.round(points / POINTS_IN_A_FACE));
  return plus(cause.label, (skill === "traps" || skill === "locks") && points);
}

/** Find Traps is above the first level of spells, as Dispel Magic is, so what forbids the one forbids the other. */
export function forgetsSpells({ conditions }: MemberStatus): boolean {
  return conditions.some(({ rule, item }) => item === undefined && rule.forbids?.includes("dispel"));
}

export function inUse({ gear }: OldskullCharacter, use: Gear["use"]): Gear | undefined {
  return gear.find((item) => item.use === use);
}

export function hasShield(character: OldskullCharacter, status: MemberStatus): boolean {
  return character.shield && fromItem(status, inUse(character, "shield"), "ruined").length === 0;
}

/** The classes of armor that are lost to what has befallen the armor itself. */
export function armorLost(character: OldskullCharacter, status: MemberStatus): number {
  const armor = inUse(character, "armor");
  const magic = character.armorPlus ?? armor?.magic ?? 0;
  const worth = ARMORS.none[0] - ARMORS[character.armor][0] + magic;
  if (fromItem(status, armor, "ruined").length > 0) return worth;
  const dormant = fromItem(status, armor, "mundane").length > 0 ? magic : 0;
  return Math.min(worth, dormant - bonusOf(fromItem(status, armor, "ac")));
}
