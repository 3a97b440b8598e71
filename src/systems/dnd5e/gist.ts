import { own } from "../../common/records.ts";
import type { CardWords, Gist } from "../../model/terms.ts";
import type { Trap } from "../../model/trap.ts";
import { blankFiller, isAsBuilt } from "../neutral/plain-words.ts";
import { skillName } from "./checks.ts";
import { PLAIN_LINES } from "./plain-lines.ts";

/** A stock mechanism's plain lines, with one trap's figures. `rebuild` gives the built-in trap of an id. */
export function gistOf(words: CardWords, rebuild: (id: string) => Trap | undefined): Gist | undefined {
  const [, mechanism = ""] = /^dnd5e\/([^.]+)/.exec(words.trap.id) ?? [];
  const lines = own(PLAIN_LINES, mechanism);
  if (!lines || !isAsBuilt(words.trap, rebuild)) return undefined;
  const filled = blankFiller(words, {
    save: ({ skill, dc = 0 }) => `DC ${words.amount(dc)} ${skillName(skill)}`,
    attack: ({ bonus }) => `${words.bonus(bonus)} to hit`,
  });
  return { effect: lines.map(filled), whole: true };
}
