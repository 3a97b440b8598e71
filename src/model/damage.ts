import type { Dice } from "../dice/dice.ts";

/** Damage on its way from a trap to a character. */

/** Damage as the effect tree gives it. */
export interface Hit {
  readonly dice: Dice;
  readonly type?: string;
  readonly traits: readonly string[];
  readonly fromAttack: boolean;
  readonly critical: boolean;
  readonly half: boolean;
  /** It follows from a save that was fumbled. It is `double` if that was a basic save. */
  readonly fumbled?: "plain" | "double";
  /** @internal The victim has the condition of the system's `shelter`. */
  readonly sheltered?: boolean;
  /** What the victim's features do to it. Unless the blow says that it is `softened`, the engine does that last. */
  readonly softening?: { readonly steps: readonly DamageStep[]; readonly resistance?: DamageStep };
}

/** One thing that happens to a damage roll on its way. Each game says which apply, and in what order. */
export interface DamageStep {
  readonly label: string;
  apply(amount: number): number;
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
  /** Words that the system's rules for the dying read. */
  readonly traits?: readonly string[];
  /** The system has put the hit's `softening` among its own steps. */
  readonly softened?: boolean;
  /** It is one type in a blow of several, whose sum kills outright at `kills`. `fallsShort` says that it never gets there. */
  readonly part?: {
    readonly kills: number;
    readonly isFirst: boolean;
    readonly isLast: boolean;
    readonly fallsShort: boolean;
    /** @internal Only what is left over at 0 hit points counts towards `kills`. The whole blow deals `most` at most. */
    readonly pastZero?: { readonly most: number };
  };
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
