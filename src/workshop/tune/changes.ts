import { distinctValues } from "../../common/values.ts";
import { capitalised } from "../../common/words.ts";
import { amountText, bonusText, checkText } from "../../engine/card/figures.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { everyEffect, withChecks } from "./trees.ts";

/** One figure of a card, as it was and as it is. */
export interface FigureChange {
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

const ROLES: Readonly<Record<string, string>> = { resist: "Save", notice: "Notice", disable: "Disable" };

function figuresOf({ terms }: System, trap: Trap): (readonly [what: string, text: string])[] {
  const context = { trap, terms };
  const figures: [string, string][] = [["Rating", trap.level === null ? "none" : terms.rating(trap.level)]];
  for (const effect of everyEffect(trap)) {
    if (effect.kind === "damage") {
      figures.push([capitalised(`${effect.type ?? ""} damage`.trim()), amountText(context, effect.amount)]);
    } else if (effect.kind === "attack") {
      figures.push(["Attack", terms.attack(bonusText(context, effect.bonus), effect.against, [])]);
    }
  }
  withChecks(trap, (check, { role }) => {
    figures.push([ROLES[role] ?? "Check", checkText(context, check)]);
    return check;
  });
  return [...figures, ...(trap.parts ?? []).map((part) => [capitalised(part.name), terms.part(part)] as const)];
}

/** The two traps must be of one shape. */
export function changesIn(system: System, was: Trap, is: Trap): FigureChange[] {
  const now = figuresOf(system, is);
  const changes = figuresOf(system, was).map(([what, before], index) => ({
    what,
    before,
    after: now[index]?.[1] ?? "",
  }));
  return distinctValues(changes.filter(({ before, after }) => before !== after));
}
