import type { Effect } from "../../../model/effects.ts";
import { blast, damage, everyoneIn, fall, halves, held, negates, snared, times } from "../blocks.ts";
import { ABILITY_NAMES, type Ability } from "../characters.ts";
import { DICE, SPAN, STATES, stateOf, TYPES, typeOf } from "./phrases.ts";

const SAVE = new RegExp(String.raw`DC (\d+) (${Object.values(ABILITY_NAMES).join("|")}) sav(?:ing throw|e)`, "i");
const BLOW = new RegExp(
  String.raw`(?:\b\d+ \((${DICE})\)|(${DICE}|\b\d{1,3})) (${TYPES}) damage( from the fall)?`,
  "gi",
);
const STATE = new RegExp(String.raw`\b(?:be|is|are|and|knocked|the) (${STATES})\b(?: condition)?${SPAN}`, "gi");
const VOLLEY = new RegExp(`struck by (${DICE})`);
const AREA = /^(?:(?:each|any) creature|those|everyone|whenever the \w+ enters)/i;

function outcomeOf(text: string, shared: boolean): Effect[] {
  const [, volley] = VOLLEY.exec(text) ?? [];
  const blows = [...text.matchAll(BLOW)].flatMap(([, bracketed, bare, type, fell]) => {
    const amount = bracketed ?? (Number(bare) || String(bare));
    return fell
      ? [held("drops into the pit"), fall(amount)]
      : (shared && !volley ? blast : damage)(amount, typeOf(type));
  });
  const states = [...text.matchAll(STATE)].flatMap(([, name = "", amount, unit]) =>
    /restrained/i.test(name) && !amount ? snared("is caught") : stateOf(name, amount, unit),
  );
  return [...(volley && blows.length > 0 ? [times(volley, ...blows)] : blows), ...states];
}

/** What a sentence does to its victims, and the words of it that were not used. What follows a save is for a failure. */
export function harmIn(sentence: string): { effects: Effect[]; rest: string } | undefined {
  const save = SAVE.exec(sentence);
  if (!save && !/\b(takes?|taking)\b/.test(sentence)) return undefined;
  const wide = AREA.test(sentence);
  const effects = outcomeOf(sentence.slice(0, save?.index), wide);
  if (save) {
    const [failed = "", passed = ""] = sentence.slice(save.index).split(/(?=On a successful save)/);
    const failure = outcomeOf(failed, wide);
    if (failure.length === 0 || outcomeOf(passed, wide).length > 0) return undefined;
    const ability = save[2]?.slice(0, 3).toLowerCase() as Ability;
    effects.push((/half as much|half damage/.test(sentence) ? halves : negates)(ability, Number(save[1]), ...failure));
  }
  if (effects.length === 0) return undefined;
  const rest = [SAVE, BLOW, STATE, VOLLEY].reduce((left, used) => left.replace(used, ""), sentence);
  return { effects: wide ? [everyoneIn("its area", ...effects)] : effects, rest };
}
