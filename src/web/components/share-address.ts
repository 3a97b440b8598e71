import type { Trap } from "../../api/index.ts";
import { address } from "../screens/route.ts";
import { worker } from "../worker/client.ts";

/** An address that carries the trap itself or, for players, its clue. */
export async function addressOf(trap: Trap, audience: "gm" | "players" = "gm"): Promise<string> {
  return address(audience === "gm" ? "trap" : "clue", { link: await worker().links.linkTo(trap, audience) });
}
