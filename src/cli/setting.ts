import {
  defaultParty,
  findTrap,
  LIMITS,
  loadSystem,
  type Party,
  type Rules,
  SYSTEM_IDS,
  type System,
  type Trap,
  withOptions,
  withParameters,
} from "../api/index.ts";
import { InputError, locating, oneOf, quote, refuse, wholeNumber } from "../common/errors.ts";
import { listed } from "../common/words.ts";
import type { Dungeon } from "../dungeon/dungeon.ts";
import { bareName } from "../engine/catalogue/listing.ts";
import { memberNamed, partyText } from "../engine/party.ts";
import { settleRules } from "../engine/rules.ts";
import type { Wounds } from "../engine/wounds.ts";
import { formats, isFile, readText } from "./files.ts";
import { warn } from "./terminal.ts";

/** Turns the flags that many commands share into a system, a party, rules and a trap. */

export interface Flags {
  readonly system?: string;
  readonly trap?: string;
  readonly after?: string;
  readonly party?: string;
  readonly level?: string;
  readonly size?: string;
  readonly seed?: string;
  readonly rule?: readonly string[];
  readonly set?: readonly string[];
  readonly with?: string;
  readonly victim?: string;
  readonly caught?: string;
  readonly json?: boolean;
  readonly pack?: readonly string[];
  readonly onlyPack?: boolean;
  readonly dice?: string;
}

export interface Setting {
  readonly system: System;
  readonly rules: Rules;
  /** Missing when the flags give neither a file nor a level. */
  readonly party?: Party;
  readonly wounds?: Wounds;
}

interface TrapSetting extends Setting {
  readonly party: Party;
  readonly trap: Trap;
  /** The stocked dungeon that it is in. */
  readonly dungeon?: Dungeon;
}

/** The party's level when nothing gives one. */
export const SOME_LEVEL = 3;

/** The items of a flag that takes a list. */
export const itemsIn = (text = ""): string[] => text.split(",").flatMap((item) => item.trim() || []);

/** Says which flag any problem came from. */
export function flagged<T>(flag: string, work: () => T): T {
  return locating(({ place }) => ({ place: place ?? flag }), work);
}

export function seedOf({ seed }: Flags): string {
  if (seed !== undefined && (seed.length > 200 || /\p{Cc}/u.test(seed))) {
    flagged("--seed", () =>
      refuse("bad-value", `The seed cannot be ${quote(seed)}.`, "Give plain text of up to 200 characters."),
    );
  }
  return seed ?? Math.floor(36 ** 5 * (1 + 35 * Math.random())).toString(36);
}

function pairs(given: readonly string[] = []): [string, string][] {
  return given.map((pair) => {
    const [, name, value] = /^\s*([^=]+?)\s*=\s*(.+?)\s*$/.exec(pair) ?? [];
    return name && value
      ? [name, value]
      : refuse("bad-value", `${quote(pair)} has no name or no value.`, "Write it as name=value.");
  });
}

/** What `--rule` was given. A percent sign is allowed. */
export function rulesIn({ rule }: Pick<Flags, "rule">): Rules {
  return flagged("--rule", () =>
    Object.fromEntries(pairs(rule).map(([id, value]) => [id.toLowerCase(), value.replace(/(?<=\d)%$/, "")])),
  );
}

/** The system that an argument or a file implies, or else the one that `--system` names. They must agree. */
export function systemNamed(implied: string | undefined, { system }: Flags): string | undefined {
  if (system === undefined) return implied;
  return flagged("--system", () => {
    const named = oneOf("a system that Trapwright knows", system, SYSTEM_IDS);
    if (implied !== undefined && implied.toLowerCase() !== named)
      refuse("other-system", `This is for ${quote(implied)}, and not for ${named}.`, "Leave out --system.");
    return named;
  });
}

/** A pack's tables may lead to what is in the packs before it. */
async function withPackFiles(
  system: System,
  files: readonly { name: string; text: string }[],
  { onlyPack, dice }: Flags,
): Promise<System> {
  if (files.length === 0 && onlyPack) refuse("bad-flags", "--only-pack needs a pack.", "Name one with --pack.");
  if (files.length === 0) return system;
  const [{ readPack }, { withPacks }] = await Promise.all([
    import("../files/pack.ts"),
    import("../engine/catalogue/with-packs.ts"),
  ]);
  const packs: ReturnType<typeof readPack>[] = [];
  for (const { name, text } of files) packs.push(readPack(withPacks(system, packs), text, name));
  // Faces from the table are rolls on the system's own tables, which a pack's trap must not displace.
  return withPacks(system, packs, onlyPack ? "only" : dice === undefined ? "mixed" : "never");
}

export async function settingFor(implied: string | undefined, flags: Flags): Promise<Setting> {
  const systemId = systemNamed(implied, flags);
  if (flags.party !== undefined && flags.after !== undefined)
    refuse("bad-flags", "--party and --after both say who is in the party.", "Give one of them.");
  const name = flags.party ?? flags.after;
  const file = name === undefined ? undefined : { name, text: await readText(name) };
  const declared = file && (await formats()).systemOf(file.text, file.name);
  const packs = await Promise.all((flags.pack ?? []).map(async (name) => ({ name, text: await readText(name) })));
  const ofPack = packs[0] && (await formats()).systemOf(packs[0].text, packs[0].name);
  // A file of a system that we do not know is refused by its reader, which can say where the file names it.
  const known = [declared, ofPack].find((id) => id !== undefined && SYSTEM_IDS.includes(id));
  const system = await withPackFiles(await loadSystem(systemId ?? known ?? (SYSTEM_IDS[0] as string)), packs, flags);
  const rules = rulesIn(flags);
  flagged("--rule", () => settleRules(system.assumptions, rules));
  if (file && (flags.level ?? flags.size) !== undefined)
    warn(`${file.name} says who is in the party, so --level and --size are not used.`);
  if (file && flags.after !== undefined) {
    const game = (await formats()).readGame(system, file.text, file.name);
    const { survivorsOf } = await import("../engine/play/survivors.ts");
    const { party, wounds } = flagged("--after", () => survivorsOf(system, game));
    const fallen = game.party.members.filter((member) => !party.members.includes(member)).map((one) => one.name);
    if (fallen.length > 0) warn(`Down in ${file.name}, and left out: ${listed(fallen)}.`);
    return { system, rules: { ...game.rules, ...rules }, party, wounds };
  }
  if (file) {
    const { partyIn } = await import("./party-file.ts");
    return { system, rules, party: await partyIn(system, file, (systemId ?? known) === undefined) };
  }
  return { system, rules, party: flags.level === undefined ? undefined : partyOfLevel(system, flags.level, flags) };
}

export function partyOfLevel(system: System, level: string | number, { size = "4" }: Flags): Party {
  const checked = flagged("--level", () => wholeNumber("The party's level", level, 1, system.characters.maxLevel));
  return flagged("--size", () =>
    defaultParty(system, checked, wholeNumber("The party's size", size, 1, LIMITS.members)),
  );
}

/** How the party is spoken of above a set of odds. */
export function partyName(party: Party, flags: Flags): string {
  const isOwn = (flags.party ?? flags.after ?? (flags.level === undefined ? flags.trap : undefined)) !== undefined;
  if (isOwn) return `your party of ${partyText(party.members)}`;
  return `the default party of level ${party.members[0]?.level} (${listed(party.members.map(({ name }) => name))})`;
}

export function systemInId(id: string): string | undefined {
  return /^([a-z\d-]+)\//.exec(id)?.[1];
}

/** With a pack, an id may start with anything. */
export function systemForId(id: string, { pack = [] }: Flags): string | undefined {
  const start = systemInId(id);
  if (start === "homebrew" && pack.length === 0)
    refuse("unknown-trap", `${quote(id)} is not built in.`, "Name the file that holds it with --pack.");
  return pack.length === 0 || SYSTEM_IDS.includes(start ?? "") ? start : undefined;
}

export function namesAFile(wanted: string): boolean {
  return wanted === "-" || isFile(wanted) || /\.(ya?ml|json)$/i.test(wanted);
}

/** With no party to say, the system is the default one if that has such a trap, and otherwise the one that does. */
async function systemWith(wanted: string, flags: Flags): Promise<string | undefined> {
  if ((flags.system ?? flags.party ?? flags.after ?? flags.pack?.[0]) !== undefined) return undefined;
  const hits: { id: string; trap?: Trap }[] = [];
  for (const id of SYSTEM_IDS) {
    try {
      hits.push({ id, trap: findTrap(await loadSystem(id), wanted) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.problems[0]?.code !== "unknown-trap") hits.push({ id });
    }
    if (id === SYSTEM_IDS[0] && hits[0]?.trap) return id;
  }
  const found = hits.flatMap(({ trap }) => trap ?? []);
  const whole = found.filter(({ name }) => bareName(name) === bareName(wanted));
  const likely = whole.length > 0 ? whole : found;
  if (likely.length > 1) {
    const ids = likely.map(({ id }) => id);
    refuse("ambiguous-trap", `${quote(wanted)} is a trap in several systems.`, `Did you mean ${listed(ids, "or")}?`);
  }
  return likely[0]?.system ?? hits[0]?.id;
}

async function inDungeon(file: string, number: string, flags: Flags): Promise<Setting & Omit<TrapSetting, "party">> {
  const [{ readDungeon }, { trapNumbered }, { readMapText }] = await Promise.all([
    import("../files/dungeon.ts"),
    import("../dungeon/dungeon.ts"),
    import("./map-file.ts"),
  ]);
  const { dungeon } = await readDungeon(await readMapText(file), file);
  const { party = dungeon.party, rules, ...setting } = await settingFor(dungeon.system, flags);
  const { trap } = flagged("--trap", () => trapNumbered(dungeon, number));
  return { ...setting, party, rules: { ...dungeon.rules, ...rules }, trap, dungeon };
}

async function asFound(wanted: string, flags: Flags, systemId?: string): Promise<Setting & Omit<TrapSetting, "party">> {
  if (!namesAFile(wanted)) {
    if (flags.trap !== undefined)
      refuse("bad-flags", `--trap picks from a stocked dungeon, and ${quote(wanted)} is not a file.`, "Leave it out.");
    const setting = await settingFor(
      systemId ?? systemForId(wanted, flags) ?? (await systemWith(wanted, flags)),
      flags,
    );
    return { ...setting, trap: findTrap(setting.system, wanted, setting) };
  }
  if (flags.trap !== undefined) return inDungeon(wanted, flags.trap, flags);
  const text = await readText(wanted);
  const { systemOf, readTrap } = await formats();
  if (text.startsWith("{") && (await import("../files/dungeon.ts")).isDungeon(text))
    refuse("missing-trap", `${quote(wanted)} is a whole dungeon.`, "Add --trap and a number from its key.");
  if (text.startsWith("{") && ["start", "steps", "now"].every((key) => text.includes(`\n  "${key}":`)))
    refuse("missing-trap", `${quote(wanted)} is a saved game.`, `Go on with it: trapwright play --resume ${wanted}`);
  const setting = await settingFor(systemId ?? systemOf(text, wanted), flags);
  return { ...setting, trap: readTrap(setting.system, text, wanted) };
}

/** A trap by its id, its name, its file or its number in a dungeon, with the party that it is to meet. */
export async function trapSetting(wanted: string, flags: Flags, systemId?: string): Promise<TrapSetting> {
  const setting = await asFound(wanted, flags, systemId);
  const { system, trap: found } = setting;
  const options = itemsIn(flags.with);
  const fitted = flagged("--with", () => withOptions(system, found, options, setting.rules));
  const trap = flagged("--set", () => {
    const numbers = pairs(flags.set).map(([name, value]) => [name.toLowerCase(), wholeNumber(name, value, -1e6, 1e6)]);
    return withParameters(system, fitted, Object.fromEntries(numbers), setting.rules);
  });
  return { ...setting, trap, party: setting.party ?? partyOfLevel(system, system.traps.levelFor(trap), flags) };
}

export function whoIsWhere(party: Party, flags: Flags): { victim?: string; caught?: string[] } {
  const known = (name: string): string => party.members[memberNamed(party, name)]?.name as string;
  const { victim, caught } = flags;
  return {
    victim: victim === undefined ? undefined : flagged("--victim", () => known(victim)),
    caught: caught === undefined ? undefined : flagged("--caught", () => caught.split(",").map(known)),
  };
}

/** Where several things may be named, words that together are one trap's whole name are that trap. */
export async function thingsNamed(words: readonly string[], flags: Flags): Promise<readonly string[]> {
  if (words.length < 2 || words.some((word) => namesAFile(word) || /[\s/]/.test(word))) return words;
  const sorted = (name: string): string => String(bareName(name).split(/\W+/).sort());
  const joined = words.join(" ");
  try {
    const { trap } = await asFound(joined, flags);
    return sorted(trap.name) === sorted(joined) ? [joined] : words;
  } catch (error) {
    if (error instanceof InputError) return words;
    throw error;
  }
}
