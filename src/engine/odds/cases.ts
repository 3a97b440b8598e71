import type { Body } from "../../model/damage.ts";
import type { Grain } from "../interpreter/driver.ts";
import type { Stretch } from "./slices.ts";

/** In place of a fact's place in a `FactSet`: a member's damage, which no set holds. */
export const DAMAGE_PLACE = -1;

/** All that may be so at one point of a story, with the chance of each. They never change: each step makes new ones. */
export interface Cases {
  /** The value of a fact, if it is the same in them all. */
  soleValue(owner: number, place: number, grain: Grain | undefined): number | undefined;
  /** The cases for each value of a fact. */
  split(owner: number, place: number, grain: Grain | undefined): Part<number>[];
  with(owner: number, place: number, value: number): Cases;
  /** After a blow that deals damage with these chances. With no body, it cannot kill. */
  struck(member: number, blow: Stretch, body: Body | undefined): Cases;
  /** The sum of some cases of this kind. */
  sumOf(parts: readonly Share[]): Cases;
}

/** Cases whose chances are all to be multiplied by `chance`. */
export interface Share {
  readonly cases: Cases;
  chance: number;
}

export interface Part<Answer> extends Share {
  readonly answer: Answer;
}

export function part<Answer>(cases: Cases, chance: number, answer: Answer): Part<Answer> {
  return { cases, chance, answer };
}

export class OverBudget extends Error {}

/** Work that the solver may still do. A unit is about one step on one world or one slice. */
export interface Budget {
  left: number;
}

export function spend(budget: Budget, work: number): void {
  budget.left -= work;
  if (budget.left < 0) throw new OverBudget();
}
