import { unlessRefused } from "../../common/errors.ts";
import { parseDice } from "../../dice/dice.ts";

/** An open end, as in `19+`, is infinite. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

const DASH = String.raw`[\p{Pd}−~]`;
const FACE = String.raw`\d{1,5}`;
export const RANGE = String.raw`(?:${FACE} ?(?:${DASH}{1,2}|to|through|\.{2,3}|…) ?${FACE}|${FACE}(?:(?:, ?| or | ?[/&] ?)${FACE}){1,9}|${FACE} or (?:less|lower|fewer|more|higher)|[≤≥] ?${FACE}|[<>]= ?${FACE}|${FACE}\+?)`;
const WHOLE_RANGE = new RegExp(String.raw`^['#([]?(${RANGE})(?:[.,]0+)?%?[.):\]]?$`, "iu");

/** A cell that says that this row has no number in this column. */
export function isBlank(cell: string): boolean {
  return /^[\p{Pd}−\s]*$/u.test(cell);
}

/** Percentile dice show 100 as 00, and 1,000 as 000. */
export function rangeOf(cell: string): Range | undefined {
  const text = WHOLE_RANGE.exec(cell.replace(/\b1,000\b/, "1000").replace(/^(\d+)[.,]0+$/, "$1"))?.[1];
  if (!text) return undefined;
  const typed = text.match(/\d+/g) ?? [];
  const faces = typed.map((face, index) =>
    index === typed.length - 1 && /^0+$/.test(face) && (face.length > 1 || index > 0)
      ? 10 ** face.length
      : Number(face),
  );
  const low = faces[0] ?? 0;
  const high = faces.at(-1) ?? low;
  if (/less|lower|fewer|[≤<]/i.test(text)) return { low: -Infinity, high };
  if (/more|higher|[≥>+]/i.test(text)) return { low, high: Infinity };
  const isList = /[,/&]| or /i.test(text);
  return high < low || (isList && faces.some((face, index) => face !== low + index)) ? undefined : { low, high };
}

/** The dice that a heading or a title names, as in `D%` or `Roll (2d6)`. */
export function diceIn(text: string): string | undefined {
  const [, count, sides, more = ""] =
    /(?<![\p{L}\d])(\d{0,2})[dw](\d{1,5}|%)((?: ?[+-] ?\d{0,2}d\d{1,3}|[+-]\d{1,3})*)(?![\p{L}\d])/iu.exec(text) ?? [];
  if (!sides) return /^(?:%|percentile)$/i.test(text) ? "1d100" : undefined;
  return validDice(`${count || 1}d${/^(?:%|00)$/.test(sides) ? 100 : sides}${more}`);
}

export function validDice(text: string): string | undefined {
  return unlessRefused(() => parseDice(text).text);
}
