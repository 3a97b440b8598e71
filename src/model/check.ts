import { type Dice, parseDice } from "../dice/dice.ts";
import type { ConditionRule } from "./trap.ts";

/**
 * How a roll turns out for whoever makes it. An attack that hits is a `success`. A disable check that sets the
 * trap off is a `fumble`. `evaded` is a success so complete that not even a partial effect follows.
 */
export const OUTCOMES = ["critical", "evaded", "success", "partial", "failure", "fumble"] as const;
/** How a check turns out. */
export type Outcome = (typeof OUTCOMES)[number];

export function passes(outcome: Outcome): boolean {
  return outcome === "success" || outcome === "critical" || outcome === "evaded";
}

/** What the engine asks a system to turn into dice. */
export interface CheckRequest {
  /** `attack` is the trap's roll against the character, and `skill` then names the defence. */
  readonly role: "attack" | "resist" | "notice" | "disable" | "task" | "initiative";
  readonly skill: string;
  readonly label?: string;
  readonly dc?: number;
  readonly bonus?: number;
  readonly traits?: readonly string[];
  readonly figures?: Readonly<Record<string, number>>;
  /** A chance to notice in passing, which is no search. */
  readonly glance?: boolean;
  /** It is made to aid another, and a success that is not enough for the task is `partial`. */
  readonly aiding?: boolean;
  /** A success still brings some effect. */
  readonly lessens?: boolean;
  /** The roll is for this item, not for its carrier. */
  readonly item?: Item;
}

export interface Item {
  readonly name: string;
  readonly figures: Readonly<Record<string, number>>;
}

/** The state that a character is in at the moment of a roll. */
export interface MemberStatus {
  readonly down: boolean;
  /** How many of the body's `woundedAt` marks their damage has reached. */
  readonly wounds?: number;
  readonly conditions: readonly { readonly name: string; readonly item?: string; readonly rule: ConditionRule }[];
}

export const FRESH: MemberStatus = { down: false, conditions: [] };

export interface Modifier {
  readonly label: string;
  readonly value: number;
}

/** A roll with its rule. Play and odds both get its outcome from `judge`. */
export interface Check {
  /** `Reflex save` */
  readonly label: string;
  /** A plain number where nothing is rolled. */
  readonly dice: Dice;
  /** What is added to the dice to make the total that a player announces. */
  readonly modifiers: readonly Modifier[];
  /** `DC 14` */
  readonly target: string;
  /** Low is good, so the modifiers move the target and the player announces the bare roll. */
  readonly under?: boolean;
  /** `extra` is a further modifier in the roller's favour, such as one that the GM adds. */
  judge(rolled: number, extra: number): Outcome;
  /** The system's own words for the result, where it has any: `hard success`. */
  degree?(rolled: number, extra: number): string | undefined;
}

export const SURE: Check = {
  label: "task",
  dice: parseDice("0"),
  modifiers: [],
  target: "no roll",
  judge: () => "success",
};

export function bonusOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, modifier) => sum + modifier.value, 0);
}
