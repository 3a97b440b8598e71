import { quote, refuse } from "../../common/errors.ts";
import type { System } from "../../model/system.ts";
import { bare, plainHeading } from "../reading/headings.ts";
import type { ProblemList } from "../reading/plain.ts";
import type { Spreadsheet } from "../reading/spreadsheet.ts";
import { EMPTY_LIST, isBlank } from "./cells.ts";
import { columnHeaded, columnMeant, columnsOf, headingOf, type PartyColumn } from "./columns.ts";
import { fileFields } from "./entries.ts";

/** Works out what each column of a GM's own sheet gives. */

export const MOST_COLUMNS = 1_000;
const HOW_TO_SKIP = "To skip a column, head it with #.";

/** These are ours, or the GM has marked them to be skipped. */
const isUnspoken = (heading: string): boolean => /^#|^$/.test(heading) || /^(system|version)$/.test(bare(heading));
/** Skipping only these is not worth a line. */
const ASIDES = ["player", "playername", "note", "notes", "comment", "comments", "remarks"];
/** Headings that say who is absent in other words. */
const ATTENDANCE = ["present", "status"];
const COINS = ["gp", "gold", "ep", "sp", "cp"];
/** The passive Perceptions that adventurers have. */
const PASSIVE = { least: 6, most: 35 };

export interface Header {
  /** The field under each heading, or undefined for a column that is not read. */
  readonly columns: readonly (PartyColumn | undefined)[];
  /** The headings of the filled columns that are not needed. */
  readonly passedOver: readonly string[];
}

export function readHeader(
  known: readonly PartyColumn[],
  { header, rows }: Spreadsheet,
  findings: ProblemList,
): Header {
  const headings = header.cells.slice(0, MOST_COLUMNS);
  const cells = headings.map((_, index) => rows.flatMap((row) => row.cells[index] || []));
  const isUsed = (index: number): boolean => !isUnspoken(headings[index] ?? "") && cells[index]?.length !== 0;
  const named = headings.map((heading, index) => {
    if (!isUsed(index) || isPlatinum(headings, index, cells[index] ?? [])) return undefined;
    const isAttendance = ATTENDANCE.includes(plainHeading(heading));
    const wanted = isAttendance
      ? "absent"
      : isPassive(known, headings, index, cells[index] ?? [])
        ? "passive"
        : heading;
    const column = findings.attempt([header.line, heading], () => columnHeaded(known, wanted));
    return column && !holdsSomethingElse(column, heading, cells[index] ?? []) ? column : undefined;
  });
  const columns = named.map((column, index) => {
    const others = headings.filter((_, other) => other !== index && named[other] === column);
    return column && besideOthers(known, column, headings[index] ?? "", others);
  });
  const passedOver = headings.filter((_, index) => isUsed(index) && !columns[index]);
  for (const [index, heading] of headings.entries()) {
    if (!isUsed(index)) continue;
    const before = findings.problems.length;
    findings.attempt([header.line, heading], () => checkColumn(known, headings, columns, index));
    if (findings.problems.length > before) columns[index] = undefined;
  }
  return { columns, passedOver: passedOver.every((heading) => ASIDES.includes(bare(heading))) ? [] : passedOver };
}

export const knownColumns = (system: System): PartyColumn[] => columnsOf(fileFields(system));

/** A whole party's `Perception` of 9 or more, with no signs, is their passive scores. */
function isPassive(
  known: readonly PartyColumn[],
  headings: readonly string[],
  index: number,
  cells: readonly string[],
): boolean {
  if (plainHeading(headings[index] ?? "") !== "perception" || headings.map(plainHeading).includes("passive"))
    return false;
  return (
    known.some(({ path }) => path[0] === "passive") &&
    cells.length > 1 &&
    cells.every((cell) => /^(9|[12]\d)$/.test(cell))
  );
}

/** PP is not passive Perception where another column is, or where it stands among coins. */
function isPlatinum(headings: readonly string[], index: number, cells: readonly string[]): boolean {
  if (bare(headings[index] ?? "") !== "pp") return false;
  if (headings.some((one) => plainHeading(one) === "passive" && bare(one) !== "pp")) return true;
  const isCoin = (heading = ""): boolean => COINS.includes(bare(heading));
  const isUnlikely = cells.some((cell) => Number(cell) < PASSIVE.least || Number(cell) > PASSIVE.most);
  return (
    (isCoin(headings[index - 1]) || isCoin(headings[index + 1])) && (isUnlikely || headings.filter(isCoin).length > 1)
  );
}

/** `Gear` that lists a backpack, `Spells` that are no save, `Attack` that names a sword, and a `Type` that is no damage. */
function holdsSomethingElse({ field, spellings }: PartyColumn, heading: string, cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => !isBlank(cell));
  if (field.kind === "list") return filled.some((cell) => cell.toLowerCase() !== EMPTY_LIST);
  if (bare(heading) === "type" && field.kind === "choice")
    return !filled.some((cell) => field.choices.includes(cell.toLowerCase()));
  const isShort = !spellings.includes(bare(heading)) && /^(spells?|attack)$/.test(bare(heading));
  return isShort && field.kind === "number" && filled.some((cell) => /^\p{L}/u.test(cell));
}

/** Where others give the same field: `HP` beside `Max HP` is what is left, and `Dex mod` beside `Dex` says nothing new. */
function besideOthers(
  known: readonly PartyColumn[],
  column: PartyColumn,
  heading: string,
  others: readonly string[],
): PartyColumn | undefined {
  const isSecondBest = (one: string): boolean => /modifier$|^status$/.test(plainHeading(one));
  if (isSecondBest(heading) && !others.every(isSecondBest)) return undefined;
  const isMost = (one: string): boolean => /max|total/i.test(one);
  const left = known.find(({ path }) => path.join() === `left,${column.path.join()}`);
  return left && !isMost(heading) && others.some(isMost) ? left : column;
}

function checkColumn(
  known: readonly PartyColumn[],
  headings: readonly string[],
  columns: Header["columns"],
  index: number,
): void {
  const [heading = "", column] = [headings[index], columns[index]];
  if (column) {
    const first = columns.indexOf(column);
    if (first === index || column.path[0] === "features") return;
    const cause = `The columns ${quote(headings[first])} and ${quote(heading)} both give ${headingOf(column)}.`;
    refuse("same-field", cause, `Keep one of them. ${HOW_TO_SKIP}`);
  }
  const [meant, spelling] = columnMeant(known, heading) ?? [];
  if (meant && !columns.includes(meant) && isUnknown(known, heading))
    refuse("unknown-column", `There is no column ${quote(heading)}.`, `Did you mean "${spelling}"? ${HOW_TO_SKIP}`);
}

function isUnknown(known: readonly PartyColumn[], heading: string): boolean {
  return !known.some(({ spellings, short }) => [...spellings, ...short].includes(bare(heading)));
}
