import { InputError } from "../../common/errors.ts";
import { sameValue } from "../../common/values.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { AttackEffect, CheckEffect, Effect } from "../../model/effects.ts";
import type { CardWords } from "../../model/terms.ts";
import type { Trap } from "../../model/trap.ts";

/** A mechanism's plain lines have blanks, such as `{damage2}` for its second blow, which one trap's figures fill. */

const RULES = ["effects", "conditions", "parts"] as const;

/** `rebuild` gives the built-in trap of an id. Plain lines are untrue of one that an edit, a tuning or a house rule has changed. */
export function isAsBuilt(trap: Trap, rebuild: (id: string) => Trap | undefined): boolean {
  try {
    const built = rebuild(trap.id);
    return !!built && RULES.every((field) => sameValue(built[field], trap[field]));
  } catch (error) {
    // A GM's own trap can have any id.
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** How one game says a roll. */
export interface RollWords {
  save(effect: CheckEffect): string;
  attack(effect: AttackEffect): string;
  /** The name of one step on a track. */
  step?(name: string): string;
}

function figureOf(
  words: CardWords,
  rolls: RollWords,
  effect: Effect,
): readonly [slot: string, text: string] | undefined {
  switch (effect.kind) {
    case "damage":
      return ["damage", words.phrase([{ ...effect, bands: undefined }])];
    case "test":
      return ["save", rolls.save(effect)];
    case "attack":
      return ["attack", rolls.attack(effect)];
    case "worsen":
      return ["track", [...effect.track.map(rolls.step ?? String), ...(effect.fatal ? ["dead"] : [])].join(", ")];
    case "condition":
      return ["state", words.phrase([effect])];
    case "move":
      return ["move", words.phrase([effect])];
    case "encounter":
      return ["foes", words.phrase([effect])];
    default:
      return undefined;
  }
}

export function blankFiller(words: CardWords, rolls: RollWords): (line: string) => string {
  const { trap } = words;
  const undoing = trap.parts?.flatMap(({ lastEffect = [] }) => lastEffect) ?? [];
  const figures = allEffects([...trap.effects, ...undoing]).map((effect) => figureOf(words, rolls, effect));
  const figure = (blank: string, slot: string, place: string): string =>
    figures.filter((one) => one?.[0] === slot)[Number(place || 1) - 1]?.[1] ?? blank;
  return (line) => line.replace(/\{([a-z]+)(\d?)\}/g, figure);
}
