/** What a share link holds, and the checks on one that arrives. The app does the packing. */

import { InputError, locating, refuse } from "../common/errors.ts";
import { sameValue } from "../common/values.ts";
import { isRecord } from "../files/reading/plain.ts";
import { checkedVersion } from "../files/reading/version.ts";
import { checkedTrap } from "../files/trap.ts";
import type { Trap } from "../model/trap.ts";
import { loadSystem } from "../systems/registry.ts";

export const LINK_VERSION = 1;

export function refuseDamaged(): never {
  return refuse("bad-link", "This link is damaged, or was cut short.", "Ask for it to be sent again.");
}

export function checkLinkVersion(version: string | undefined): void {
  locating(
    () => ({ path: [] }),
    () => checkedVersion("link", version, LINK_VERSION),
  );
}

/** A link for players holds the clue and nothing else. */
export function contentFor(trap: Trap, audience: "gm" | "players"): { trap: Trap } | { clue: string } {
  return audience === "gm" ? { trap } : { clue: trap.clue };
}

export async function trapInContent(content: unknown): Promise<Trap> {
  const trap = isRecord(content) && content.trap;
  if (!isRecord(trap) || typeof trap.system !== "string") return refuseDamaged();
  const system = await loadSystem(trap.system);
  try {
    const checked = checkedTrap(system, trap);
    // Checking puts the fields in another order, so a trap that it finds nothing to change in is left as it came.
    return sameValue(checked, trap) ? (trap as unknown as Trap) : checked;
  } catch (error) {
    // A stranger may have made the link, and whatever it trips over, the GM's answer is the same.
    if (error instanceof InputError) throw error;
    return refuseDamaged();
  }
}

export function clueInContent(content: unknown): string {
  return isRecord(content) && typeof content.clue === "string" ? content.clue : refuseDamaged();
}
