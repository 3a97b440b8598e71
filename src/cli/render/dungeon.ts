import type { DungeonKey } from "../../api/dungeon.ts";
import { type DungeonWarning, type KeyedTrap, placeLines } from "../../api/dungeon-key.ts";
import type { RiskReport, RiskRow } from "../../api/dungeon-risk.ts";
import { capitalised, counted, listed, thousands } from "../../api/wording.ts";
import { itemsIn } from "../flags.ts";
import { style } from "../terminal.ts";
import { cardLines, MARGIN } from "./card.ts";
import { type Column, grid, hanging, wrapped } from "./text.ts";

export function riskLines({ rows, paces, traps, runs, policy, partyName }: RiskReport, route = "all"): string[] {
  const costliest = paces.flatMap(({ pace, worst }) => hanging(capitalised(pace), MARGIN, worst));
  return [
    style.bold(
      `${route === "all" ? "Every room" : `The route ${/^\s*(?!from)\S.* to /i.test(route) ? "from " : ""}${itemsIn(route).join(", ")}`}: ${counted(traps, "armed trap")}`,
    ),
    ...wrapped(`For ${partyName}:`),
    ...grid(rows, [
      { heading: "", left: true, cell: ({ label }) => label },
      ...paces.flatMap(({ pace }, index): Column<RiskRow>[] => [
        { heading: capitalised(pace), cell: ({ cells }) => cells[index]?.value ?? "" },
        { heading: "95% interval", left: true, spare: true, cell: ({ cells }) => cells[index]?.interval ?? "" },
      ]),
    ]),
    "",
    ...costliest,
    ...(costliest.length > 0 ? [""] : []),
    ...wrapped(`Sampled from ${thousands(runs)} walks each. ${policy}`).map((line) => style.dim(line)),
  ];
}

const briefly = ({ number, name, where, place, standing, peril }: KeyedTrap): string[] =>
  hanging(`T${number}`, 6, [
    `${name}: ${where} [${[place, peril, standing !== "armed" && standing].filter(Boolean).join(", ")}]`,
  ]);

/** As `--trigger` and `--area` take them. */
function squaresLines({ squares }: KeyedTrap): string[] {
  const typed = Object.entries(squares).map(([part, [x, y, width, height]]) => `${part} ${x},${y},${width}x${height}`);
  return hanging("Squares", MARGIN, [typed.join("; ")], style.dim);
}

const fully = ({ card, standing, trap, peril }: KeyedTrap, more: readonly string[]): string[] => [
  ...cardLines({
    ...card,
    subtitle: [card.subtitle, peril, standing !== "armed" && standing].filter(Boolean).join(" · "),
  }),
  ...more,
  ...hanging("Id", MARGIN, [trap], style.dim),
  "",
];

export function keyedTrapLines(traps: readonly KeyedTrap[], brief: boolean, withSquares = false): string[] {
  return traps.flatMap((one) => (brief ? briefly(one) : fully(one, withSquares ? squaresLines(one) : [])));
}

const UNREAD = 'Words marked "Not read" may still tell of a door, a trap or a chest.';

function understoodLines({ understood, leftOut }: DungeonKey): string[] {
  if (!understood) return [];
  const doubts = understood.flatMap((room) => room.doubts).flatMap((doubt) => hanging("?", 2, [doubt]));
  const rooms = understood.flatMap(({ number, name, lines, holds, check, summary }) => [
    ...hanging(`${number}${check ? "?" : ""} `, 6, [
      `${name ? `${name} ` : ""}${lines ? `(${lines})` : ""}: ${holds.join("; ") || "nothing read"}`,
    ]),
    ...hanging("", 8, summary, check ? String : style.dim),
  ]);
  return [
    ...(doubts.length > 0 ? [style.bold("Check these first"), ...doubts, ""] : []),
    style.bold("What was understood"),
    ...(understood.some(({ summary }) => summary.length > 0) ? wrapped(UNREAD) : []),
    ...rooms,
    ...(leftOut ? wrapped(leftOut) : []),
    "",
  ];
}

export function keyLines(key: DungeonKey, brief: boolean, round: number, isNewKey = false): string[] {
  const about = [key.story, ...key.about, round > 0 && `Time passed: ${key.clock}.`];
  const places = brief ? [] : placeLines(key).flatMap(({ id, text }) => hanging(`${id} `, 14, [text]));
  const endsBlank = !brief || key.traps.length > 0;
  return [
    style.bold(key.title),
    ...about.flatMap((text) => (text ? wrapped(text) : [])),
    "",
    ...(isNewKey ? understoodLines(key) : []),
    ...keyedTrapLines(key.traps, brief),
    ...places,
    ...(endsBlank ? [""] : []),
  ];
}

/** Many of one kind are given as the first, and the numbers of the others. */
export function warningLines(warnings: readonly DungeonWarning[]): string[] {
  return warnings.flatMap((warning) => {
    const alike = warning.trap === undefined ? [] : warnings.filter(({ code }) => code === warning.code);
    if (alike.length <= 3) return [`Warning: ${warning.message}`];
    const others = alike.slice(1).map(({ trap }) => `T${trap}`);
    return warning === alike[0]
      ? [`Warning: ${warning.message} The same kind of warning goes for ${listed(others)}.`]
      : [];
  });
}
