import type { Random } from "../dice/random.ts";
import type { SettledRules } from "./assumptions.ts";
import type { Party } from "./characters.ts";
import type { TableStep } from "./roll-table.ts";
import type { Place, Trap } from "./trap.ts";

/** How a system supplies its traps: a catalogue, ids that bring a trap back, and random ones. */

export interface Drawn {
  readonly trap: Trap;
  /** The rolls that led to it, in a system that rolls on tables. */
  readonly steps: readonly TableStep[];
}

/** What `hide` can ask about a trap. */
export interface Noticing {
  readonly rules: SettledRules;
  /** Whether the party is sure to notice it without searching. */
  cannotMiss(trap: Trap): boolean;
}

export interface TrapSource {
  /** The published traps. */
  catalogue(rules: SettledRules): readonly Trap[];
  /**
   * One trap for each design that the generator can build at a rating. With none given, each is at its lowest. A design
   * that can be fitted for `place` is.
   */
  designs?(rating: number | undefined, rules: SettledRules, place?: Place): readonly Trap[];
  /** @internal One trap for each title that a roll gives and no list shows. With a party, each is sized for it. */
  titled?(rules: SettledRules, party?: Party): readonly Trap[];
  /** A published or a rolled trap, from its id. Undefined when the id is of neither. */
  rebuild(id: string, rules: SettledRules): Trap | undefined;
  /** The rating that suits a party, at one of the system's named difficulties. */
  ratingFor(party: Party, difficulty?: string): number;
  /** The party level that suits a trap. */
  levelFor(trap: Pick<Trap, "level">): number;
  /** The party level that the system's own flags imply, if they do. */
  levelAt?(options: SystemFlags): number | undefined;
  /** Random traps that fit, none of them twice. */
  deal(request: DealRequest, rules: SettledRules): Iterable<Dealt>;
  /** What was rolled, with most of the traps that the party could not miss hidden better. */
  hide?(drawn: readonly Drawn[], party: Noticing, random: Random): readonly Drawn[];
  /** The same system, dealing only from the stock of mechanisms that every game shares. */
  readonly stock?: TrapSource;
  /** `deal` rolls on the system's tables instead: it never ends, and may repeat itself or give what does not fit. */
  readonly byTables?: boolean;
  /** An id can hold a parameter, as in `.depth-70`, and the trap is built anew around it. */
  readonly spellsParameters?: boolean;
}

/** The system's own flags, as the registry names them. */
export type SystemFlags = Readonly<Record<string, string | number | boolean | undefined>>;

export interface DealRequest {
  readonly rating: number;
  /** The GM asked for that rating. Otherwise it is only the one that suits the party. */
  readonly pinned: boolean;
  readonly party: Party;
  readonly place?: Place;
  readonly options: SystemFlags;
  readonly random: Random;
  /** The total of a roll that the GM may have made at the table. */
  roll(dice: string, label: string): number;
  fits(trap: Trap): boolean;
  /** Only this one's design will fit, so rolls that pick the design can be skipped. */
  readonly like?: Trap;
  /** @internal The deal is for a list of designs, so they need no signs. */
  readonly listing?: boolean;
}

export interface Dealt {
  readonly trap: Trap;
  /** The rolls that led to it. */
  readonly steps?: readonly TableStep[];
  /** The same design so many steps up or down the system's scale, where it can be built there. */
  shifted?(steps: number): Trap | undefined;
}
