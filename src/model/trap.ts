import type { Amount, CheckSpec, Effects, TimeUnit } from "./effects.ts";
import type { Noted } from "./notes.ts";
import type { Goal, Zone } from "./set-piece.ts";

export const PLACES = ["door", "chest", "corridor", "room", "stairs", "console"] as const;
/** The kind of place that a trap suits. */
export type Place = (typeof PLACES)[number];

/** A trap is plain data. A built-in one and a GM's own have this one shape. */
export interface Trap {
  readonly id: string;
  readonly name: string;
  readonly system: string;
  /** The trap's own rating on its system's scale (CR 1/2 is 0.5), or null where the system has none. */
  readonly level: number | null;
  /** What sort of trap it is, in its system's words: `technological`. */
  readonly type?: string;
  readonly source?: string;
  /** Its number in its source: `#021`. */
  readonly ref?: string;
  readonly places?: readonly Place[];
  /** Words to filter by: `poison`, `accident`. */
  readonly tags?: readonly string[];

  /** Who built it, and what for. */
  readonly purpose?: string;
  /** To read aloud before anyone searches. It hints, and never gives the trap away. */
  readonly clue: string;
  /** What asking about the clue reveals, with no roll. */
  readonly closerLook?: string;
  /** What a successful search shows. */
  readonly reveal?: string;
  /** What everyone sees when it goes off. It holds no figures: the card makes those from the effects. */
  readonly description?: string;
  /** Ways around it that need no roll. */
  readonly workarounds?: readonly string[];
  readonly click?: Click;
  /** What has changed once it has gone off. */
  readonly afterwards?: string;
  /** Further lines for the GM's card, each under its label: `{ Purpose: "To raise the guards." }`. */
  readonly notes?: Readonly<Record<string, string>>;
  /** @internal */
  readonly noted?: Noted;
  /** Ids of the system's assumptions that shaped this trap. */
  readonly assumes?: readonly string[];

  readonly notice: Notice;
  readonly trigger: Trigger;
  readonly disable: readonly Disable[];
  readonly bypass?: Bypass;
  readonly barrier?: Barrier;
  readonly parts?: readonly Part[];
  readonly responses?: readonly TrapResponse[];
  readonly reset: Reset;
  /** How far it is to safety while it runs, in the system's unit of distance. The default is `exit-distance`. */
  readonly exit?: number;
  /** Further rounds that first aid takes to reach someone whom it holds, as through a locked lid. */
  readonly breakInRounds?: number;
  /** The bonus with which it rolls initiative, where it does. */
  readonly initiative?: number;
  /** The parts of a trap room, which its elements and countermeasures name. */
  readonly zones?: readonly Zone[];
  readonly goal?: Goal;

  /** Numbers that the GM may change with `--set`. */
  readonly parameters?: Readonly<Record<string, Parameter>>;
  /** What a built-in trap can be fitted with, by `--with`. */
  readonly options?: readonly string[];
  /** Numbers that effects change, with their starting values. */
  readonly counters?: Readonly<Record<string, number>>;
  /** Conditions of its own, beside those that the system knows. */
  readonly conditions?: Readonly<Record<string, ConditionRule>>;
  /** Runs once, when the trap is placed. It can only set counters. */
  readonly setup?: Effects;
  readonly effects: Effects;
}

/** A heartbeat between setting a trap off and its effect, in which a player may act. No game has it, so the odds leave it out. */
export interface Click {
  /** To read aloud: `The stone sinks, and something rumbles overhead.` */
  readonly text: string;
  /** What a player might do that gives them the better of the first roll: `leap forward`. */
  readonly helps: readonly string[];
  /** What gives them the worse of it. */
  readonly hurts: readonly string[];
}

/** The check to find a trap. */
export interface Notice extends CheckSpec {
  /** Everyone gets a roll as they come near, searching or not. */
  readonly passive?: boolean;
}

export const TRIGGER_KINDS = ["location", "proximity", "touch", "timed", "manual"] as const;

/** What sets a trap off. */
export interface Trigger {
  readonly kind: (typeof TRIGGER_KINDS)[number];
  /** What it responds to, in the system's words: `weight`, `visual`. Left out, anyone sets it off. */
  readonly sense?: string;
  readonly range?: number;
  readonly label?: string;
  /** Even the smallest creatures set it off. */
  readonly anySize?: boolean;
  /**
   * Knowing that it is there is not enough to get past it. Left out, a touch trigger is taken to be on something that the
   * party wants, such as a chest; false says that they can simply leave it alone.
   */
  readonly unavoidable?: boolean;
}

export const BARRIER_MOMENTS = ["opening", "disturbing", "working"] as const;

/** A door or a lid that the party must get through. With no effects, the trap is only that. */
export interface Barrier {
  /** `stuck door` */
  readonly name: string;
  readonly ways: readonly Opening[];
  /** When the trap goes off: as it opens (the default), at the first try, or by `chance` before each spell of work. */
  readonly springs?: (typeof BARRIER_MOMENTS)[number];
  readonly chance?: Amount;
}

/** One way to get through a barrier, such as forcing a door or picking its lock. */
export interface Opening extends CheckSpec {
  readonly id: string;
  /** What the character does: `force it`. */
  readonly label: string;
  readonly successes?: number;
  /** Only a player's choice: the odds never try it. */
  readonly byChoice?: boolean;
  /** It is done from afar, so a trap that strikes only the opener finds nobody. */
  readonly distant?: boolean;
  /** It only undoes the lock or the bar, so that anyone may then open it. */
  readonly unfastens?: boolean;
  /** The ids of the ways that a failure makes useless for good. */
  readonly spoils?: readonly string[];
}

export const DISABLE_RESULTS = ["disables", "spends", "opens", "hinders", "learns", "weakens"] as const;

/** One way to disarm a trap. */
export interface Disable extends CheckSpec {
  /** What the character does: `jam the vent`. */
  readonly label: string;
  /**
   * `disables` (the default) ends the trap. `spends` sets it off harmlessly. `opens` frees all whom it holds,
   * and `hinders` only runs `effects`; these two can be tried only after it has gone off. `learns` is study:
   * it runs `effects`, and never sets the trap off. `weakens` halves the damage of its `element`.
   */
  readonly result?: (typeof DISABLE_RESULTS)[number];
  /** Only a player's choice, such as a spell: the odds never try it. */
  readonly byChoice?: boolean;
  /** It may be tried again even in a system that allows one try. */
  readonly repeatable?: boolean;
  /** It is no use while the trap is running. */
  readonly beforehand?: boolean;
  /** Success takes out one of this part, in place of the whole trap. */
  readonly part?: string;
  /** The id of the element that it works on. One that `disables` then stops that element, and not the whole trap. */
  readonly element?: string;
  /** Stopping its `element` stops the whole trap, so it can also be done before that goes off. */
  readonly ends?: boolean;
  /** The id of the zone where it must be done, while the trap runs. */
  readonly zone?: string;
  /** How many successes it takes. */
  readonly successes?: number;
  /** Checks of one stage are alternatives, and every stage must be beaten. The default is 1. */
  readonly stage?: number;
  /** Who can try it, as a test on `victim`: `victim.held`. */
  readonly requires?: Amount;
  readonly effects?: Effects;
}

export const BYPASS_KINDS = ["lock", "hidden switch", "hidden lock", "other"] as const;

/** How the trap's owners get past it. It turns the trap off until someone turns it on again. */
export interface Bypass {
  readonly kind: (typeof BYPASS_KINDS)[number];
  readonly label: string;
  /** What works it with no roll: `the key card`. */
  readonly key?: string;
  /** The check to locate a hidden one. */
  readonly find?: CheckSpec;
  /** The check to work it without its key. */
  readonly open?: CheckSpec;
}

/** Something to attack. When the last of a part is gone, the trap is disabled. */
export interface Part {
  /** Also the name, in expressions, of how many are left. */
  readonly id: string;
  readonly name: string;
  readonly count?: number;
  readonly hp: number;
  /** Its defences, in the system's words: `eac`, `hardness`. */
  readonly figures: Readonly<Record<string, number>>;
  /** The trap goes on working without it. */
  readonly inessential?: boolean;
  /** The trap works until all of the parts that have this mark are gone. */
  readonly jointly?: boolean;
  /** What destroying one sets off, with the attacker as the one who set it off. */
  readonly lastEffect?: Effects;
}

export const RESPONSE_GOALS = ["escape", "rescue", "cure", "resist", "spread"] as const;

/** What characters can do about the trap once it has caught someone. Its effects fall on that someone. */
export interface TrapResponse {
  /** What the character does: `climb the chute`. */
  readonly label: string;
  /**
   * `escape`: one who is held gets clear. `rescue`: one who is free gets a held one clear.
   * `cure`: anyone ends `condition` on a sufferer. `resist`: a sufferer fights it.
   * `spread`: a sufferer's `condition` reaches someone else.
   */
  readonly goal: (typeof RESPONSE_GOALS)[number];
  readonly condition?: string;
  /** Only a player's choice, such as a spell, or what needs something that may not be at hand: the odds never try it. */
  readonly byChoice?: boolean;
  /** Left out, it always works. */
  readonly check?: CheckSpec;
  /** How long it takes. The default is one round. */
  readonly rounds?: number;
  /** How many successes in a row it takes. `victim.progress` counts them. */
  readonly successes?: number;
  /** How many tries at an escape or a rescue fit into one turn. They stop once the victim is free. */
  readonly tries?: number;
  /** Whom it can help, as a test on `victim`. */
  readonly requires?: Amount;
  /** What success brings, beside reaching the goal. */
  readonly success?: Effects;
  /** Left out, a partial success is a failure. */
  readonly partial?: Effects;
  readonly failure?: Effects;
  /** Left out, a fumble is a failure. */
  readonly fumble?: Effects;
}

/** Whether and when a trap is armed again after it goes off. */
export type Reset =
  { readonly kind: "none" | "manual" | "immediate" } | { readonly kind: "timed"; readonly rounds: Amount };

/** A number that a trap leaves open, such as a pit's depth. */
export interface Parameter {
  readonly value: number;
  readonly about: string;
  readonly min?: number;
  readonly max?: number;
}

/** What a condition does to a character who has it. */
export interface ConditionRule {
  readonly about: string;
  /** Its name is a thing that the sufferer has, such as `spider venom`, and not a thing that they are. */
  readonly noun?: boolean;
  /** The sufferer cannot work on the trap, leave or help. */
  readonly cannotAct?: boolean;
  /** It is as bad as being put out of action, though the sufferer can act: a fatal disease. */
  readonly grave?: boolean;
  /** While it lasts, this other condition does not stop the sufferer from acting. */
  readonly suspends?: string;
  /** How many rounds it lasts where nothing gives it a duration. Left out, it lasts until something ends it. */
  readonly rounds?: number;
  /** When it runs out, the sufferer has this milder condition for a round. */
  readonly eases?: string;
  /** The sufferer ends it on their turn, if they can act and move. */
  readonly voluntary?: boolean;
  /** The sufferer takes 1 damage for each action that they spend on the trap or on someone else. Moving costs nothing. */
  readonly strains?: boolean;
  /** What it adds to rolls and defences, by the system's names for them: `{ reflex: -2, ac: -2 }`. */
  readonly modifiers?: Readonly<Record<string, number>>;
  /** The modifiers count once for each point of this mark of the sufferer's, which a `set` effect gives: `sapped`. */
  readonly per?: string;
  /** Skills that the sufferer cannot try, and saves that they fail. `notice` and `disable` stand for all such checks. */
  readonly forbids?: readonly string[];
  /** The share of their speed that is left. At 0 they cannot leave unless someone drags them. */
  readonly speed?: number;
  /** The sufferer is somewhere else, or shut away: they cannot help the others, and first aid cannot reach them. */
  readonly away?: boolean;
  /**
   * The party has lost the character, in these words: `turned to stone`. It weighs as a death where the condition has
   * no duration, or a course that ends in death.
   */
  readonly loss?: string;
  readonly course?: Course;
  /** Why it changes no roll, figure or choice that Trapwright follows. */
  readonly noEffect?: string;
}

/** What a condition does as hours and days pass. Whatever happens within minutes is a `rounds` effect instead. */
export interface Course {
  readonly every?: { readonly amount: number; readonly unit: TimeUnit };
  /** What happens each time that `every` has passed. */
  readonly each?: Effects;
  /** What happens when its duration runs out. A cure comes before that, and so prevents it. */
  readonly end?: Effects;
}

/** A door or chest with nothing on it to find. */
export function isUntrapped({ barrier, effects }: Trap): boolean {
  return barrier !== undefined && effects.length === 0;
}
