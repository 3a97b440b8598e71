import { counted } from "../../common/words.ts";
import { coverageText } from "../../engine/card/coverage.ts";
import type { Coverage } from "../../model/hexes.ts";
import type { Trap } from "../../model/trap.ts";

/**
 * A trap file has no fields for cost and coverage, so a GM gives them as notes: `Craft: 2 Trap Materials` and
 * `Covers: Blast 2`. Both notations are written and read here.
 */

export function hexes(count: number | string): string {
  return `${count} ${String(count) === "1" ? "hex" : "hexes"}`;
}

export const hexesInBlast = (size: number): number => 1 + 3 * size * (size + 1);

export const materialsText = (count: number): string => counted(count, "Trap Material");

export function materialsOf({ notes }: Trap): number | undefined {
  const count = /(\d+) trap material/i.exec(notes?.Craft ?? "")?.[1];
  return count === undefined ? undefined : Number(count);
}

export function coverageNote(coverage: Coverage): string {
  const { shape, size } = coverage;
  const text = coverageText(coverage);
  return shape === "blast" && size > 0 ? `${text} (${hexes(hexesInBlast(size))})` : text;
}

/** From `Blast 2`, `Line 3` or `3 adjacent hexes`. */
export function hexesCoveredBy({ notes }: Trap): number | undefined {
  const [, blast, line, patch] = /^(?:blast (\d+)|line (\d+)|(\d+) (?:adjacent )?hex)/i.exec(notes?.Covers ?? "") ?? [];
  if (blast) return hexesInBlast(Number(blast));
  const count = line ?? patch;
  return count === undefined ? undefined : Number(count);
}
