import type { Disable, Parameter, Reset, Trap, Trigger } from "../../model/trap.ts";
import type { AssumptionId, OldskullRules } from "./assumptions.ts";
import type { LOCATIONS } from "./tables/placement.ts";

/** What a family's file says of its traps. `assemble.ts` adds what all traps share: finding, removing and triggers. */

export interface Family {
  /** Its traps' `type`: `pit`. */
  readonly type: string;
  /** Every legal combination, whether the tables print it or not. */
  entries(): readonly CompendiumEntry[];
}

export interface CompendiumEntry {
  /** As the determination tables print it. One entry serves all the rows of that name. */
  readonly name: string;
  /** Its number in the compendium, if it has one. */
  readonly ref?: number;
  /** Its Lethality Level by the book's rule. A row's own table overrules it, so one that has a row needs none. */
  readonly level?: number;
  /** It is in the compendium but in no table, and is listed all the same. */
  readonly listed?: boolean;
  /** For `--with`. */
  readonly options?: readonly string[];
  /** For `--set`. The trap is built again with the new value. */
  readonly parameters?: Readonly<Record<string, Parameter>>;
  build(request: BuildRequest): Design;
}

export interface BuildRequest {
  readonly rules: OldskullRules;
  readonly level: number;
  /** The row's number appearing, as dice or a number. */
  readonly appearing?: string;
  readonly options: ReadonlySet<string>;
  /** Where it was put, if that was rolled or chosen. The design's `sites` must not depend on it. */
  readonly site?: LocationId;
  /** The value of one of the entry's parameters. */
  value(name: string): number;
}

export type LocationId = (typeof LOCATIONS)[number][1];

export const UNDERFOOT: readonly LocationId[] = ["corridor", "room", "secret-room", "staircase"];
export const ON_A_THING: readonly LocationId[] = ["door", "container", "treasure", "feature", "corpse"];
export const ANYWHERE: readonly LocationId[] = [...UNDERFOOT, ...ON_A_THING];

/**
 * Words to filter by. Some also decide what a probing pole does: it finds what is `covered`, takes the surprise out of
 * an `ambush`, is not harmed by `contact`, and is no help against what is `wide` or a `fall`. Paladins are
 * proof against a `disease`, and all who cast no spells against what is for `casters`.
 */
export const TAGS = [
  "covered",
  "ambush",
  "contact",
  "wide",
  "fall",
  "monster",
  "capture",
  "lasting",
  "disease",
  "casters",
  "noise",
  "harmless",
] as const;

/** What Remove Traps does to a trap that names no other work. */
export const DEACTIVATE = "deactivate it";

/** Stands in a gist for the monsters that come, once they are rolled. */
export const THE_MONSTERS = "{monsters}";

export interface Design
  extends Pick<
      Trap,
      | "clue"
      | "effects"
      | "responses"
      | "parts"
      | "conditions"
      | "counters"
      | "setup"
      | "notes"
      | "noted"
      | "exit"
      | "breakInRounds"
    >,
    Required<Pick<Trap, "reveal" | "description" | "workarounds">> {
  readonly assumes?: readonly AssumptionId[];
  /**
   * Its effects in plain lines, where the card's own would be knotty. They must do without its notes, and suit its options
   * and parameters. They are shown only under the default assumptions.
   */
  readonly gist?: readonly string[];
  /** The same for its responses. */
  readonly gistAfter?: readonly string[];
  /** Given only where options or parameters have made it another trap than its entry's. */
  readonly name?: string;
  readonly level?: number;
  readonly ref?: number;
  /** Those of its entry's options that would change it and still fit, where that is not all of them. */
  readonly options?: readonly string[];
  /** A sign to put before it when it is a potential deathtrap. */
  readonly warning: string;
  /** Where it makes sense. The first is where it is unless the location is rolled or chosen. */
  readonly sites: readonly LocationId[];
  readonly tags?: readonly (typeof TAGS)[number][];
  /** It can be dispelled. A number is its caster's level. */
  readonly magical?: boolean | number;
  /** It is largely stonework, which dwarves and gnomes find more easily. */
  readonly stone?: boolean;
  /** Added to the chance of finding it. */
  readonly findBonus?: number;
  /** It is seen with no search: by anyone, by walkers with a light, or on a Find Traps roll. `never` is for what is no trap. */
  readonly noticed?: "always" | "in-light" | "in-passing" | "never";
  /** A trigger that is part of what it is. It then takes none from its location or from the table of triggers. */
  readonly trigger?: Trigger;
  /** It has no works for a timer, a sensor or a bypass to act on, so it takes only its location's trigger. */
  readonly plain?: boolean;
  /** It has no mechanism to deactivate. */
  readonly inert?: boolean;
  /** What Remove Traps does to it, where that is not to deactivate it. */
  readonly removal?: string;
  /** False if setting it off from a distance gains nothing, or cannot be done. */
  readonly remote?: false;
  /** Beside Remove Traps, Dispel Magic and setting it off from a distance. */
  readonly disable?: readonly Disable[];
  /** The default is by hand. */
  readonly reset?: Reset;
}
