import { amountOf, COUNT, FEET } from "../../../d20/reading/figures.ts";
import { VICTIM } from "../../../d20/reading/lexicon/targets.ts";
import { type Lexeme, lexeme, type Meaning, type Surroundings } from "../../../d20/reading/tokens.ts";

/** Whom a hazard aims at. */

/** Any party is taken to be these. */
const USUAL =
  "(?:living|breathing|other|nearby|adjacent|random|triggering|affected|targeted|single|different|nearest|closest|chosen|designated|sentient|corporeal|visible|such|potential|small or larger|non-?[a-z]+|or undead|and undead)";
const NOUN = `(?:${VICTIM}|foes?|enem(?:y|ies))(?!')`;
const PEOPLE = `(?:(?:each|every|all|any|an?|the|that|this|these|those) )?(?:of the )?(?:(?:up to )?(${COUNT}) )?(?:${USUAL},? ){0,4}${NOUN}(?: (?:and|or) objects?)?`;
const PLACE =
  /^(?: (?:that (?:is|are)|who (?:is|are)|standing|caught|currently|located|still))* (in front of|adjacent to|within|inside|in|on|under(?:neath)?|beneath|below|near|sharing) ((?:(?! (?:must|makes?|takes?|is|are|has|have|and|that|who|which|when|can|falls?|becomes?|for|at|with|if|unless|as|to|attempts?|dealing|tumbles?|by an?|towards?|feels?|experiences?|\d+d\d+)\b)[^,;:().])+)/i;
const SOME_OF_THEM =
  /^ (?:that|who|which) (?!fail|succeed|critically|(?:is|are|was|were) (?:hit|struck)|can (?:see|hear)|hears?|sees?|trigger|open|touch|enters? it|inhale|breathe|it (?:hasn|has not)|(?:is not|isn't) wearing|(?:do not|don't) worship)/i;

function whoOf(phrase: string, count: string | undefined, { before, after }: Surroundings): Meaning {
  const [placed = "", how = "", words = ""] = PLACE.exec(after) ?? [];
  const place = words.trim();
  if (/^ damaged by\b/i.test(after))
    return { kind: "who", who: "same", guess: "This is run for all of its targets, whether or not they were damaged." };
  const reach = Number(
    new RegExp(String.raw`^(\d+)-? ?${FEET}(?![ -][a-z]*(?:cone|line|square|by))`, "i").exec(place)?.[1],
  );
  const isPlaced = how !== "" && !/^an? (?:fail|crit|succ|hit)/i.test(place);
  const area = /^(?:in|inside|within)$/i.test(how) && !reach ? place : `the area ${how.toLowerCase()} ${place}`;
  const isNear = /adjacent|nearby/i.test(phrase + how);
  const where = isPlaced
    ? { area, reach: reach || (isNear ? 5 : undefined) }
    : isNear
      ? { area: "the squares beside it", reach: 5 }
      : {};
  const rest = isPlaced ? after.slice(placed.length) : after;
  const base = {
    kind: "who",
    ...where,
    ...((/non-?[a-z]/i.test(phrase) ||
      /^ (?:that|who) (?:can see|can hear|do not worship|don't worship)/i.test(rest)) && {
      guess: "We took every character to be one of these.",
    }),
    ...(SOME_OF_THEM.test(rest) && { doubt: "It means only some of those who are there." }),
  } as const;
  const many = amountOf(count ?? "1");
  if (typeof many !== "number" || many > 20) return { kind: "figure" };
  if (/triggering \w+s$/i.test(phrase))
    return { kind: "who", who: "area", guess: "We took everyone there to have set it off." };
  if (/triggering/i.test(phrase) || /^ (?:that|who) (?:trigger|open|touch)/i.test(after))
    return { kind: "who", who: "trigger" };
  if (
    /affected|targeted|such/i.test(phrase) ||
    /^ (?:hit|struck|critically|(?:that|who) (?:fail|succeed|critically))/i.test(after)
  )
    return { kind: "who", who: "same" };
  if (count || /random|nearest|closest|single|different/i.test(phrase) || /^ (?:chosen )?at random/i.test(rest))
    return { ...base, who: "random", count: many };
  if (/\bother\b|else/i.test(phrase)) return { ...base, who: "others" };
  if (/^(?:the|that|this|these|those) (?!PCs|characters)/i.test(phrase) && !(isPlaced && /s$/.test(phrase)))
    return { kind: "who", who: "same" };
  if (/^an? /i.test(phrase)) {
    if (/\b(?:at|to|onto|against|targets?|chooses|strikes?|attacks?|on|toward|through) $/i.test(before))
      return { ...base, who: "random", count: 1 };
    return isPlaced || isNear ? { ...base, who: "area" } : { kind: "who", who: "same", doubt: base.doubt };
  }
  const isMany = isPlaced || isNear || /^(?:each|every|all|any|the)|s$/i.test(phrase);
  return isMany ? { ...base, who: "area" } : { kind: "who", who: "same" };
}

/** In a hazard that runs in rounds, everyone there does so once a round. */
export const EACH_TURN: Lexeme = lexeme(
  `(?:an?|any|each|every)? ?(?:living )?${NOUN} (?:that|who) (?:enters? or )?(?:starts?|begins?|ends?) (?:its|their) turn(?= (?:in|within|on|adjacent)\\b)`,
  (_groups, { after }) =>
    /^ (?:in|within|on) (?:the (?:\w+ )?(?:area|aura|room|hall\w*|chamber|cloud)|\d+ feet|it\b|(?:the )?(?:lava|magma|water|acid|flames|mud|ice)\b)/i.test(
      after,
    )
      ? { kind: "who", who: "area", guess: "It is run once a round, on the hazard's turn." }
      : undefined,
);

export const TARGET_LEXICON: readonly Lexeme[] = [
  lexeme(
    `(?:an?|any|each) ${NOUN} (?:that|who) (?:starts|begins|ends) its turn (?:grabbed|restrained)(?: by the [a-z]+)?`,
    {
      kind: "who",
      who: "area",
      where: "victim.held",
      guess: "It is run once a round, on the hazard's turn.",
    },
  ),
  lexeme(`(?:an?|one) ${NOUN} (?:that )?it has grabbed`, { kind: "who", who: "random", where: "victim.held" }),
  lexeme(`an? (?:random )?${NOUN}(?: in the [a-z]+)? (?:that )?it (?:hasn't|has not) grabbed`, {
    kind: "who",
    who: "random",
    where: "not victim.held",
  }),
  lexeme(`(?:all|each|every|any) ${NOUN} (?:that )?it has grabbed`, { kind: "who", who: "area", where: "victim.held" }),
  lexeme(
    `${PEOPLE}|(?:every|any)(?:one|body)(?: else)?|(?:those|everything|any)(?= (?:in|within) )`,
    ([phrase = "", count], around) =>
      /^targets?$/i.test(phrase) && around.before !== "" ? { kind: "aside" } : whoOf(phrase, count, around),
  ),
];
