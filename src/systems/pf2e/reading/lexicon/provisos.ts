import { VICTIM } from "../../../d20/reading/lexicon/targets.ts";
import { type Lexeme, lexeme } from "../../../d20/reading/tokens.ts";
import { term } from "./rolls.ts";

/** The words that make a rule depend on where someone stands, or on the state of the room. */

const WHO = `(?:it|they|(?:an?|the) ${VICTIM})`;
const TOUCHING = "(?:touching|in contact with|standing (?:in|on)) the (?!room|area|hall|chamber|corridor)[a-z]+";

export const PROVISO_LEXICON: readonly Lexeme[] = [
  lexeme(
    `if (?:${WHO} (?:would )?(?:collides? with|(?:is|are) pushed into)|this (?:movement|push) would cause ${WHO} to (?:hit|collide with)) ([a-z ]{1,50}?)(?: by this effect)?(?=,)`,
    ([, name]) => term("collides", { name }),
  ),
  lexeme(
    "if (all [a-z ]{1,80}? (?:are|remain) (?:still )?(?:intact|in place|in their (?:initial|original) positions))[a-z ]{0,40}(?=,)",
    ([, name]) => term("intact", { name }),
  ),
  lexeme(
    `(?:an?|any) ${VICTIM} (?:that|who) (?:isn't|is not) (${TOUCHING}) treats (?:the result of )?its (?:saving throw|save)(?: result)? as one degree (?:of success )?better`,
    ([, name]) => term("eased", { name }),
  ),
  lexeme(`(?<=creatures? )(${TOUCHING})(?: directly or with a tool)?`, ([, name]) => term("placed", { name })),
  lexeme(
    "(?<=(?:starts?|begins?|ends?) (?:its|their) turn )(?:in|on) (?:the )?(?:lava|magma|water|acid|flames|mud|ice)",
    ([name]) => term("placed", { name }),
  ),
];

/** `bonus` is that of the hazard's own counteract check, which another sentence gives. */
export const counteracting = (bonus: number): Lexeme[] => [
  lexeme("if the counteract check succeeds", term("counteracts", { value: bonus })),
  lexeme(String.raw`attempts a counteract check with a \+${bonus} modifier(?=\.)`, { kind: "aside" }),
];
