import { at, refuse } from "../../common/errors.ts";
import { fieldsOf, isRecord } from "../../common/records.ts";
import { sameValue } from "../../common/values.ts";
import { fieldNamed, makeRoster } from "../../engine/party.ts";
import { agreedBy, withoutFields } from "../../engine/shared-fields.ts";
import type { MemberEntry, MemberFields, Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import { fileFields, leftOf, OF } from "../party/entries.ts";
import { type SheetMember, updatedEntries, updatedWounds } from "../party/updating.ts";
import { needsVersion } from "../party/upgrade.ts";
import { storedParty, storedWithWounds } from "../party/value.ts";
import { isSpreadsheet } from "../reading/spreadsheet.ts";
import { readingAs } from "./as-typed.ts";
import { revisedDocument } from "./document.ts";
import { renewedSpreadsheet } from "./member-rows.ts";
import { isRevisable, readRoster, withMembers } from "./party.ts";
import { inLatestVersion } from "./party-version.ts";

const keyOf = (fields: MemberFields, typed: unknown, name: string): string =>
  Object.keys(fieldsOf(typed)).find((one) => fieldNamed(fields, one) === name) ?? name;

/** `after`, in the GM's spelling of each field and feature that stays. `before` is what `typed` was read as. */
function respelt(fields: MemberFields, typed: unknown, before: unknown, after: unknown): unknown {
  if (typed !== undefined && sameValue(before, after) && !OF.test(String(typed))) return typed;
  if (Array.isArray(typed) && Array.isArray(before) && Array.isArray(after))
    return after.map((item) => typed[before.findIndex((old) => sameValue(old, item))] ?? item);
  if (!isRecord(typed) || !isRecord(before) || !isRecord(after)) return after;
  const entries = Object.entries(after).map(([name, value]) => {
    const [key, field] = [keyOf(fields, typed, name), fields[name]];
    return [key, respelt(field?.kind === "group" ? field.fields : {}, typed[key] || undefined, before[name], value)];
  });
  return Object.fromEntries(entries);
}

/** Wounds that were typed as `22/38` are written so again. */
function withLeftAsTyped(fields: MemberFields, typed: unknown, { left, ...entry }: MemberEntry): MemberEntry {
  const amounts = Object.entries(fieldsOf(left));
  const inOne = amounts.filter(([id]) => OF.test(String(fieldsOf(typed)[keyOf(fields, typed, id)])));
  const apart = amounts.filter((amount) => !inOne.includes(amount));
  return {
    ...entry,
    ...Object.fromEntries(inOne.map(([id, amount]) => [id, `${amount}/${entry[id]}`])),
    ...(apart.length > 0 && { left: Object.fromEntries(apart) }),
  };
}

/** All who are in a party's file, with the members of these sheets brought up to date or added. Each has lost what they had. */
export function updatedRoster(system: System, roster: Party, sheets: readonly SheetMember[]): Party {
  const entries = updatedEntries(
    storedParty(system, roster).members,
    sheets.map(({ entry }) => entry),
    system.characters.shared,
  );
  return { ...makeRoster(system, entries), ...updatedWounds(roster, sheets) };
}

/** The same in the file's own text, with all else as it was. */
export function updateMembers(system: System, text: string, file: string, sheets: readonly SheetMember[]): string {
  if (!isRevisable(text, file))
    refuse(
      "bad-format",
      `${file} is a workbook, a note or a web page, which cannot be written back.`,
      "Name a new .csv or .yaml file with --out.",
    );
  const roster = readRoster(system, text, file);
  const updated = updatedRoster(system, roster, sheets);
  const before = storedParty(system, roster).members;
  const after = updatedEntries(
    before,
    sheets.map(({ entry }) => entry),
    system.characters.shared,
  );
  const isRenewed = (place: number): boolean => after[place] !== before[place];
  const [fields, agreed] = [fileFields(system), Object.entries(agreedBy(system, before))];
  const renewed = (typed: unknown, place: number): unknown => {
    const entry = { ...at(after, place), ...leftOf(system, updated, at(updated.members, place)) };
    const followed = agreed.filter(
      ([name, value]) => entry[name] === value && !(keyOf(fields, typed, name) in fieldsOf(typed)),
    );
    const own = withoutFields(
      entry,
      followed.map(([name]) => name),
    );
    return respelt(fields, typed, before[place], withLeftAsTyped(fields, typed, own));
  };
  const renew = (typed: readonly unknown[]): unknown[] =>
    after.map((_, place) => (isRenewed(place) ? renewed(typed[place], place) : typed[place]));
  const meant = storedWithWounds(system, updated);
  const isVersioned = needsVersion(system, [...before, ...meant.members]);
  const latest = isVersioned ? inLatestVersion(system, storedParty(system, roster), text, file) : text;
  const revised = isSpreadsheet(text, file)
    ? renewedSpreadsheet(
        system,
        meant.members.map((member, place) => (isRenewed(place) ? member : undefined)),
        latest,
        file,
      )
    : revisedDocument(latest, (value) => withMembers(system, value, renew));
  return readingAs(meant, revised, file, (source) => storedWithWounds(system, readRoster(system, source, file)));
}
