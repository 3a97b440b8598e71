import { at } from "../../common/errors.ts";
import { own } from "../../common/records.ts";
import { distinctValues } from "../../common/values.ts";
import { listed, signed } from "../../common/words.ts";
import { close } from "../../dice/expression.ts";
import { parseExpression } from "../../dice/parse.ts";
import type { CardSectionId } from "../../model/card.ts";
import { bonusOf, type CheckRequest, FRESH } from "../../model/check.ts";
import { type Amount, type CheckSpec, NO_ROLL } from "../../model/effects.ts";
import { chanceToPass } from "../chances.ts";
import { allEffects, amountsOfCheck, namesOf } from "../effect-tree.ts";
import { allGiven, labelFor } from "../features/given.ts";
import { threatOfCheck } from "../features/threats.ts";
import { checkFor } from "../interpreter/checks.ts";
import { everyone, nameOf, type Stage } from "../interpreter/scene.ts";
import { bonusText, checkText } from "./figures.ts";
import { targetText } from "./target-text.ts";

/** One of a card's checks, as it falls on each member when they are unhurt. */
export interface Reckoning {
  /** The card's section that has it. */
  readonly section: CardSectionId;
  readonly title: string;
  /** It is the trap's roll, and `chance` is that of a hit. */
  readonly attack: boolean;
  readonly rows: readonly { readonly name: string; readonly roll: string; readonly chance: number }[];
}

/** The checks whose numbers are known before play. */
export function reckonings(stage: Stage): Reckoning[] {
  const { trap, system } = stage;
  const context = { trap, terms: system.terms };
  const known = (amount: Amount | undefined): number | undefined => {
    if (typeof amount !== "string") return amount;
    if (namesOf(amount).some((name) => !own(trap.parameters, name))) return Number.NaN;
    const closed = close(parseExpression(amount), (name) => own(trap.parameters, name)?.value ?? 0);
    return closed.kind === "number" ? closed.value : Number.NaN;
  };
  const reckon = (
    section: CardSectionId,
    role: CheckRequest["role"],
    spec: CheckSpec | undefined,
    title?: string,
  ): Reckoning[] => {
    if (!spec || spec.skill === NO_ROLL) return [];
    const numbers = Object.entries(amountsOfCheck(spec)).map(([name, amount]) => [name, known(amount)] as const);
    if (numbers.some(([, value]) => Number.isNaN(value))) return [];
    const { dc, bonus, ...figures } = Object.fromEntries(numbers) as Record<string, number>;
    const threat = threatOfCheck(stage, spec, role);
    const rows = everyone(stage).flatMap((member) => {
      const check = checkFor(
        stage,
        member,
        { role, skill: spec.skill, traits: spec.traits, dc, bonus, figures, threat },
        FRESH,
      );
      if (!check) return [];
      const added = check.under || bonusOf(check.modifiers) === 0 ? "" : signed(bonusOf(check.modifiers));
      const features = (check.boosts?.counted ?? []).map((key) => labelFor(stage, at(allGiven(stage), key), member));
      const helped = features.length > 0 ? `, with ${listed([...new Set(features)])}` : "";
      const roll = `${check.dice.text}${added} vs. ${targetText(check)}${helped}`;
      return [{ name: nameOf(stage, member), roll, chance: chanceToPass(check) }];
    });
    return rows.length > 0
      ? [{ section, title: title ?? checkText(context, spec), attack: role === "attack", rows }]
      : [];
  };
  const all = [
    ...reckon("notice", "notice", trap.notice),
    ...(trap.barrier?.ways ?? []).flatMap((way) => reckon("opening", "task", way)),
    ...allEffects(trap.effects).flatMap((effect) => {
      if (effect.kind !== "attack") return effect.kind === "test" ? reckon("effect", "resist", effect) : [];
      const { label, against, bonus, traits = [] } = effect;
      const title = `${label} ${system.terms.attack(bonusText(context, bonus), against, traits)}`;
      return reckon("effect", "attack", { ...effect, skill: against }, title);
    }),
    ...trap.disable.flatMap((way) => reckon("disable", "disable", way)),
    ...reckon("bypass", "notice", trap.bypass?.find),
    ...reckon("bypass", "disable", trap.bypass?.open),
    ...(trap.responses ?? []).flatMap(({ check }) => reckon("responses", "task", check)),
  ];
  return distinctValues(all);
}
