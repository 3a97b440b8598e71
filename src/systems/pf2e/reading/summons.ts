import type { EncounterEffect } from "../../../model/effects.ts";
import { pattern } from "../../d20/phrases.ts";
import { amountOf, COUNT } from "../../d20/reading/figures.ts";
import { is, type Lexeme, lexeme, type Sentence, type Token, textOf } from "../../d20/reading/tokens.ts";
import { BESTIARY } from "../bestiary.ts";
import type { Findings } from "./findings.ts";
import { term } from "./lexicon/rolls.ts";

/** Creatures that a hazard brings. They are a fight, which the GM runs. */

const NOT_A_NAME = "(?:that|who|which|to|into|in|from|at|on|and|with|for|of|by|then|the|an?)\\b";
const NAME = `(?:(?!${NOT_A_NAME})[\\w'-]+ ){0,4}?(?!${NOT_A_NAME})[\\w'-]+`;
const COMES = "(?:awakens? and )?(?:emerges?|appears?|manifests?|rises? up)";
const OF_ITS_OWN = /^(?:trap|hazard|haunt|rune)$/;

/** `text` is a whole entry. What only appears is a creature if it goes on to roll initiative. */
export function summonsIn(text: string): Lexeme[] {
  const rolling =
    /\b(\w+?)s?(?:, who)? (?:then )?rolls? (?:for )?initiative|(?<=initiative), as do(?:es)? the (\w+?)s?\b/gi;
  const nouns = Array.from(text.matchAll(rolling), ([, first, second]) => (first ?? second ?? "").toLowerCase());
  const fights = (name: string): boolean =>
    nouns.some((noun) => !OF_ITS_OWN.test(noun) && name.toLowerCase().replace(/s$/, "").endsWith(noun));
  const read = (count: string, name: string) => {
    const value = amountOf(count);
    return typeof value === "number" && value >= 1 && value <= 100 ? term("summons", { name, value }) : undefined;
  };
  return [
    lexeme(`summons (an?|${COUNT}) (?:specific )?(${NAME})(?=[.,;]| ${NOT_A_NAME})`, ([, count = "", name = ""]) =>
      fights(name) || /\bsummoned\b/.test(text) ? read(count, name) : undefined,
    ),
    lexeme(`(an?|${COUNT}) (?:living )?(${NAME})(?: that [a-z ]{1,60}?)? ${COMES}`, ([, count = "", name = ""]) =>
      fights(name) ? read(count, name) : undefined,
    ),
  ];
}

export function fightOf(token: Token<"term">, findings: Findings): EncounterEffect {
  const [, rank, given = rank, creatures = ""] =
    /^(?:(\d{1,2})\w\w-level |level (\d{1,2}) )?(.*)/.exec(token.name ?? "") ?? [];
  const known = BESTIARY.find(([one, , many = `${one}s`]) => [one, many].includes(creatures.toLowerCase()));
  const level = given ? Number(given) : known?.[1];
  findings.use("fight", token);
  findings.summons = true;
  if (level === undefined) findings.remark(token, "No level is given for these creatures, so the fight is not rated.");
  return { kind: "encounter", count: token.value ?? 1, creatures, ...(level !== undefined && { level }) };
}

const STAYS = pattern`\b(?:rolls? initiative\b.*\b(?:remains?|vanish(?:es)?)\b|can use \d actions each round)`;

/** Keeps as a note how long such creatures stay and how they act, since that is part of the fight. */
export function keepStay(sentence: Sentence, findings: Findings): boolean {
  const isPlain = !sentence.tokens.some((token) => is(token, "damage", "condition", "roll"));
  if (!findings.summons || !isPlain || !STAYS.test(textOf(sentence))) return false;
  findings.keep("Fight", sentence, "The fight is yours to run.");
  return true;
}
