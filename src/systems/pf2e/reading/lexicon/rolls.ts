import { VICTIM } from "../../../d20/reading/lexicon/targets.ts";
import { type Degree, type Lexeme, lexeme, type Meaning } from "../../../d20/reading/tokens.ts";
import { RANKS, SKILL_NAMES } from "../../words.ts";

/** Saves, checks with their ranks, and the words for each degree of success. */

export const term = (name: string, more: { name?: string; value?: number } = {}): Meaning => ({
  kind: "term",
  term: name,
  ...more,
});
export const numberOf = (text: string | undefined): number | undefined => (text ? Number(text) : undefined);

export const SAVE_WORDS = { fortitude: "fort(?:itude)?", reflex: "ref(?:l?ex)?", will: "will" };
const SAVE = `(${Object.values(SAVE_WORDS).join("|")})`;
const SAVING = "(?:saving throws?|saves?)";

const save = (text: string, dc: string | undefined, ...words: string[]): Meaning => ({
  kind: "roll",
  sort: "save",
  dc: numberOf(dc),
  skills: words.flatMap((word) =>
    Object.keys(SAVE_WORDS).filter((name) => name.startsWith(word.slice(0, 3).toLowerCase())),
  ),
  basic: /\bbasic\b/i.test(text),
});

const PLAIN_SKILL = `(?:${SKILL_NAMES.filter((name) => name !== "lore").join("|")}|perception)`;
const LORE = String.raw`(?:(?!(?:or|and|an?|the|to|with|by|${PLAIN_SKILL}) )[a-z][\w'-]* ){0,3}lore(?: \((?!${RANKS.join("|")})[a-z ]{1,30}\))?`;
export const SKILL = `(?:${PLAIN_SKILL}|${LORE})`;
export const RANK = String.raw`\((${RANKS.join("|")})(?: or (?:better|higher))?(?:\)|[,;](?=[^()]*\)))`;
const RANKED = `${SKILL}(?: checks?)?(?: ?${RANK})?`;
const OR = "(?:,? or |, ?|/)";

const check: Lexeme["read"] = ([text = ""]) => ({
  kind: "roll",
  sort: "check",
  dc: numberOf(/\d+/.exec(text)?.[0]),
  skills: (text.replace(/^DC \d+/i, "").match(new RegExp(SKILL, "gi")) ?? []).map((word) =>
    /\blore\b/i.test(word) ? "lore" : word.toLowerCase(),
  ),
});

const THE_SAVE = `(?: (?:at |on )?(?:the|this|that|its|their|either) (?:initial )?(?:${SAVE} )?(?:${SAVING}|check))?`;
const WHO = `(?:who|that|(?:if|when) (?:it|they|(?:the|an?) ${VICTIM}))`;
const ON = "(?:on|upon|with) (?:an? )?";
const ROLLED = `(?: (?:${SAVE} )?(?:${SAVING}|check))`;
const A_STRIKE = "(?:an?|the|its) (?:[a-z'-]+ ){0,3}?(?:strike|attack)";
const outcome = (source: string, degree: Degree): Lexeme => lexeme(source, { kind: "outcome", degree });
const share = (source: string, value: number): Lexeme => lexeme(source, term("share", { value }));

export const ROLL_LEXICON: readonly Lexeme[] = [
  lexeme(
    String.raw`DC (\d{1,3}) (?:basic )?${SAVE} or ${SAVE} ${SAVING}(?: \((?:(?:the )?${VICTIM}'s|their|its) choice\))?`,
    ([text = "", dc, word = "", other = ""]) => save(text, dc, word, other),
  ),
  lexeme(
    String.raw`(?<=(?:save|throw) )if (?:they|it)[a-z' ]{1,50}? or an? DC (\d{1,3}) ${SAVE} ${SAVING} if ((?:they|it)[a-z' ]{1,50})(?=\.)`,
    ([, dc, word = "", name], { before }) =>
      before.toLowerCase().includes(` ${word.toLowerCase()} sav`)
        ? term("other-dc", { name, value: Number(dc) })
        : undefined,
  ),
  lexeme(
    String.raw`(?:successful )?(?:basic )?DC (\d{1,3})[,.]? (?:basic )?${SAVE}(?: basic)?(?: ${SAVING}| check)?`,
    ([text = "", dc, word = ""]) => save(text, dc, word),
  ),
  lexeme(
    String.raw`(?:basic )?${SAVE}(?: ${SAVING})?,? (?:DC (\d{1,3})|\(DC (\d{1,3})\))(?: basic)?(?: ${SAVING})?`,
    ([text = "", word = "", dc, other], { before }) =>
      /(?:'s|\bits|\btheir) $/.test(before) ? undefined : save(text, dc ?? other, word),
  ),
  lexeme(
    String.raw`(?:successful )?DC \d{1,3}(?: ${RANK})? ${RANKED}(?:${OR}${RANKED}(?!(?: checks?)?(?: ?\(\w+\))? (?:DC )?\d))*(?: checks?)?`,
    check,
  ),
  lexeme(
    String.raw`(?=${PLAIN_SKILL}|\S+ (?:\S+ )?lore)${RANKED}(?:${OR}${RANKED}){0,5} (?:DC \d{1,3}|\d\d(?= ${RANK}| to ))(?: ${RANK})?(?: checks?)?`,
    check,
  ),
  lexeme(String.raw`DC \d{1,3} ${RANK}`, check),
  lexeme(String.raw`(?=${PLAIN_SKILL})${RANKED} \(DC \d{1,3}\)(?: ${RANK})?(?: checks?)?`, check),
  lexeme(String.raw`DC (\d{1,2}) flat check`, ([, dc]) => ({ kind: "roll", dc: Number(dc), skills: ["flat"] })),
  lexeme(
    "(?:(?:the )?same )?(?:as|effects? of|this has the same effect as) (?:an? |per )?((?:critical )?(?:success|failure))(?:,? (?:but|except(?: that)?|and|plus))?",
    ([, name = ""], { before }) => (before ? undefined : term("as", { name: name.toLowerCase() })),
  ),
  outcome(
    `${ON}fail(?:ure|ed) or (?:an? )?critical(?:ly)? fail(?:ure|ed)${ROLLED}?|${WHO} fails? or critically fails?${THE_SAVE}`,
    "failure",
  ),
  outcome(
    `${ON}critical(?:ly)? fail(?:ure|ed)?${ROLLED}?${THE_SAVE}|${WHO} (?:critically fails?|fails? critically)${THE_SAVE}`,
    "fumble",
  ),
  outcome(
    `${ON}critical (?:success|hit)|${WHO} critically (?:succeeds?|hits?)${THE_SAVE}|if (?:the|this) (?:attack|strike) is a critical (?:hit|success)`,
    "critical",
  ),
  outcome(`${ON}successful strike|(?<=${VICTIM} )(?:that is |who is )?hit by ${A_STRIKE}`, "hit"),
  outcome(`(?<=${VICTIM} )(?:that is |who is )?critically hit(?: by ${A_STRIKE})?`, "critical"),
  outcome(`${ON}(?:failure|failed${ROLLED})${THE_SAVE}|${WHO} fails?${THE_SAVE}`, "failure"),
  outcome(`${ON}(?:success|successful${ROLLED})${THE_SAVE}|${WHO} succeeds?${THE_SAVE}`, "success"),
  share("(?:the )?full (?:[a-z]+ )?damage", 1),
  share("double (?:the )?(?:[a-z]+ )?damage", 2),
  share("(?:only )?half (?:the |of the )?(?:[a-z]+ )?damage|halves the damage(?: taken)?|for half(?: damage)?", 0.5),
  share("no (?:additional )?damage|(?<!(?:otherwise|not|n't) )unaffected|no (?:ill )?effects?|unharmed", 0),
];
