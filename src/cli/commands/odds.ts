import { type Approach, odds } from "../../api/index.ts";
import { checkedPlan } from "../../engine/odds/odds.ts";
import { oddsLines } from "../render/odds.ts";
import { type Flags, flagged, partyName, trapSetting, whoIsWhere } from "../setting.ts";
import { print, printJson } from "../terminal.ts";

export interface PlanFlags {
  readonly approach?: string;
  readonly rounds?: string;
}

export function planOf({ approach, rounds }: PlanFlags): { approach: Approach; rounds: number } {
  return {
    approach: flagged("--approach", () => checkedPlan({ approach }).approach),
    rounds: flagged("--rounds", () => checkedPlan({ rounds }).rounds),
  };
}

export async function oddsCommand(wanted = "", flags: Flags & PlanFlags = {}): Promise<void> {
  const plan = planOf(flags);
  const { system, trap, party, rules, wounds } = await trapSetting(wanted, flags);
  const figures = odds(system, trap, { party, rules, wounds, ...plan, ...whoIsWhere(party, flags) });
  const rating = trap.level === null ? "" : ` (${system.terms.rating(trap.level)})`;
  if (flags.json) printJson(figures);
  else print(oddsLines(figures, `${trap.name}${rating} against ${partyName(party, flags)}:`));
}
