import type { AttackEffect } from "../../../../model/effects.ts";
import type { Sentence } from "../../../d20/reading/tokens.ts";
import type { Deed, StrikeStep } from "../deeds.ts";
import type { Setting } from "../harms.ts";
import type { SaveStep } from "../saves.ts";

export interface StorySetting extends Setting {
  /** The Strike that some words speak of. */
  strike(words: string): AttackEffect | undefined;
  /** Whether the entry of this name is an action, which picks its own targets. */
  isAction(name: string): boolean;
}

/** What has been read of an entry so far. */
export interface StoryState {
  readonly setting: StorySetting;
  readonly sentences: readonly Sentence[];
  /** The entry is a Strike's own line. */
  readonly isOfStrike: boolean;
  /** What follows from the results of the Strike whose own line this is. */
  readonly ownStrike: StrikeStep["outcomes"];
  readonly deeds: Deed[];
  /** The last of the deeds, which is still being read. */
  readonly deed: Deed;
  /** The roll that a result would follow from. */
  readonly last: SaveStep | StrikeStep | undefined;
}
