import { fieldsOf, listOf } from "../../common/records.ts";
import { slug } from "../../common/words.ts";
import type { WoundedMember } from "../../engine/member-wounds.ts";
import { withoutFields } from "../../engine/shared-fields.ts";
import type { MemberEntry, Party } from "../../model/characters.ts";

/** Bringing members up to date from their sheets, whether they are in a file, a library's party or the app. */

/** It ends the name of a feature that a sheet spelled out, so that the next sheet replaces it, and keeps the GM's own. */
export const FROM_SHEET = " (sheet)";

/** The feature that holds them. Like wounds, they come from a sheet only with a newcomer. */
export const TEMPORARY_HP = "Temporary hit points";

const plain = (name: unknown): string =>
  String(name ?? "")
    .trim()
    .normalize()
    .toLowerCase();

/** Without what a player adds to a name: `Randal (Human Fighter)`, `Iseph L8`. */
function wordsIn(name: unknown): string[] {
  const bare = plain(name).replace(/\([^()]*\)|\b(?:level|lvl|l)\.? ?\d+\b/g, " ");
  return bare
    .split(/[\s,"“”]+/)
    .map((word) => slug(word) || word)
    .filter(Boolean);
}

function startsAlike(one: readonly string[], other: readonly string[]): boolean {
  const shorter = Math.min(one.length, other.length);
  return shorter > 0 && one.slice(0, shorter).every((word, index) => word === other[index]);
}

/**
 * For each sheet's name, the place of its member, or -1 for a newcomer. `Declan` is `Declan Truefire` unless another
 * member or sheet could be meant.
 */
export function placesOf(members: readonly unknown[], sheets: readonly unknown[]): number[] {
  const exact = sheets.map((name) => members.findIndex((member) => plain(member) === plain(name)));
  const near = sheets.map((name, sheet) =>
    exact[sheet] === -1
      ? members.flatMap((member, place) =>
          !exact.includes(place) && startsAlike(wordsIn(member), wordsIn(name)) ? place : [],
        )
      : [],
  );
  return near.map(([place, another], sheet) => {
    const isSure =
      place !== undefined && another === undefined && near.filter((some) => some.includes(place)).length === 1;
    return isSure ? place : (exact[sheet] ?? -1);
  });
}

const featureName = (feature: unknown): string => String(fieldsOf(feature).name ?? feature);
const featureKey = (feature: unknown): string => plain(featureName(feature).replace(FROM_SHEET, ""));
const isTemporaryHp = (feature: unknown): boolean =>
  /^temp(?:orary|\.)? ?(?:hp|hit points)\b/.test(featureKey(feature));
const isOwnFeature = (feature: unknown): boolean =>
  isTemporaryHp(feature) || (typeof feature === "object" && !featureName(feature).endsWith(FROM_SHEET));

function takeFrom(features: unknown[], key: string): unknown {
  const place = features.findIndex((feature) => featureKey(feature) === key);
  return place < 0 ? undefined : features.splice(place, 1)[0];
}

/**
 * The sheet gives every figure. The member keeps their name, their absence, the features that the GM wrote for them, and
 * the `shared` fields, which were chosen for the party.
 */
export function updatedEntry(old: MemberEntry, sheet: MemberEntry, shared: readonly string[] = []): MemberEntry {
  const kept = ["name", "absent", ...shared].flatMap((name) => (old[name] === undefined ? [] : [[name, old[name]]]));
  const own = listOf(old.features).filter(isOwnFeature);
  const fresh = listOf(sheet.features).filter(
    (feature) => !isTemporaryHp(feature) && !own.some((one) => featureKey(one) === featureKey(feature)),
  );
  // Those that stay keep their places, since a file's comments are beside them.
  const staying = listOf(old.features).map((one) => (own.includes(one) ? one : takeFrom(fresh, featureKey(one))));
  const features = [...staying.flatMap((one) => one ?? fresh.splice(0, 1)), ...fresh];
  return {
    ...withoutFields(sheet, ["features"]),
    ...Object.fromEntries(kept),
    ...(features.length > 0 && { features }),
  };
}

/** All of them in their order, and then the newcomers. */
export function updatedEntries(
  members: readonly MemberEntry[],
  sheets: readonly MemberEntry[],
  shared: readonly string[] = [],
): MemberEntry[] {
  const places = placesOf(
    members.map(({ name }) => name),
    sheets.map(({ name }) => name),
  );
  const updated = members.map((member, place) => {
    const sheet = sheets[places.indexOf(place)];
    return sheet ? updatedEntry(member, sheet, shared) : member;
  });
  return [...updated, ...sheets.filter((_, sheet) => places[sheet] === -1)];
}

/** A character's sheet, as far as a party needs it. */
export interface SheetMember {
  readonly entry: MemberEntry;
  readonly lost?: WoundedMember["lost"];
}

/** The party's own wounds, and those that the newcomers bring. */
export function updatedWounds(party: Party | undefined, sheets: readonly SheetMember[]): Pick<Party, "wounds"> {
  const places = placesOf(
    party?.members.map(({ name }) => name) ?? [],
    sheets.map(({ entry }) => entry.name),
  );
  const brought = sheets.flatMap(({ entry, lost }, sheet) =>
    lost && places[sheet] === -1 ? { name: String(entry.name), lost } : [],
  );
  const wounds = [...(party?.wounds ?? []), ...brought];
  return wounds.length > 0 ? { wounds } : {};
}

/** Where a sheet and the party differ on what is chosen once for a party. */
function choiceLines(
  members: readonly MemberEntry[],
  sheets: readonly MemberEntry[],
  places: readonly number[],
  shared: readonly string[],
): string[] {
  return shared.flatMap((name) => {
    const first = sheets.find((sheet) => sheet[name] !== undefined);
    if (members.every((member) => member[name] === undefined)) {
      const othersFollow = first && members.some((_, place) => !places.includes(place));
      return othersFollow ? `The party had no ${name}, so the others now follow ${first.name}: ${first[name]}.` : [];
    }
    return sheets.flatMap((sheet, index) => {
      const chosen = members[places[index] ?? -1]?.[name];
      const differs = chosen !== undefined && sheet[name] !== undefined && String(chosen) !== sheet[name];
      return differs ? `The ${name} of ${sheet.name} stays ${chosen}, though the sheet has ${sheet[name]}.` : [];
    });
  });
}

/** What each sheet does to the party, in a sentence or two. */
export function updateLines(
  members: readonly MemberEntry[],
  sheets: readonly MemberEntry[],
  shared: readonly string[] = [],
): string[] {
  const places = placesOf(
    members.map(({ name }) => name),
    sheets.map(({ name }) => name),
  );
  const lines = sheets.map((sheet, index) => {
    const old = members[places[index] ?? -1];
    if (!old) return `${sheet.name} joins at the back.`;
    const kept = listOf(updatedEntry(old, sheet).features).map(featureKey);
    const gone = listOf(old.features).filter((feature) => !kept.includes(featureKey(feature)));
    const from = plain(old.name) === plain(sheet.name) ? "" : ` from the sheet of ${sheet.name}`;
    const level =
      old.level === undefined || old.level === sheet.level
        ? ""
        : `, and goes from level ${old.level} to ${sheet.level}`;
    const lost =
      gone.length > 0 ? ` Taken out, as the sheet does not list them: ${gone.map(featureName).join(", ")}.` : "";
    return `${old.name} is brought up to date${from}${level}.${lost}`;
  });
  return [...lines, ...choiceLines(members, sheets, places, shared)];
}
