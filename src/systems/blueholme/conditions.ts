import type { ConditionRule } from "../../model/trap.ts";
import { RUINED } from "./gear.ts";

export const CONDITIONS: Readonly<Record<string, ConditionRule>> = {
  asleep: { about: "only time or neutralizing the poison wakes them", cannotAct: true },
  destroyed: { about: "the item is gone for good, with what it gave to AC", modifiers: { [RUINED]: 1 } },
};
