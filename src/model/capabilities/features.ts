import type { SettledRules } from "../assumptions.ts";
import type { Character } from "../characters.ts";
import type { CheckRequest, MemberStatus } from "../check.ts";
import type { Effect } from "../effects.ts";
import type { FeatureRule } from "../features.ts";
import type { Trap } from "../trap.ts";

/** The features that a system knows, in the vocabulary of `../features.ts`. The engine applies them. */
export interface SystemFeatures<C extends Character> {
  readonly known: readonly KnownFeature<C>[];
  /** Whether a name that is not known is of something that never bears on traps. Any other is "not counted". */
  passesOver?(name: string, character: C): boolean;
  /** What the character has without listing it that may bear on traps, and is not counted: `Drow traits`. */
  leavesOut?(character: C): readonly string[];
  /** The known feature that a name on this character's sheet means, where its name and aliases do not settle it. */
  meaning?(name: string, character: C): string | undefined;

  /** Whether a roll of this skill is a save. Left out, every roll to resist a trap is one, and no other. */
  isSave?(skill: string): boolean;
  /** Where a request offers a choice of skills, a request for each. The character uses the best, features counted. */
  alternatives?(request: CheckRequest, rules: SettledRules): readonly CheckRequest[];
  /** The system's `check` reads the traits `advantage` and `disadvantage`. Otherwise the engine rolls twice for it. */
  readonly readsAdvantage?: boolean;
  /** More words for what an effect of a trap comes from, such as `inhaled`. They count as traits of the effect. */
  causes?(effect: Effect, trap: Trap): readonly string[];
  /** Words for what a whole trap is, such as `disease`. */
  kindsOf?(trap: Trap): readonly string[];
  /** Words for a feature's `unless` that are no one condition. */
  readonly states?: Readonly<Record<string, { holds(status: MemberStatus, character: C): boolean }>>;
  /** Every word that `causes` or `kindsOf` can give, and any other trait that a GM's feature may be `against`. */
  readonly causeWords?: readonly string[];
  /** Whether damage that a feature halves is rounded up. Left out, it is rounded down. */
  roundsUp?(rules: SettledRules): boolean;
  /** What a feature's `cost` is paid from. Without it, no feature has a cost. */
  readonly pool?: Pool<C>;
  /** The save that keeps a feature's `concentration` through a blow. Without it, a blow calls for none. */
  readonly concentration?: ConcentrationSave<C>;
}

interface Pool<C extends Character> {
  readonly name: string;
  /** The counter of the rules for the dying that holds the points that are gone. */
  readonly counter: string;
  size(character: C): number;
  /** The points that are never spent on a feature. */
  keptBack(character: C): number;
}

export interface ConcentrationSave<C extends Character> {
  readonly skill: string;
  dc(dealt: number, character: C): number;
  /** The least damage that is sure to have the same DC as `dealt`. */
  leastAlike(dealt: number): number;
}

export interface KnownFeature<C extends Character> {
  /** As the log gives it. It and its aliases are matched whatever their case, spacing or punctuation. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What it does to traps, in our own words: `Rolls a natural 1 again.` */
  readonly about: string;
  /** Whether the character has it without listing it, by their species, class, subclass or gear. */
  grantedTo?(character: C): boolean;
  /**
   * For one that the system's own rules apply: whether it has a hand in this trap's figures. If it has no `rules`
   * besides, only those whom it is `grantedTo` have it, and for anyone else who lists it, it is "not counted".
   */
  appliesTo?(trap: Trap, rules: SettledRules): boolean;
  /**
   * What it does for this character. There are none where it is in their printed figures already, as Expertise is.
   * It is given no assumptions, since uses and hit points are shown where there are none: a choice that changes it,
   * such as an edition, must be on the character. A rule that only applies under an assumption says so in `assuming`.
   */
  rules(character: C): readonly FeatureRule[];
}
