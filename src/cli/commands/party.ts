import { contextFor, defaultPartyFor } from "../context.ts";
import { formats, mustBeNew, writeText } from "../files.ts";
import type { Flags } from "../flags.ts";
import { print, warn } from "../terminal.ts";

export async function partyCommand(
  systemId: string | undefined,
  flags: Flags & { out?: string; force?: boolean },
): Promise<void> {
  const { system, party = defaultPartyFor(system, 1, flags) } = await contextFor(systemId, flags);
  const out = flags.out === "-" ? undefined : flags.out;
  const text = (await formats()).writeParty(system, party, flags.json ? "party.json" : (out ?? "party.yaml"));
  if (out === undefined) {
    print([text.trimEnd()]);
    return;
  }
  mustBeNew(out, flags.force);
  await writeText(out, text);
  warn(`Wrote ${out}. Edit it, and then pass it with --party.`);
}
