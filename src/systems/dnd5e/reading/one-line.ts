import { ruling } from "../../../engine/blocks.ts";
import type { StatBlock, UnreadText } from "../../../model/capabilities/reader.ts";
import type { Effect } from "../../../model/effects.ts";
import { ABILITIES, ABILITY_NAMES, type Ability } from "../../d20/abilities.ts";
import { numberOfWord, pattern, shortened } from "../../d20/phrases.ts";
import {
  atRandom,
  attack,
  blast,
  damage,
  everyoneIn,
  PRONE,
  saveHalves,
  saveNegates,
  struggles,
  times,
} from "../blocks.ts";
import { ROWS, SEVERITIES } from "../statistics.ts";
import { CONDITION, COUNT_WORDS, conditionOf, DICE, DURATION, isCapture, TYPE, typeOf } from "./phrases.ts";
import { statBlock } from "./stat-block.ts";

/** donjon's traps: `Name: DC 10 to find, DC 15 to disable; who, roll, harm; tier, severity`. */

export const ONE_LINE = /^([^:]{1,80}): DC (\d\d?) to find, DC (\d\d?) to disable\b(.*)$/i;

const MAGIC = /\b(rune|symbol|glyph|magic|teleporter)\b/i;

function likelySave(text: string): Ability {
  if (/frightened|confused|incapacitated|charmed|psychic/i.test(text)) return "wis";
  if (/teleported/i.test(text)) return "cha";
  return /poison(?!ed net)|thunder|necrotic/i.test(text) ? "con" : "dex";
}

/** Each phrase is taken out of the text as it is matched, so their order matters. `left` is what none of them took. */
function phrasesOf(text: string) {
  const [, name = "", find, disable, tail = ""] = ONE_LINE.exec(text) ?? [];
  let rest = tail;
  const take = (phrase: RegExp): (string | undefined)[] => {
    const found = phrase.exec(rest);
    if (found) rest = rest.replace(found[0], " ");
    return found ?? [];
  };
  const [, tier, grade] = take(pattern`\b(\w+) tier, (${SEVERITIES.join("|")})`);
  const [, initiative] = take(/initiative ([+-]\d\d?)\b/i);
  const [, attacksPerRound] = take(/\b([1-9]) attacks? per round/i);
  const [, bonus] = take(/([+-]\d\d?) to hit(?: against)?/i);
  const [, touched] = take(/affects each creature which touches (the \w{1,30})/i);
  const [, area] = take(/(?:affects )?all targets (?:within|entering) ([^,;]{1,80})/i);
  const [, targets] = take(pattern`(?:up to )?(${COUNT_WORDS.join("|")}) targets?(?: within [^,;]+)?`);
  const [saveText = "", dc, ability] = take(pattern`DC (\d\d?) (?:(${ABILITIES.join("|")})\w* )?save or`);
  const [half] = take(/half damage on a successful save/i);
  const [, dice, type, lasts] = take(
    pattern`(?:take )?(${DICE}) (?:(${TYPE}) )?damage(?: for (${DICE}|[1-9]) rounds)?`,
  );
  const [, condition, amount, unit] = take(pattern`(?:and )?become (${CONDITION})${DURATION}`);
  const [prone] = take(/(?:and )?(?:be )?knocked prone/i);
  const left = rest.replace(/^[\s,;.]+|(?<![\s,;.])[\s,;.]+$/g, "").replace(/\s+/g, " ");
  return {
    text,
    name,
    find,
    disable,
    tier,
    initiative,
    attacksPerRound,
    bonus,
    touched,
    area,
    targets,
    prone,
    left,
    severity: SEVERITIES.find((one) => one === grade?.toLowerCase()),
    save: { text: saveText, dc, ability, half },
    blow: { dice, type: typeOf(type), lasts },
    suffers: { condition, amount, unit },
  };
}

type Phrases = ReturnType<typeof phrasesOf>;

/** What befalls one victim for whom all goes wrong. */
function harmOf({ text, name, area, bonus, blow, suffers, prone, left }: Phrases, unread: UnreadText[]): Effect[] {
  const { dice, type, lasts } = blow;
  const effects: Effect[] = [];
  if (dice) effects.push(area && !bonus ? blast(dice, type) : damage(dice, type));
  if (suffers.condition) effects.push(...conditionOf(suffers.condition, suffers.amount, suffers.unit));
  if (prone) effects.push(PRONE);
  if (lasts && dice) {
    effects.push({ kind: "rounds", count: `${lasts} - 1`, each: [damage(dice, type)] });
    unread.push({
      text: `for ${lasts} rounds`,
      why: "We take it that the damage comes in each round, after one save.",
    });
  }
  if (left || effects.length === 0) {
    effects.push(ruling(shortened(left || `${name} takes effect.`)));
    unread.push({
      text: left || text,
      why: `${left ? "This was not understood" : "It gives no effect"}, so it is a ruling.`,
    });
  }
  return effects;
}

/** Puts the harm behind its save, and that behind its attack. */
function rolledFor(harm: Effect[], { text, name, save, bonus }: Phrases, unread: UnreadText[]): Effect[] {
  let effects = harm;
  if (save.dc) {
    const ability = (save.ability?.toLowerCase() as Ability | undefined) ?? likelySave(text);
    if (!save.ability)
      unread.push({
        text: save.text.replace(/ or$/, ""),
        why: `It names no ability. We took ${ABILITY_NAMES[ability]}.`,
      });
    effects = [(save.half ? saveHalves : saveNegates)(ability, Number(save.dc), ...effects)];
  }
  if (!bonus) return effects;
  const range = /arrow|dart|bolt|blaster|ray/i.test(name) ? "ranged" : "melee";
  return [attack(name.toLowerCase().replace(/ trap$/, ""), range, Number(bonus), ...effects)];
}

/** Says whom it strikes, and how often. */
function aimed(strike: Effect[], { area, targets, attacksPerRound }: Phrases, unread: UnreadText[]): Effect[] {
  let effects = strike;
  if (area) effects = [everyoneIn(/^\d/.test(area) ? `a ${area.trim()} radius` : area.trim(), ...effects)];
  const count = numberOfWord(targets, COUNT_WORDS);
  if (count > 1) {
    effects = [times(count, atRandom(...effects))];
    unread.push({
      text: `up to ${targets} targets`,
      why: "Each shot picks a target at random, who may be picked twice.",
    });
  }
  if (!attacksPerRound) return effects;
  const attacks = Number(attacksPerRound);
  return [{ kind: "rounds", each: attacks > 1 ? [times(attacks, ...effects)] : effects }];
}

/** Only the apprentice tier is known by name. Another is told from the damage. */
function levelOf({ tier, severity, blow }: Phrases, unread: UnreadText[]): number | null {
  if (tier?.toLowerCase() === "apprentice") return 1;
  const column = severity ? ROWS[severity].dice.findIndex((d10s) => blow.dice === `${d10s}d10`) : -1;
  if (column >= 0) return column + 1;
  if (tier) unread.push({ text: `${tier} tier`, why: "We do not know which levels this is." });
  return null;
}

export function oneLiner(text: string): StatBlock {
  const phrases = phrasesOf(text);
  const { name, find, disable, severity, touched, initiative, save, suffers } = phrases;
  const unread: UnreadText[] = [];
  const harm = harmOf(phrases, unread);
  const strike = rolledFor(harm, phrases, unread);
  const effects = aimed(strike, phrases, unread);
  const caught = isCapture(suffers.condition, suffers.amount);
  if (caught)
    unread.push({ text: "become restrained", why: "It gives no way out. We took Athletics, at the DC of the save." });
  const magic = MAGIC.test(name);
  return statBlock(
    name,
    {
      level: levelOf(phrases, unread),
      effects,
      tags: [magic ? "magical" : "mechanical"],
      notice: { skill: "perception", dc: Number(find) },
      disable: [{ skill: magic ? "arcana" : "thieves-tools", dc: Number(disable), label: "disable it" }],
      ...(severity && { type: severity }),
      ...(touched && { trigger: { kind: "touch", label: `touching ${touched}` } }),
      ...(initiative && { initiative: Number(initiative) }),
      ...(caught && { responses: struggles({ skill: "athletics", dc: Number(save.dc ?? disable) }) }),
    },
    unread,
  );
}
