import { odds, playerCard } from "../../api/index.ts";
import { cardLines, MARGIN, trapLines } from "../render/card.ts";
import { hanging } from "../render/text.ts";
import { type Flags, partyName, trapSetting } from "../setting.ts";
import { print, printJson } from "../terminal.ts";

export async function showCommand(
  wanted = "",
  flags: Flags & { player?: boolean; explain?: boolean } = {},
): Promise<void> {
  const { system, trap, party, rules } = await trapSetting(wanted, flags);
  if (flags.json) printJson(flags.player ? { clue: trap.clue } : trap);
  else if (flags.player) print(cardLines(playerCard(trap)));
  else {
    const figures = odds(system, trap, { party, rules });
    print(trapLines(system, trap, figures, partyName(party, flags)));
    if (!flags.explain) return;
    const assumed = system.assumptions.filter(({ id }) => id in figures.assumptions);
    print([
      ...hanging("Source", MARGIN, [...(trap.source ? [`${trap.source}.`] : []), ...system.terms.explain(trap)]),
      ...hanging(
        "Assumes",
        MARGIN,
        assumed.map(({ id, reason }) => `${id}=${figures.assumptions[id]}: ${reason}`),
      ),
    ]);
  }
}
