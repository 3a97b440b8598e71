import { type IDBPDatabase, openDB } from "idb";
import { RECORD_VERSION, type StoredRecord } from "../../api/stored-records.ts";

/** The browser's storage. Only `store.ts` reads and writes records in it. */

const RECORDS = "kept";
const CACHE = "cache";

interface Listener {
  /** A tab of an earlier version holds the storage, and has yet to let go. */
  onBlocked(): void;
  /** A later version has taken the storage over. */
  onOvertaken(): void;
  /** What to put back if the browser has cleared the storage while the page was open. */
  held(): Iterable<StoredRecord>;
}

let listener: Listener;
let connection: Promise<IDBPDatabase> | undefined;
let cache: { key: string; value: unknown } | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** The database has the records' version, so that a tab which would write older ones is shut out, and says so. */
function connect(): Promise<IDBPDatabase> {
  connection ??= openDB("trapwright", RECORD_VERSION, {
    upgrade(database, oldVersion) {
      if (oldVersion > 0) return;
      const store = database.createObjectStore(RECORDS, { keyPath: "id" });
      for (const record of listener.held()) store.put(record).catch(() => undefined);
      database.createObjectStore(CACHE);
    },
    blocked: listener.onBlocked,
    blocking(_version, wanted) {
      disconnect();
      if (wanted !== null) listener.onOvertaken();
    },
  });
  return connection;
}

/** iOS drops the connection of a page in the background without a word, so what fails is tried once on a new one. */
async function connected<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const attempt = async (): Promise<T> => {
    try {
      return await work(await connect());
    } catch (error) {
      disconnect();
      throw error;
    }
  };
  return attempt().catch(attempt);
}

export type Records = Map<string, StoredRecord>;

const byId = (found: readonly (StoredRecord | undefined)[]): Records =>
  new Map(found.flatMap((record) => (record ? [[record.id, record] as const] : [])));

/** Gives every record. */
export async function openDatabase(given: Listener): Promise<Records> {
  listener = given;
  const [last, found] = await connected((one) => Promise.all([one.get(CACHE, "last"), one.getAll(RECORDS)]));
  cache = last;
  return byId(found);
}

export async function readAll(): Promise<Records> {
  return byId(await connected((database) => database.getAll(RECORDS)));
}

/** Reads these records, lets `edit` change the map, and writes what it changed, all in one transaction. */
export function transact(ids: readonly string[], edit?: (records: Records) => void): Promise<Records> {
  return connected(async (database) => {
    const transaction = database.transaction(RECORDS, (edit ? "readwrite" : "readonly") as "readwrite");
    const { store, done } = transaction;
    const work = async (): Promise<Records> => {
      const found: (StoredRecord | undefined)[] = await Promise.all(ids.map((id) => store.get(id)));
      const records = byId(found);
      try {
        edit?.(records);
        const changed = ids.filter((id, index) => records.get(id) !== found[index]);
        for (const id of changed) await (records.has(id) ? store.put(records.get(id)) : store.delete(id));
      } catch (error) {
        // A write that is refused at once does not end the transaction, and those before it must not stand alone.
        if (!transaction.error) transaction.abort();
        throw error;
      }
      return records;
    };
    const [records, ended] = await Promise.allSettled([work(), done]);
    if (records.status === "rejected") throw records.reason;
    if (ended.status === "rejected") throw ended.reason;
    return records.value;
  });
}

/** The last card that was rolled, so that a return visit need not wait for it. It is only ever a copy. */
export function cached<T>(key: string): T | undefined {
  return cache?.key === BUILD_ID + key ? (cache.value as T) : undefined;
}

export function keepInCache(key: string, value: unknown): void {
  cache = { key: BUILD_ID + key, value };
  connection?.then((database) => database.put(CACHE, cache, "last")).catch(() => undefined);
}

/** A copy that `keepCopy` stored in this build of the app, if it is still there. */
export async function copyOf<T>(key: string): Promise<T | undefined> {
  return connected((database) => database.get(CACHE, BUILD_ID + key)).catch(() => undefined);
}

const MOST_COPIES = 200;

/** Stores something that can be worked out again, and is in no backup. Only the latest are kept. */
export async function keepCopy(key: string, value: unknown): Promise<void> {
  const { store, done } = (await connect()).transaction(CACHE, "readwrite");
  const write = async (): Promise<unknown> => {
    const keys: string[] = [...new Set([BUILD_ID + key, ...((await store.get("copies")) ?? [])])];
    const dropped = keys.splice(MOST_COPIES).map((old) => store.delete(old));
    return Promise.all([...dropped, store.put(value, BUILD_ID + key), store.put(keys, "copies")]);
  };
  await Promise.all([write(), done]);
}
