import { at } from "../../common/errors.ts";
import { ratedByStrength } from "../../engine/fight-rating.ts";
import type { Character } from "../../model/characters.ts";
import type { Fight, FightRating } from "../../model/fight.ts";
import type { OldskullRules } from "./assumptions.ts";
import { bandsOf, bandsRolled, usualBandSize } from "./bands.ts";
import { MONSTER_LEVELS, monsters } from "./blocks.ts";
import { stepAt } from "./classes.ts";
import { MONSTERS, type MonsterRow, monsterName } from "./tables/monsters.ts";

/** Fights, by the Monster Levels and numbers appearing of chapter 7. Strength is counted in bands of Monster Level I. */

/** From each party level, the Monster Level that the book recommends. Where it recommends two, this is their mean. */
// biome-ignore format: a table
const SUITS = [
  [2, 1.5], [3, 2.5], [4, 3.5], [5, 4.5], [6, 5.5], [7, 6.5], [8, 7], [9, 7.5], [10, 8], [11, 8.5], [12, 9], [14, 9.5], [15, 10],
] as const;

/** The book halves the numbers of Monster Level I for a first-level party. */
const SUITS_FIRST_LEVEL = 0.5;

function bandStrength(monsterLevel: number, rules: OldskullRules): number {
  return (rules["monster-level-step"] / 100) ** (monsterLevel - 1);
}

function shareOf({ level }: Character, rules: OldskullRules): number {
  const suits = level < 2 ? SUITS_FIRST_LEVEL : bandStrength(stepAt(SUITS, level), rules);
  return suits / rules["fight-party-size"];
}

/** The Monster Level whose table this is, or 0. */
function levelOfTable(table: string | undefined): number {
  return MONSTER_LEVELS.findIndex((_, index) => monsters(index + 1).table === table) + 1;
}

/** The monsters on the widest row of a table, in the number that this party would meet. */
function likeliestBand(monsterLevel: number, partyLevel: number): string {
  const rows = at(MONSTERS, monsterLevel - 1);
  const width = (row: MonsterRow): number => row[0] - (rows[rows.indexOf(row) - 1]?.[0] ?? 0);
  const [, name, ...appearing] = rows.reduce((widest, row) => (width(row) > width(widest) ? row : widest));
  const [, dice] = appearing.findLast(([from]) => from <= partyLevel) ?? at(appearing, 0);
  return `${dice} ${monsterName(name, dice === "1" ? 1 : 2).toLowerCase()}`;
}

function strengthOf(
  { count, level, table, creatures = "" }: Fight,
  partyLevel: number,
  rules: OldskullRules,
): number | undefined {
  const rolled = levelOfTable(table);
  if (rolled > 0) return bandsRolled(rolled, partyLevel) * bandStrength(rolled, rules);
  const band = bandsOf(creatures).find((one) => level === undefined || one.level === level);
  if (band) return (count / band.size) * bandStrength(band.level, rules);
  if (level === undefined || MONSTER_LEVELS[level - 1] === undefined) return undefined;
  return (count / usualBandSize(level)) * bandStrength(level, rules);
}

export function rateFight(fight: Fight, members: readonly Character[], rules: OldskullRules): FightRating | undefined {
  const counted = members.filter(({ level }) => level > 0 || rules["hirelings-count"] === "yes");
  const fighters = counted.length > 0 ? counted : members;
  if (fighters.length === 0) return undefined;
  const partyLevel = Math.max(1, Math.floor(fighters.reduce((sum, { level }) => sum + level, 0) / fighters.length));
  const strength = strengthOf(fight, partyLevel, rules);
  if (strength === undefined) return undefined;
  const suits = fighters.reduce((sum, member) => sum + shareOf(member, rules), 0);
  const rolled = levelOfTable(fight.table);
  const rating = ratedByStrength(strength / suits, partyLevel, rules);
  return rolled > 0 ? { ...rating, example: likeliestBand(rolled, partyLevel) } : rating;
}

export function creatureLevel(level: number): string {
  return `Monster Level ${MONSTER_LEVELS[level - 1] ?? level}`;
}
