import { locating, oneOf, quote, refuse, suggest } from "../../common/errors.ts";
import { isRecord } from "../../common/records.ts";
import { makeParty, memberFields, withSlipMended } from "../../engine/party.ts";
import { agreedBy, withoutFields, withShared } from "../../engine/shared-fields.ts";
import type { Character, MemberEntry, MemberFields, Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import { checkSystem } from "../reading/declared-system.ts";
import { checkBulk, ProblemList } from "../reading/plain.ts";
import { checkedVersion } from "../reading/version.ts";
import { leftOf, partyOfEntries } from "./entries.ts";
import { PARTY_VERSION, readingVersion, versionFor, withDefaultKept } from "./upgrade.ts";

const MOST_VALUES = 20_000;
const PARTY_FIELDS = ["version", "system", "members"];
const LIST_THEM = 'List the characters under "members", each with a name, a class and a level.';

/** A party from a plain value: `{ version, system, members }`, or the list of members alone. */
export function checkedParty<C extends Character>(system: System<C>, value: unknown, make = makeParty): Party<C> {
  checkBulk(value, MOST_VALUES);
  const ofVersion = (entries: readonly object[], version?: unknown): Party<C> =>
    locating(
      ({ path = [] }) => ({ path: path.slice(1) }),
      () => partyOfEntries(readingVersion(system, version), entries, make),
    );
  if (Array.isArray(value)) return ofVersion(value);
  if (!isRecord(value)) return refuse("not-a-party", "This is not a party.", LIST_THEM);
  const keyOf = (field: string): string =>
    Object.keys(value).find((key) => key.trim().toLowerCase() === field) ?? field;
  checkedVersion("party", value[keyOf("version")], PARTY_VERSION);
  checkSystem(system, "party", value[keyOf("system")]);
  if ("effects" in value) refuse("not-a-party", "This is a trap, not a party.", "Give the party's file here.");

  const findings = new ProblemList();
  const { shared = [], fields } = system.characters;
  const names = [...PARTY_FIELDS, ...shared];
  const known = names.map(keyOf);
  for (const key of Object.keys(value).filter((typed) => !known.includes(typed))) {
    findings.add([key], "unknown-field", `A party has no field ${quote(key)}.`, suggest(key, names));
  }
  const chosen = shared.map((name) => {
    const [field, typed] = [fields[name], value[keyOf(name)] ?? ""];
    const check = (): unknown =>
      field?.kind === "choice" ? oneOf(`a known ${name}`, String(typed), field.choices) : typed;
    return [name, typed === "" ? undefined : findings.attempt([keyOf(name)], check)];
  });
  const members = value[keyOf("members")];
  const mended = <T>(entry: T): T => (Number(value[keyOf("version")]) === 1 ? withSlipMended(system, entry) : entry);
  const party = findings.attempt([keyOf("members")], () =>
    Array.isArray(members)
      ? ofVersion(withShared(system, members.map(mended), Object.fromEntries(chosen)), value[keyOf("version")])
      : refuse("not-a-party", "This party has no list of members.", LIST_THEM),
  );
  findings.refuseIfAny();
  return party as Party<C>;
}

export const isFirstVersion = (party: unknown): boolean => isRecord(party) && party.version === 1;

/** The party that a game or a dungeon holds. In the app's records, it still has what was read along with it. */
export function checkedHeldParty(system: System, value: unknown): Party {
  const party = checkedParty(system, isRecord(value) ? withoutFields(value, ["notes", "wounds"]) : value);
  return isFirstVersion(value) ? withDefaultKept(system, party) : party;
}

export interface StoredParty {
  readonly version: number;
  readonly system: string;
  readonly members: readonly MemberEntry[];
}

/** The plain value that `checkedParty` reads back, with each member's fields in the system's order. */
export function storedParty(system: System, party: Party): StoredParty {
  checkSystem(system, "party", party.system);
  const fields = memberFields(system);
  return {
    version: versionFor(system),
    system: system.id,
    members: party.members.map((member) => entryOf(fields, member)),
  };
}

/** The same for a file of its own, where what all the members share is said once. */
export function partyDocument(system: System, { members, ...stored }: StoredParty): StoredParty {
  const agreed = agreedBy(system, members);
  return { ...stored, ...agreed, members: members.map((member) => withoutFields(member, Object.keys(agreed))) };
}

/** As `storedParty`, with what each wounded member has left. */
export function storedWithWounds(system: System, party: Party): StoredParty {
  const stored = storedParty(system, party);
  return {
    ...stored,
    members: party.members.map((one, index) => ({ ...stored.members[index], ...leftOf(system, party, one) })),
  };
}

function entryOf(fields: MemberFields, figures: object): MemberEntry {
  const entry: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = (figures as MemberEntry)[name];
    if (value === undefined) continue;
    if (field.kind === "group") entry[name] = entryOf(field.fields, value as object);
    else if (field.kind === "list") entry[name] = (value as object[]).map((item) => entryOf(field.fields, item));
    else entry[name] = value;
  }
  return entry;
}
