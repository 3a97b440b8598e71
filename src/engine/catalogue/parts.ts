import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";

/** The parts of a rolled trap that a GM can keep while the rest is rolled again. */

const PART_IDS = ["trap", "rating", "place", "trigger", "lock", "bypass"] as const;
export type PartId = (typeof PART_IDS)[number];

export function partsOf({ terms }: System, trap: Trap): Partial<Record<PartId, string>> {
  const { name, level, places = [], notes, noted, trigger, barrier, bypass } = trap;
  const where = noted?.placeNote && notes?.[noted.placeNote];
  const parts = {
    trap: name,
    rating: level === null ? undefined : terms.rating(level),
    place: where ?? (places.length === 1 ? places[0] : undefined),
    trigger: trigger.label,
    lock: barrier?.name,
    bypass: bypass?.label,
  };
  return Object.fromEntries(Object.entries(parts).filter(([, text]) => text !== undefined));
}

export interface KeptParts {
  readonly trap: Trap;
  readonly parts: readonly PartId[];
}

export function keeps(system: System, trap: Trap, keep: KeptParts): boolean {
  const was = partsOf(system, keep.trap);
  const is = partsOf(system, trap);
  return keep.parts.every((part) => was[part] === is[part]);
}
