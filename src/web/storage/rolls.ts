import type { RecordContents } from "../../api/stored-records.ts";
import { change, one } from "./store.ts";

type Roll = RecordContents["recent"]["rolls"][number];

const MOST_RECENT = 20;

/** The latest comes first. */
export function recentRolls(): readonly Roll[] {
  return one("recent", "recent")?.rolls ?? [];
}

export function rememberRoll(roll: Roll): void {
  if (recentRolls()[0]?.address === roll.address) return;
  change("recent", "recent", (before) => ({
    rolls: [roll, ...(before?.rolls ?? []).filter((old) => old.address !== roll.address)].slice(0, MOST_RECENT),
  }));
}
