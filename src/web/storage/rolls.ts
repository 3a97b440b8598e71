import type { Dealt } from "../../api/detailed-report.ts";
import type { RecordContents } from "../../api/stored-records.ts";
import { copyOf, keepCopy } from "./database.ts";
import { freshId } from "./ids.ts";
import { change, one } from "./store.ts";

type Roll = RecordContents["recent"]["rolls"][number];

const MOST_RECENT = 20;

/** The latest comes first. */
export function recentRolls(): readonly Roll[] {
  return one("recent", "recent")?.rolls ?? [];
}

const madeHere = new Set<string>();

export function freshSeed(): string {
  const seed = freshId();
  madeHere.add(seed);
  return seed;
}

export const isMadeHere = (seed: string): boolean => madeHere.has(seed);

/** Only a new roll avoids the recent ones. A seed from a link, or typed by hand, gives what it always gives. */
export function avoidedBy(seed: string): readonly Roll[] {
  return isMadeHere(seed) ? recentRolls() : [];
}

/** A roll's address, without the party and the locks that were chosen after it. */
export function rollAt(address: string): string {
  return address.replace(/&(for|locks)=[^&]*/g, "");
}

export function rememberRoll(roll: Roll): void {
  if (recentRolls()[0]?.address === roll.address) return;
  const isOther = (old: Roll): boolean => rollAt(old.address) !== rollAt(roll.address);
  change("recent", "recent", (before) => ({
    rolls: [roll, ...(before?.rolls ?? []).filter(isOther)].slice(0, MOST_RECENT),
  }));
}

/** For a browser that stores nothing. */
const dealtHere = new Map<string, Dealt>();

export function rememberDealt(roll: string, dealt: Dealt): void {
  dealtHere.set(roll, dealt);
  keepCopy(roll, dealt).catch(() => undefined);
}

export async function dealtBy(roll: string): Promise<Dealt | undefined> {
  return dealtHere.get(roll) ?? copyOf<Dealt>(roll);
}
