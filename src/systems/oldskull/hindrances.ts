import type { Rules } from "../../engine/assumptions.ts";
import { bonusOf, type Modifier, type Shape } from "../../engine/check.ts";
import { type Delver, strengthOf } from "./characters.ts";
import { type Ability, ARMORS, byScore, type ScoreTable } from "./classes.ts";
import type { Gear } from "./items.ts";

/** What conditions make of a character's scores, level, senses and gear at the moment of a roll. */

export const plus = (label: string, value: number | false | undefined): Modifier[] => (value ? [{ label, value }] : []);

/** The modifiers of these names from the conditions on one item or, with none named, on the character. */
function modifiersOn({ conditions }: Shape, on: string | undefined, names: readonly string[]): Modifier[] {
  return conditions.flatMap(({ name, rule, item }) =>
    item === on ? names.flatMap((one) => plus(name, rule.modifiers?.[one])) : [],
  );
}

export function fromConditions(shape: Shape, ...names: string[]): Modifier[] {
  return modifiersOn(shape, undefined, names);
}

export function fromItem(shape: Shape, item: Pick<Gear, "name"> | undefined, name: string): Modifier[] {
  return item ? modifiersOn(shape, item.name, [name]) : [];
}

/** What a table gives for a score as conditions leave it, less what it gives for the score on the sheet. */
export function shift(table: ScoreTable, ability: Ability, character: Delver, shape: Shape, byHand = false): number {
  const change = bonusOf(fromConditions(shape, ability, ...(byHand ? ["handiwork"] : [])));
  if (change === 0) return 0;
  const usual = ability === "str" ? strengthOf(character) : character[ability];
  return byScore(table, character[ability] + change) - byScore(table, usual);
}

export function levelNow({ level }: Delver, shape: Shape): number {
  return Math.max(Math.min(1, level), level + bonusOf(fromConditions(shape, "level")));
}

/** What a figure that goes by level has lost with the levels. */
export function forLostLevels(character: Delver, shape: Shape, figureAt: (level: number) => number): Modifier[] {
  const level = levelNow(character, shape);
  return level === character.level ? [] : plus("level now", figureAt(level) - figureAt(character.level));
}

const BLIND_TO_HIT = -4;
const POINTS_IN_A_FACE = 5;

/** The host game gives only the blind's penalty to hit. That for work on a trap or a lock is our ruling. */
export function forBlindness(skill: string, shape: Shape, rules: Rules): Modifier[] {
  const [cause] = fromConditions(shape, "blind");
  if (!cause) return [];
  if (skill === "hit") return plus(cause.label, BLIND_TO_HIT);
  const points = -Number(rules["blind-handiwork"]);
  if (skill === "dex") return plus(cause.label, Math.round(points / POINTS_IN_A_FACE));
  return plus(cause.label, (skill === "traps" || skill === "locks") && points);
}

/** Find Traps is above the first level of spells, as Dispel Magic is, so what forbids the one forbids the other. */
export function forgetsSpells({ conditions }: Shape): boolean {
  return conditions.some(({ rule, item }) => item === undefined && rule.forbids?.includes("dispel"));
}

export function inUse({ gear }: Delver, use: Gear["use"]): Gear | undefined {
  return gear.find((item) => item.use === use);
}

export function hasShield(character: Delver, shape: Shape): boolean {
  return character.shield && fromItem(shape, inUse(character, "shield"), "ruined").length === 0;
}

/** The classes of armor that are lost to what has befallen the armor itself. */
export function armorLost(character: Delver, shape: Shape): number {
  const armor = inUse(character, "armor");
  const magic = character.armorPlus ?? armor?.magic ?? 0;
  const worth = ARMORS.none[0] - ARMORS[character.armor][0] + magic;
  if (fromItem(shape, armor, "ruined").length > 0) return worth;
  const dormant = fromItem(shape, armor, "mundane").length > 0 ? magic : 0;
  return Math.min(worth, dormant - bonusOf(fromItem(shape, armor, "ac")));
}
