import { type Dice, parseDice } from "../../dice/dice.ts";
import { bonusOf, type Check, type CheckRequest, type Modifier, type Outcome, SURE } from "../../model/check.ts";
import type { D20Rules } from "./assumptions.ts";

/** A d20 and modifiers against a DC or an AC. The roll is the same in every game, and each grades it in its own way. */

const D20: Dice = parseDice("1d20");

/** The total that a roll must reach, and how a log names it. */
export interface TargetNumber {
  readonly total: number;
  readonly text: string;
}

export interface D20Roll {
  readonly label: string;
  /** Left out, it is one d20. */
  readonly dice?: Dice;
  readonly modifiers: readonly Modifier[];
  readonly target: TargetNumber;
}

/**
 * Turns a roll into an outcome. `margin` is the total less the target, so 0 just succeeds, and `natural` is the face of
 * the die. Those two are all that a game with four degrees of success needs, too.
 */
export type Grading = (margin: number, natural: number) => Outcome;

export function d20Check({ label, dice = D20, modifiers, target }: D20Roll, grade: Grading): Check {
  const needed = target.total - bonusOf(modifiers);
  return {
    label,
    dice,
    modifiers,
    target: target.text,
    judge: (rolled, extra) => grade(rolled + extra - needed, rolled),
  };
}

/** A save whose outcome is settled without a roll. */
export function unrolledSave(label: string, target: TargetNumber, outcome: Outcome): Check {
  return { ...SURE, label, target: target.text, judge: () => outcome };
}

export const againstDc = (dc: number): TargetNumber => ({ total: dc, text: `DC ${dc}` });

/** A check's DC, or for initiative the trap's own total, where a house rule may give ties to the trap. */
export function targetOf({ role, dc = 0 }: CheckRequest, rules: D20Rules): TargetNumber {
  if (role !== "initiative") return againstDc(dc);
  return { total: rules["initiative-ties"] === "trap" ? dc + 1 : dc, text: `the trap's ${dc}` };
}

/** A natural 20 always succeeds, and a natural 1 always fails. Each game says which of its rolls go by this. */
export function succeedsWithNaturals(margin: number, natural: number): boolean {
  return natural === 20 || (natural !== 1 && margin >= 0);
}

/** The grading of a roll that goes by natural 1s and 20s, and has no critical result. */
export const withNaturals: Grading = (margin, natural) =>
  succeedsWithNaturals(margin, natural) ? "success" : "failure";

/** For a check that no failure can make set the trap off. */
export const NEVER_TRIGGERS: number = Number.POSITIVE_INFINITY;

/** A skill check takes no notice of natural 1s and 20s. Failing by `triggerMargin` or more sets the trap off. */
export function skillOutcome(margin: number, triggerMargin: number): Outcome {
  if (margin >= 0) return "success";
  return -margin >= triggerMargin ? "fumble" : "failure";
}

/** A modifier to spread into a list. One that adds nothing is left out. */
export function modifierIf(applies: unknown, label: string, value: number): Modifier[] {
  return applies && value !== 0 ? [{ label, value }] : [];
}

/** What the trap itself adds to a character's roll. */
export const circumstance = ({ bonus = 0 }: CheckRequest): Modifier[] => modifierIf(true, "circumstance", bonus);

export const attackBonus = (value: number): Modifier => ({ label: "attack bonus", value });
