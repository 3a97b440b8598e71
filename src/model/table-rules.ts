import type { Dice } from "../dice/dice.ts";
import type { SettledRules } from "./assumptions.ts";
import type { Character } from "./characters.ts";
import type { Check, CheckRequest, MemberStatus, Outcome } from "./check.ts";
import type { Blow } from "./damage.ts";
import type { Part, Trap } from "./trap.ts";

/** The rules of a system that matter only at the table. The odds read none of them but `manners`. */
export interface TableRules<C extends Character> {
  /** The skill that a search uses. It cannot depend on the trap, or a search would give the trap away. */
  readonly searchSkill: string;
  /** Its checks read the traits `advantage` and `disadvantage`. */
  readonly hasAdvantage?: boolean;
  /** Rounds that a search or a disable check takes when nothing is running. */
  time(request: CheckRequest, character: C, rules: SettledRules): Dice;
  /** The ways to make a check, other than rolling for it, that are open now. */
  manners(request: CheckRequest, character: C, circumstances: Circumstances, rules: SettledRules): readonly Manner[];
  /** Helping another's check: what the helper must roll, what it adds and how many may help. */
  aid?(rules: SettledRules, request?: CheckRequest): Aid;
  strike(part: Part, strike: Strike, character: C, status: MemberStatus, rules: SettledRules): PartAttack;
  /** Whether the part can be attacked at all. Left out, every part can. */
  canStrike?(part: Part): boolean;
  /** Rounds that so many take to search an area together, where the rules say. */
  sweepTime?(area: number, searchers: number, manner: string | undefined, rules: SettledRules): number;
  /** A door that this character's search for traps may come upon, whether or not there is a trap. */
  hiddenDoor?(character: C, manner: string | undefined, rules: SettledRules): HiddenDoor | undefined;
  /** How many rounds apart wandering monsters are checked for, and the d6 face from which they come. */
  wandering?(rules: SettledRules): { readonly every: number; readonly from: number } | undefined;
  xp(trap: Trap): number;
  /** The XP as a card gives it, where one number does not say it all. */
  xpText?(trap: Trap): string;
  /** The XP for a feat, where that depends on the feat or on who did it. Otherwise the party earns `xp`. */
  award?(
    trap: Trap,
    feat: Feat,
    by: C | undefined,
    rules: SettledRules,
    party: readonly C[],
  ): { readonly xp: number; readonly to: string };

  /** What the character has left, in the system's terms. */
  gauges(character: C, facts: MemberFacts): readonly Gauge[];
  setGauge(character: C, facts: MemberFacts, gauge: string, left: number): void;
  /** A word for one who is down: `dying`, `stable`. */
  plight(character: C, facts: MemberFacts): string;
  /** Brings the gauges up to date with a blow that has just been counted. Returns lines for the log. */
  afterBlow?(character: C, facts: MemberFacts, dealt: number): readonly string[];
  /** Harm is coming from a new source: the trap has been set off, or the GM deals damage. */
  newDanger?(character: C, facts: MemberFacts): void;
  /** What the character can do about their own wounds, other than to stop dying. */
  care?(character: C, facts: MemberFacts): readonly Care[];
}

export interface HiddenDoor {
  /** `secret door` */
  readonly name: string;
  /** The highest face of a d6 that finds it. */
  readonly inSix: number;
}

export interface Aid {
  readonly dc: number;
  readonly bonus: number;
  readonly limit: number;
  /** What is added in place of `bonus`, where that goes by the helper's degree of success. */
  bonusFor?(outcome: Outcome, helper: Character): number;
  /** The helper tries the task itself, and passing it is enough. A `partial` result gives the other's check this trait. */
  readonly alongside?: string;
}

/** How a trap was overcome. `triggering` is setting it off harmlessly. */
export type Feat = "disabling" | "bypassing" | "triggering" | "avoiding" | "enduring";

export interface Circumstances {
  /** The trap is going off. */
  readonly running: boolean;
  /** Rounds until the trap is armed again: 0 if it is armed, Infinity if it will not reset by itself. */
  readonly safeFor: number;
}

export interface Manner {
  /** `take-20` */
  readonly id: string;
  /** Stands for the dice. */
  readonly rolled?: number;
  /** Is added to the dice. */
  readonly bonus?: number;
  /** It cannot fail. */
  readonly sure?: boolean;
  /** Left out, it takes as long as rolling would. */
  readonly rounds?: number | Dice;
}

/** An attack on a part. What is left out comes from the character's weapon. */
export interface Strike {
  readonly damage?: string;
  readonly type?: string;
  /** For a spell or a grenade: the part saves for half, in place of an attack roll. */
  readonly save?: string;
  readonly dc?: number;
}

export interface PartAttack {
  readonly check: Check;
  /** The blow that follows each way the check can go, if any. */
  blow(passed: boolean, outcome: Outcome): Blow | undefined;
  /** The part stops working once it has no more hit points than this. Left out, it works until it has none. */
  readonly brokenAt?: number;
  /** A hit sets an armed trap off, unless it puts the trap out of action. */
  readonly setsOff?: boolean;
}

/** One member's numbers in a game: those of the engine, and any that the system keeps there. */
export type MemberFacts = Record<string, number>;

/** One of a character's pools, such as hit points or stamina, and how much of it is left. */
export interface Gauge {
  /** `hp` */
  readonly id: string;
  readonly name: string;
  readonly left: number;
  readonly max: number;
  /** Damage does not come off it. */
  readonly reserve?: boolean;
}

export interface Care {
  readonly id: string;
  readonly label: string;
  readonly rounds: number;
  /** Returns a line for the log. */
  apply(facts: MemberFacts): string;
}
