import { slug } from "../../../common/words.ts";
import type { Trap } from "../../../model/trap.ts";
import type { StarfinderRules } from "../assumptions.ts";

/** One of the Core Rulebook's traps, with its figures as printed and its words our own. */
export type StarfinderSample = (rules: StarfinderRules) => Trap;

export const MINUTE = { kind: "timed", rounds: 10 } as const;

export function published(name: string, level: number, trap: Omit<Trap, "id" | "name" | "system" | "level">): Trap {
  const id = `starfinder/${slug(name === "Pit Trap" ? "pit" : name.replace(/ Trap$/, ""))}`;
  return { id, name, system: "starfinder", level, source: "Starfinder Core Rulebook", ...trap };
}
