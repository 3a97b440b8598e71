import { type Card, cardFor, type Odds, type System, type Trap } from "../../api/index.ts";
import { labelText } from "../../engine/odds/odds-words.ts";
import { isUntrapped } from "../../model/trap.ts";
import { style, width } from "../terminal.ts";
import { hanging, wrapped } from "./text.ts";

export const MARGIN = 9;

export function cardLines({ title, subtitle, sections }: Card): string[] {
  const heading =
    title.length + subtitle.length + 2 <= width()
      ? [`${style.bold(title)}  ${subtitle}`.trimEnd()]
      : [style.bold(title), ...wrapped(subtitle)];
  return [
    ...(title ? heading : []),
    ...sections.flatMap(({ label, lines, aloud }) =>
      label
        ? hanging(
            `${label} `,
            MARGIN,
            aloud ? lines.map((line) => `"${line}"`) : lines,
            aloud ? style.italic : undefined,
          )
        : lines.flatMap((line) => wrapped(line)),
    ),
  ];
}

export function ruleList(rules: Odds["assumptions"]): string {
  return Object.entries(rules)
    .map(([id, value]) => `${id}=${value}`)
    .join(", ");
}

/** The card, with a line of odds and the id that brings it back. */
export function trapLines(system: System, trap: Trap, odds: Odds, party: string): string[] {
  const assumed = ruleList(
    Object.fromEntries(Object.entries(odds.assumptions).filter(([id]) => trap.assumes?.includes(id))),
  );
  const paint = { nuisance: style.green, hurts: style.yellow, deadly: style.red }[odds.danger];
  return [
    ...cardLines(cardFor(system, trap)),
    ...hanging("Odds", MARGIN, isUntrapped(trap) ? [] : [`${odds.summary} ${labelText(odds, party)}`], paint),
    ...hanging("Id", MARGIN, [`${trap.id}${assumed && ` (assumes ${assumed})`}`], style.dim),
  ];
}
