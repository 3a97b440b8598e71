/**
 * A number, or an expression in dice notation: `"3d6+1"`, `"(apertures + 1)d12"`, `"1d6 <= 2"`.
 * It may name a parameter, a counter, a part, a named roll, `round`, `dealt`, `victims`, `warned` (the trap
 * was found before it went off), `victim.<figure, condition or mark>` or `item.<figure>`. A comparison is 1 when it holds and 0 when not.
 */
export type Amount = number | string;

/** Effects that happen in order. */
export type Effects = readonly Effect[];

/** An effect that needs a victim, and is not inside `targets`, falls on whoever set the trap off. */
export type Effect =
  | DamageEffect
  | ConditionEffect
  | RecoverEffect
  | WorsenEffect
  | DeathEffect
  | AttackEffect
  | CheckEffect
  | TargetsEffect
  | ItemsEffect
  | RepeatEffect
  | RollEffect
  | WhenEffect
  | TableEffect
  | SetEffect
  | MoveEffect
  | RoundsEffect
  | DelayEffect
  | PauseEffect
  | SayEffect
  | EncounterEffect
  | RulingEffect;

/** Deals damage to the victim. */
export interface DamageEffect {
  readonly kind: "damage";
  readonly amount: Amount;
  /** In the system's words: `fire`, `piercing`. Left out, the damage is untyped. */
  readonly type?: string;
  /** Rolled once for everyone that the enclosing `targets` catches. */
  readonly shared?: boolean;
  /** Words that the system's damage rule reads, such as `falling`. */
  readonly traits?: readonly string[];
  /** What follows from the damage dealt. Only the highest band reached applies; `dealt` names the amount. */
  readonly bands?: readonly { readonly atLeast: number; readonly effects: Effects }[];
}

export const TIME_UNITS = ["round", "turn", "minute", "hour", "day"] as const;
/** A unit of time in the game. */
export type TimeUnit = (typeof TIME_UNITS)[number];

/** A length of time in the game. */
export interface Duration {
  readonly amount: Amount;
  readonly unit: TimeUnit;
}

/** A condition that the system knows, or that the trap defines. Inside `items`, it falls on the item. */
export interface ConditionEffect {
  readonly kind: "condition";
  readonly name: string;
  /** Left out, it lasts until something ends it. */
  readonly duration?: Duration;
}

/** Ends a condition. */
export interface RecoverEffect {
  readonly kind: "recover";
  /** The condition that ends. */
  readonly name: string;
}

/** Moves the victim one condition along a track, as a poison does. */
export interface WorsenEffect {
  readonly kind: "worsen";
  readonly track: readonly string[];
  /** A step past the end of the track kills. */
  readonly fatal?: boolean;
}

/** Kills the victim outright. */
export interface DeathEffect {
  readonly kind: "death";
  readonly label?: string;
}

/** An attack roll against the victim, with the effects of a hit and of a miss. */
export interface AttackEffect {
  readonly kind: "attack";
  /** What strikes: `laser`. */
  readonly label: string;
  readonly bonus: Amount;
  /** The defence, in the system's words: `eac`. */
  readonly against: string;
  readonly traits?: readonly string[];
  readonly hit: Effects;
  /** What a critical hit brings beside `hit`. Its damage is dealt as it is written. */
  readonly critical?: Effects;
  readonly miss?: Effects;
}

/** The skill of a check that always succeeds. */
export const NO_ROLL = "none";

/** A roll that a character makes: a save, a skill or an ability, in the system's words. */
export interface CheckSpec {
  readonly skill: string;
  readonly dc?: Amount;
  readonly bonus?: Amount;
  /** Words that the system's check rule reads, such as `inhaled`. */
  readonly traits?: readonly string[];
  /** Further numbers that the system's check rule reads, such as the skill of an opposing side. */
  readonly figures?: Readonly<Record<string, Amount>>;
}

/** `"half"` deals the damage of the `failure` branch at half, without its other effects. */
export type Branch = Effects | "half";

/**
 * The trait of a save that grades the damage of its `failure` branch: none on a critical success, half on a success and
 * double on a fumble. Its other branches then hold only what comes beside that damage.
 */
export const BASIC = "basic";

/** A missing `critical` falls back on `success`; a missing `partial` or `fumble` on `failure`. */
export interface CheckEffect extends CheckSpec {
  readonly kind: "test";
  readonly failure: Effects;
  readonly success?: Branch;
  readonly partial?: Branch;
  readonly critical?: Effects;
  readonly fumble?: Effects;
  /** What a failure gives the victim, in a system whose poisons and diseases go by stages. */
  readonly affliction?: Affliction;
}

/** A poison, a disease or a curse. The save is made again as each stage ends, and moves the victim up or down. */
export interface Affliction {
  readonly name: string;
  /** The wait before the first stage. */
  readonly onset?: Duration;
  /** It ends by itself after this long. */
  readonly limit?: Duration;
  /** A stage's conditions last as long as it does, unless they have a duration. A stage with no `duration` lasts a round. */
  readonly stages: readonly { readonly effects: Effects; readonly duration?: Duration }[];
}

export const TARGET_KINDS = ["trigger", "area", "others", "held", "party", "random", "behind", "beside"] as const;

/** Chooses who the effects inside it happen to. */
export interface TargetsEffect {
  readonly kind: "targets";
  /**
   * `area` is everyone whom the trap has caught, and `others` is those of them who did not set it off.
   * `random` is one of the area. `behind` and `beside` start from the present victim.
   */
  readonly who: (typeof TARGET_KINDS)[number];
  /** The area, for the card: `a 20-ft. radius`. */
  readonly area?: string;
  /** Only these marching ranks, counted from 1. */
  readonly ranks?: readonly number[];
  /** Only those within this distance of whoever set the trap off. Rolled once. */
  readonly reach?: Amount;
  /** Only those for whom this holds. */
  readonly where?: Amount;
  readonly effects: Effects;
}

/** Runs once for each item of a sort that the victim carries. */
export interface ItemsEffect {
  readonly kind: "items";
  readonly sort: string;
  readonly effects: Effects;
}

/** Runs its effects several times. */
export interface RepeatEffect {
  readonly kind: "repeat";
  readonly times: Amount;
  /** `times` in words, for the card: `once for each of its moves`. */
  readonly label?: string;
  readonly effects: Effects;
}

/** Rolls once and gives the result a name inside `effects`. */
export interface RollEffect {
  readonly kind: "roll";
  readonly name: string;
  readonly amount: Amount;
  readonly effects: Effects;
}

/** A branch on a number, or on a flat chance such as `1d6 <= 2`. */
export interface WhenEffect {
  readonly kind: "when";
  readonly is: Amount;
  /** The test in words, for the card: `not flying`. */
  readonly label?: string;
  readonly effects: Effects;
  readonly otherwise?: Effects;
}

/** Rolls dice, and runs the effects of the row that they land on. */
export interface TableEffect {
  readonly kind: "table";
  readonly dice: Amount;
  readonly rows: readonly { readonly low: number; readonly high: number; readonly effects: Effects }[];
}

/** Sets one of the trap's counters, or `victim.<mark>`, which starts at 0. The card does not mention it. */
export interface SetEffect {
  readonly kind: "set";
  readonly name: string;
  readonly to: Amount;
}

export const POSITIONS = ["clear", "area", "held"] as const;
/** Where a character is: clear of the trap, in its area, or held by it. */
export type Position = (typeof POSITIONS)[number];

/** `clear` is out of harm's way, `area` is in it but free to leave, and `held` cannot simply leave. */
export interface MoveEffect {
  readonly kind: "move";
  readonly to: Position;
  /** The id of the zone where they end up, in a trap that has zones. Left out, they stay in theirs. */
  readonly zone?: string;
  /** What happens to the victim, after their name: `falls into the pit`. */
  readonly label?: string;
}

/**
 * Starts a clock and goes straight on. Under a victim, the clock is that victim's own and outlasts the trap,
 * as poison does. Otherwise it is the trap's, and disabling the trap stops it.
 */
export interface RoundsEffect {
  readonly kind: "rounds";
  /** @internal Clocks of one name are one clock, wherever they are started. The name is a condition, and the clock stops once its owner is rid of that. */
  readonly name?: string;
  /** Left out, it has no end but `until`. */
  readonly count?: Amount;
  /** The first round happens at once, not on the trap's next turn. */
  readonly now?: boolean;
  /** Checked before and after each round. */
  readonly until?: Amount;
  /** `until` in words, for the card: `one save succeeds`. */
  readonly untilLabel?: string;
  readonly each?: Effects;
  readonly schedule?: Schedule;
  /** The moving parts of a set piece. Only one clock of a trap can have them, and it must be the trap's own. */
  readonly elements?: readonly TrapElement[];
  /** In a room with zones, its elements pass over anyone who is down. */
  readonly sparesFallen?: boolean;
  /** Happens when the clock stops, however it stops. */
  readonly after?: Effects;
}

/** What happens in certain rounds only. */
export type Schedule = readonly { readonly round: number; readonly effects: Effects }[];

export const ELEMENT_MOMENTS = ["count", "entering", "ending-turn"] as const;

/**
 * A named part of a set piece, which countermeasures can stop or weaken. On its count, an effect that needs a victim
 * falls on everyone in its zones, and `targets` picks from those. One with no effects only stands in the way, as a door does.
 */
export interface TrapElement {
  readonly id: string;
  /** `Ladles` */
  readonly name: string;
  /** What everyone sees each time that it acts, or what it is like if it only stands in the way. It holds no figures. */
  readonly description?: string;
  /** It acts on a count (the default), or on whoever enters its zones, or on whoever ends a turn there. */
  readonly acts?: (typeof ELEMENT_MOMENTS)[number];
  /** Its fixed place in the turn order. Left out, it acts on the trap's own turn, which `initiative` rolls. */
  readonly count?: number;
  /** The ids of the zones that it reaches. Left out, it reaches them all. */
  readonly zones?: readonly string[];
  /** The first round in which it acts. */
  readonly from?: number;
  /** Further zones that it reaches from a round on. */
  readonly spreads?: readonly { readonly round: number; readonly zones: readonly string[] }[];
  readonly effects?: Effects;
  readonly schedule?: Schedule;
}

/** An onset delay: a clock that runs its effects once, when it ends. */
export interface DelayEffect {
  readonly kind: "delay";
  readonly rounds: Amount;
  readonly effects: Effects;
}

/** The trap's clocks stand still for so many more rounds. */
export interface PauseEffect {
  readonly kind: "pause";
  readonly rounds: number;
}

/** Something that everyone sees or hears. */
export interface SayEffect {
  readonly kind: "say";
  readonly text: string;
}

/** Creatures appear. The fight is the GM's to run, so the odds are partial. */
export interface EncounterEffect {
  readonly kind: "encounter";
  readonly count: Amount;
  readonly creatures: string;
  /** How strong each one is, on the system's own scale for creatures: its CR, or its Monster Level. */
  readonly level?: number;
  /** The id of the system's table that says which they are. Play rolls on it. */
  readonly table?: string;
}

/** The rules leave this to the GM. Play stops to ask, and the odds are partial. */
export interface RulingEffect {
  readonly kind: "ruling";
  readonly text: string;
}
