import { at, unlessRefused } from "../../common/errors.ts";
import { rangeText, thousands } from "../../common/words.ts";
import { parseDice } from "../../dice/dice.ts";
import { distribution } from "../../dice/distribution.ts";
import { LONGEST_TEXT } from "../../files/pack.ts";
import type { UnreadText } from "../../model/capabilities/reader.ts";
import type { RollTable, TableRow } from "../../model/roll-table.ts";
import { RANGE, type Range, rangeOf } from "./ranges.ts";

/** Makes a table's rows cover its dice exactly once, and says what that took. */

export interface SourceRow extends Range {
  readonly text: string;
  readonly line?: number;
}

/** A table as its file has it. */
export interface SourceTable {
  readonly name: string;
  readonly dice?: string;
  readonly note?: string;
  readonly line?: number;
  readonly entries: readonly SourceRow[];
}

const USUAL_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000];
const D66 = "1d6*10+1d6";
const MOST_TOTALS = 10_000;
const NO_RESULT = "The source has no result for this roll: your ruling.";
const RUN_IN = new RegExp(String.raw`(?<=\S) (${RANGE})[.:]? (?=\P{Ll})`, "gu");

/** Copying from a page can run a row into the one above. It is split off only where its numbers are missing. */
function withRunInRows(entries: readonly SourceRow[], notes: string[]): SourceRow[] {
  return entries.flatMap((entry, index) => {
    const limit = entries[index + 1]?.low ?? Infinity;
    const rows = [entry];
    let from = 0;
    for (const match of entry.text.matchAll(RUN_IN)) {
      const last = rows.at(-1) as SourceRow;
      const range = rangeOf(match[1] ?? "");
      if (!range || range.low !== last.high + 1 || range.high >= limit) continue;
      if (!/[.!?]/.test(entry.text.charAt(match.index - 1)) && (range.low === range.high || limit === Infinity))
        continue;
      rows[rows.length - 1] = { ...last, text: entry.text.slice(from, match.index) };
      from = match.index + match[0].length;
      rows.push({ ...entry, ...range, text: entry.text.slice(from) });
      notes.push(`Row ${rangeText(range)} had run into the row above it.`);
    }
    return rows;
  });
}

/** A lone 0 or 00 is the top face, unless the table counts up from it. */
function withZeros(entries: readonly SourceRow[]): SourceRow[] {
  return entries.map((entry, index) => {
    const before = entries[index - 1];
    const next = entries[index + 1];
    if (entry.high === 0 && before?.high === 9) return { ...entry, low: 10, high: 10 };
    return !before && entry.low === 100 && next?.low === 1 ? { ...entry, low: 0, high: 0 } : entry;
  });
}

function diceFor(named: string | undefined, entries: readonly SourceRow[]): { dice: string; sure: boolean } {
  const faces = entries.flatMap(({ low, high }) => [low, high]).filter(Number.isFinite);
  const min = faces.reduce((a, b) => Math.min(a, b));
  const max = faces.reduce((a, b) => Math.max(a, b));
  const twoSixes = faces.every((face) => /^[1-6]{2}$/.test(String(face)));
  if (twoSixes && (named === "1d66" || (!named && max === 66))) return { dice: D66, sure: true };
  if (min === 0 && (!named || named === `1d${max + 1}`)) return { dice: `1d${max + 1}-1`, sure: true };
  if (named) return { dice: named, sure: true };
  if (min > 1 && min <= 4 && USUAL_DICE.includes(max / min)) return { dice: `${min}d${max / min}`, sure: false };
  const dice = min <= 1 ? `1d${max}` : `1d${max - min + 1}+${min - 1}`;
  return { dice, sure: min === 1 && USUAL_DICE.includes(max) };
}

function totalsOf(text: string): number[] {
  const dice = parseDice(text);
  if (dice.max - dice.min >= MOST_TOTALS || dice.sides.length > 100) return [];
  const { min, chances } = distribution(dice);
  return [...chances.keys()].flatMap((index) => ((chances[index] ?? 0) > 0 ? min + index : []));
}

function countBelow(rising: readonly number[], limit: number): number {
  let low = 0;
  let high = rising.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(rising, middle) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function covered(sourceTable: SourceTable, unread: UnreadText[]): Omit<RollTable, "id"> | undefined {
  const { name } = sourceTable;
  const report = (text: string, why: string, line = sourceTable.line): void =>
    void unread.push({ in: name, line, text, why });
  const notes = sourceTable.note ? [sourceTable.note] : [];
  const entries = withRunInRows(withZeros(sourceTable.entries), notes);
  const { dice, sure } = entries.length > 0 ? diceFor(sourceTable.dice, entries) : { dice: "", sure: false };
  const totals = unlessRefused(() => totalsOf(dice)) ?? [];
  if (totals.length === 0 || entries.length > MOST_TOTALS) {
    report(name, entries.length === 0 ? "This table has no rows." : "These rows fit no dice that can be rolled.");
    return undefined;
  }
  if (!sure)
    report(dice, `No dice are named, so these are taken from the rows. Name others in the heading if it is wrong.`);
  else if (!sourceTable.dice) notes.push(`No dice were named, and the rows fit ${dice}.`);

  const owners = totals.map((): SourceRow | undefined => undefined);
  for (const entry of entries) {
    const from = countBelow(totals, entry.low);
    const to = countBelow(totals, entry.high + 1);
    let free = 0;
    for (let index = from; index < to; index++) {
      if (!owners[index]) free++;
      owners[index] ??= entry;
    }
    const row = `${rangeText(entry)} ${entry.text}`;
    const beyond = [entry.low, entry.high].some(
      (face) => Number.isFinite(face) && face !== totals[from] && face !== totals[to - 1],
    );
    if (to <= from) report(row, `${dice} cannot roll this, so the row is left out.`, entry.line);
    else if (free < to - from)
      report(row, `An earlier row has ${free > 0 ? "some of " : ""}these numbers, and keeps them.`, entry.line);
    else if (beyond) report(row, `${dice} cannot roll all of these numbers, so the row is cut short.`, entry.line);
  }
  const runs: { low: number; high: number; entry?: SourceRow }[] = [];
  for (const [index, total] of totals.entries()) {
    const last = runs.at(-1);
    const entry = owners[index];
    if (last && last.entry === entry) last.high = total;
    else runs.push({ low: total, high: total, entry });
  }
  const fitted = (text: string, line?: number): string => {
    const why = `A row or a note holds ${thousands(LONGEST_TEXT)} characters, so its end is left out.`;
    if (text.length > LONGEST_TEXT) report(text.slice(LONGEST_TEXT), why, line);
    return text.slice(0, LONGEST_TEXT);
  };
  const rows = runs.map(({ entry, ...range }): TableRow => {
    if (!entry?.text)
      report(rangeText(range), `There is no result for this on ${dice}. It is kept as a ruling.`, entry?.line);
    return { ...range, text: fitted(entry?.text || NO_RESULT, entry?.line) };
  });
  return { name: name.slice(0, 200), dice, ...(notes.length > 0 && { note: fitted(notes.join(" ")) }), rows };
}

/** Rows with weights become ranges on one die. Fractions are scaled up to whole numbers. */
export function byWeight(
  rows: readonly { weight: number; text: string; line?: number }[],
): Pick<SourceTable, "dice" | "entries"> {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;
  const scale = [1, 2, 4, 10, 100].find((by) => rows.every(({ weight }) => isWhole(weight * by))) ?? 1000;
  let high = 0;
  const entries = rows.map(({ weight, ...row }) => {
    const low = high + 1;
    high += Math.max(1, Math.round(weight * scale));
    return { ...row, low, high };
  });
  return { dice: `1d${high}`, entries };
}
