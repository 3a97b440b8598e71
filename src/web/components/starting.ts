import type { Trap } from "../../api/index.ts";
import { address, freshId, go } from "../route.ts";
import { change } from "../storage/store.ts";
import { desk } from "../worker/client.ts";
import type { Setting } from "../worker/setting.ts";

/** Starts a game, keeps it and goes to it. */
export async function beginGame(setting: Setting, trap: Trap | null, sprungBy?: string): Promise<void> {
  const id = freshId();
  const position = await desk().games.beginGame(setting, trap, freshId(), sprungBy);
  await change("game", id, () => ({ ...position, name: trap?.name ?? "No trap", stamp: id, party: setting.partyId }));
  go(address("run", { id }));
}
