import type { Dice } from "../dice/dice.ts";
import type { Random } from "../dice/random.ts";
import type { Assumption, Rules } from "./assumptions.ts";
import type { Actor } from "./capabilities/actor.ts";
import type { Conversion } from "./capabilities/conversion.ts";
import type { Guidelines } from "./capabilities/guidelines.ts";
import type { Reader } from "./capabilities/reader.ts";
import type { Stocking } from "./capabilities/stocking.ts";
import type { Check, Item, Shape, Trial } from "./check.ts";
import type { CraftRules } from "./crafting.ts";
import type { Danger } from "./danger.ts";
import type { DyingRules } from "./dying.ts";
import type { FieldRules } from "./field/rules.ts";
import type { Character, CharacterRules, Party } from "./party.ts";
import type { TableRules } from "./play/table-rules.ts";
import type { RollTable, TableStep } from "./roll-table.ts";
import type { TimeUnit } from "./trap/effects.ts";
import type { ConditionRule, Part, Place, Trap } from "./trap/trap.ts";

/** A rule system, as `loadSystem` gives it. */
// biome-ignore lint/correctness/noUnusedVariables: both halves of the interface must take the same parameter
export interface System<C extends Character = Character> {
  readonly id: string;
  readonly name: string;
  readonly assumptions: readonly Assumption[];
  readonly tables: readonly RollTable[];
}

/**
 * All that the effect tree leaves open. Code outside a system's folder knows it only through this.
 * @internal The published types leave these members out, so that they are free to change.
 */
export interface System<C extends Character = Character> {
  readonly conditions: Readonly<Record<string, ConditionRule>>;
  readonly terms: Terms;
  readonly characters: CharacterRules<C>;
  readonly traps: TrapSource;
  readonly table: TableRules<C>;
  /** Left out, nobody lingers between life and death. */
  readonly dying?: DyingRules<C>;
  /** Its own rule for stocking a dungeon. */
  readonly stocking?: Stocking;
  /** What its designers advise for a trap of one's own. */
  readonly guidelines?: Guidelines;
  /** How its traps are tuned, and mapped to and from other systems. */
  readonly conversion?: Conversion;
  /** How its stat blocks are read. */
  readonly reader?: Reader;
  /** How its traps are written as Foundry actors. */
  readonly actor?: Actor;

  /** How a trial becomes dice and outcomes. Undefined when the character may not try it at all. */
  check(trial: Trial, character: C, shape: Shape, rules: Rules): Check | undefined;
  /** How damage lands on a character. */
  blow(hit: Hit, character: C, rules: Rules): Blow;
  body(character: C): Body;
  /** How far the character gets in a round of running, before conditions, in the system's unit of distance. */
  speed(character: C, shape: Shape, rules: Rules): number;
  /** How hard a fight is for these characters, by the system's own scale. Undefined where the scale cannot say. */
  rateFight?(fight: Fight, members: readonly C[], rules: Rules): FightRating | undefined;
  /** A number that expressions read as `victim.<name>`. Undefined when the system has no such figure. */
  figure(character: C, name: string): number | undefined;
  items(character: C, sort: string): readonly Item[];
  /** Why this character does not set the trap off, or undefined if they do. */
  slipsPast(trap: Trap, character: C, rules: Rules): string | undefined;
  /** Whether the character gets a roll to notice the trap without searching. */
  noticesInPassing(trap: Trap, character: C, rules: Rules): boolean;
  /** One who searches has no such roll beside their search. */
  readonly searchIncludesGlance?: boolean;
  /** Why the character cannot work on a trap that they have found, or undefined if they can. */
  outOfReach(trap: Trap, character: C, rules: Rules): string | undefined;
  /** Whether a character may try again after a disable check that failed harmlessly. */
  readonly retriesDisabling: boolean;
  /** Whether a character can tell that their disable check has failed. */
  readonly knowsOfFailure?: boolean;
  /** Whether an assumption of the system's own has the party try to disarm this trap, even where leaving it is safer. */
  insistsOnDisarming?(trap: Trap, rules: Rules): boolean;
  /** What takes the place of `gives-up`, where an assumption of the system's own settles it. */
  givesUp?(rules: Rules): "always" | "never" | undefined;
  /** The percent chance, rolled apart, that a failed disable check sets the trap off. */
  mishap?(trial: Trial, character: C, rules: Rules): number | undefined;
  /** The trap as this party meets it, where its gear, its habits or its gifts change any trap. */
  prepare?(trap: Trap, members: readonly C[], rules: Rules): Trap;
  /** Figures of the system's own, to stand beside the odds. */
  asides?(trap: Trap, members: readonly C[], rules: Rules): readonly Aside[];
  /** The dice for the trap's own initiative, in systems that roll it. */
  readonly initiativeDice?: string;
  readonly crafting?: CraftRules<C>;
  readonly field?: FieldRules<C>;
}

/** Creatures that a trap brings, as its `encounter` effect gives them. */
export interface Fight {
  /** Their mean number. */
  readonly count: number;
  /** Their name, by which a system may know how many of them make a fight. */
  readonly creatures?: string;
  readonly level?: number;
  readonly table?: string;
}

export interface FightRating {
  readonly danger: Danger;
  /** How it compares with a fight that suits the party, which is 1. It puts fights of one danger in order. */
  readonly strength: number;
  /** For a fight that is rolled on a table, its likeliest result for this party: `2d4 skeletons`. */
  readonly example?: string;
  /** The rating in the system's words: `an epic fight (CR 5 against APL 1)`. */
  readonly text: string;
}

export interface Aside {
  /** `search-rounds` */
  readonly id: string;
  readonly value: number;
  /** The same as a sentence. */
  readonly text: string;
}

/** The system's own words, for cards, logs and messages. */
export interface Terms {
  /** The name of a trap's rating, in lower case. It is also the flag that picks one: `cr`. Some systems have none. */
  readonly ratingName?: string;
  readonly skills: readonly string[];
  /** The words for how hard a check is, in a system whose checks need no DC. A trial has them as traits. */
  readonly grades?: readonly string[];
  readonly defences: readonly string[];
  readonly damageTypes: readonly string[];
  /** The words that traps can be filtered by (see `featuresOf`). */
  readonly features: Readonly<Record<"types" | "triggers" | "effects", readonly string[]>>;
  readonly roundsIn: Readonly<Record<TimeUnit, number>>;
  /** The table keeps time in turns, not in rounds. */
  readonly countsTurns?: boolean;
  /** `CR 1/2` */
  rating(level: number): string;
  parseRating(typed: string | number): number;
  /** How strong a creature is: `CR 1/2`. Left out, it is `level 3`. */
  creatureLevel?(level: number): string;
  /** `Reflex DC 14` */
  check(skill: string, dc: number | string | undefined, traits?: readonly string[]): string;
  /** `+11 ranged vs. EAC` */
  attack(bonus: string, against: string, traits: readonly string[]): string;
  /** `EAC 14, KAC 20, hardness 20, 69 HP` */
  part(part: Part): string;
  /** `20 ft.` */
  distance(amount: number | string): string;
  /** Where the trap's figures come from, as lines for a card. */
  explain(trap: Trap): readonly string[];
  /** The assumptions that bear on the odds of a trap with these features (see `featuresOf`). */
  assumedFor(features: ReadonlySet<string>): readonly string[];
}

export interface TrapSource {
  /** The published traps. */
  catalogue(rules: Rules): readonly Trap[];
  /** One trap for each design that the generator can build at a rating. With none given, each is at its lowest. */
  designs?(rating: number | undefined, rules: Rules): readonly Trap[];
  /** A published or a rolled trap, from its id. Undefined when the id is of neither. */
  rebuild(id: string, rules: Rules): Trap | undefined;
  /** The rating that suits a party, at one of the system's named difficulties. */
  ratingFor(party: Party, difficulty?: string): number;
  /** The party level that suits a trap. */
  levelFor(trap: Pick<Trap, "level">): number;
  /** The party level that the system's own flags imply, if they do. */
  levelAt?(options: SystemFlags): number | undefined;
  /** Random traps that fit, none of them twice. */
  deal(request: DealRequest, rules: Rules): Iterable<Dealt>;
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
}

export interface Dealt {
  readonly trap: Trap;
  /** The rolls that led to it. */
  readonly steps?: readonly TableStep[];
  /** The same design so many steps up or down the system's scale, where it can be built there. */
  shifted?(steps: number): Trap | undefined;
}

/** Damage as the effect tree gives it. */
export interface Hit {
  readonly dice: Dice;
  readonly type?: string;
  readonly traits: readonly string[];
  readonly fromAttack: boolean;
  readonly critical: boolean;
  readonly half: boolean;
}

/** Damage as it lands on one character. */
export interface Blow {
  readonly dice: Dice;
  readonly type?: string;
  /** What happens to the roll on its way, in order: `halved`, `less 5 fire resistance`. */
  readonly steps: readonly string[];
  /** It can drop the victim, but not kill them. */
  readonly nonlethal?: boolean;
  readonly critical?: boolean;
  land(rolled: number): number;
}

/** A system's wound rule, in terms of the total damage that a character has taken. */
export interface Body {
  /** All that can be lost before going down, Stamina and the like included. */
  readonly hp: number;
  /** The smallest single blow that kills someone who has already taken `damage`. */
  killingBlow(damage: number): number;
  /** Totals of damage, rising, at which the character's rolls get worse. */
  readonly woundedAt?: readonly number[];
  /** The system's first line of defence, such as Stamina, and how much damage it holds. */
  readonly buffer?: { readonly name: string; readonly holds: number };
}
