import { unlessRefused } from "../../common/errors.ts";
import { fieldsOf, isRecord } from "../../common/records.ts";
import { sameValue } from "../../common/values.ts";
import { defaultParty } from "../../engine/members.ts";
import { fieldNamed, memberFields } from "../../engine/party.ts";
import type { Character, CheckedEntry, MemberEntry, Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";

/** Version 1 of a party. What differs in its members is each system's to say. */

export const PARTY_VERSION = 2;

/** A system whose members mean what they did goes on writing version 1. */
export const versionFor = ({ characters }: System): number => (characters.upgrade ? PARTY_VERSION : 1);

/** The system, as it reads the members of a party that declares this version. With none, they may be of either. */
export function readingVersion<C extends Character>(system: System<C>, declared: unknown): System<C> {
  const { characters } = system;
  if (!characters.upgrade || Number(declared) >= PARTY_VERSION) return system;
  const upgraded = (entry: CheckedEntry) => characters.upgrade?.(entry, Number(declared) === 1);
  const renewed = (entry: CheckedEntry): CheckedEntry => ({ ...entry, ...upgraded(entry)?.entry });
  return {
    ...system,
    characters: {
      ...characters,
      build: (entry) => characters.build(renewed(entry)),
      notes: (entry) => [upgraded(entry)?.note ?? [], characters.notes?.(renewed(entry)) ?? []].flat(),
    },
  };
}

/** Whether these members, with all their figures, could be misread in a file that does not give today's version. */
export function needsVersion({ characters }: System, members: readonly MemberEntry[]): boolean {
  return members.some((member) => characters.upgrade?.(member as CheckedEntry, true) !== undefined);
}

/** The entry as it was typed, with the saves that it gives as the member has them now. Only those differ by version. */
export function withSavesRenewed<T>(system: System, typed: T, member: object | undefined): T {
  const fields = memberFields(system);
  const key = Object.keys(fieldsOf(typed)).find((one) => fieldNamed(fields, one) === "saves");
  const given = fieldsOf(typed)[key ?? ""];
  const { saves } = fields;
  if (!system.characters.upgrade || key === undefined || !isRecord(given) || saves?.kind !== "group") return typed;
  const renewed = Object.entries(given).map(([name, old]) => {
    const now = fieldsOf(fieldsOf(member).saves)[fieldNamed(saves.fields, name) ?? ""] ?? old;
    return [name, old === "" || old === null || Number(old) === now ? old : now];
  });
  return { ...typed, [key]: Object.fromEntries(renewed) };
}

/** Version 1's default party is today's, which may list features. */
export function withDefaultKept(system: System, party: Party): Party {
  const usual = unlessRefused(() => defaultParty(system, party.members[0]?.level ?? 1, party.members.length));
  const plain = usual?.members.map(({ features: _features, ...member }) => member);
  return usual && sameValue(plain, party.members) ? usual : party;
}
