import { everyoneIn, times } from "../../../engine/blocks.ts";
import { mapEffects } from "../../../engine/effect-tree.ts";
import type { Effect, Effects } from "../../../model/effects.ts";
import type { RoutineStep } from "../blocks.ts";
import { ACTIONS } from "../conditions.ts";
import { TRAITS } from "../words.ts";
import { isAffliction } from "./afflictions.ts";
import type { HazardAbility } from "./block.ts";
import { type Entries, prefaceOf } from "./entries.ts";

/** The abilities that meet those near a hazard all the time, and cost it no action. */

const RADIUS = /^[;\s]*(\d{1,3}) feet\. /;
const EACH_TURN =
  /^(?:\d+ feet\. )?(?:An?|Any|Each) creature that (?:enters or )?(?:starts|begins|ends) its turn (?:in|within|grabbed|restrained) /;

const isAura = (ability: HazardAbility): boolean =>
  ability.cost === undefined &&
  !isAffliction(ability) &&
  (EACH_TURN.test(ability.text) || (ability.traits.includes("aura") && RADIUS.test(ability.text)));

/** One round of an aura. Its radius stands apart, before the words that speak of it. */
function auraOf(ability: HazardAbility, entries: Entries): Effects {
  const [opening = "", feet] = RADIUS.exec(ability.text) ?? [];
  const near = `creature within ${feet} feet`;
  const text = ability.text
    .slice(opening.length)
    .replace(/\b(?:An?|Any|Each) creature that (?:enters or )?\w+ its turn (?:in|within) the aura/, (words) =>
      feet ? `Each ${near}` : words,
    )
    .replace(/\b(?:nearby creatures|(?:all )?creatures in the aura)/, (words) => (feet ? `each ${near}` : words));
  return entries.action(ability, entries.findings.isComplex, text);
}

/** A simple hazard has no rounds, so the GM says how many a victim spends in its aura. */
export function aurasOnce(entries: Entries): Effects {
  const { findings } = entries;
  return findings.block.abilities
    .filter((ability) => isAura(ability) && !entries.done.has(ability))
    .flatMap((ability) => {
      findings.parameters.lingering = {
        value: 1,
        about: "the rounds spent in its aura (our assumption)",
        min: 0,
        max: 10,
      };
      findings.remark(
        ability.name,
        `Those near it as it goes off are taken to spend 1 round in this aura. Change that with the trap's "lingering" number.`,
      );
      const effects = auraOf(ability, entries);
      const harms = effects.filter(({ kind }) => kind !== "ruling");
      const each = { ...times("lingering", ...harms), label: "for each round in its aura" };
      return [...(harms.length > 0 ? [each] : []), ...effects.filter(({ kind }) => kind === "ruling")];
    });
}

export const followsEachAction = (ability: HazardAbility): boolean =>
  /\bfinishes an action\b/i.test(prefaceOf(ability));

/** A Strike outside the hazard's own turn takes no multiple attack penalty. */
function unpenalised(effect: Effect): Effect {
  return effect.kind === "attack"
    ? { ...effect, traits: [...new Set([...(effect.traits ?? []), TRAITS.noPenalty])] }
    : effect;
}

/** Those of a complex hazard, as steps of its routine. */
export function aurasEachRound(entries: Entries): RoutineStep[] {
  const { findings } = entries;
  const steps = findings.block.abilities.flatMap((ability): RoutineStep[] => {
    if (entries.done.has(ability)) return [];
    if (!followsEachAction(ability)) return isAura(ability) ? [{ actions: 0, effects: auraOf(ability, entries) }] : [];
    const about = "How many actions a character takes within its reach in each round";
    findings.parameters.actions = { value: ACTIONS, about, min: 0, max: ACTIONS + 1 };
    findings.remark(
      prefaceOf(ability),
      `Everyone there is taken to finish ${ACTIONS} actions a round. Change that with the trap's "actions" number.`,
    );
    const effects = entries.action(ability);
    return [{ actions: 0, effects: [everyoneIn("its area", times("actions", ...mapEffects(effects, unpenalised)))] }];
  });
  return [...steps, { actions: 0, effects: findings.eachRound }];
}
