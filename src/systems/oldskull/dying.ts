import type { DyingRules } from "../../model/dying.ts";
import { NO_ROLL } from "../../model/effects.ts";
import type { OldskullCharacter } from "./characters.ts";

/**
 * At 0 hit points or less a character bleeds until anyone gives aid, and any fresh wound kills them. Ruling: all the
 * damage of one round is one blow, so a wound is fresh only for one who has `fallen` in an earlier round.
 */
export const dying: DyingRules<OldskullCharacter, "fallen"> = {
  counters: ["fallen"],
  struck: ({ character, counters }) =>
    counters.fallen ? { becomes: "dead", text: `${character.name} was already down, and dies of it.` } : {},
  bleeds: true,
  afterRound: { fallen: 1 },
  firstAid: () => ({ id: "aid", label: "give aid", skill: NO_ROLL, result: "stops bleeding" }),
};
