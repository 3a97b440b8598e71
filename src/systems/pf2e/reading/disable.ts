import { ruling } from "../../../engine/blocks.ts";
import type { Disable } from "../../../model/trap.ts";
import { pattern } from "../../d20/phrases.ts";
import { amountOf, COUNT, ORDINALS, trimmed } from "../../d20/reading/figures.ts";
import { is, lexeme, type Sentence, type Token, textOf } from "../../d20/reading/tokens.ts";
import { counteract, disable } from "../blocks.ts";
import { RANKS, type Rank, type Skill } from "../words.ts";
import { type Findings, isTerm } from "./findings.ts";
import { numberOf, RANK, SKILL, term } from "./lexicon/rolls.ts";

/** The Disable entry: its alternatives, their ranks, and how many successes they take. */

export interface Way extends Disable {
  /** It works on one of several things, which these words name: `each water spout`. */
  readonly each?: string;
  /** It ends the hazard by itself, though other ways come in steps. */
  readonly isOutright?: boolean;
}

/** The label of a way for which the text gives none. */
export const UNSAID = "disable it";

const DISPELLING = lexeme(
  String.raw`(?:the )?DC to (?:dispel|counteract) it is \d+|(?:(?:an? )?(?:successful )?(?:\d+\w\w[ -](?:level|rank) )?dispel magic(?: spell)?|counteract(?= ?\())(?: ?\([^()]*\d[^()]*\)|,? (?:counteract )?DC \d+)|(?:counteract DC \d+|DC \d+ (?:counteract(?: check)?|dispel magic))(?: \(\d+\w\w[ -](?:level|rank)\))?|(?:[a-z]+ ){0,2}?[a-z]+ \((?:\d+\w\w[ -](?:level|rank)[;,] )?counteract DC \d+\)`,
  ([text = ""]) => {
    const dc = /DC (?:to \w+ it is )?(\d+)/i.exec(text)?.[1];
    return dc && !/^(?:or|and|an?|with|by|to|the) /i.test(text.replace(/^(?:an?|the) (?=succ|disp|DC to|\d)/i, ""))
      ? term("dispel", { value: Number(dc) })
      : undefined;
  },
);

const TOTAL = [
  pattern`(${COUNT}) (?:total )?(?:successes|successful (?:[a-z]+ )?checks)`,
  pattern`(?:total of|combination of) (${COUNT})\b`,
  pattern`\b(${ORDINALS.slice(1).join("|")}) success`,
];
const FREES =
  /^(?:\w+ly )?(?:(?:force|pry|unlock|open|lift)\b.{0,30}\b(?:door|trapdoor|gate|portcullis|exit|lid)s?\b|escape|free\b|retrieve)/i;
const ONLY_HELPS =
  /\b(?:for (?:\d+|one|\d*d\d+) rounds?|each round|reveal|notice|momentarily|reduces? (?!the pressure))|^(?:avoid|find a (?:location|place))/i;

const BEFOREHAND = /\bbefore (?:it|the [a-z]+) (?:triggers|is triggered|activates|manifests|rolls initiative)/i;
const ONCE_ACTIVE = /^(?:Once|After|While) (?:it|the [a-z]+) (?:has been|is) (?:activated|active|triggered)\b/;
/** `on the third successful Religion check` */
const SUCCESSES_OF = pattern`(?:${COUNT}|${ORDINALS.join("|")}) successful (${SKILL}) checks?`;

/** What opens a second DC for the same check. */
const OTHER_DC = / \((?:the|this) DC (?:is )?(?:increase[sd]|decrease[sd]|reduced) to $/i;

/** In brackets after one check, a count is for that check alone. */
const OWN_TOTAL = pattern`\((?:requires )?(${COUNT}) successes\b[^()]*\)`;

function countOf(word: string | undefined): number | undefined {
  if (!word) return undefined;
  const count = ORDINALS.indexOf(word.toLowerCase()) + 1 || (/^twice$/i.test(word) ? 2 : amountOf(word));
  return typeof count === "number" && count >= 2 && count <= 20 ? count : undefined;
}

function countIn(lead: string, words: string): number | undefined {
  const [, twice, times, places] =
    pattern`\b(twice)\b|\b(${COUNT}) times\b|\b(?:at|on|to \w+) (?:all |any (?=\w+ of ))?(${COUNT}) (?!f(?:ee|oo)t|(?<!any \w+ )of\b|or\b|round|minute|action)[a-z]`.exec(
      words,
    ) ?? [];
  const twoPlaces = /\bonce\b.*\band once\b/.test(words) ? "two" : undefined;
  return countOf(
    pattern`\b(${COUNT})(?: successful| total| separate)? $`.exec(lead)?.[1] ?? twice ?? times ?? places ?? twoPlaces,
  );
}

/** What the character does, from the words after the check. */
function labelOf(words: string): string {
  const said = trimmed(
    words
      .replace(/^ (?:checks? )?or castings(?: of)? $/, "")
      .replace(/^ or dispel magic(?= on )/, "")
      .replace(OTHER_DC, "")
      .replace(OWN_TOTAL, "")
      .replace(/^( (?:once )?on .*?) (?:disables|deactivates) the (?:whole |entire )?(?:trap|hazard).*/, "$1")
      .replace(
        pattern`^[ ,]*(?:checks? )?(?:\((?!to )[^()]*\) )?(?:(?:once(?! on)|twice|one each|${COUNT} times) )?(?:\((?!to )[^()]*\) )?`,
        "",
      )
      .replace(pattern`(?:[,;.]? (?:or|and|followed by|then|alternatively,?|with|an?|${COUNT}))*[,;. ]*$`, "")
      .replace(/;.*/, "")
      .replace(/^\((.*)\)$/, "$1")
      .replace(/^[^(]*\)/, (text) => text.slice(0, -1)),
  );
  if (/^(?:on|at|once|simultaneously)\b/i.test(said)) return `work ${said}`;
  return /^(?:or|and)$/i.test(said) ? "" : said.replace(/^to /i, "").replace(/^(\w+[^s])s (?=the )/, "$1 ");
}

/** A rank after the last of several skills is that of them all. */
function ranksIn(roll: Token<"roll">): (Rank | undefined)[] {
  const pieces = textOf(roll)
    .replace(/^DC \d+/i, "")
    .split(new RegExp(SKILL, "i"));
  const ranks = pieces.map((piece) => RANKS.find((rank) => rank === pattern`${RANK}`.exec(piece)?.[1]?.toLowerCase()));
  const [lead, ...own] = ranks;
  return own.length === 0 ? [lead] : own.map((_, at) => own.slice(at).find(Boolean) ?? lead);
}

function waysIn(sentence: Sentence, lastSkills: readonly string[], findings: Findings): Way[] {
  const { text } = sentence.passage;
  const checks = sentence.tokens.filter(
    (token) => (is(token, "roll") && token.dc !== undefined && token.skills[0] !== "flat") || isTerm(token, "dispel"),
  );
  const wordsAfter = checks.map((token, at) => text.slice(token.end, checks[at + 1]?.start ?? sentence.end));
  let [stage, skills] = [1, lastSkills];
  let before: number | undefined;
  return checks.flatMap((token, at): Way[] => {
    const lead = text.slice(checks[at - 1]?.end ?? sentence.start, token.start);
    // Alternatives share the words that follow the last of them.
    const words = wordsAfter.slice(at).find((one) => labelOf(one) || !/\bor\b|,/.test(one)) ?? "";
    const isToo =
      /^ simultaneously\b/.test(words) &&
      /^(?:,|,? and) $/.test(lead) &&
      wordsAfter.some((one) => /^,? and $/.test(one));
    if (at > 0 && (isToo || /\b(?:followed by|and then|, then)(?: an?)?(?: successful)? $/i.test(lead))) stage++;
    const varied = OTHER_DC.test(lead) ? checks[at - 1] : undefined;
    const label = `${varied ? `${labelOf(lead)} ` : ""}${labelOf(words)}`.slice(0, 190);
    const isAlike = at > 0 && /^ (?:checks? )?or (?:castings(?: of)? $|dispel magic on )/.test(lead);
    const successes: number | undefined =
      countIn(lead, words) ?? countOf(OWN_TOTAL.exec(words)?.[1]) ?? (isAlike ? before : undefined);
    before = successes;
    const each =
      /\b(?:each(?! round| other)|one of|a single|an individual|per|one(?! (?:side|round|minute|hour)))\b.*/i.exec(
        label,
      )?.[0];
    const options = {
      ...(stage > 1 && { stage }),
      ...(successes && { successes }),
      ...(each && { each }),
      ...(findings.isComplex && BEFOREHAND.test(label) && { beforehand: true }),
    };
    if (isTerm(token, "dispel")) {
      const rank = numberOf(
        /(\d+)\w\w[ -](?:level|rank)|(?:level|rank) (\d+)/i
          .exec(`${isAlike ? lead : ""}${textOf(token)}`)
          ?.slice(1)
          .find(Boolean),
      );
      findings.use("check to counteract it", token);
      const isOutright = stage > 1 && /[,;] or(?: an?)? $/.test(lead);
      return [
        { ...counteract(token.value ?? 0, rank, label || undefined), ...options, ...(isOutright && { isOutright }) },
      ];
    }
    if (!is(token, "roll")) return [];
    skills = token.skills.length > 0 ? token.skills : skills;
    if (skills.length > 0) findings.use("check to disable it", token);
    const ranks = ranksIn(is(varied, "roll") ? varied : token);
    // `DC 20 Arcana or DC 20 Occultism (expert)` is one list, with one rank.
    const end = wordsAfter.findIndex((one, index) => index >= at && !/^(?:,|,? or) $/.test(one));
    const listed = checks.slice(at, end < 0 ? at : end + 1).filter((one) => is(one, "roll"));
    const shared = listed.every(({ dc }) => dc === token.dc) ? listed.flatMap(ranksIn).find(Boolean) : undefined;
    const endsInTime = SUCCESSES_OF.exec(words)?.[1]?.toLowerCase() === skills[0];
    const helps = ONLY_HELPS.test(label) && !endsInTime && !/\b(?:followed by|then)\b/i.test(words);
    const result =
      helps || /does(?: not|n't) disable/.test(words)
        ? ({ result: "learns", byChoice: true, effects: [ruling(textOf(sentence))] } as const)
        : FREES.test(label) && findings.isComplex && ({ result: "opens" } as const);
    const lore = /(?:[A-Z][\w'’-]* )+Lore/.exec(textOf(token).replace(/^DC/, ""))?.[0];
    return [...new Set(skills)].map((skill) => ({
      ...disable(skill as Skill, token.dc ?? 0, `${label || UNSAID}${skill === "lore" && lore ? ` (${lore})` : ""}`, {
        rank:
          ranks[skills.indexOf(skill)] ??
          ranks[0] ??
          shared ??
          RANKS.find((rank) => words.includes(`with ${rank} proficiency`)),
        // A party file does not say which Lore a character has.
        ...(skill === "lore" && { byChoice: true }),
        ...result,
      }),
      ...options,
    }));
  });
}

export function waysOf(findings: Findings): Way[] {
  const text = (findings.block.disable ?? "").replace(/(?<=\w)\s+(?=Bypass [A-Z])/, ". ");
  const ways: Way[] = [];
  let total: { readonly count: number; readonly words: string } | undefined;
  for (const sentence of findings.sentencesIn(text, "kept", [DISPELLING])) {
    const own = waysIn(
      sentence,
      ways
        .slice(-1)
        .map(({ skill }) => skill)
        .filter((skill) => skill !== "counteract"),
      findings,
    );
    const words = textOf(sentence);
    const count = countOf(
      TOTAL.map((form) => form.exec(words.replace(new RegExp(OWN_TOTAL, "gi"), ""))?.[1]).find(Boolean),
    );
    if (count) total ??= { count, words };
    ways.push(...own);
    const hasMore = sentence.tokens.some(
      (token) => !findings.has(token) && is(token, "roll", "damage", "figure", "condition", "penalty", "time"),
    );
    const isWhole =
      own.length > 0
        ? !hasMore && !/;(?![^()]*\)) (?!.*DC)|, or (?!.*DC)/.test(words.replace(/;[^;]*success.*/, ""))
        : count !== undefined && !hasMore;
    if (isWhole) findings.use("way to disable it", sentence);
    if (isWhole) findings.waive(...sentence.tokens);
    else
      findings.keep(
        "Disabling",
        sentence,
        own.length > 0 ? "Only its checks are run." : "It has no check that we can run.",
      );
  }
  if (!text) findings.remark("Disable", "None is given.");
  return total ? withTotal(ways, total.count, total.words) : ways;
}

/** A count of successes that is told apart from the checks may be for one skill only, or only once it is running. */
function withTotal(ways: readonly Way[], successes: number, words: string): Way[] {
  const only = SUCCESSES_OF.exec(words)?.[1]?.toLowerCase();
  const takes = (way: Way): boolean => !way.successes && !way.result && (!only || way.skill === only);
  const early = ONCE_ACTIVE.test(words)
    ? ways.filter(takes).map((way) => ({ ...way, label: `${way.label}, before it goes off`, beforehand: true }))
    : [];
  return [...early, ...ways.map((way) => (takes(way) ? { ...way, successes } : way))];
}
