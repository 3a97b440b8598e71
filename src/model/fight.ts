import type { Danger } from "./danger.ts";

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
