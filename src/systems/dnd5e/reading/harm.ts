import type { Effect } from "../../../model/effects.ts";
import { ABILITY_NAMES, type Ability } from "../../d20/abilities.ts";
import { pattern } from "../../d20/phrases.ts";
import { blast, damage, everyoneIn, fall, held, saveHalves, saveNegates, times } from "../blocks.ts";
import { CONDITION, conditionOf, DICE, DURATION, TYPE, typeOf } from "./phrases.ts";

const SAVE = pattern`DC (\d+) (${Object.values(ABILITY_NAMES).join("|")}) sav(?:ing throw|e)`;
const BLOW = new RegExp(
  String.raw`(?:\b\d+ \((${DICE})\)|(${DICE}|\b\d{1,3})) (${TYPE}) damage( from the fall)?`,
  "gi",
);
const SUFFERED = new RegExp(
  String.raw`\b(?:be|is|are|and|knocked|the) (${CONDITION})\b(?: condition)?${DURATION}`,
  "gi",
);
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
  const conditions = [...text.matchAll(SUFFERED)].flatMap(([, name = "", amount, unit]) =>
    conditionOf(name, amount, unit),
  );
  return [...(volley && blows.length > 0 ? [times(volley, ...blows)] : blows), ...conditions];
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
    effects.push(
      (/half as much|half damage/.test(sentence) ? saveHalves : saveNegates)(ability, Number(save[1]), ...failure),
    );
  }
  if (effects.length === 0) return undefined;
  const rest = [SAVE, BLOW, SUFFERED, VOLLEY].reduce((left, used) => left.replace(used, ""), sentence);
  return { effects: wide ? [everyoneIn("its area", ...effects)] : effects, rest };
}
