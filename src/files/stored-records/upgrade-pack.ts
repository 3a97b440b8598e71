import { isRecord } from "../../common/records.ts";
import type { PackRecord } from "../stored-records.ts";
import { withKeys } from "./draft.ts";

/** Version 1 kept a draft as a plain value, and only while it had errors. */
export function upgradedPack(old: PackRecord): PackRecord {
  const each = (set: unknown, made: (value: unknown) => unknown): unknown =>
    isRecord(set) ? Object.fromEntries(Object.entries(set).map(([name, value]) => [name, made(value)])) : set;
  if (!old?.drafts) return old;
  const drafts = each(old.drafts, (section) => each(section, (draft) => ({ fields: withKeys(draft) })));
  return { ...old, drafts: drafts as PackRecord["drafts"] };
}
