import { InputError } from "../../common/errors.ts";
import { sameValue } from "../../common/values.ts";
import { sole } from "../../engine/card/outline.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import { settleRules } from "../../engine/rules.ts";
import type { Effect } from "../../model/effects.ts";
import { NOTE_LABELS } from "../../model/notes.ts";
import type { CardWords, Gist } from "../../model/terms.ts";
import type { Trap } from "../../model/trap.ts";
import { assemble, designOf } from "./assemble.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { choicesOf } from "./choices.ts";
import { THE_MONSTERS } from "./design.ts";

/**
 * A design's gist is never stored. The trap is built again from its id, under the default assumptions, and has the gist
 * only if its rules are still the same. So an edit, a tuning or a house rule that changes them drops it.
 */

const RULES = ["effects", "responses", "conditions", "counters", "setup", "parameters"] as const;

/** The notes that no gist retells. */
const UNTOLD = [NOTE_LABELS.place, NOTE_LABELS.warning, "Breath", "Confusion", "Maker", "Monsters"];

const bringsMonsters = (effect: Effect): boolean =>
  effect.kind === "encounter" ||
  (effect.kind === "table" && effect.rows.every(({ effects }) => sole(effects)?.kind === "encounter"));

function unchangedGist({ trap, phrase, amount }: CardWords): Gist | undefined {
  const choices = choicesOf(trap.id);
  if (!choices) return undefined;
  const rules = settleRules(ASSUMPTIONS);
  const { gist: own, gistAfter, effects, notes = {} } = designOf(choices, rules);
  // A bare count of creatures is made a sentence, and their notes stay in sight.
  const gist = own ?? (sole(effects)?.kind === "encounter" ? [`The party faces ${THE_MONSTERS}.`] : undefined);
  if (!gist) return undefined;
  const built: Trap = assemble(choices, rules);
  if (RULES.some((field) => !sameValue(built[field], trap[field]))) return undefined;
  if (Object.entries(notes).some(([label, text]) => trap.notes?.[label] !== text)) return undefined;
  const monsters = allEffects(trap.effects).filter(bringsMonsters).slice(0, 1);
  const onset =
    trap.parameters?.timer &&
    `It goes off ${amount("timer")} round${trap.parameters.timer.value > 1 ? "s" : ""} after it is tripped. `;
  return {
    effect: gist.map(
      (line, index) => `${(index === 0 && onset) || ""}${line.replace(THE_MONSTERS, () => phrase(monsters))}`,
    ),
    responses: gistAfter,
    unfoldedNotes: own ? UNTOLD : [...UNTOLD, ...Object.keys(notes)],
  };
}

export function gist(card: CardWords): Gist | undefined {
  try {
    return unchangedGist(card);
  } catch (error) {
    // A GM's own trap can have any id.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
