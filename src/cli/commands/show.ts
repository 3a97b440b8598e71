import { playerCard } from "../../api/index.ts";
import { type TrapReport, trapReport } from "../../api/report.ts";
import { areaLines, partyName, trapContextFor } from "../context.ts";
import type { Flags } from "../flags.ts";
import { cardLines, MARGIN, trapLines } from "../render/card.ts";
import { hanging } from "../render/text.ts";
import { print, printJson } from "../terminal.ts";

interface ShowFlags extends Flags {
  readonly player?: boolean;
  readonly explain?: boolean;
}

function explanationLines({ trap, explanation, assumed }: TrapReport): string[] {
  const source = trap.source ? [`${trap.source}.`] : [];
  const assumptions = assumed.map(({ id, value, reason }) => `${id}=${value}: ${reason}`);
  return [...hanging("Source", MARGIN, [...source, ...explanation]), ...hanging("Assumes", MARGIN, assumptions)];
}

export async function showCommand(wanted = "", flags: ShowFlags = {}): Promise<void> {
  const context = await trapContextFor(wanted, flags);
  const { trap, party } = context;
  if (flags.json) printJson(flags.player ? { clue: trap.clue } : trap);
  else if (flags.player) print(cardLines(playerCard(trap)));
  else {
    const report = trapReport(context, trap, context.meeting);
    print([...trapLines(report, partyName(party, flags)), ...areaLines(context, flags)]);
    if (flags.explain) print(explanationLines(report));
  }
}
