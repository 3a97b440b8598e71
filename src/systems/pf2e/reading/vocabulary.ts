import { type Lexeme, lexeme } from "../../d20/reading/tokens.ts";
import { spelt, type Vocabulary } from "../../d20/reading/vocabulary.ts";
import { SKILL_NAMES } from "../words.ts";
import { FATE_LEXICON } from "./lexicon/fates.ts";
import { DAMAGE_WORDS, HARM_LEXICON } from "./lexicon/harms.ts";
import { PROVISO_LEXICON } from "./lexicon/provisos.ts";
import { ROLL_LEXICON, SAVE_WORDS, term } from "./lexicon/rolls.ts";
import { TARGET_LEXICON } from "./lexicon/targets.ts";
import { SPELL } from "./spells.ts";

const NTH = "(?:first|second|third|fourth|fifth|last|final|next|remaining|other)";

/** How a hazard spends its turn. */
const TURN_LEXICON: readonly Lexeme[] = [
  lexeme(
    "(?:(?:has|takes|with) )?no multiple attack penalt(?:y|ies)|(?:does|do)(?: not|n't) (?:take|have|apply|suffer|incur) (?:an? |the (?:[a-z]+'s )?)?multiple attack penalt(?:y|ies)",
    term("no-penalty"),
  ),
  lexeme(
    "(?:can only be|can(?:not|'t) be) (?:[a-z]+ ){1,8}?(?:more than )?(?:once|one [a-z ]{1,30}?) (?:per|each|in a) (?:round|turn)|(?:doesn't|does not|won't) (?:attack|target|strike) an?y? creature (?:that )?it(?:'s| has) already [a-z]+ (?:in the|this|that) (?:round|turn)|never more than once per round per creature",
    term("once-each"),
  ),
  lexeme(
    "(?:for )?(?:each|every) (?:of (?:its|their|the [a-z' -]{1,30}?) (?:\\w+ )?actions|action)|(?:all (?:of )?(?:its|their) |(?:its|their) remaining )actions|per action",
    term("each-action"),
  ),
  lexeme(
    `(?:its|their|the|'s) ${NTH}(?:,? (?:and )?${NTH})* actions?|(?<='s )${NTH} action|(?:its|their) (?:second|third|fourth)(?= to )`,
    ([text = ""]) => term("action", { value: text.match(new RegExp(NTH, "gi"))?.length }),
  ),
];

/** They look like rules, and add nothing to what the trap has. */
const ASIDES = lexeme(
  [
    String.raw`rolls? initiative with (?:its|an?) (?:stealth modifier of \+\d+|\+\d+ stealth modifier)|rolls? stealth \(\+\d+\) for (?:its )?initiative`,
    String.raw`\(roll (?:an? |1)d\d+ to determine (?:the|which) direction\)|maximum chance|unless it can survive without a head|(?<=as (?:it|they) )falls?`,
    "rolls? (?:for )?initiative(?:,? if it (?:hasn't|has not|isn't) already(?: done so)?)?",
    "(?:(?:each|every) round,? )?on (?:its|the [a-z]+'s) (?:initiative(?: count)?|turn)",
    "(?:as|uses?|spends?) (?:1|one|a single|its) action",
    "must save(?= against)",
    "(?<=of )others|summoning (?:circle|rune)",
    "(?:an? |the )?perception (?:DC of \\d+|modifier of \\+\\d+)|(?<=catastrophic )failure|either(?= (?:passage|side|end|door)\\b)",
    "exposed to(?= (?:[\\w'-]+ ){1,5}(?:energy|energies|light|heat|flames)\\.)",
    "to resist the effects of [a-z ]{1,70}(?=\\.)",
    "has the same AC, [a-z, ]{1,60} as the (?:trap|hazard)",
    String.raw`(?<=in a random direction )if [a-z' ]{1,60}(?=\))`,
    "(?<=action to [a-z ]{1,30})again",
    String.raw`up to(?= \d+ feet)`,
    "with the following (?:effects?|results?|outcomes?)|see below",
    "additional effects based on the result of (?:its|their) save",
    "this save applies to both [a-z ]{1,70}damage",
    "double doors?|once again|at least|(?:upper|lower|[a-z]+ern|far|near|back|front) half|if (?:any|possible|able)|if it is in reach|up to a total of \\d+ [a-z ]{1,30}|as (?:its|their) body (?:[a-z]+ )?ages|pulled off the ground|(?:succeeds?|rolls?)(?= an? (?:basic )?DC)",
    String.raw`(?<=\bareas? (?:\w+,? (?:and |or )?){0,3})d\d+[a-z]?`,
  ].join("|"),
  { kind: "aside" },
);

/** Words for what only a GM can run. */
const CUES = lexeme(
  String.raw`(?<=creatures? )(?:touching|holding|wielding|in contact with)|can (?:have|hold) up to \w+ creatures (?:grabbed|restrained)|can (?:contain|hold) \w+ (?:small|medium|large) creatures?|(?<=is )\d+ feet in the air|spawn(?:s|ing)?|releas(?:es|ing) an? (?:[a-z]+ ){1,2}into|alternat(?:es?|ing)|reload\w*|stage \d|swarms?|creates? (?:more|another)|expos(?:es|ing)(?= (?:[\w']+ ){1,5}to )`,
  ([text = ""]) => ({ kind: "cue", force: /^expos/i.test(text) ? "deed" : "limit" }),
);

const SEALS = lexeme(
  "(?<=\\b(?:doors?|exits?|gates?|portcullis(?:es)?) (?:[a-z']+ ){0,6})(?:(?:slams?|swings?) (?:shut|closed) and )?(?:locks?|seals?)(?= (?:and|shut|instantly|behind)\\b|[.,;]| \\(|$)",
  (_groups, { before }) => (/\b(?:the|its|an?) $/i.test(before) ? undefined : term("seals")),
);

const DELAY = lexeme("after waiting (?:1|one) round|at the (?:end|start) of the next round", {
  kind: "onset",
  duration: { amount: 1, unit: "round" },
});

export const VOCABULARY: Vocabulary = {
  saves: SAVE_WORDS,
  skills: spelt([...SKILL_NAMES, "perception"]),
  usualPurposes: {},
  damageTypes: DAMAGE_WORDS,
  conditions: [],
  defences: { ac: "AC" },
  partFigures: { ac: "AC", hardness: "hardness" },
  modifiers: {},
  named: {},
  lexemes: [
    ...TURN_LEXICON,
    ...PROVISO_LEXICON,
    ASIDES,
    CUES,
    DELAY,
    SPELL,
    SEALS,
    ...FATE_LEXICON,
    ...ROLL_LEXICON,
    ...HARM_LEXICON,
    ...TARGET_LEXICON,
  ],
};
