/** The columns of odds in a list of traps. */

import type { BriefOdds } from "../../api/index.ts";
import { chanceText } from "../../api/odds-wording.ts";
import type { Column } from "./text.ts";

const FIGURES = [
  { heading: "Any down", name: "anyDown" },
  { heading: "Any dead", name: "anyFinallyDead" },
  { heading: "HP lost", name: "shareLost" },
] as const;
type Figure = (typeof FIGURES)[number]["name"];

const FIGHTS = { nuisance: "easy fight", hurts: "fight that hurts", deadly: "deadly fight" } as const;

function isExact(odds: BriefOdds, name: Figure): boolean {
  if (name === "shareLost") return odds.members.every(({ exact }) => exact);
  const [low, high] = odds.intervals?.[name] ?? [];
  return low === high;
}

function harmLeftOut({ losses, fights, partial }: BriefOdds): string | undefined {
  if (losses.length > 0) return "lost";
  if (fights.length > 0) return "fight";
  return partial ? "ruling" : undefined;
}

/** Where the harm is of a kind that these figures leave out, the first zero says which, and no zero is shown. */
function figureText(odds: BriefOdds, name: Figure): string {
  const word = harmLeftOut(odds);
  if (odds[name] > 0 || word === undefined) return chanceText(odds[name], isExact(odds, name));
  return FIGURES.find((figure) => odds[figure.name] === 0)?.name === name ? word : "-";
}

function likeliestCondition({ members }: BriefOdds): string {
  const suffered = members.flatMap(({ conditions, exact }) =>
    Object.entries(conditions).map(([name, chance]) => ({ name, chance, exact })),
  );
  const [first] = suffered.sort((a, b) => b.chance - a.chance);
  return first?.chance ? `${first.name} ${chanceText(first.chance, first.exact)}` : "";
}

/** Its likeliest loss of a character and its worst fight, or else its likeliest condition. */
function besidesText(odds: BriefOdds): string {
  const [loss] = odds.losses.toSorted((a, b) => b.any - a.any);
  const [fight] = odds.fights;
  const told = [loss && `${loss.what} ${chanceText(loss.any, odds.exact)}`, fight && FIGHTS[fight.danger]];
  return told.filter(Boolean).join(", ") || likeliestCondition(odds);
}

export function oddsColumns<Row extends { readonly odds?: BriefOdds }>(rows: readonly Row[]): Column<Row>[] {
  const cell =
    (text: (odds: BriefOdds) => string) =>
    ({ odds }: Row): string =>
      odds ? text(odds) : "";
  const besides: Column<Row> = { heading: "Besides", left: true, spare: true, cell: cell(besidesText) };
  return [
    { heading: "Danger", left: true, cell: cell(({ danger, partial }) => `${danger}${partial ? " (partial)" : ""}`) },
    ...FIGURES.map(({ heading, name }) => ({
      heading,
      spare: name !== "anyDown",
      cell: cell((odds) => figureText(odds, name)),
    })),
    ...(rows.some(besides.cell) ? [besides] : []),
  ];
}
