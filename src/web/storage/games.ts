import type { GameView, Trap } from "../../api/index.ts";
import { listed } from "../../api/wording.ts";
import { woundsAfter } from "../../api/wounds.ts";
import { notify } from "../components/notices.ts";
import { address, go } from "../screens/route.ts";
import { worker } from "../worker/client.ts";
import { freshId } from "./ids.ts";
import type { AppContext } from "./preferences.ts";
import { amend, change, one } from "./store.ts";

/** Starts a game, keeps it and goes to it. */
export async function beginGame(context: AppContext, trap: Trap | null, sprungBy?: string): Promise<void> {
  const id = freshId();
  const position = await worker().games.beginGame(context, trap, freshId(), sprungBy);
  await change("game", id, () => ({ ...position, name: trap?.name ?? "No trap", stamp: id, party: context.partyId }));
  go(address("run", { id }));
}

/** Those who are down are marked absent, since the odds are for a party that is on its feet. */
export async function carryBack(partyId: string, view: GameView): Promise<void> {
  const { wounds, fallen } = woundsAfter(view);

  const before = one("party", partyId);

  await amend("party", partyId, (party) => ({
    wounds: { ...party.wounds, ...wounds },
    members: party.members.map((member) =>
      fallen.includes(String(member.name).trim()) ? { ...member, absent: true } : member,
    ),
  }));
  const absent = fallen.length > 0 ? ` Marked absent until you bring them back: ${listed(fallen)}.` : "";
  notify(`${one("party", partyId)?.name} now carries these wounds.${absent}`, {
    action: ["Undo", () => amend("party", partyId, () => ({ members: before?.members, wounds: before?.wounds }))],
  });
}
