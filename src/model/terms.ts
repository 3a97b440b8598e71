import type { Amount, Duration, Effect, Effects, TimeUnit } from "./effects.ts";
import type { Part, Trap } from "./trap.ts";

/** How a card words the pieces of an effect. */
export interface CardWords {
  readonly trap: Trap;
  /** Effects that something else may follow. */
  phrase(effects: Effects | undefined): string;
  /** The same as the rest of a line. */
  rest(effects: Effects | undefined): string;
  /** What follows a roll, with a heading for each text that is not empty. */
  headed(texts: readonly (readonly [heading: string, text: string])[]): string;
  amount(amount: Amount): string;
  bonus(amount: Amount): string;
  duration(duration: Duration): string;
}

/** @internal Plain lines for the table, which stand in for knotty machine-made ones. The card folds those beneath. */
export interface Gist {
  readonly effect: readonly string[];
  readonly responses?: readonly string[];
  /** The labels of the notes that stay in sight beside it. Left out, the card folds as it would without a gist. */
  readonly unfoldedNotes?: readonly string[];
  /** It leaves no rule out, so the card drops the machine-made lines, and explains only the conditions that it names. */
  readonly whole?: true;
  /** It stands in for what the conditions mean. */
  readonly means?: readonly string[];
  /** What follows "When destroyed", for a trap with one part. */
  readonly breaking?: string;
}

/** The system's own words, for cards, logs and messages. */
export interface Terms {
  /** The name of a trap's rating, in lower case. It is also the flag that picks one: `cr`. Some systems have none. */
  readonly ratingName?: string;
  readonly skills: readonly string[];
  /** The words for how hard a check is, in a system whose checks need no DC. A check request has them as traits. */
  readonly grades?: readonly string[];
  readonly defences: readonly string[];
  readonly damageTypes: readonly string[];
  /** @internal What the card says after a blow with such a trait, in place of the trait. An empty one goes unsaid. */
  readonly damageTraits?: Readonly<Record<string, string>>;
  /** The words that traps can be filtered by (see `featuresOf`). */
  readonly features: Readonly<Record<"types" | "triggers" | "effects", readonly string[]>>;
  readonly roundsIn: Readonly<Record<TimeUnit, number>>;
  /** The table keeps time in turns, not in rounds. */
  readonly countsTurns?: boolean;
  /** @internal A system with long cards gives this, and has them folded. These are the labels of the notes that stay in sight. */
  readonly unfoldedNotes?: readonly string[] | "all";
  /** `CR 1/2` */
  rating(level: number): string;
  parseRating(typed: string | number): number;
  /** How strong a creature is: `CR 1/2`. Left out, it is `level 3`. */
  creatureLevel?(level: number): string;
  /** `Reflex DC 14` */
  check(skill: string, dc: number | string | undefined, traits?: readonly string[]): string;
  /** @internal The skills that are rolled on d100, whose modifiers are in percent. */
  readonly inPercent?: readonly string[];
  /** `+11 ranged vs. EAC` */
  attack(bonus: string, against: string, traits: readonly string[]): string;
  /** @internal Words an effect that the game's own books write in a way of their own. Undefined leaves it to the card. */
  effect?(effect: Effect, card: CardWords): string | undefined;
  /** @internal Its rules have no "onset delay", so a card says "after 2 rounds". */
  readonly plainDelays?: true;
  /** @internal It must give none for a trap whose rules are not the ones that the gist was written for. */
  gist?(card: CardWords): Gist | undefined;
  /** The check to find a trap, where the game words that from the trap's side: `Stealth DC 20`. */
  notice?(trap: Trap): string | undefined;
  /** Its poisons and diseases go by stages, so a save may have an `affliction`. */
  readonly hasStages?: boolean;
  /** `EAC 14, KAC 20, hardness 20, 69 HP` */
  part(part: Part): string;
  /** `20 ft.` */
  distance(amount: number | string): string;
  /** Where the trap's figures come from, as lines for a card. */
  explain(trap: Trap): readonly string[];
  /** The assumptions that bear on the odds of a trap with these features (see `featuresOf`). */
  assumedFor(features: ReadonlySet<string>): readonly string[];
}
