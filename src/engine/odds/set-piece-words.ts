import { sumOf } from "../../common/numbers.ts";
import { counted, listed, percent } from "../../common/words.ts";
import type { Trap } from "../../model/trap.ts";
import { howOften } from "./how-often.ts";
import type { Odds } from "./odds.ts";
import type { SetPieceOdds } from "./set-piece.ts";

/** How a set piece goes, in the words that the terminal, the app and the exports share. */

/** Two sampled risks that are closer than this cannot be told apart. */
const NOISE = 0.04;

const goesDown = (chance: number): string =>
  chance > 0 ? `someone goes down ${howOften(chance)}` : "nobody goes down";

function workingText({ members }: Odds, { lasts, byRound }: SetPieceOdds): string {
  const lost = sumOf(members.map(({ shareLost, hp }) => shareLost * hp)) / sumOf(members.map(({ hp }) => hp));
  const cost = lost > 0 ? `, and ${percent(lost)} of their hit points` : "";
  const whole = byRound.at(-1)?.anyDown ?? 0;
  // The rounds before anyone can fall, and those after the risk has all but run its course, say nothing.
  // Of the rest, the first, the middle and the last are enough to show the rise.
  const telling = byRound.filter(
    ({ anyDown }, index) => anyDown >= 0.01 && (byRound[index - 1]?.anyDown ?? 0) < whole - 0.01,
  );
  const middle = Math.floor((telling.length - 1) / 2);
  const risks = telling
    .filter((_, index) => [0, middle, telling.length - 1].includes(index))
    .map(({ round, anyDown }, index) => `${percent(anyDown)} by ${index > 0 ? "" : "round "}${round}`);
  const course = risks.length > 0 ? ` The risk that anyone is down is ${listed(risks)}.` : "";
  return `If they all work at it: about ${counted(Math.round(lasts), "round")}${cost}.${course}`;
}

/** What the goal needs is no choice, so it counts only where nothing else can be worked on. */
function mattersText(trap: Trap, { party }: Odds, { elements, jobs }: SetPieceOdds): string | undefined {
  const spare = elements.filter(({ id }) => trap.goal?.stop && !trap.goal.stop.includes(id));
  const [worst] = spare.length > 0 ? spare : elements;
  if (!worst || elements.length < 2) return undefined;
  if (worst.ifLeft < party.anyDown + NOISE) return "No one countermeasure matters much more than the rest.";
  const ways = [...jobs.flatMap(({ way }) => trap.disable[way] ?? []), ...trap.disable].filter(
    ({ element, result }) => element === worst.id && result !== "learns" && result !== "spends",
  );
  const way = ways.find(({ result }) => result !== "weakens") ?? ways[0];
  return `What matters most: ${worst.name} (${way?.label}; ${percent(worst.ifLeft)} risk without it).`;
}

/** How long it lasts, the risk by round, what comes of ignoring it, and what matters most. None for other traps. */
export function setPieceLines(trap: Trap, odds: Odds): string[] {
  const { setPiece } = odds;
  if (!setPiece || setPiece.jobs.length === 0) return [];
  const { ifIgnored, ifIdle } = setPiece;
  const ignoring =
    ifIgnored === undefined
      ? `If they ignore it: ${goesDown(ifIdle)}.`
      : `If they ignore the hazards: ${goesDown(ifIgnored)}.`;
  return [workingText(odds, setPiece), ignoring, mattersText(trap, odds, setPiece) ?? []].flat();
}
