import { isRecord } from "../../common/records.ts";
import { fieldNamed, makeRoster, memberFields } from "../../engine/party.ts";
import { withoutFields } from "../../engine/shared-fields.ts";
import type { MemberFields, Party } from "../../model/characters.ts";
import type { System } from "../../model/system.ts";
import { needsVersion } from "../party/upgrade.ts";
import { storedParty } from "../party/value.ts";
import { partyMadeFrom, refuseToWrite } from "../party.ts";
import { hasMarkedUpTable, isSpreadsheet } from "../reading/spreadsheet.ts";
import { extensionOf } from "../reading/text.ts";
import { readingAs } from "./as-typed.ts";
import { revisedDocument } from "./document.ts";
import { filledSpreadsheet } from "./party-spreadsheet.ts";
import { inLatestVersion } from "./party-version.ts";

/** All who are in a party's file, for writing it out again. Those who are absent are marked so. */
export function readRoster(system: System, text: string, file: string): Party {
  return partyMadeFrom(system, text, file, makeRoster);
}

/** A workbook, a note or a web page holds more than we can write back. */
export const isRevisable = (text: string, file: string): boolean =>
  extensionOf(file) !== "xlsx" && !hasMarkedUpTable(text, file);

/** What was typed stays, under whatever name it was typed. */
function filledEntry(fields: MemberFields, typed: unknown, figures: unknown): unknown {
  if (!isRecord(typed) || !isRecord(figures)) return typed === null || typed === "" ? figures : (typed ?? figures);
  const entry = { ...typed };
  for (const [name, figure] of Object.entries(figures)) {
    const key = Object.keys(typed).find((one) => fieldNamed(fields, one) === name) ?? name;
    const field = fields[name];
    entry[key] = filledEntry(field?.kind === "group" ? field.fields : {}, typed[key], figure);
  }
  return entry;
}

/** A party's plain value after an edit to its list of members. It says what system it is for, if it has a place to. */
export function withMembers(system: System, value: unknown, edit: (typed: readonly unknown[]) => unknown[]): unknown {
  if (Array.isArray(value)) return edit(value);
  const fields = Object.entries(value as object);
  const declares = fields.some(([key]) => key.trim().toLowerCase() === "system");
  const edited = fields.map(([key, inner]) => [key, Array.isArray(inner) ? edit(inner) : inner]);
  return { ...(!declares && { system: system.id }), ...Object.fromEntries(edited) };
}

/** A party's file with the figures that it left open filled in, and all else as it was. */
export function fillParty(system: System, text: string, file: string): string {
  if (!isRevisable(text, file)) refuseToWrite(file);
  const read = (source: string): ReturnType<typeof storedParty> =>
    storedParty(system, readRoster(system, source, file));
  const party = read(text);
  const figures = party.members.map((member) => withoutFields(member, system.characters.shared ?? []));
  const filledAll = (typed: readonly unknown[]): unknown[] =>
    typed.map((entry, index) => filledEntry(memberFields(system), entry, figures[index]));
  const latest = needsVersion(system, party.members) ? inLatestVersion(system, party, text, file) : text;
  const revised = isSpreadsheet(text, file)
    ? filledSpreadsheet(system, party, latest, file)
    : revisedDocument(latest, (value) => withMembers(system, value, filledAll));
  return readingAs(party, revised, file, read);
}
