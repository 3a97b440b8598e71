import { sumOf } from "../../../common/numbers.ts";
import { signed } from "../../../common/words.ts";
import { ABILITIES } from "../../../model/abilities.ts";
import { modifierOf } from "../../../model/characters.ts";
import { byScore, SCORE_WORDS, type Score } from "../draft.ts";
import { AURA_LEFT_OUT, isAura, isThievesTools, proficiencyAt, SHEET_SKILLS } from "../fifth.ts";
import type { Part } from "../part.ts";
import { handEdit, type Modifier, modifiersInForce, scoreNumbered, Tally } from "./modifiers.ts";

/** D&D Beyond stores no totals. These are the scores, the hit points and the rolls, worked out as its sheet does. */

export interface Workings {
  readonly character: Part;
  readonly tally: Tally;
  readonly level: number;
  readonly proficiency: number;
  readonly scores: Readonly<Record<Score, number>>;
  readonly modifiers: Readonly<Record<Score, number>>;
}

const always = (): boolean => true;
const valuesOf = (modifiers: readonly Modifier[]): number[] => modifiers.map(({ value = 0 }) => value);

function scoreOf(character: Part, tally: Tally, score: Score): number {
  const id = ABILITIES.indexOf(score) + 1;
  const stat = (list: string): number | undefined =>
    character
      .list(list)
      .find((one) => one.number("id") === id)
      ?.number("value");
  const base = stat("stats") ?? character.at("stats").damaged(`There is no ${SCORE_WORDS[score]} score.`);
  const subType = [`${SCORE_WORDS[score]}-score`];
  const raisesLimit = tally.take("bonus", ["ability-score-maximum"], always).filter((one) => one.score === score);
  const limit = Math.max(base, 20 + sumOf(valuesOf(raisesLimit)));
  const raised = Math.min(limit, base + sumOf(valuesOf(tally.take("bonus", subType, always))));
  const floors = valuesOf(tally.take("set", subType, always));
  return stat("overrideStats") || Math.max(raised + (stat("bonusStats") ?? 0), ...floors);
}

export function workingsOf(character: Part, level: number): Workings {
  const tally = new Tally(modifiersInForce(character));
  const scores = byScore((score) => scoreOf(character, tally, score));
  const proficiency = proficiencyAt(level) + sumOf(valuesOf(tally.take("bonus", ["proficiency-bonus"])));
  return { character, tally, level, proficiency, scores, modifiers: byScore((score) => modifierOf(scores[score])) };
}

export function worth({ modifiers, proficiency }: Workings, { value = 0, score, addsProficiency }: Modifier): number {
  return value + (score ? modifiers[score] : 0) + (addsProficiency ? proficiency : 0);
}

export function bonusTo(workings: Workings, subTypes: readonly string[]): number {
  return sumOf(workings.tally.take("bonus", subTypes).map((modifier) => worth(workings, modifier)));
}

export function hitPoints(workings: Workings): number {
  const { character, tally, level, modifiers } = workings;
  const perLevel = tally
    .take("bonus", ["hit-points-per-level"])
    .map(({ value = 0, classLevel = level }) => value * classLevel);
  const worked = character.neededNumber("baseHitPoints") + level * modifiers.con + sumOf(perLevel);
  return character.number("overrideHitPoints") || Math.max(1, worked + (character.number("bonusHitPoints") ?? 0));
}

/** What a level of training that was picked by hand adds: 1 is none, 2 half, 3 proficiency and 4 expertise. */
function pickedTraining({ proficiency }: Workings, picked: number | undefined): number | undefined {
  return picked === undefined ? undefined : Math.floor(proficiency * ([0, 0.5, 1, 2][picked - 1] ?? 0));
}

function training({ tally, proficiency }: Workings, subTypes: readonly string[]): number {
  const worths = {
    expertise: 2 * proficiency,
    "twice-proficiency": 2 * proficiency,
    proficiency,
    "half-proficiency-round-up": Math.ceil(proficiency / 2),
    "half-proficiency": Math.floor(proficiency / 2),
  };
  return Math.max(...Object.entries(worths).map(([type, adds]) => (tally.take(type, subTypes).length > 0 ? adds : 0)));
}

export function checkTotal(workings: Workings, score: Score, subType?: string, picked?: number): number {
  const subTypes = ["ability-checks", `${SCORE_WORDS[score]}-ability-checks`, ...(subType ? [subType] : [])];
  const trained = pickedTraining(workings, picked) ?? training(workings, subTypes);
  return workings.modifiers[score] + trained + bonusTo(workings, subTypes);
}

/** `isPaladin` says that they have an aura of their own, which the sheet shows in its saves. */
export function saves(workings: Workings, isPaladin: boolean): Record<Score, number> {
  const { character, tally, modifiers } = workings;
  const isFromAura = ({ source, score, item }: Modifier): boolean =>
    isAura(source) || (isPaladin && score === "cha" && !item);
  if (isPaladin) tally.guesses.add(AURA_LEFT_OUT);
  return byScore((score) => {
    const id = ABILITIES.indexOf(score) + 1;
    const typed = handEdit(character, "save", id);
    if (typed !== undefined) return typed - (isPaladin ? Math.max(1, modifiers.cha) : 0);
    const subTypes = ["saving-throws", `${SCORE_WORDS[score]}-saving-throws`];
    const bonuses = tally.take("bonus", subTypes, isFromAura).filter((modifier) => !isFromAura(modifier));
    const trained = pickedTraining(workings, handEdit(character, "saveTraining", id)) ?? training(workings, subTypes);
    const byHand = handEdit(character, "saveBonus", id) ?? 0;
    if (byHand !== 0)
      tally.guesses.add(
        `Saves include ${signed(byHand)} that was entered by hand. If that is an ally's aura or a spell, take it out.`,
      );
    return modifiers[score] + trained + sumOf(bonuses.map((modifier) => worth(workings, modifier))) + byHand;
  });
}

const THIEVES_TOOLS_ID = 126;

export function skills(workings: Workings): Record<string, number> {
  const { character } = workings;
  const totals = SHEET_SKILLS.map(({ skill, score, beyond: id }) => {
    const used = scoreNumbered(handEdit(character, "skillScore", id)) ?? score;
    const worked = checkTotal(workings, used, skill, handEdit(character, "skillTraining", id));
    return [skill, handEdit(character, "skill", id) ?? worked + (handEdit(character, "skillBonus", id) ?? 0)];
  });
  const custom = character.list("customProficiencies").find((one) => isThievesTools(one.text("name")));
  const picked = handEdit(character, "toolTraining", THIEVES_TOOLS_ID) ?? custom?.number("proficiencyLevel");
  const added = (custom?.number("magicBonus") ?? 0) + (custom?.number("miscBonus") ?? 0);
  const tools = custom?.number("override") ?? checkTotal(workings, "dex", "thieves-tools", picked) + added;
  return { ...Object.fromEntries(totals), "thieves-tools": tools };
}
