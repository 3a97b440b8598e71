import { amountOf, DICE, durationOf, FEET, NUMBER } from "../../../d20/reading/figures.ts";
import { SPOKEN_OF } from "../../../d20/reading/lexicon/harms.ts";
import { VICTIM } from "../../../d20/reading/lexicon/targets.ts";
import { type Lexeme, lexeme, type Meaning } from "../../../d20/reading/tokens.ts";
import { anyOf, idOf, spelt } from "../../../d20/reading/vocabulary.ts";
import { CONDITIONS, MOST_VALUES } from "../../conditions.ts";
import { DAMAGE_TYPES } from "../../words.ts";
import { numberOf, term } from "./rolls.ts";

/** Damage, conditions, penalties, falls and forced movement. */

/** With the names that they had before the remaster. */
export const DAMAGE_WORDS = {
  ...spelt(DAMAGE_TYPES),
  electricity: "electric(?:ity|al)?",
  vitality: "vitality|positive(?: energy)?",
  void: "void|negative(?: energy)?",
  spirit: "spirit|good|evil|lawful|chaotic",
};
const TYPE = anyOf(DAMAGE_WORDS);
const CONDITION_WORDS = {
  ...spelt([...Object.keys(MOST_VALUES), ...Object.keys(CONDITIONS).filter((name) => !/\d|suffocating/.test(name))]),
  "off-guard": "off[ -]guard|flat[ -]?footed",
};

const DAMAGE = lexeme(
  `(${DICE}|${NUMBER})(?: points? of)?(?: additional| extra| more)?( non-?lethal)?( persistent)?(?: (${TYPE}|energy(?= damage)))?( persistent)?(?: splash| fall(?:ing)?)?( damage)?`,
  ([, amount = "", nonlethal, first, word, second, noun], { before, after }) => {
    const isBare = /d/.test(amount) && before === "" && /^(?:$|[,;]| plus)/.test(after);
    if (!word && !noun && !isBare) return undefined;
    const isOfThing = /\b(?:at least|more than|heal\w*|regains?|by|resistance|weakness) $/i.test(before);
    if (
      isOfThing ||
      /^ (?:to|against) (?:living [a-z]+ and \d|undead|objects|unattended)|^ per /i.test(after) ||
      (!noun && /^(?:,? or |, )(?:[a-z]+,? (?:or )?){1,4}damage/i.test(after) && !/^, (?:no|and|plus)/.test(after))
    )
      return { kind: "figure" };
    const type = word && idOf(DAMAGE_WORDS, word);
    return {
      kind: "damage",
      amount: amountOf(amount),
      types: type ? [type] : [],
      nonlethal: Boolean(nonlethal),
      // Bleeding is always persistent.
      persistent: Boolean(first ?? second) || type === "bleed",
      ...(/^energy$/i.test(word ?? "") && { guess: "It names no one type, so the damage is untyped." }),
      ...(/^(?:good|evil|lawful|chaotic)$/i.test(word ?? "") && {
        guess: "It is dealt to everyone as spirit damage, as it has been since the remaster.",
      }),
    };
  },
);

const CONDITION = lexeme(
  String.raw`(${anyOf(CONDITION_WORDS)})(?: (\d)(?!d?\d| (?:round|minute|hour)))?( conditions?)?`,
  ([, word = "", value, noun], { before, after }): Meaning | undefined => {
    const family = idOf(CONDITION_WORDS, word) ?? word;
    const most = MOST_VALUES[family as keyof typeof MOST_VALUES] as number | undefined;
    const isBrought =
      /(?:^|\b(?:be|is|are|'re|becom\w+|being|also|instead|additionally|and|or|but|plus|then|left|knock\w*|fall\w*|land\w*|them|it|target|creatures?)[ ,]+|[,(] ?)$/i.test(
        before,
      );
    if (
      /^(?:concealed|controlled|wounded|suppressed)$/.test(family) &&
      !value &&
      !after.startsWith(" for ") &&
      !/\b(?:creature|target)s? (?:is|are|becomes?) $/i.test(before)
    )
      return undefined;
    const isMention =
      SPOKEN_OF.test(before) ||
      /\b(?:remains?|as long as [a-z ']+|(?:has|have|hasn't)|non-)\s?$/i.test(before) ||
      new RegExp(`^ (?:${VICTIM}|value)`, "i").test(after) ||
      (noun ? !/\bgain\w* the $/i.test(before) : !value && !isBrought);
    if (isMention) return { kind: "mention", name: family };
    if (family === "fleeing" && value)
      return { kind: "condition", name: family, guess: "Fleeing has no value, so we took this for its rounds." };
    if (most === undefined) return value ? { kind: "figure" } : { kind: "condition", name: family };
    if (!value)
      return family === "stunned" && /^ (?:for|until)/.test(after)
        ? { kind: "condition", name: family }
        : { kind: "figure" };
    return Number(value) >= 1 && Number(value) <= most
      ? { kind: "condition", name: `${family} ${value}` }
      : { kind: "figure" };
  },
);

const ITS = "(?:its|their|his|her|the (?:[a-z]+ )?[a-z]+'s)";
const SORT = "(?:circumstance |status |item )?";
const THEM = `(?: (?:it|them|(?:the|each|all) (?:triggering )?${VICTIM}))?`;
const WAY = "(?: (?:back(?:wards?)?|away|aside|forwards?|up(?:wards?)?))?";
const TO_CLAUSE_END = String.raw`(?:(?!,? (?:and|but|or) (?:is|are|takes?|must|becomes?|falls?|it|they|can)\b| on an? |\bDC\b|\dd\d| damage| penalty)[^.,;()])*`;

export const HARM_LEXICON: readonly Lexeme[] = [
  lexeme(
    `(?:any |a )?${VICTIM} (?:that is |who is )?reduced to 0 (?:hit points|HP) by (?:this|the) [a-z]+ (?:dies|is slain)(?: instantly)?`,
    term("kills"),
  ),
  DAMAGE,
  CONDITION,
  lexeme(`(?:immobilizing|grabbing|restraining|blinding|deafening|dazzling) (?:it|them)`, ([text = ""]) => ({
    kind: "condition",
    name: text.toLowerCase().replace(/ing .*/, "ed"),
  })),
  lexeme(String.raw`(?<=plus (?:improved )?)grab(?!\w)`, { kind: "condition", name: "grabbed" }),
  lexeme(String.raw`-(\d{1,2})${FEET} ${SORT}penalty to (?:all )?(?:of )?(?:${ITS} )?(?:land )?speeds?`, ([, feet]) =>
    term("hobbled", { value: Number(feet) }),
  ),
  lexeme(
    String.raw`-(\d{1,2}) ${SORT}penalty (?:to|on) ([a-z ,-]{1,120}?)(?= (?:for|until|while|as long|to all|to each)\b|, and (?!\w+ (?:checks|saves))| ?[;().]|$)`,
    ([, size, rolls = ""]) => ({ kind: "penalty", size: Number(size), rolls }),
  ),
  lexeme(
    String.raw`(?:until (?:it|they|the ${VICTIM}) (?:[a-z ]{1,30} or )?(?:can )?(?:successfully )?)?escapes?(?: (?:from )?the (?:[a-z]+ )?[a-z]+)?(?: check)?,? (?:\(DC (\d{1,3})\)|DC (?:is |of )?(\d{1,3}))|(?:the )?DC to escape(?: [a-z ]{1,30}?)? is (\d{1,3})|DC (\d{1,3}) (?:check )?to escape`,
    ([, ...dcs]) => term("escape", { value: numberOf(dcs.find(Boolean)) }),
  ),
  lexeme(`until (?:it|they|the ${VICTIM}) (?:can )?escapes?(?: the [a-z]+)?(?= \\(escape|[.,]|$)`, { kind: "aside" }),
  lexeme(String.raw`(?:the )?DC to ((?:climb|grab)[a-z ]{0,60}?) is (\d{1,3})`, ([, what = "", dc]) =>
    term(/grab/i.test(what) ? "edge" : "climb", { value: Number(dc), name: what }),
  ),
  lexeme(
    String.raw`(?:(?:unless (?:it|they) )?(?:succeeds? at |attempts? )?an? (?:successful )?DC (\d{1,3}) reflex (?:save|saving throw) to )?(?:use the )?grab (?:hold of |onto )?(?:an?|the) l?edge(?: reaction)?(?: \((?:reflex )?DC (\d{1,3})(?: reflex(?: save)?)?\)| with an? (?:successful )?DC (\d{1,3}) reflex(?: save)?)?(?: to avoid (?:falling|the fall))?`,
    ([, ...dcs]) => term("edge", { value: numberOf(dcs.find(Boolean)) }),
  ),
  lexeme(
    String.raw`(?:fall(?:s|ing)?|plummets?|plunges?|drops?)(?: (?:to|down|into) (?:[a-z]+ ){1,3}?)? ?(\d{1,4})${FEET}|falls? (?:in(?:to)?|through)(?! (?:an? )?(?:deep )?(?:sleep|slumber|love|line))|falls?(?= and tak)`,
    ([, feet], { before }) =>
      new RegExp(`(?:${VICTIM}|anyone|\\bor|\\bthey)\\b`, "i").test(before) && !SPOKEN_OF.test(before)
        ? term("fall", { value: numberOf(feet) })
        : undefined,
  ),
  lexeme("fall(?:s|ing)?,? (?:potentially |possibly )?for ?ever", term("fall", { name: "endless" })),
  lexeme(
    String.raw`fall(?:ing)? damage|damage from the fall(?:, reduced by \d+ feet for [a-z ]+(?=\(typically))?`,
    term("falling"),
  ),
  lexeme(
    String.raw`(?:reduces the distance (?:moved|pushed)|the distance (?:an?|the) ${VICTIM} is (?:moved|pushed) (?:in|de)creases) to (\d{1,3})${FEET}|(?<=(?:pushed|moved|knocked)(?: back)? \d{1,3} feet \((?:or )?)(\d{1,3})${FEET}(?= on an? )`,
    ([, first, second]) => ({ kind: "mishap", text: `pushed ${first ?? second} feet in all` }),
  ),
  lexeme(
    `(?:push|pull|shov|knock|throw|hurl|mov|drag|blow|sweep|swept|flung)(?:e?s|e?d|n|ing)?${THEM}${WAY} (?:up to )?${NUMBER}${FEET}${TO_CLAUSE_END}|(?:push|shov)(?:es|ed|ing)${THEM} (?:out of|into (?:an|the nearest) |away|back|to the nearest)${TO_CLAUSE_END}`,
    ([text = ""], { before }) =>
      /\b(?:pit|cliff|edge|off|lava|magma|chasm|water|river|hole|shaft|fall|into the air)\b/i.test(text) ||
      SPOKEN_OF.test(before)
        ? { kind: "cue", force: "limit" }
        : /^(?:move|moves|moving)\b/i.test(text)
          ? undefined
          : { kind: "mishap", text },
  ),
  lexeme("(?:greater )?difficult terrain(?: for (?:\\d+|one) [a-z]+)?", ([text = ""]) => ({ kind: "mishap", text })),
  lexeme(`until the (?:end|start|beginning) of (?:${ITS} )?(?:the )?next (?:turn|round)`, {
    kind: "time",
    duration: { amount: 1, unit: "round" },
    lead: "for",
  }),
  lexeme(String.raw`(?:for )?(\d{1,2}|one) weeks?`, ([, weeks = ""]) => ({
    kind: "time",
    duration: durationOf(String(7 * Number(amountOf(weeks))), "day"),
  })),
  lexeme(
    String.raw`until the [a-z ]{1,30} is (?:moved|lifted|raised) \((?:DC (\d{1,3}) athletics|athletics DC (\d{1,3}))(?: check)?\)(?: or destroyed)?`,
    ([, first, second]) => term("lift", { value: Number(first ?? second) }),
  ),
  lexeme(
    "(?:trapped [a-z ]{1,30} that (?:it|they) )?can(?:no|')t (?:attempt to |try to )?free (?:itself|themselves)",
    term("helpless"),
  ),
  lexeme(
    String.raw`and then (dazzled|deafened|blinded|fatigued) for (?:an additional|another|(\d{1,2}) more) (round|minute|hour)s?`,
    ([, name, count = "1", unit]) =>
      term("afterwards", { name: `${name} ${unit}`.toLowerCase(), value: Number(count) }),
  ),
  lexeme(String.raw`another creature forces? open the [a-z ]{1,30} \((?:athletics )?DC (\d{1,3})\)`, ([, dc]) =>
    term("pry", { value: Number(dc) }),
  ),
  lexeme("permanently", term("forever")),
  lexeme("dying instantly", { kind: "death" }),
  lexeme(`(?:it|the ${VICTIM}) automatically fails (?:the|this|its) (?:[a-z]+ )?(?:saving throw|save)`, term("fails")),
  lexeme(
    String.raw`${ITS} speeds? (?:is|are) reduced by (\d{1,2})${FEET}(?: \(to a minimum of 5 feet\))?`,
    ([, feet]) => term("hobbled", { value: Number(feet) }),
  ),
  lexeme(String.raw`the penalty is (?:instead )?-(\d{1,2})(?: instead)?`, ([, size]) =>
    term("steeper", { value: Number(size) }),
  ),
  lexeme(`(?:until|(?:for )?as long as) ${TO_CLAUSE_END}`, ([text = ""], { before }) =>
    before === "" || /\d (?:round|minute|hour)|succe|\bsav/i.test(text) ? undefined : term("ending"),
  ),
  lexeme(
    String.raw`(?:(?:temporarily|temporally) immune|immune(?=[^.]* for \d))(?: to [a-z' ]{1,50}?)?(?: for \d+ (?:round|minute|hour|day)s?|(?=\.|$))`,
    term("immunity"),
  ),
];
