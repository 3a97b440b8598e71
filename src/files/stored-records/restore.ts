import { valueKey } from "../../common/values.ts";
import {
  type Preferences,
  RECORD_VERSION,
  type RecordContents,
  type RecordKind,
  type StoredRecord,
  type UnopenedRecord,
} from "../stored-records.ts";
import { withNotesRead } from "./noted.ts";
import { withReferences } from "./references.ts";

/** How a backup joins what a device has. Nothing is replaced: where the two differ, both are kept. */

/** These are merged with the device's own, or give way to them. Every other kind is a thing that the GM has made. */
const SINGLE: readonly RecordKind[] = ["preferences", "recent", "input", "device"];

const COPY = " (restored)";

interface Restore {
  /** The things that the device lacks, under ids that are free. */
  readonly added: readonly StoredRecord[];
  /** The preferences, the recent rolls and half-typed text, which point at the things as the device will have them. */
  readonly singles: readonly StoredRecord[];
  /** The device's own things that the backup holds as well. */
  readonly matched: readonly StoredRecord[];
}

function renamed(record: StoredRecord, rename: (name: string) => string): StoredRecord {
  const { kind, data } = record;
  if (kind === "trap") return { ...record, data: { trap: { ...data.trap, name: rename(data.trap.name) } } };
  if (kind === "pack")
    return { ...record, data: { ...data, pack: { ...data.pack, name: rename(data.pack.name ?? "") } } };
  return "name" in data ? ({ ...record, data: { ...data, name: rename(data.name) } } as StoredRecord) : record;
}

/** The same for a thing and for its restored copy, whose ids and name may differ. */
function contentOf(record: StoredRecord): string {
  if (record.kind === "unopened") return record.data.text;
  try {
    const { kind, data } = renamed(
      withReferences(withNotesRead(record), () => ""),
      (name) => name.replaceAll(COPY, ""),
    );
    return valueKey([kind, data]);
  } catch {
    // One of the device's own that is damaged is like no other.
    return record.id;
  }
}

/** Pairs each thing with one of the device's that has the same content: the one with its id, or else any that is left. */
function twinsOf(things: readonly StoredRecord[], here: readonly StoredRecord[]): Map<StoredRecord, StoredRecord> {
  const unpaired = new Map<string, StoredRecord[]>();
  for (const record of here) {
    const content = contentOf(record);
    unpaired.set(content, [...(unpaired.get(content) ?? []), record]);
  }
  const twins = new Map<StoredRecord, StoredRecord>();
  const alike = things.map((thing) => [thing, unpaired.get(contentOf(thing)) ?? []] as const);
  for (const needsItsId of [true, false]) {
    for (const [thing, candidates] of alike) {
      const index = twins.has(thing) ? -1 : candidates.findIndex(({ id }) => !needsItsId || id === thing.id);
      if (index >= 0) twins.set(thing, candidates.splice(index, 1)[0] as StoredRecord);
    }
  }
  return twins;
}

export function plannedRestore(
  { records, unopened }: { readonly records: readonly StoredRecord[]; readonly unopened: readonly UnopenedRecord[] },
  here: readonly StoredRecord[],
  freshId: () => string,
): Restore {
  const setAside = unopened.map(
    (data): StoredRecord => ({ id: freshId(), kind: "unopened", version: RECORD_VERSION, updated: 1, data }),
  );
  const things = [...records.filter(({ kind }) => !SINGLE.includes(kind)), ...setAside];
  const own = here.filter(({ kind }) => !SINGLE.includes(kind));
  // A record that cannot be opened may be on the device already, just as it is in the backup.
  const ownTexts = new Set(unopened.length > 0 ? here.map(valueKey) : []);
  const twins = twinsOf(
    things,
    own.filter(({ version }) => version === RECORD_VERSION),
  );
  const taken = new Set([...here.map(({ id }) => id), ...SINGLE]);
  const ids = new Map<string, string>();
  const added = things.flatMap((thing) => {
    const twin = twins.get(thing);
    const id = twin?.id ?? (taken.has(thing.id) ? freshId() : thing.id);
    taken.add(id);
    if (!ids.has(thing.id)) ids.set(thing.id, id);
    if (twin || (thing.kind === "unopened" && ownTexts.has(valueKey(JSON.parse(thing.data.text))))) return [];
    return id === thing.id ? thing : renamed({ ...thing, id }, (name) => name.replaceAll(COPY, "") + COPY);
  });
  const pointed = (record: StoredRecord): StoredRecord => withReferences(record, (id) => ids.get(id) ?? id);
  return {
    added: added.map(pointed),
    singles: records.filter(({ kind }) => SINGLE.includes(kind)).map(pointed),
    matched: [...twins.values()],
  };
}

/** The first has its way wherever both have made a choice. */
export function mergedPreferences(first: Preferences, second: Preferences): Preferences {
  const systems = Object.keys({ ...first.rules, ...second.rules });
  const rules = Object.fromEntries(systems.map((id) => [id, { ...second.rules?.[id], ...first.rules?.[id] }]));
  const parties = { ...second.parties, ...first.parties };
  return {
    ...second,
    ...first,
    ...(Object.keys(parties).length > 0 && { parties }),
    ...(systems.length > 0 && { rules }),
  };
}

type Recent = RecordContents["recent"];

export function mergedRecent(own: Recent, theirs: Recent): Recent {
  const isNew = ({ address }: Recent["rolls"][number]): boolean => !own.rolls.some((roll) => roll.address === address);
  return { rolls: [...own.rolls, ...theirs.rolls.filter(isNew)] };
}
