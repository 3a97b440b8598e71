import { when } from "../../../engine/blocks.ts";
import type { Effects } from "../../../model/effects.ts";
import { trimmed } from "../../d20/reading/figures.ts";
import { type Token, textOf } from "../../d20/reading/tokens.ts";
import { type Findings, isTerm } from "./findings.ts";
import { usualDc } from "./ways.ts";

/** What hangs on a fact of the room that no stat block can give. Each fact becomes a number of the trap's own. */

export interface Proviso {
  readonly is: string;
  /** Follows "if" on the card. */
  readonly label: string;
}

const EVEN_CHANCE = 3;

function assume(name: string, about: string, value: number, max: number, words: Token, findings: Findings): void {
  findings.parameters[name] ??= { value, about: `${about} (our assumption)`, min: 0, max };
  findings.use("what it depends on", words);
  findings.remark(words, `We took ${about} to be ${value}. Change that with the trap's "${name}" number.`);
}

/** `state` follows "of": `touching the water`. */
function byChance(name: string, state: string, words: Token, findings: Findings): Proviso {
  assume(name, `the chance in 6 of ${state}`, EVEN_CHANCE, 6, words, findings);
  return { is: `1d6 <= ${name}`, label: state.replace(/^being /, "") };
}

const lastWord = (text: string): string => /[a-z]+(?=[^a-z]*$)/.exec(text.toLowerCase())?.[0] ?? "it";

export function provisoOf(token: Token<"term">, findings: Findings): Proviso {
  const { term, name = "", value } = token;
  if (term === "collides") return byChance(`into_${lastWord(name)}`, `being pushed into ${name}`, token, findings);
  if (term === "placed" || term === "eased")
    return byChance(`at_${lastWord(name)}`, /^\w+ing /.test(name) ? name : `being ${name}`, token, findings);
  if (term === "counteracts") {
    assume("spell_dc", "the DC of the victim's spell", usualDc(findings.block.level ?? 1), 60, token, findings);
    return {
      is: `1d20 + ${value} >= spell_dc`,
      label: `it counteracts their spell (+${value} against that spell's DC)`,
    };
  }
  const label = trimmed(name || textOf(token));
  const [number, usual] = term === "intact" ? ["as_built", 1] : ["other_way", 0];
  assume(number, `the switch that is 1 if ${label}`, usual, 1, token, findings);
  return { is: number, label };
}

/** The last words before a token, in its sentence, that make it depend on something. */
export function provisoOver(token: Token, findings: Findings): Proviso | undefined {
  const words = findings
    .sentenceOf(token)
    ?.tokens.findLast((one) => one.end <= token.start && isTerm(one, "collides", "intact", "counteracts"));
  return isTerm(words, "collides", "intact", "counteracts") ? provisoOf(words, findings) : undefined;
}

export const provided = (proviso: Proviso | undefined, effects: Effects, otherwise?: Effects): Effects =>
  proviso && effects.length > 0 ? [when(proviso.is, proviso.label, effects, otherwise)] : effects;
