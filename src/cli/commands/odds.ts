import { oddsIn } from "../../api/report.ts";
import { areaLines, partyName, trapContextFor, whoIsWhere } from "../context.ts";
import { type Flags, type PlanFlags, planOf } from "../flags.ts";
import { oddsLines } from "../render/odds.ts";
import { print, printJson } from "../terminal.ts";

export async function oddsCommand(wanted = "", flags: Flags & PlanFlags = {}): Promise<void> {
  const plan = planOf(flags);
  const context = await trapContextFor(wanted, flags);
  const { system, trap, party, meeting } = context;
  const figures = oddsIn(context, meeting?.trap ?? trap, { ...plan, ...whoIsWhere(party, flags, meeting) });
  const rating = trap.level === null ? "" : ` (${system.terms.rating(trap.level)})`;
  if (flags.json) printJson(figures);
  else
    print([
      ...oddsLines(trap, figures, `${trap.name}${rating} against ${partyName(party, flags)}:`),
      ...areaLines(context, flags),
    ]);
}
