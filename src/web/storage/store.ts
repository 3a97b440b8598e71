import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import type { RecordContents, RecordKind, StoredRecord } from "../../api/stored-records.ts";
import { RECORD_VERSION } from "../../api/stored-records.ts";
import { notify } from "../components/notices.ts";
import { address, go } from "../screens/route.ts";

/**
 * The page reads from a mirror of the browser's storage. A change is a function, which is applied to the stored value
 * inside one transaction, so two tabs never overwrite each other. What cannot be stored stays in the mirror.
 */

const RECORDS = "kept";
const CACHE = "cache";

/** A signal, so a component that reads a record is drawn again when any changes. */
const mirror = signal<ReadonlyMap<string, StoredRecord>>(new Map());
/** Ids whose mirror is ahead of storage: for a moment, or because storing failed. */
const writing = new Map<string, number>();
const unsaved = new Set<string>();
const tabs = new BroadcastChannel("trapwright");
let database: IDBPDatabase | undefined;
let cache: { key: string; value: unknown } | undefined;

function warn(cause: string): void {
  const action = ["Back up", () => go(address("kept"))] as const;
  notify(`${cause} Your work stays on this page until you close it: download a backup.`, { lasting: true, action });
}

const BLOCKED = "This browser does not let Trapwright save.";
const isReadable = ({ version }: StoredRecord): boolean => version <= RECORD_VERSION;

export async function openStore(): Promise<void> {
  try {
    database = await openDB("trapwright", 1, {
      upgrade(fresh) {
        fresh.createObjectStore(RECORDS, { keyPath: "id" });
        fresh.createObjectStore(CACHE);
      },
      // A later version could not upgrade the storage while this tab held it open.
      blocking() {
        database?.close();
        database = undefined;
        warn("A newer Trapwright is open in another tab, so this one can no longer save.");
      },
    });
    const [all, last] = await Promise.all([database.getAll(RECORDS), database.get(CACHE, "last")]);
    mirror.value = new Map(all.map((record) => [record.id, record]));
    cache = last;
    if (!all.every(isReadable))
      notify("Some of what is saved here is from a newer Trapwright. It is kept as it is: update to open it.", {
        lasting: true,
      });
  } catch (error) {
    warn(
      (error as Error).name === "VersionError"
        ? "What is saved here is from a newer Trapwright, and is left as it is."
        : BLOCKED,
    );
  }
  tabs.onmessage = async ({ data: id }) => {
    const stored = await database?.get(RECORDS, id);
    if (!writing.get(id) && !unsaved.has(id)) reflect(id, stored);
  };
  addEventListener("beforeunload", (event) => {
    if ([...unsaved].some((id) => id !== "recent" && id !== "preferences")) event.preventDefault();
  });
}

function reflect(id: string, record: StoredRecord | undefined): void {
  const records = new Map(mirror.value);
  if (record) records.set(id, record);
  else records.delete(id);
  mirror.value = records;
}

export function everything(): StoredRecord[] {
  return [...mirror.value.values()];
}

/** The most recently changed come first. */
export function all<K extends RecordKind>(kind: K): StoredRecord<K>[] {
  const found = everything().filter((record) => record.kind === kind && isReadable(record));
  return found.sort((a, b) => b.updated - a.updated) as StoredRecord<K>[];
}

export function one<K extends RecordKind>(kind: K, id = ""): RecordContents[K] | undefined {
  const record = mirror.value.get(id);
  return record?.kind === kind && isReadable(record) ? (record.data as RecordContents[K]) : undefined;
}

/** Makes, changes or, if `edit` gives nothing, deletes a stored record. `edit` may run twice. */
export async function change<K extends RecordKind>(
  kind: K,
  id: string,
  edit: (data: RecordContents[K] | undefined) => RecordContents[K] | undefined,
  updated: number = Date.now(),
): Promise<void> {
  const edited = (old: StoredRecord | undefined): StoredRecord | undefined => {
    if (old && (!isReadable(old) || old.kind !== kind)) return old;
    const data = edit(old?.data as RecordContents[K]);
    return data && ({ id, kind, version: RECORD_VERSION, updated, data } as StoredRecord);
  };
  const mine = edited(mirror.value.get(id));
  reflect(id, mine);
  writing.set(id, (writing.get(id) ?? 0) + 1);
  try {
    if (!database) throw new Error(BLOCKED);
    const { store, done } = database.transaction(RECORDS, "readwrite");
    const write = async (): Promise<StoredRecord | undefined> => {
      const stored = await store.get(id);
      const next = unsaved.has(id) ? mine : edited(stored);
      await (next ? store.put(next) : store.delete(id));
      return next;
    };
    const [saved] = await Promise.all([write(), done]);
    unsaved.delete(id);
    if (writing.get(id) === 1) reflect(id, saved);
    tabs.postMessage(id);
  } catch (error) {
    unsaved.add(id);
    if (database) warn((error as Error).name === "QuotaExceededError" ? "This device's storage is full." : BLOCKED);
  } finally {
    writing.set(id, (writing.get(id) ?? 1) - 1);
  }
}

/** Changes a stored record that still exists. */
export function amend<K extends RecordKind>(
  kind: K,
  id: string,
  edit: (data: RecordContents[K]) => Partial<RecordContents[K]>,
): Promise<void> {
  return change(kind, id, (data) => data && { ...data, ...edit(data) });
}

export function remove<K extends RecordKind>(kind: K, id: string, name: string): void {
  const data = one(kind, id);
  change(kind, id, () => undefined);
  notify(`Deleted ${name}.`, { action: ["Undo", () => change(kind, id, () => data)] });
}

/** The last card that was rolled, so that a return visit need not wait for it. It is only ever a copy. */
export function cached<T>(key: string): T | undefined {
  return cache?.key === BUILD_ID + key ? (cache.value as T) : undefined;
}

export function keepInCache(key: string, value: unknown): void {
  cache = { key: BUILD_ID + key, value };
  database?.put(CACHE, cache, "last").catch(() => undefined);
}
