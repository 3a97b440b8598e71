import type { Path } from "../../common/errors.ts";
import { InputError, locating, nearest, type Problem, quote, refuse, suggest } from "../../common/errors.ts";
import { cached } from "../../common/memo.ts";
import { isRecord } from "../../common/records.ts";
import { slug, thousands } from "../../common/words.ts";
import { findTrap } from "../../engine/catalogue/listing.ts";
import { findTable } from "../../engine/catalogue/tables.ts";
import { withoutNoted } from "../../model/notes.ts";
import type { RollTable, TableRow } from "../../model/roll-table.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { checkSystem } from "../reading/declared-system.ts";
import { checkBulk, ProblemList } from "../reading/plain.ts";
import { conforming } from "../reading/schema-problems.ts";
import { word } from "../reading/schemas.ts";
import { checkedVersion } from "../reading/version.ts";
import { examinedTrap } from "../trap/value.ts";
import { checkChains, examinedTable } from "./table.ts";

export const PACK_VERSION = 1;

/** A GM's own traps and roll tables, for one system. */
export interface Pack {
  readonly name?: string;
  readonly system: string;
  readonly traps: readonly Trap[];
  readonly tables: readonly RollTable[];
}

const PACK_FIELDS = ["$schema", "version", "name", "system", "traps", "tables"];
export const MOST_IN_A_PACK = { traps: 2_000, tables: 500 } as const;
const MOST_VALUES = 1_000_000;
/** Each row that leads nowhere costs a search of the catalogue for what was meant. */
const MOST_PROBLEMS = 200;
/** With so many problems, the rest of the traps are not looked at. */
const HOPELESS = 5_000;

/** A pack that can be used, from a plain value. One trap, or a list of traps, is a pack too. */
export function checkedPack(system: System, value: unknown): Pack {
  const { name, traps, tables, problems } = examinedPack(system, value);
  if (problems.length > 0) throw new InputError(problems);
  return {
    ...(name !== undefined && { name }),
    system: system.id,
    traps: traps.map(({ thing }) => thing),
    tables: tables.map(({ thing }) => thing),
  };
}

/** A trap or a table, and where it stands in the value. */
interface Entry<Thing> {
  readonly thing: Thing;
  readonly path: Path;
}

/** All that is wrong with a pack, and as much of it as can be read. */
interface ExaminedPack {
  readonly name?: string;
  readonly traps: readonly Entry<Trap>[];
  readonly tables: readonly Entry<RollTable>[];
  readonly problems: readonly Problem[];
}

export function examinedPack(system: System, value: unknown): ExaminedPack {
  checkBulk(value, MOST_VALUES);
  const findings = new ProblemList();
  const given = contentsOf(system, value, findings);
  const traps = given.traps.flatMap(({ thing, path }): Entry<Trap>[] => {
    if (findings.problems.length > HOPELESS) return [];
    const { trap, problems } = examinedTrap(system, thing);
    for (const problem of problems) findings.problems.push({ ...problem, path: [...path, ...(problem.path ?? [])] });
    return trap ? [{ thing: trap, path }] : [];
  });
  const written = given.tables.map(({ thing, path }) => examinedTable(findings, path, thing));
  const entries = (all: readonly (RollTable | undefined)[]): Entry<RollTable>[] =>
    all.flatMap((thing, index) => (thing ? { thing, path: ["tables", index] } : []));
  const ownTrap = indexOf(findings, "trap", traps, given.traps);
  const ownTable = indexOf(findings, "table", entries(written), given.tables);
  const finders = {
    trap: (typed: string): Named => ownTrap(typed) ?? builtIn(typed, traps, () => findTrap(system, typed)),
    table: (typed: string): Named =>
      ownTable(typed) ?? builtIn(typed, entries(written), () => findTable(system, typed)),
  };
  const found = new Map<string, Named>();
  const led = (row: TableRow, path: Path): TableRow => {
    const field = row.trap === undefined ? "table" : "trap";
    const typed = row[field];
    if (typed === undefined || findings.problems.length > MOST_PROBLEMS) return row;
    const to = findings.attempt([...path, field], () =>
      cached(found, `${field} ${typed}`, () => finders[field](typed)),
    );
    return to ? { ...row, text: row.text || to.name, [field]: to.id } : row;
  };
  const tables = written.map(
    (table, index) => table && { ...table, rows: table.rows.map((row, at) => led(row, ["tables", index, "rows", at])) },
  );
  checkChains(findings, tables);
  return { name: given.name, traps, tables: entries(tables), problems: findings.problems };
}

type Named = Pick<Trap, "id" | "name">;

/** Looks among the system's traps or tables. If that fails, a near miss among the pack's own is the better hint. */
function builtIn(typed: string, own: readonly Entry<Named>[], find: () => Named): Named {
  const hint = (): Partial<Problem> => {
    const names = own.map(({ thing }) => thing.name);
    return nearest(typed, names).length > 0 ? { fix: suggest(typed, names) } : {};
  };
  return locating(hint, find);
}

/** Finds the pack's own by id or by name. One that could not be read is still found, so that it is one problem only. */
function indexOf(
  findings: ProblemList,
  what: string,
  read: readonly Entry<Named>[],
  given: readonly Entry<unknown>[],
): (typed: string) => Named | undefined {
  const byId = new Map<string, Named>();
  for (const { thing, path } of read) {
    const cause = `Another ${what} in this pack is also ${quote(thing.id)}.`;
    if (byId.has(thing.id.toLowerCase()))
      findings.add([...path, "name"], "same-name", cause, 'Give it another name, or an "id" of its own.');
    else byId.set(thing.id.toLowerCase(), thing);
  }
  const unread = given.flatMap(({ thing }) =>
    isRecord(thing) && typeof thing.name === "string" ? { id: String(thing.id ?? thing.name), name: thing.name } : [],
  );
  const byName = new Map(
    [...unread, ...[...byId.values()].reverse()].flatMap((one) =>
      [one.name, one.id.replace(/^.*\//, "")].map((spelling) => [slug(spelling), one] as const),
    ),
  );
  return (typed) => byId.get(typed.toLowerCase()) ?? byName.get(slug(typed.replace(/^homebrew\//, "")));
}

interface Contents extends Readonly<Record<"traps" | "tables", readonly Entry<unknown>[]>> {
  readonly name?: string;
}

function contentsOf(system: System, value: unknown, findings: ProblemList): Contents {
  const listed = (field: "traps" | "tables", given: unknown, path: Path): Entry<unknown>[] => {
    const most = MOST_IN_A_PACK[field];
    if (!Array.isArray(given))
      findings.add(path, "bad-value", `${quote(field)} is not a list.`, 'Start each entry with "- ".');
    else if (given.length > most)
      findings.add(
        path,
        "limit",
        `This pack has ${thousands(given.length)} ${field}.`,
        `The limit is ${thousands(most)}.`,
      );
    else return given.map((thing, index) => ({ thing, path: [...path, index] }));
    return [];
  };
  if (Array.isArray(value)) return { traps: listed("traps", value, []), tables: [] };
  if (!isRecord(value))
    return refuse("not-a-pack", "This is not a pack or a trap.", 'A pack lists its "traps" and its "tables".');
  const isTrap = ["effects", "notice", "clue", "members"].some((field) => field in value);
  const hasList = Object.values(value).some(Array.isArray);
  if (!("traps" in value || "tables" in value) && (isTrap || !hasList))
    return { traps: [{ thing: value, path: [] }], tables: [] };
  checkedVersion("pack", value.version, PACK_VERSION);
  checkSystem(system, "pack", value.system);
  for (const key of Object.keys(value).filter((typed) => !PACK_FIELDS.includes(typed))) {
    findings.add([key], "unknown-field", `A pack has no field ${quote(key)}.`, suggest(key, PACK_FIELDS.slice(1)));
  }
  const { name = null } = value;
  return {
    name: name === null ? undefined : findings.attempt(["name"], () => conforming(word, name)),
    traps: listed("traps", value.traps ?? [], ["traps"]),
    tables: listed("tables", value.tables ?? [], ["tables"]),
  };
}

/** The plain value that `checkedPack` reads back. */
export function storedPack(pack: Pack): object {
  return { version: PACK_VERSION, ...pack, traps: pack.traps.map(withoutNoted) };
}
