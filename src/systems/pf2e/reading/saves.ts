import { capitalised } from "../../../common/words.ts";
import { ruling } from "../../../engine/blocks.ts";
import type { DamageEffect, Effect, Effects } from "../../../model/effects.ts";
import type { Token } from "../../d20/reading/tokens.ts";
import { basicSave, type Degrees, save } from "../blocks.ts";
import { isSave, type Save } from "../words.ts";
import { isTerm } from "./findings.ts";
import { effectsOf, type Harm, isBlow, merged, type Setting } from "./harms.ts";
import { type Proviso, provided, provisoOf, provisoOver } from "./provisos.ts";

/** A save, and what each of its four degrees brings. */

export const DEGREES = ["critical", "success", "failure", "fumble"] as const;
export type SaveDegree = (typeof DEGREES)[number];

export interface Outcome {
  /** How much of the save's damage is dealt: 0, a half, 1 or 2. */
  share?: number;
  harms: Harm[];
  /** It stands under a heading of its own, so it holds all that this degree brings. */
  isWhole?: boolean;
}

export interface SaveStep {
  readonly kind: "save";
  readonly roll: Token<"roll">;
  /** The damage that it grades. */
  readonly blows: Harm[];
  readonly outcomes: Partial<Record<SaveDegree, Outcome>>;
  /** It is made only after a result of an earlier roll, and this takes its effects there. */
  readonly under?: (effects: Effects) => void;
  /** Takes what a failure brings to a result of an earlier roll, which fails it outright. */
  failsOutright?: (effects: Effects) => void;
  /** Where this does not hold, the result is one degree better. */
  easedUnless?: Proviso;
}

const BASIC_SHARES = { critical: 0, success: 0.5, failure: 1, fumble: 2 };
/** The traits of an entry that the rules for a save read. */
const SAVE_TRAITS =
  /^(?:mental|fear|emotion|poison|disease|curse|incapacitation|inhaled|virulent|visual|auditory|death)$/;
export const saveTraits = (traits: readonly string[]): string[] => traits.filter((trait) => SAVE_TRAITS.test(trait));

export function outcomeOf(step: SaveStep, degree: SaveDegree): Outcome {
  step.outcomes[degree] ??= { harms: [] };
  return step.outcomes[degree];
}

export const grades = ({ roll, outcomes }: SaveStep): boolean =>
  Boolean(roll.basic) || DEGREES.some((degree) => outcomes[degree]?.share);

/** A degree with no entry of its own takes that of its plain one. */
export function settled({ roll, outcomes }: SaveStep, degree: SaveDegree): Required<Omit<Outcome, "isWhole">> {
  const own = outcomes[degree];
  const plain = degree === "critical" ? outcomes.success : degree === "fumble" ? outcomes.failure : undefined;
  const harms = own?.isWhole
    ? own.harms
    : merged(roll.basic && degree === "critical" ? [] : (plain?.harms ?? []), own?.harms ?? []);
  const usual = roll.basic ? BASIC_SHARES[degree] : (plain?.share ?? Math.floor(Math.min(1, BASIC_SHARES[degree])));
  const hasOwnDamage =
    own?.isWhole && !roll.basic && own.harms.some((harm) => isBlow(harm) && harm.key?.endsWith("false") && !harm.adds);
  return { share: own?.share ?? (hasOwnDamage ? 0 : usual), harms };
}

function shareOf(blow: DamageEffect, share: number): Effects {
  if (share === 0 || share === 1) return share === 0 ? [] : [blow];
  return [{ ...blow, traits: [...(blow.traits ?? []), share < 1 ? "halved" : "doubled"] }];
}

/** The save, in each of the forms that it may take. */
export function saveEffects(step: SaveStep, setting: Setting): Effects {
  const { roll, easedUnless } = step;
  const { findings } = setting;
  const [skill = "", other] = roll.skills;
  const plain = { skill, dc: roll.dc ?? 0, proviso: provisoOver(roll, findings) };
  const made = (changes: Partial<Form>): Effects => oneSave(step, { ...plain, ...changes }, setting);
  const harder = findings.sentenceOf(roll)?.tokens.find((token) => isTerm(token, "other-dc"));
  const forms = (): Effects => {
    if (easedUnless) return provided(easedUnless, made({}), made({ isEased: true }));
    if (harder) return provided(provisoOf(harder, findings), made({ dc: harder.value }), made({}));
    if (!other || !isSave(other)) return made({});
    const better = { is: `victim.${other} > victim.${skill}`, label: `their ${capitalised(other)} is the better` };
    return provided(better, made({ skill: other }), made({}));
  };
  return provided(plain.proviso, forms());
}

interface Form {
  readonly skill: string;
  readonly dc: number;
  /** What the whole save hangs on. */
  readonly proviso?: Proviso;
  readonly isEased?: boolean;
}

function oneSave(step: SaveStep, { skill, dc, proviso, isEased }: Form, setting: Setting): Effects {
  const { roll } = step;
  const { findings } = setting;
  const within = (harm: Harm): Harm => (harm.proviso?.is === proviso?.is ? { ...harm, proviso: undefined } : harm);
  const blows = step.blows.flatMap(({ effect }) => (effect.kind === "damage" ? [effect] : []));
  const all = DEGREES.map((_, at) => settled(step, DEGREES[Math.max(0, at - Number(isEased ?? 0))] ?? "critical"));
  const graded = (share: number): Harm[] =>
    step.blows.flatMap((harm) =>
      harm.effect.kind === "damage" ? shareOf(harm.effect, share).map((effect) => ({ ...harm, effect })) : [],
    );
  if (blows.length === 0 && grades(step))
    return [findings.ruling(roll.passage.text, "We could not tell what damage this save is against.")];
  const isBasic =
    blows.length > 0 &&
    isSave(skill) &&
    !step.blows.some((harm) => within(harm).proviso) &&
    DEGREES.every((degree, at) => all[at]?.share === BASIC_SHARES[degree]) &&
    !all[2]?.harms.some(isBlow);
  const [criticalSuccess = [], success = [], failure = [], criticalFailure = []] = all.map(
    ({ share, harms }): Effect[] => effectsOf([...(isBasic ? [] : graded(share)), ...harms].map(within), setting),
  );
  if (blows.length + success.length + failure.length + criticalFailure.length === 0) {
    findings.remark(roll, "We could not tell what a failure brings. It is kept as a ruling.");
    failure.push(ruling(roll.passage.text.slice(0, 1_900)));
    criticalFailure.push(...failure);
  }
  const isWorse = JSON.stringify(failure) !== JSON.stringify(criticalFailure);
  const degrees: Degrees = {
    criticalSuccess,
    success,
    failure,
    ...(isWorse && { criticalFailure }),
    traits: saveTraits(setting.traits),
  };
  return [isBasic ? basicSave(skill, dc, blows, degrees) : save(skill as Save, dc, degrees)];
}
