import { InputError, type Problem, refuse } from "../../common/errors.ts";
import { isRecord } from "../../common/records.ts";
import { sameValue } from "../../common/values.ts";
import { slug } from "../../common/words.ts";
import { withoutNoted } from "../../model/notes.ts";
import type { System } from "../../model/system.ts";
import type { Trap } from "../../model/trap.ts";
import { checkSystem } from "../reading/declared-system.ts";
import { checkBulk, ProblemList, withoutBlanks } from "../reading/plain.ts";
import { checkedVersion } from "../reading/version.ts";
import { withNoted } from "./noted.ts";
import { examinedRunnable } from "./runnable.ts";
import { isApart, salvaged } from "./salvage.ts";

export const TRAP_VERSION = 1;

const MOST_VALUES = 50_000;

/** What a trap has where its file says nothing. */
export const DEFAULTS = { clue: "", trigger: { kind: "location" }, disable: [], reset: { kind: "none" } } as const;

/** A trap that can be run, from a plain value: a trap's fields, and optionally `version`. */
export function checkedTrap(system: System, value: unknown): Trap {
  const { trap, problems } = examinedTrap(system, value);
  if (problems.length > 0) throw new InputError(problems);
  return trap as Trap;
}

/** Checking puts fields in another order. Where that is all it did, this keeps theirs, so that saving gives the same text. */
export function inGivenOrder(checked: Trap, given: object): Trap {
  return sameValue(withoutNoted(checked), withoutNoted(given)) ? withNoted(given as Trap) : checked;
}

interface ExaminedTrap {
  /** If there are problems it must not be run: it has stand-ins where they are, or is missing. */
  readonly trap?: Trap;
  readonly problems: readonly Problem[];
}

export function homebrewId(name: unknown, otherwise: string): string {
  return `homebrew/${(typeof name === "string" && slug(name).slice(0, 60)) || otherwise}`;
}

/** All that is wrong with a trap, and as much of it as can be read. */
export function examinedTrap(system: System, value: unknown): ExaminedTrap {
  const findings = new ProblemList();
  const trap = findings.attempt([], () => {
    checkBulk(value, MOST_VALUES);
    const given = withoutBlanks(value);
    if (!isRecord(given) || "members" in given || "traps" in given || "tables" in given) refuseOther(given);
    const { $schema: _schema, version, system: declared, level: rating, noted: _noted, ...fields } = given;
    checkedVersion("trap", version, TRAP_VERSION);
    checkSystem(system, "trap", declared);
    const level = rating === undefined ? null : findings.attempt(["level"], () => levelOf(system, rating));
    const defaults = { id: homebrewId(fields.name, "trap"), system: system.id, level: level ?? null };
    return salvaged(findings, { ...defaults, ...DEFAULTS, ...fields });
  });
  const malformed = findings.problems;
  const deeper = new ProblemList();
  const read = trap && deeper.attempt([], () => examinedRunnable(deeper, system, trap));
  return {
    trap: trap && withNoted(read ?? trap),
    problems: [...malformed, ...deeper.problems.filter((one) => isApart(one, malformed))],
  };
}

function levelOf({ terms }: System, rating: unknown): number {
  return terms.parseRating(typeof rating === "number" || typeof rating === "string" ? rating : JSON.stringify(rating));
}

function refuseOther(value: unknown): never {
  if (isRecord(value) && "members" in value) {
    refuse("not-a-trap", "This is a party, not a trap.", "Give the trap's file here.");
  }
  const cause = typeof value === "object" && value !== null ? "This is a list, not one trap." : "This is not a trap.";
  return refuse("not-a-trap", cause, "A trap file holds one trap, with its name at the top. Give a pack with --pack.");
}

/** The plain value that `checkedTrap` reads back, with what names the trap first and its effects last. */
export function storedTrap({ id, name, system, level, setup, effects, ...rest }: Trap): object {
  return { version: TRAP_VERSION, id, name, system, level, ...withoutNoted(rest), setup, effects };
}
