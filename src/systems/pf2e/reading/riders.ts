import { condition, everyoneIn, set, when } from "../../../engine/blocks.ts";
import type { TimeUnit } from "../../../model/effects.ts";
import { roundsOf } from "../../d20/reading/figures.ts";
import { is, type Sentence, type Token, textOf } from "../../d20/reading/tokens.ts";
import { save } from "../blocks.ts";
import { splitValue } from "../conditions.ts";
import { isSave, SAVES } from "../words.ts";
import { isTerm } from "./findings.ts";
import { addHarm, type Harm, isCondition, lastingFor, type Setting } from "./harms.ts";
import { type SaveDegree, saveTraits } from "./saves.ts";

/** Sentences that hang on a condition which the same degree of a save has just brought. */

/** One degree of a save. */
interface Row {
  readonly roll: Token<"roll">;
  readonly degree: SaveDegree;
}

const DEGREE_NAMES = {
  critical: "critical success",
  success: "success",
  failure: "failure",
  fumble: "critical failure",
};
const SHORTENS =
  /^At the end of each of (?:its|their) turns, [a-z ]{2,20} can attempt a new (?:DC (\d{1,3}) )?(\w+) save to reduce the remaining duration by 1 round, or end it entirely on a critical success\.?$/i;
const LEFT = "victim.rounds_left";

/** A save in each round takes a round off the condition, or ends it. */
function shortened(sentence: Sentence, harms: Harm[], { roll, degree }: Row, { traits, findings }: Setting): boolean {
  const [, given, word = ""] = SHORTENS.exec(textOf(sentence)) ?? [];
  const skill = word.toLowerCase();
  const dc = given ? Number(given) : roll.dc;
  const [harm, other] = harms.filter(isCondition).filter(({ effect }) => effect.duration);
  if (!isSave(skill) || !dc || !harm?.effect.duration || other) return false;
  const { name, duration } = harm.effect;
  findings.note(
    "Also",
    `At the end of each turn, ${word} DC ${dc} takes a round off being ${name}, and a critical success ends it.`,
  );
  findings.note("Also", `It lasts ${roundsOf(duration)} rounds after a ${DEGREE_NAMES[degree]}.`);
  const passes = set(LEFT, `${LEFT} - 1`);
  const again = save(skill, dc, { criticalSuccess: [set(LEFT, 0)], success: [passes], traits: saveTraits(traits) });
  const effects = [
    condition(name),
    set(LEFT, roundsOf(duration)),
    {
      kind: "rounds",
      until: `${LEFT} <= 0`,
      untilLabel: "no rounds are left",
      each: [passes, when(`${LEFT} > 0`, "any rounds are left", [again])],
      after: [{ kind: "recover", name }],
    },
  ] as const;
  harms.splice(harms.indexOf(harm), 1, ...effects.map((effect) => ({ effect, key: harm.key })));
  return true;
}

/** `As long as it is clumsy, it also takes a penalty`: that lasts as long as the condition does. */
function alongside(sentence: Sentence, harms: Harm[], setting: Setting): boolean {
  const [opening, list = ""] =
    /^(?:As long as|While) (?:it|the \w+) is ([a-z-]+(?: (?:or|and) [a-z-]+)?), (?:it|the \w+) (?:additionally |also )?takes an? /i.exec(
      textOf(sentence),
    ) ?? [];
  if (!opening) return false;
  const times = list
    .split(/ (?:or|and) /)
    .map((name) =>
      harms.filter(isCondition).find(({ effect }) => splitValue(effect.name).family === name.toLowerCase()),
    )
    .map((harm) => harm?.effect.duration);
  const [token, other] = sentence.tokens.filter(({ start }) => start >= sentence.start + opening.length);
  const isOneTime = times.every((time) => time && JSON.stringify(time) === JSON.stringify(times[0]));
  if (!isOneTime || other || !(isTerm(token, "hobbled") || is(token, "penalty"))) return false;
  const own: Harm[] = [];
  addHarm(own, token, setting);
  harms.push(...own.map((harm) => lastingFor(harm, times[0])));
  return own.length > 0;
}

const HARDENED =
  /^For the next (\d{1,3}) (round|minute|hour)s?, (?:it|the \w+) gains an? \+(\d) (?:circumstance |status )?bonus to (?:all )?(?:saving throws|saves) against ([\w' -]{1,40}?)s?\.?$/;

/** A bonus to later saves against this same hazard. */
function hardened(sentence: Sentence, harms: Harm[], { findings }: Setting): boolean {
  const [, count, unit = "", bonus, against = ""] = HARDENED.exec(textOf(sentence)) ?? [];
  const own = [findings.block.name?.toLowerCase(), "this trap", "this hazard", "this haunt"];
  if (!count || !own.some((name) => name && against.toLowerCase().startsWith(name))) return false;
  const modifiers = Object.fromEntries(SAVES.map((skill) => [skill, Number(bonus)]));
  findings.conditions.hardened = { about: `+${bonus} to saves against this hazard`, modifiers };
  harms.push({ effect: condition("hardened", Number(count), unit as TimeUnit), key: "hardened" });
  return true;
}

const STAYS_AFRAID =
  /^(?:It|The \w+) can(?:no|['’])t reduce its frightened (?:condition|value) below 1 while (?:it is )?(?:in|within) [a-z'’ ]{1,30}\.?$/;

/** The fear comes back in each round, for as long as they stay. */
function staysAfraid(sentence: Sentence, harms: Harm[], { findings }: Setting): boolean {
  if (!findings.block.routine || !STAYS_AFRAID.test(textOf(sentence))) return false;
  if (!findings.conditions.unnerved)
    findings.eachRound.push({ ...everyoneIn("its area", condition("frightened 1")), where: "victim.unnerved" });
  findings.conditions.unnerved = { about: "stays at least frightened 1 while in its area" };
  harms.push({ effect: condition("unnerved"), key: "unnerved" });
  return true;
}

/** `harms` are those of its row so far. */
export function takeRider(sentence: Sentence, harms: Harm[], row: Row, setting: Setting): boolean {
  const isTaken =
    shortened(sentence, harms, row, setting) ||
    [alongside, hardened, staysAfraid].some((take) => take(sentence, harms, setting));
  if (isTaken) setting.findings.use("duration", sentence, ...sentence.tokens);
  return isTaken;
}
