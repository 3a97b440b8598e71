import { partyText } from "../../api/context.ts";
import { refuse, unlessRefused } from "../../api/errors.ts";
import { systemOf } from "../../api/formats.ts";
import { check, checkFile, type Report, type ReportedProblem } from "../../api/homebrew.ts";
import { SYSTEM_IDS, type System } from "../../api/index.ts";
import { counted } from "../../api/wording.ts";
import { contextFor, thingsNamed, trapContextFor } from "../context.ts";
import { namesAFile, readText } from "../files.ts";
import type { Flags } from "../flags.ts";
import { hanging, wrapped } from "../render/text.ts";
import { print, printJson, style } from "../terminal.ts";

const MOST_SHOWN = 200;

interface Checked extends Report {
  readonly name: string;
  readonly system: System;
  /** The party that it was judged for, where one was given. */
  readonly partyName?: string;
}

/** A file that cannot be parsed, or that names an unknown system, is an error for the report to give. */
function declaredIn(text: string, file: string): string | undefined {
  const declared = unlessRefused(() => systemOf(text, file));
  return SYSTEM_IDS.find((id) => id === declared);
}

async function checked(wanted: string, flags: Flags): Promise<Checked> {
  if (namesAFile(wanted)) {
    const text = await readText(wanted);
    const { system, party, rules } = await contextFor(declaredIn(text, wanted), flags);
    const partyName = party && partyText(party.members);
    return { name: wanted, system, partyName, ...checkFile(system, text, wanted, { party, rules }) };
  }
  const { system, trap, party, rules } = await trapContextFor(wanted, flags);
  const given = (flags.party ?? flags.level) === undefined ? undefined : party;
  const report = check(system, trap, { rules, party: given });
  const problems = report.problems.map((one) => ({ ...one, place: trap.id }));
  return { name: trap.id, system, partyName: given && partyText(given.members), ...report, problems };
}

const printable = (text: string): string => text.replace(/\p{Cc}/gu, "?");

function fieldOf({ path = [] }: ReportedProblem): string {
  return path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${key.slice(0, 60)}`))
    .join("");
}

function findingLines(finding: ReportedProblem): string[] {
  const { severity, place, code, cause, fix = "" } = finding;
  const paint = severity === "error" ? style.red : style.yellow;
  const where = [place, fieldOf(finding), `[${code}]`].filter(Boolean).join("  ");
  return [`${paint(severity)}  ${printable(where)}`, ...hanging("", 2, [cause, fix].filter(Boolean).map(printable))];
}

function verdict({ name, system, problems, traps, tables, partyName }: Checked): string {
  const count = (severity: string): string =>
    counted(problems.filter((one) => one.severity === severity).length || "no", severity);
  const suggested = traps[0]?.suggested;
  const holds =
    traps.length > 1 || tables > 0 ? ` in ${counted(traps.length, "trap")} and ${counted(tables, "table")}` : "";
  const rating =
    traps.length === 1 && suggested !== undefined ? ` Its figures suggest ${system.terms.rating(suggested)}.` : "";
  return `${name}: ${count("error")} and ${count("warning")}${holds}.${rating}${partyName ? ` Judged for ${partyName}.` : ""}`;
}

export async function checkCommand(named: readonly string[], flags: Flags): Promise<void> {
  const wanted = named.length > 0 ? await thingsNamed(named, flags) : (flags.pack ?? []);
  if (wanted.length === 0) refuse("missing-trap", "Nothing is named to check.", "Give a trap's or a pack's file.");
  const reports: Checked[] = [];
  for (const one of wanted) reports.push(await checked(one, named.length > 0 ? flags : { ...flags, pack: [] }));
  const problems = reports.flatMap((report) => report.problems);
  if (problems.some(({ severity }) => severity === "error")) process.exitCode = 1;
  if (flags.json) {
    printJson({
      problems: problems.map((one) => ({ ...one, message: [one.cause, one.fix].filter(Boolean).join(" ") })),
      traps: reports.flatMap(({ traps, partyName }) => traps.map((trap) => ({ ...trap, partyName }))),
    });
    return;
  }
  for (const report of reports) {
    const more = report.problems.length - MOST_SHOWN;
    print([
      ...report.problems.slice(0, MOST_SHOWN).flatMap(findingLines),
      ...(more > 0 ? [`There are ${more} more, which --json lists.`] : []),
      ...wrapped(verdict(report)).map((line) => style.bold(line)),
    ]);
  }
}
