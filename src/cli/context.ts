/** Reads the shared flags, and the files that they name, into a request for a context or a trap. */

import {
  agreedSystem,
  type ContextRequest,
  type GivenContext,
  memberNamed,
  type PackRolling,
  partyOfLevel,
  partyText,
  resolveGiven,
} from "../api/context.ts";
import { at, quote, refuse } from "../api/errors.ts";
import { isOneName, resolveTrap, type TrapContext, type WantedTrap } from "../api/find-trap.ts";
import type { Party, System } from "../api/index.ts";
import { type Labels, labelled } from "../api/inputs.ts";
import { listed } from "../api/wording.ts";
import { namesAFile, readFile, readMapFile, readPartyFile } from "./files.ts";
import { type Flags, itemsIn, rulesIn, valuesIn } from "./flags.ts";
import { wrapped } from "./render/text.ts";
import { warn } from "./terminal.ts";

export const LABELS: Labels = {
  system: "--system",
  rules: "--rule",
  level: "--level",
  size: "--size",
  gameFile: "--after",
  packFiles: "--pack",
  number: "--trap",
  options: "--with",
  values: "--set",
};

function rollingOf({ onlyPack, dice }: Flags): PackRolling {
  if (onlyPack) return "only";
  // Faces from the table are rolls on the system's own tables, which a pack's trap must not displace.
  return dice === undefined ? "mixed" : "never";
}

export async function requestFrom(flags: Flags): Promise<ContextRequest> {
  const { system, party, after, level, size, pack = [] } = flags;
  if (party !== undefined && after !== undefined)
    refuse("bad-flags", "--party and --after both say who is in the party.", "Give one of them.");
  if (flags.onlyPack && pack.length === 0) refuse("bad-flags", "--only-pack needs a pack.", "Name one with --pack.");
  return {
    system,
    partyFile: party === undefined ? undefined : await readPartyFile(party),
    gameFile: after === undefined ? undefined : await readFile(after),
    packFiles: await Promise.all(pack.map((path) => readFile(path))),
    rolling: rollingOf(flags),
    rules: rulesIn(flags),
    level,
    size,
    labels: LABELS,
  };
}

/** Tells the user of anything that they gave and that the party leaves out. */
function withWarnings<C extends GivenContext>(context: C, { party, after, level, size }: Flags): C {
  const file = party ?? after;
  if (file !== undefined && (level ?? size) !== undefined)
    warn(`${file} says who is in the party, so --level and --size are not used.`);
  for (const note of context.notes ?? []) warn(`${file}: ${note}`);
  if (context.fallen?.length) warn(`Down or out of action in ${file}, and left out: ${listed(context.fallen)}.`);
  return context;
}

/** `implied` is the system that an argument or a file implies. */
export async function contextFor(
  implied: string | undefined,
  flags: Flags,
  request?: ContextRequest,
): Promise<GivenContext> {
  return withWarnings(await resolveGiven(request ?? (await requestFrom(flags)), implied), flags);
}

/** The same, for a command that only rolls traps. It starts sooner without the readers of stat blocks. */
export async function rollingContextFor(
  implied: string | undefined,
  flags: Flags,
  plainRoll = false,
): Promise<GivenContext> {
  return contextFor(implied, flags, { ...(await requestFrom(flags)), readsNothing: !flags.pack?.length, plainRoll });
}

/** The implied system, or else the one that `--system` names. */
export function systemNamed(implied: string | undefined, { system }: Flags): string | undefined {
  return agreedSystem(implied, { system, labels: LABELS });
}

/** The default party of this level, and of `--size`. */
export function defaultPartyFor(system: System, level: number, { size }: Flags): Party {
  return partyOfLevel(system, level, { size, labels: LABELS });
}

async function wantedTrap(wanted: string, { trap: number }: Flags): Promise<WantedTrap> {
  if (!namesAFile(wanted)) {
    if (number === undefined) return wanted;
    refuse("bad-flags", `--trap picks from a stocked dungeon, and ${quote(wanted)} is not a file.`, "Leave it out.");
  }
  if (number !== undefined) return { file: await readMapFile(wanted), number };
  const file = await readFile(wanted);
  // Dungeons and games are saved as JSON, so a trap in YAML need not load their readers.
  const kind = /^\s*\{/.test(file.text) && (await import("../api/file-kinds.ts")).kindOfFile(file.text);
  if (kind === "dungeon")
    refuse("missing-trap", `${quote(wanted)} is a whole dungeon.`, "Add --trap and a number from its key.");
  if (kind === "game")
    refuse("missing-trap", `${quote(wanted)} is a saved game.`, `Go on with it: trapwright play --resume ${wanted}`);
  return { file };
}

/** A trap by its id, its name, its file or its number in a dungeon, with the party that it is to meet. */
export async function trapContextFor(wanted: string, flags: Flags, implied?: string): Promise<TrapContext> {
  const source = await wantedTrap(wanted, flags);
  const request = { ...(await requestFrom(flags)), options: itemsIn(flags.with), values: valuesIn(flags) };
  return withWarnings(await resolveTrap(source, request, implied), flags);
}

/** Where several things may be named, words that together are one trap's whole name are that trap. */
export async function thingsNamed(words: readonly string[], flags: Flags): Promise<readonly string[]> {
  if (words.length < 2 || flags.trap !== undefined) return words;
  if (words.some((word) => namesAFile(word) || /[\s/]/.test(word))) return words;
  return (await isOneName(words, await requestFrom(flags))) ? [words.join(" ")] : words;
}

/** How the party is spoken of above a set of odds. */
export function partyName({ members }: Party, { party, after, level, trap }: Flags): string {
  const isDungeonsOwn = trap !== undefined && level === undefined;
  if ((party ?? after) !== undefined || isDungeonsOwn) return `your party of ${partyText(members)}`;
  return `the default party of level ${members[0]?.level} (${listed(members.map(({ name }) => name))})`;
}

/** Without `--caught`, a dungeon's trap catches those whom its key names, and whoever sets it off. */
export function whoIsWhere(
  party: Party,
  flags: Flags,
  meeting?: TrapContext["meeting"],
): { victim?: string; caught?: string[] } {
  const known = (name: string): string => at(party.members, memberNamed(party, name)).name;
  const { victim: typed, caught } = flags;
  const victim = typed === undefined ? undefined : labelled("--victim", () => known(typed));
  if (caught !== undefined) return { victim, caught: labelled("--caught", () => caught.split(",").map(known)) };
  return { victim, caught: meeting?.caught && [...new Set([...meeting.caught, ...(victim ? [victim] : [])])] };
}

/** Says so, where a trap's place in its dungeon has left some of the party out of its odds. */
export function areaLines({ party, meeting }: TrapContext, flags: Flags): string[] {
  const { caught } = whoIsWhere(party, flags, meeting);
  return caught && flags.caught === undefined
    ? wrapped(`At its place on the map, its area holds only ${listed(caught)}.`)
    : [];
}
