import type { CardSection, CardSectionId } from "../../model/card.ts";
import { RULING_NOTE } from "../../model/notes.ts";
import type { Trap } from "../../model/trap.ts";

/** Which parts of a long card can wait until the GM looks for them. */

const LATER: readonly CardSectionId[] = [
  "purpose",
  "tallies",
  "conditions",
  "study",
  "set-off",
  "bypass",
  "parts",
  "responses",
  "afterwards",
  "reset",
  "parameters",
  "options",
];

/** A trap that has one of these notes cannot be run without it. */
export const NEEDED_NOTES: readonly string[] = ["Puzzle", "Answer", "Choice", "Catch", "At the table", RULING_NOTE];

/**
 * Where finding and removing a trap have no DC, they are the same roll on every card. They can wait if a closer look has
 * already shown the players what there is to see.
 */
export function isRoutine({ closerLook, notice, disable }: Trap, id: CardSectionId): boolean {
  if (!closerLook || notice.dc !== undefined || notice.passive || notice.bonus) return false;
  const isUsual = disable.every(
    ({ skill, byChoice, result }) => result === "spends" || (!result && (byChoice || skill === notice.skill)),
  );
  return id === "notice" || (id === "disable" && isUsual);
}

/** `needed` are sections that would wait on most cards, but not on this one, and `routine` are the reverse. */
export function withFolds(
  sections: readonly CardSection[],
  unfoldedNotes: readonly string[] | "all",
  needed: readonly CardSection[],
  routine: readonly CardSection[],
): CardSection[] {
  // With no effect, it is the notes that say what happens.
  const notesWait = sections.some(({ id }) => id === "effect");
  const stays = (label: string): boolean =>
    unfoldedNotes === "all" || [...NEEDED_NOTES, ...unfoldedNotes].includes(label);
  const waits = ({ id, label }: CardSection): boolean =>
    id === "note" ? notesWait && !stays(label) : LATER.includes(id);
  return sections.map((section) =>
    (waits(section) && !needed.includes(section)) || routine.includes(section) ? { ...section, folded: true } : section,
  );
}
