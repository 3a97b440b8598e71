import { featuresHeld, type HeldFeature, isDormant, rivalsOf, switchOf } from "../engine/features/held.ts";
/** What a form for a party needs: its fields, and a check of what has been typed in them. */

import type { Problem } from "../common/errors.ts";
import { at, InputError } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { own } from "../common/records.ts";
import { sameValue } from "../common/values.ts";
import { conditionKey, conditionLabel } from "../engine/interpreter/facts.ts";
import type { LastingCondition, MemberWounds } from "../engine/member-wounds.ts";
import { whyOut } from "../engine/out-of-action.ts";
import { makeParty, makeRoster, memberFields } from "../engine/party.ts";
import { settleRules } from "../engine/rules.ts";
import { withShared } from "../engine/shared-fields.ts";
import { spanOf } from "../engine/time.ts";
import { woundedSheet } from "../engine/wounds.ts";
import { partyMadeFrom, storedParty } from "../files/party.ts";
import { type StoredMember, withoutItemIds } from "../files/stored-records/members.ts";
import type { Assumption, Rules } from "../model/assumptions.ts";
import type { Character, MemberEntry, MemberFields } from "../model/characters.ts";
import type { System } from "../model/system.ts";
import type { Gauge } from "../model/table-rules.ts";
import { loadSystem } from "../systems/registry.ts";
import { partyFileOf } from "./party-file.ts";

export type { MemberEntry, MemberField, MemberFields } from "../model/characters.ts";

export interface PartyForm {
  readonly fields: MemberFields;
  /** Those of the fields that are chosen once for the party. */
  readonly shared: readonly string[];
  readonly classes: readonly string[];
  /** The names of those that the system knows. */
  readonly features: readonly string[];
  readonly mostMembers: number;
  readonly lineUp: readonly { readonly name: string; readonly class: string }[];
  readonly assumptions: readonly Assumption[];
}

export async function partyForm(id: string): Promise<PartyForm> {
  const system = await loadSystem(id);
  const { fields, lineUp, shared = [] } = system.characters;
  const classes = fields.like?.kind === "choice" ? fields.like.choices : lineUp.map((member) => member.class);
  return {
    fields: memberFields(system),
    shared,
    classes,
    features: system.features?.known.map(({ name }) => name).sort() ?? [],
    mostMembers: LIMITS.members,
    lineUp,
    assumptions: system.assumptions,
  };
}

export interface CheckedMember {
  /** With every figure worked out. */
  readonly figures?: MemberEntry;
  /** As their wounds leave them. */
  readonly gauges?: readonly Gauge[];
  /** A gauge can hold half a point. */
  readonly halves?: boolean;
  readonly conditions?: readonly { readonly id: string; readonly label: string; readonly about?: string }[];
  readonly features?: {
    /** `active` is left out for one that cannot be turned off. `rivals` are the listed names that turning it on would end. */
    readonly counted: readonly (Pick<HeldFeature, "name" | "about" | "listedAs"> & {
      readonly active?: boolean;
      readonly rivals: readonly string[];
    })[];
    readonly notCounted: readonly string[];
  };
  readonly out?: ReturnType<typeof whyOut>;
  /** What was guessed about their class. */
  readonly notes?: readonly string[];
  readonly problems: readonly Problem[];
}

function described(system: System, condition: LastingCondition): NonNullable<CheckedMember["conditions"]>[number] {
  const { id, name, item, rounds, marks, rules } = condition;
  const { about, per } = own(rules, name) ?? own(system.conditions, name) ?? {};
  const points = per === undefined ? undefined : own(marks, per);
  const details = [points && `by ${points}`, rounds && `for ${spanOf(rounds, system.terms)}`].filter(Boolean);
  return { id, label: [conditionLabel(conditionKey(name, item)), ...details].join(" "), about };
}

function featuresOf(system: System, member: Character): CheckedMember["features"] {
  const { counted, notCounted } = featuresHeld(system, member);
  const listed = counted
    .filter((one) => !isDormant(one))
    .map((one) => ({
      name: one.name,
      about: one.about,
      listedAs: one.listedAs,
      active: switchOf(one),
      rivals: rivalsOf(counted, one).flatMap((rival) => (switchOf(rival) ? rival.listedAs : [])),
    }));
  return { counted: listed, notCounted };
}

function checked(system: System, entry: MemberEntry, wounds?: MemberWounds): CheckedMember {
  const conditions = wounds?.conditions?.map((condition) => described(system, condition));
  try {
    const party = makeParty(system, [{ ...withoutItemIds(entry), absent: false }]);
    const member = at(party.members, 0);
    const { hp } = system.characters.fields;
    return {
      figures: storedParty(system, party).members[0],
      gauges: system.table.gauges(member, woundedSheet(system, member, wounds)),
      halves: hp?.kind === "number" && hp.step !== undefined,
      conditions,
      features: featuresOf(system, member),
      out: whyOut(system, member, wounds),
      notes: party.notes,
      problems: [],
    };
  } catch (error) {
    if (error instanceof InputError) return { conditions, problems: error.problems };
    throw error;
  }
}

export async function checkParty(
  systemId: string,
  members: readonly StoredMember[],
): Promise<(CheckedMember & { readonly id: string })[]> {
  const system = await loadSystem(systemId);
  const names = members.map(({ entry }) => String(entry.name).trim().toLowerCase());
  const twin = { code: "same-name", cause: "Another member has this name.", fix: "Give each a name of their own." };
  const entries = withShared(
    system,
    members.map(({ entry }) => entry),
  );
  return members.map(({ id, entry, wounds }, index) => ({
    id,
    ...checked(system, at(entries, index), wounds),
    ...(Boolean(entry.name) && names.indexOf(names[index] ?? "") < index && { problems: [twin] }),
  }));
}

/** Only what the tables would not give by themselves, so that the rest follows a later change of level. */
function withoutDefaults(system: System, whole: MemberEntry): MemberEntry {
  const same = (entry: MemberEntry): boolean => sameValue(checked(system, entry).figures, whole);
  const without = (holder: MemberEntry, key: string): MemberEntry =>
    Object.fromEntries(Object.entries(holder).filter(([name]) => name !== key));
  let entry = whole;
  const fields = Object.entries(whole).reverse();
  // Twice, since one figure may be needed only while another is given.
  for (const [key, value] of [...fields, ...fields]) {
    if (!(key in entry)) continue;
    // The text of a class may give the level too, but the form shows it.
    if (key !== "level" && same(without(entry, key))) entry = without(entry, key);
    else if (typeof value === "object" && !Array.isArray(value)) {
      for (const inner of Object.keys(value as object)) {
        const thinner = { ...entry, [key]: without(entry[key] as MemberEntry, inner) };
        if (same(thinner)) entry = thinner;
      }
    }
  }
  return entry;
}

/** The members of a party's file or a paste, the absent among them, and what was guessed or passed over. */
export async function pasteParty(
  id: string,
  text: string,
  name = "pasted",
): Promise<{ members: Omit<StoredMember, "id">[]; notes: string[] }> {
  const [system, file] = await Promise.all([loadSystem(id), partyFileOf(name, text)]);
  const roster = partyMadeFrom(system, file.text, name, makeRoster);
  const members = storedParty(system, roster).members.map(({ absent, ...whole }) => {
    const lost = roster.wounds?.find((one) => one.name === whole.name)?.lost;
    return {
      entry: { ...withoutDefaults(system, whole), ...(absent === true && { absent }) },
      ...(lost && { wounds: { lost } }),
    };
  });
  return { members, notes: [...(file.notes ?? []), ...(roster.notes ?? [])] };
}

export async function checkRules(id: string, rules: Rules): Promise<void> {
  settleRules((await loadSystem(id)).assumptions, rules);
}
