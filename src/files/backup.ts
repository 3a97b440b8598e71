import * as z from "zod/mini";
import { locating, refuse } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { settleRules } from "../engine/rules.ts";
import type { System } from "../model/system.ts";
import { checkKeptDungeon } from "./dungeon.ts";
import { checkKeptField } from "./field.ts";
import { checkedGame } from "./game.ts";
import { checkKeptPack } from "./pack/value.ts";
import { checkBulk, isRecord } from "./reading/plain.ts";
import { conforming } from "./reading/schema-problems.ts";
import { choice, list, maybe, whole } from "./reading/schemas.ts";
import { checkedVersion } from "./reading/version.ts";
import { RECORD_VERSION, type RecordKind, type StoredRecord } from "./stored-records.ts";
import { checkedTrap } from "./trap/value.ts";

const BACKUP_VERSION = 1;
const FORMAT = "trapwright-backup";
const MANY = 100_000;

const text = z.string("Give text.");
const thing = z.looseObject({ system: text }, "Give its fields.");
const byName = <T>(value: z.ZodMiniType<T>): z.ZodMiniType<Record<string, T>> => z.record(text, value);

/** A party is not checked further, for one that is half entered must come back as it was. */
const CONTENTS = {
  party: z.object({
    name: text,
    system: text,
    members: list(byName(z.unknown()), LIMITS.members),
    wounds: maybe(byName(byName(z.number()))),
  }),
  trap: z.object({ trap: thing }),
  game: z.object({
    name: text,
    game: thing,
    stamp: text,
    party: maybe(text),
    told: list(z.object({ moment: text, text }), MANY),
  }),
  list: z.object({
    name: text,
    items: list(z.object({ key: text, trap: thing, note: text, done: z.boolean() }), MANY),
  }),
  dungeon: z.looseObject({}),
  pack: z.looseObject({}),
  field: z.looseObject({}),
  preferences: z.object({
    system: maybe(text),
    level: maybe(whole(1, 20)),
    parties: maybe(byName(text)),
    rules: maybe(byName(byName(z.union([text, z.number()])))),
    tableRolls: maybe(z.boolean()),
    theme: maybe(text),
    list: maybe(text),
  }),
  recent: z.object({ rolls: list(z.object({ name: text, address: text.check(z.startsWith("#/")) }), MANY) }),
} satisfies Record<RecordKind, unknown>;

const envelope = z.object({ id: text, kind: choice(Object.keys(CONTENTS) as RecordKind[]), updated: z.number() });

export function storedBackup(records: readonly StoredRecord[]): object {
  return { format: FORMAT, version: BACKUP_VERSION, keepsakes: records };
}

/** All of a backup, or a refusal. */
export function checkedBackup(value: unknown, systemOf: (id: string) => System): StoredRecord[] {
  if (!isRecord(value) || value.format !== FORMAT || !Array.isArray(value.keepsakes))
    refuse("not-a-backup", "This is not a Trapwright backup.", 'Choose a file that was made by "Download a backup".');
  checkBulk(value, Infinity);
  checkedVersion("backup", value.version, BACKUP_VERSION);
  return value.keepsakes.map((kept, index) =>
    locating(
      ({ path = [] }) => ({ path: ["keepsakes", index, ...path] }),
      () => checkedRecord(kept, systemOf),
    ),
  );
}

function checkedRecord(value: unknown, systemOf: (id: string) => System): StoredRecord {
  const { version, data } = isRecord(value) ? value : ({} as Record<string, unknown>);
  checkedVersion("saved item", version, RECORD_VERSION);
  const { kind, ...rest } = conforming(envelope, value);
  conforming<unknown>(CONTENTS[kind], data);
  const kept = { ...rest, kind, version: RECORD_VERSION, data } as StoredRecord;
  if (kept.kind === "dungeon") checkKeptDungeon(data, systemOf);
  if (kept.kind === "pack") checkKeptPack(data, systemOf);
  if (kept.kind === "field") checkKeptField(data, systemOf);
  if (kept.kind === "party") systemOf(kept.data.system);
  if (kept.kind === "game") checkedGame(systemOf(kept.data.game.system), kept.data.game);
  for (const { trap } of kept.kind === "list" ? kept.data.items : kept.kind === "trap" ? [kept.data] : [])
    checkedTrap(systemOf(trap.system), trap);
  if (kept.kind === "preferences") {
    for (const [id, rules] of Object.entries(kept.data.rules ?? {})) settleRules(systemOf(id).assumptions, rules);
    if (kept.data.system !== undefined) systemOf(kept.data.system);
  }
  return kept;
}
