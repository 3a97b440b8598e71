import { clamp, sumOf } from "../../common/numbers.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import { meanOf } from "../../engine/survey.ts";
import type { Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { targetsIn } from "../extent.ts";

/** How far a trap's dice can be changed and still suit its description. */

export const MOST_SCALE = 3;

/** The least that the largest blow may be: the mean of a die, and a share of one member's hit points. */
const LEAST_WIDE = { mean: 3.5, share: 0.09 };
const LEAST_NARROW = { mean: 2.5, share: 0.06 };
/** For damage that only play can work out, such as a die for each round. */
const LEAST_UNKNOWN = 0.4;
/** Even so, a blow at one member may be 1d2 where 1d4 would be more than this share of their hit points. */
const FRAIL = { mean: 1.5, share: 0.35 };

export const memberHp = (system: System, { members }: Party): number =>
  sumOf(members.map((member) => system.injury.body(member).hp)) / members.length;

/** A fall's dice follow from its depth, so a designer leaves them as they are. */
export const isFall = ({ effects }: Trap): boolean =>
  allEffects(effects).some((one) => one.kind === "damage" && [one.type, ...(one.traits ?? [])].includes("falling"));

/** It strikes more than whoever sets it off. */
export const isWide = (trap: Trap): boolean => targetsIn(trap).some(({ who }) => who !== "trigger" && who !== "held");

/** The least and the most that a trap's damage may be multiplied by, for members with so many hit points each. */
export function scalesOf(trap: Trap, hp: number): readonly [least: number, most: number] {
  if (isFall(trap) && !trap.zones) return [1, 1];
  const blows = allEffects(trap.effects).flatMap((one) =>
    one.kind === "damage" ? (meanOf(trap, one.amount) ?? []) : [],
  );
  // A set piece strikes again and again, so its blows may be small.
  const least =
    isWide(trap) && !trap.zones
      ? Math.max(LEAST_WIDE.mean, LEAST_WIDE.share * hp)
      : Math.max(clamp(FRAIL.share * hp, FRAIL.mean, LEAST_NARROW.mean), LEAST_NARROW.share * hp);
  const largest = Math.max(0, ...blows);
  return [largest > 0 ? Math.min(1, least / largest) : LEAST_UNKNOWN, MOST_SCALE];
}
