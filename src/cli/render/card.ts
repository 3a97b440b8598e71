import type { Card, Odds } from "../../api/index.ts";
import { isRolledRoom, isUntrapped, oddsText, type TrapReport } from "../../api/report.ts";
import { style, width } from "../terminal.ts";
import { hanging, wrapped } from "./text.ts";

export const MARGIN = 9;

function sectionLines({ label, lines, aloud }: Card["sections"][number]): string[] {
  if (!label) return lines.flatMap((line) => wrapped(line));
  if (!aloud) return hanging(`${label} `, MARGIN, lines);
  const quoted = lines.map((line) => `"${line}"`);
  return hanging(`${label} `, MARGIN, quoted, style.italic);
}

export function cardLines({ title, subtitle, sections }: Card): string[] {
  const heading =
    title.length + subtitle.length + 2 <= width()
      ? [`${style.bold(title)}  ${subtitle}`.trimEnd()]
      : [style.bold(title), ...wrapped(subtitle)];
  return [...(title ? heading : []), ...sections.flatMap(sectionLines)];
}

export function ruleList(rules: Odds["assumptions"]): string {
  return Object.entries(rules)
    .map(([id, value]) => `${id}=${value}`)
    .join(", ");
}

/** The folded parts that even a brief card gives. */
const STORY: readonly Card["sections"][number]["id"][] = [
  "purpose",
  "notice",
  "disable",
  "bypass",
  "parts",
  "responses",
  "afterwards",
];

/** The card, with a line of odds and the id if that brings it back. What is folded follows the odds, and if `brief` most of it is only named. */
export function trapLines(
  { trap, card, odds, outlook, partyLines }: TrapReport,
  party: string,
  brief = false,
): string[] {
  const assumed = ruleList(
    Object.fromEntries(Object.entries(odds.assumptions).filter(([id]) => trap.assumes?.includes(id))),
  );
  const paint = { nuisance: style.green, hurts: style.yellow, deadly: style.red }[odds.danger];
  const unsaid = card.sections.filter(({ id, folded }) => brief && folded && !STORY.includes(id));
  const later = card.sections.filter((section) => section.folded && !unsaid.includes(section));
  const more = `"trapwright show" with this id adds ${unsaid.map(({ label }) => label).join(", ")}.`;
  return [
    ...cardLines({ ...card, sections: card.sections.filter(({ folded }) => !folded) }),
    ...hanging("Odds", MARGIN, isUntrapped(trap) ? [] : [oddsText(odds, party)], paint),
    ...hanging("", MARGIN, outlook),
    ...hanging("Party", MARGIN, partyLines.length > 0 ? [partyLines.join(" ")] : []),
    ...later.flatMap(sectionLines),
    ...(isRolledRoom(trap)
      ? hanging("Assumes", MARGIN, assumed ? [assumed] : [], style.dim)
      : hanging("Id", MARGIN, [`${trap.id}${assumed && ` (assumes ${assumed})`}`], style.dim)),
    ...hanging("More", MARGIN, unsaid.length > 0 ? [more] : [], style.dim),
  ];
}
