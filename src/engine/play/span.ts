import { oneOf } from "../../common/errors.ts";
import { TIME_UNITS } from "../../model/effects.ts";
import type { Terms } from "../../model/terms.ts";

/** So many of a unit as a GM types it (`min`, `turns`), in rounds. With no unit, they are rounds. */
export function roundsOf(count: number, typed: string | undefined, { roundsIn }: Terms): number {
  const start = typed?.toLowerCase().replace(/(?<=.)s$/, "") || "round";
  const unit = TIME_UNITS.find((known) => known.startsWith(start)) ?? oneOf("a unit of time", start, TIME_UNITS);
  return count * roundsIn[unit];
}
