import { InputError } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { sameValue } from "../../common/values.ts";
import { counted, sentence } from "../../common/words.ts";
import { allEffects } from "../../engine/effect-tree.ts";
import type { Effect } from "../../model/effects.ts";
import type { CardWords, Gist } from "../../model/terms.ts";
import type { Trap } from "../../model/trap.ts";
import { BREAKING, PLAIN_LINES } from "./plain-lines.ts";
import { terms } from "./terms.ts";

/** Fills a mechanism's plain lines with one trap's figures. */

/** A poison's state, less the ability that keeps it apart from the ordinary condition. */
const stateName = (name: string): string => name.replace(/ \(\w+\)$/, "");

function figureOf(words: CardWords, effect: Effect): readonly [slot: string, text: string] | undefined {
  switch (effect.kind) {
    case "damage":
      return ["damage", words.phrase([{ ...effect, bands: undefined }])];
    case "test":
      return ["save", terms.check(effect.skill, words.amount(effect.dc ?? 0))];
    case "attack":
      return ["attack", terms.attack(words.bonus(effect.bonus), effect.against, effect.traits ?? [])];
    case "worsen":
      return ["track", [...effect.track.map(stateName), ...(effect.fatal ? ["dead"] : [])].join(", ")];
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

const RULES = ["effects", "conditions", "parts"] as const;

/** `rebuild` gives the built-in trap of an id. One that an edit, a tuning or a house rule has changed has no gist. */
export function gistOf(words: CardWords, rebuild: (id: string) => Trap | undefined): Gist | undefined {
  const { trap } = words;
  const [, mechanism = ""] = /^starfinder\/([^.]+)/.exec(trap.id) ?? [];
  const lines = own(PLAIN_LINES, mechanism);
  if (!lines) return undefined;
  try {
    const built = rebuild(trap.id);
    if (!built || RULES.some((field) => !sameValue(built[field], trap[field]))) return undefined;
  } catch (error) {
    // A GM's own trap can have any id.
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const undoing = trap.parts?.flatMap(({ lastEffect = [] }) => lastEffect) ?? [];
  const figures = allEffects([...trap.effects, ...undoing]).map((effect) => figureOf(words, effect));
  const figure = (blank: string, slot: string, place: string): string =>
    figures.filter((one) => one?.[0] === slot)[Number(place || 1) - 1]?.[1] ?? blank;
  const filled = (line: string): string => line.replace(/\{([a-z]+)(\d?)\}/g, figure);
  const breaking = own(BREAKING, mechanism);
  return { effect: lines.map(filled), whole: true, means: poisonMeans(trap), breaking: breaking && filled(breaking) };
}
