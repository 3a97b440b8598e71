import type { StatBlock, Unread } from "../../../model/capabilities/reader.ts";
import type { Effect } from "../../../model/effects.ts";
import {
  atRandom,
  attack,
  blast,
  damage,
  everyoneIn,
  halves,
  negates,
  PRONE,
  snared,
  struggles,
  times,
} from "../blocks.ts";
import { ABILITY_NAMES, type Ability } from "../characters.ts";
import { ROWS, SEVERITIES } from "../statistics.ts";
import { blockOf, cut, DICE, NUMBERS, SPAN, STATES, stateOf, TYPES, typeOf } from "./phrases.ts";

/** donjon's traps: `Name: DC 10 to find, DC 15 to disable; who, roll, harm; tier, severity`. */

export const ONE_LINE = /^([^:]{1,80}): DC (\d\d?) to find, DC (\d\d?) to disable\b(.*)$/i;

const MAGIC = /\b(rune|symbol|glyph|magic|teleporter)\b/i;

function likelySave(text: string): Ability {
  if (/frightened|confused|incapacitated|charmed|psychic/i.test(text)) return "wis";
  if (/teleported/i.test(text)) return "cha";
  return /poison(?!ed net)|thunder|necrotic/i.test(text) ? "con" : "dex";
}

export function oneLiner(text: string): StatBlock {
  const [, name = "", find, disable, tail = ""] = ONE_LINE.exec(text) ?? [];
  const unread: Unread[] = [];
  let rest = tail;
  const take = (pattern: string): (string | undefined)[] => {
    const found = new RegExp(pattern, "i").exec(rest);
    if (found) rest = rest.replace(found[0], " ");
    return found ?? [];
  };
  const [, tier, grade] = take(`\\b(\\w+) tier, (${SEVERITIES.join("|")})`);
  const [, initiative] = take(String.raw`initiative ([+-]\d\d?)\b`);
  const [eachRound, attacks] = take(String.raw`\b([1-9]) attacks? per round`);
  const [, bonus] = take(String.raw`([+-]\d\d?) to hit(?: against)?`);
  const [, touched] = take(String.raw`affects each creature which touches (the \w{1,30})`);
  const [, area] = take("(?:affects )?all targets (?:within|entering) ([^,;]{1,80})");
  const [, several] = take(`(?:up to )?(${NUMBERS.join("|")}) targets?(?: within [^,;]+)?`);
  const [save = "", dc, named] = take(String.raw`DC (\d\d?) (?:(str|dex|con|int|wis|cha)\w* )?save or`);
  const [half] = take("half damage on a successful save");
  const [, dice, type, lasts] = take(`(?:take )?(${DICE}) (?:(${TYPES}) )?damage(?: for (${DICE}|[1-9]) rounds)?`);
  const [, state, amount, unit] = take(`(?:and )?become (${STATES})${SPAN}`);
  const [prone] = take("(?:and )?(?:be )?knocked prone");
  const left = rest.replace(/^[\s,;.]+|(?<![\s,;.])[\s,;.]+$/g, "").replace(/\s+/g, " ");

  const blow = dice ? [(area && !bonus ? blast : damage)(dice, typeOf(type))] : [];
  const caught = state?.toLowerCase() === "restrained" && !amount;
  let effects: Effect[] = [
    ...blow,
    ...(caught ? snared("is caught") : state ? [stateOf(state, amount, unit)] : []),
    ...(prone ? [PRONE] : []),
  ];
  if (lasts && dice) {
    effects.push({ kind: "rounds", count: `${lasts} - 1`, each: [damage(dice, typeOf(type))] });
    unread.push({
      text: `for ${lasts} rounds`,
      why: "We take it that the damage comes in each round, after one save.",
    });
  }
  if (left || effects.length === 0) {
    effects.push({ kind: "ruling", text: cut(left || `${name} takes effect.`) });
    unread.push({
      text: left || text,
      why: `${left ? "This was not understood" : "It gives no effect"}, so it is a ruling.`,
    });
  }
  if (dc) {
    const ability = (named?.toLowerCase() as Ability | undefined) ?? likelySave(text);
    if (!named)
      unread.push({ text: save.replace(/ or$/, ""), why: `It names no ability. We took ${ABILITY_NAMES[ability]}.` });
    effects = [(half ? halves : negates)(ability, Number(dc), ...effects)];
  }
  if (bonus) {
    const range = /arrow|dart|bolt|blaster|ray/i.test(name) ? "ranged" : "melee";
    effects = [attack(name.toLowerCase().replace(/ trap$/, ""), range, Number(bonus), ...effects)];
  }
  const count = NUMBERS.indexOf(several?.toLowerCase() ?? "") + 1;
  if (area) effects = [everyoneIn(/^\d/.test(area) ? `a ${area.trim()} radius` : area.trim(), ...effects)];
  if (count > 1) {
    effects = [times(count, atRandom(...effects))];
    unread.push({
      text: `up to ${several} targets`,
      why: "Each shot picks a target at random, who may be picked twice.",
    });
  }
  if (eachRound)
    effects = [{ kind: "rounds", each: Number(attacks) > 1 ? [times(Number(attacks), ...effects)] : effects }];
  if (caught)
    unread.push({ text: "become restrained", why: "It gives no way out. We took Athletics, at the DC of the save." });

  const severity = SEVERITIES.find((one) => one === grade?.toLowerCase());
  const byDice = severity ? ROWS[severity].dice.findIndex((d10s) => dice === `${d10s}d10`) + 1 : 0;
  const level = tier?.toLowerCase() === "apprentice" ? 1 : byDice || null;
  if (tier && !level) unread.push({ text: `${tier} tier`, why: "We do not know which levels this is." });
  const magic = MAGIC.test(name);
  return blockOf(
    name,
    {
      level,
      effects,
      tags: [magic ? "magical" : "mechanical"],
      notice: { skill: "perception", dc: Number(find) },
      disable: [{ skill: magic ? "arcana" : "thieves-tools", dc: Number(disable), label: "disable it" }],
      ...(severity && { type: severity }),
      ...(touched && { trigger: { kind: "touch", label: `touching ${touched}` } }),
      ...(initiative && { initiative: Number(initiative) }),
      ...(caught && { responses: struggles({ skill: "athletics", dc: Number(dc ?? disable) }) }),
    },
    unread,
  );
}
