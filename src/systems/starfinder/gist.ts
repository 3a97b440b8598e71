import { own } from "../../common/records.ts";
import { counted, sentence } from "../../common/words.ts";
import type { CardWords, Gist } from "../../model/terms.ts";
import type { Trap } from "../../model/trap.ts";
import { blankFiller, isAsBuilt } from "../neutral/plain-words.ts";
import { BREAKING, PLAIN_LINES } from "./plain-lines.ts";
import { terms } from "./terms.ts";

/** Fills a mechanism's plain lines with one trap's figures. */

/** A poison's state, less the ability that keeps it apart from the ordinary condition. */
const stateName = (name: string): string => name.replace(/ \(\w+\)$/, "");

/** What a poison's states mean, with their wearing off told once. */
function poisonMeans({ conditions = {} }: Trap): string[] | undefined {
  const states = Object.entries(conditions).filter(([name]) => stateName(name) !== name);
  const days = states[0]?.[1].course?.every?.amount;
  if (days === undefined) return undefined;
  const bedridden = states.some(([, { cannotAct }]) => cannotAct) ? ", or 1 day for one who cannot act" : "";
  return [
    states.map(([name, { about }]) => sentence(`${stateName(name)}: ${about}`)).join(" "),
    `Each step wears off with ${counted(days, "day")} of rest${bedridden}.`,
  ];
}

/** `rebuild` gives the built-in trap of an id. One that an edit, a tuning or a house rule has changed has no gist. */
export function gistOf(words: CardWords, rebuild: (id: string) => Trap | undefined): Gist | undefined {
  const { trap } = words;
  const [, mechanism = ""] = /^starfinder\/([^.]+)/.exec(trap.id) ?? [];
  const lines = own(PLAIN_LINES, mechanism);
  if (!lines || !isAsBuilt(trap, rebuild)) return undefined;
  const filled = blankFiller(words, {
    save: ({ skill, dc = 0 }) => terms.check(skill, words.amount(dc)),
    attack: ({ bonus, against, traits = [] }) => terms.attack(words.bonus(bonus), against, traits),
    step: stateName,
  });
  const breaking = own(BREAKING, mechanism);
  return { effect: lines.map(filled), whole: true, means: poisonMeans(trap), breaking: breaking && filled(breaking) };
}
